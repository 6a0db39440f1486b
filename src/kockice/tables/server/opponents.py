"""Moving for the computer opponents, at a pace that people can follow.

The process that stored the last change makes the next. If it dies, the others find the table
overdue and all try; as with any race for a version, one change is stored.

Tables that nobody follows are moved for one at a time, with rests between.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from kockice.game.game import Game
from kockice.game.moves import Keep, Move
from kockice.tables import actions
from kockice.tables.errors import DamagedError, NotFoundError, UnavailableError
from kockice.tables.hosted import PACES_TO_UNDO, HostedTable
from kockice.tables.server.store import TableStore

Think = Callable[[str, Game, str, str | None], Awaitable[Move]]
"""From a table's id, its game, a level, and the address of a watcher if it has one."""

_GRACE = 2
_SWEEP = 1
_REST = 2
"""How many times as long as it took, after a move that nobody saw."""
_MOST_AT_A_SWEEP = 500
_log = logging.getLogger(__name__)


class Opponents:
    def __init__(self, store: TableStore, think: Think, pace: float) -> None:
        self._store, self._think, self._pace = store, think, pace
        self._moving: dict[str, asyncio.Task[None]] = {}
        self._unwatched: set[str] = set()
        self._one_at_a_time = asyncio.Lock()
        self._rested = 0.0
        self._damaged: set[str] = set()
        store.on_saved, store.on_attended = self._wake, self._hurry

    async def watch_over(self) -> None:
        """Takes up, for ever, the tables whose opponent nobody is moving for."""
        late = self._pace * PACES_TO_UNDO + _GRACE
        try:
            while True:
                with suppress(UnavailableError):
                    read = self._store.log.read
                    for table_id in await read(lambda log: log.overdue(late, _MOST_AT_A_SWEEP)):
                        if table_id not in self._moving and table_id not in self._damaged:
                            self._begin(table_id, None)
                await asyncio.sleep(_SWEEP)
        finally:
            for task in self._moving.values():
                task.cancel()

    def _wake(self, table: HostedTable) -> None:
        """A move that was being prepared for an earlier version is dropped."""
        earlier = self._moving.pop(table.id, None)
        if earlier and earlier is not asyncio.current_task():
            earlier.cancel()
        if table.opponent and not table.deleted:
            self._begin(table.id, table)

    def _hurry(self, table_id: str) -> None:
        if table_id in self._unwatched and table_id in self._moving:
            self._moving.pop(table_id).cancel()
            self._begin(table_id, None)

    def _begin(self, table_id: str, table: HostedTable | None) -> None:
        self._moving[table_id] = asyncio.create_task(self._try_to_move(table_id, table))

    async def _try_to_move(self, table_id: str, table: HostedTable | None) -> None:
        """After a failure the table stays overdue, and is taken up again."""
        due = time.monotonic()
        if table:
            due += self._pace * table.paces
        try:
            if self._store.watcher_at(table_id) is None:
                await self._move_unwatched(table_id, due)
            else:
                await self._move(table or await self._store.table(table_id), due)
        except DamagedError:
            _log.error("A table that waits for an opponent is damaged")
            self._damaged.add(table_id)
        except (UnavailableError, NotFoundError):
            pass
        except Exception:
            _log.exception("An opponent failed to move")
            await asyncio.sleep(30 * _SWEEP)
        finally:
            if self._moving.get(table_id) is asyncio.current_task():
                del self._moving[table_id]

    async def _move_unwatched(self, table_id: str, due: float) -> None:
        await asyncio.sleep(due - time.monotonic())
        self._unwatched.add(table_id)
        try:
            if self._store.watcher_at(table_id) is not None:
                return await self._move(await self._store.table(table_id), due)
            async with self._one_at_a_time:
                await asyncio.sleep(self._rested - time.monotonic())
                began = time.monotonic()
                await self._move(await self._store.table(table_id), due)
                self._rested = time.monotonic() + min(_REST * (time.monotonic() - began), 1)
        finally:
            self._unwatched.discard(table_id)

    async def _move(self, table: HostedTable, due: float) -> None:
        if table.opponent is None:
            return
        move: Move = Keep(())
        if table.game.dice:
            watcher = self._store.watcher_at(table.id)
            move = await self._think(table.id, table.game, table.opponent, watcher)
        await asyncio.sleep(due - time.monotonic())
        change = actions.opponents_move(table, move)
        await self._store.change(
            table.id, lambda now: change if now.version == table.version else None, table.version
        )
