"""The log as the event loop uses it: in threads, with a deadline, many changes to a commit."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kockice.rules.phrase import Phrase
from kockice.tables.errors import UnavailableError
from kockice.tables.storage.database import cause_of, is_damage, writing
from kockice.tables.storage.log import ChangeLog, NewChange

T = TypeVar("T")
P = ParamSpec("P")

_DEADLINE = 6
_READERS = 4
_log = logging.getLogger(__name__)


class AsyncLog:
    def __init__(self, log: ChangeLog) -> None:
        self.log = log
        self._readers = ThreadPoolExecutor(_READERS, "kockice-read")
        self._writer = ThreadPoolExecutor(1, "kockice-write")
        self._queue: dict[asyncio.Future[bool], NewChange] = {}
        self._writing: asyncio.Task[None] | None = None
        self._last_fault = ""

    async def read(self, work: Callable[[ChangeLog], T]) -> T:
        loop = asyncio.get_running_loop()
        return await self._in_time(loop.run_in_executor(self._readers, work, self.log))

    async def query(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def connected(log: ChangeLog) -> T:
            with log.engine.connect() as connection:
                return work(connection, *args, **named)

        return await self.read(connected)

    async def transact(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def committed() -> T:
            with writing(self.log.engine) as connection:
                return work(connection, *args, **named)

        return await self._in_time(asyncio.wrap_future(self._writer.submit(committed)))

    async def append(self, row: NewChange) -> bool:
        """True once the row is on disk; False if another has taken its version."""
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue[answer] = row
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        try:
            return await self._in_time(answer)
        finally:
            self._queue.pop(answer, None)

    def close(self) -> None:
        for threads in (self._writer, self._readers):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _write(self) -> None:
        """What arrives during one commit goes into the next, so that the disk's wait is shared."""
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, {}
            commit = loop.run_in_executor(self._writer, self.log.append, list(batch.values()))
            await asyncio.wait([commit])
            fault = commit.exception()
            if fault is None:
                self._last_fault = ""
            for index, answer in enumerate(batch):
                if answer.done():
                    continue
                if fault:
                    answer.set_exception(fault)
                else:
                    answer.set_result(commit.result()[index])

    async def _in_time(self, answer: asyncio.Future[T]) -> T:
        try:
            async with asyncio.timeout(_DEADLINE):
                return await answer
        except (SQLAlchemyError, OSError) as error:
            fault = cause_of(error) or "no answer"
            if fault != self._last_fault:
                _log.error("The database failed: %s", fault)
            self._last_fault = fault
            cause = "server-database-damaged" if is_damage(error) else "server-database-down"
            raise UnavailableError(Phrase(cause)) from None
