"""Work done off the event loop, shared out so that no visitor can spoil another's game.

Each kind of work has a queue and threads of its own. Within a queue visitors take turns, and each
has a share of its places; past that the refusal is at once. Python runs one thread at a time, so
long work also steps aside while somebody waits at a table.
"""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from itertools import count
from typing import Any, TypeVar

from kockice.rules.phrase import Phrase
from kockice.tables.errors import UnavailableError

Answer = TypeVar("Answer")

_LONGEST_ASIDE = 0.25
"""Seconds for which one step of long work may be held up, so that it always gets on."""
_NICENESS = 10


class Urgency(IntEnum):
    WAITED_FOR = 0
    """A person has asked, and can't go on without it."""
    WATCHED = 1
    """The work shows on somebody's screen unasked, as an opponent's move does."""
    UNWATCHED = 2


@dataclass(frozen=True)
class Visitor:
    """Addresses take turns, and the tables behind one address take turns within it."""

    address: str = ""
    table: str = ""
    urgency: Urgency = Urgency.WAITED_FOR


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    visitor: Visitor
    doing: Phrase
    share: float = 0
    """The share of the work that is done, if it tells."""
    future: Future[Any] = field(default_factory=Future)
    askers: int = 0


awaited: ContextVar[list[Job]] = ContextVar("awaited")
"""Where a request notes the jobs that it has waited for, the latest last."""
_running_job: ContextVar[Job] = ContextVar("running_job")


def tell(share: float) -> None:
    """A job tells how much of it is done."""
    _running_job.get().share = share


def step(share: float) -> None:
    """Long work tells the same, and then steps aside while somebody waits at a table."""
    tell(share)
    TABLES.let_pass()


class Queue:
    """Askers of one key share a job, and a job that nobody waits for never starts."""

    def __init__(self, name: str, threads: int, share: int, humble: bool = False) -> None:
        """A table has `share` places, an address four times as many, and all sixteen times."""
        self._name, self._threads, self._share, self._humble = name, threads, share, humble
        self._shared: dict[Hashable, Job] = {}
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._served: dict[Hashable, int] = {}
        self._clock = count(1)
        self._started = False

    async def run(
        self, visitor: Visitor, work: Callable[[], Answer], key: Hashable = None
    ) -> Answer:
        key = work if key is None else key
        job = self._shared.get(key) or self._add(
            Job(work, visitor, Phrase("server-doing", queue=self._name))
        )
        self._shared[key] = job
        awaited.get([]).append(job)
        with self._changed:
            job.visitor = min(job.visitor, visitor, key=lambda each: each.urgency)
            job.askers += 1
            self._changed.notify_all()
        try:
            answer: Answer = await asyncio.shield(asyncio.wrap_future(job.future))
            return answer
        finally:
            job.askers -= 1
            if not job.askers:
                del self._shared[key]
                self._drop(job)

    def let_pass(self) -> None:
        """Blocks a thread of another queue for a moment, while this one has work that shows."""
        with self._changed:
            self._changed.wait_for(
                lambda: all(job.visitor.urgency is Urgency.UNWATCHED for job in self._jobs),
                _LONGEST_ASIDE,
            )

    @property
    def _jobs(self) -> list[Job]:
        return [*self._running, *self._waiting]

    def _add(self, job: Job) -> Job:
        visitor = job.visitor
        with self._changed:
            alike = [each.visitor for each in self._jobs if each.visitor.urgency is visitor.urgency]
            same_address = [each for each in alike if each.address == visitor.address]
            taken = max(alike.count(visitor), len(same_address) / 4, len(alike) / 16)
            if taken >= self._share:
                raise UnavailableError(Phrase("coach-busy"))
            self._waiting.append(job)
        if not self._started:
            self._started = True
            for _ in range(self._threads):
                threading.Thread(target=self._work, name=self._name, daemon=True).start()
        return job

    def _drop(self, job: Job) -> None:
        with self._changed:
            if job in self._waiting:
                self._waiting.remove(job)
                job.future.cancel()
                self._changed.notify_all()

    def _work(self) -> None:
        if self._humble and sys.platform == "linux":
            # There a thread has a priority of its own, which the threads that it starts inherit.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        while True:
            self._do(self._take())

    def _do(self, job: Job) -> None:
        job.future.set_running_or_notify_cancel()
        _running_job.set(job)
        try:
            finish = partial(job.future.set_result, job.work())
        except Exception as error:
            finish = partial(job.future.set_exception, error)
        with self._changed:
            self._running.remove(job)
            self._changed.notify_all()
        finish()

    def _take(self) -> Job:
        with self._changed:
            while not (job := self._next()):
                self._changed.wait()
            self._waiting.remove(job)
            self._running.append(job)
            present = {name for each in self._waiting for name in _names(each.visitor)}
            self._served = {name: at for name, at in self._served.items() if name in present}
            self._served |= dict.fromkeys(_names(job.visitor), next(self._clock))
            return job

    def _next(self) -> Job | None:
        """Work that nobody waits for runs alone, which leaves a thread for somebody who does."""

        def place(job: Job) -> tuple[int, ...]:
            return job.visitor.urgency, *(self._served.get(name, 0) for name in _names(job.visitor))

        job = min(self._waiting, key=place, default=None)
        return None if job and job.visitor.urgency and self._running else job


def _names(visitor: Visitor) -> tuple[Hashable, Hashable]:
    return visitor.address, (visitor.address, visitor.table)


TABLES = Queue("tables", threads=2, share=64)
"""Hints, tutors, chances of winning and opponents."""
LOOKUPS = Queue("lookups", threads=2, share=256)
"""Reading what is on disk."""
ANALYSES = Queue("analyses", threads=1, share=64)
PAPERS = Queue("papers", threads=1, share=64)
REVIEWS = Queue("reviews", threads=1, share=16)
LONG_REVIEWS = Queue("long-reviews", threads=1, share=2)
SOLVES = Queue("solves", threads=1, share=2, humble=True)
LEARNING = Queue("learning", threads=1, share=2, humble=True)
ODDS = Queue("odds", threads=1, share=8, humble=True)
"""Odds and guides, which take seconds and some hundred megabytes."""
PUZZLES = Queue("puzzles", threads=1, share=16, humble=True)
"""A search that finds none takes seconds."""
ENDGAMES = Queue("endgames", threads=2, share=64, humble=True)
APPS = Queue("apps", threads=1, share=64, humble=True)
"""Putting together the app that needs no server, which takes seconds, once."""
