"""Moving for the computer opponents, at a pace that people can follow.

The process that stored the last change makes the next. If it dies, the others find the table
overdue and all try; as with any race for a version, one change is stored.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from kockice.game.game import Game
from kockice.game.moves import Keep, Move
from kockice.tables import actions
from kockice.tables.errors import NotFoundError, UnavailableError
from kockice.tables.hosted import HostedTable
from kockice.tables.store import TableStore

Think = Callable[[Game, str], Awaitable[Move]]

_TO_UNDO = 2.5
"""How many paces an opponent waits before its throw ends somebody's chance to undo."""
_GRACE = 2
_SWEEP = 1
_MOST_AT_A_SWEEP = 500
_log = logging.getLogger(__name__)


class Opponents:
    def __init__(self, store: TableStore, think: Think, pace: float) -> None:
        self._store, self._think, self._pace = store, think, pace
        self._moving: dict[str, asyncio.Task[None]] = {}
        store.on_saved = self._wake

    async def watch_over(self) -> None:
        """Takes up, for ever, the tables whose opponent nobody is moving for."""
        late = self._pace * _TO_UNDO + _GRACE
        try:
            while True:
                with suppress(UnavailableError):
                    read = self._store.log.read
                    for table_id in await read(lambda log: log.overdue(late, _MOST_AT_A_SWEEP)):
                        if table_id not in self._moving:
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

    def _begin(self, table_id: str, table: HostedTable | None) -> None:
        self._moving[table_id] = asyncio.create_task(self._try_to_move(table_id, table))

    async def _try_to_move(self, table_id: str, table: HostedTable | None) -> None:
        """After a failure the table stays overdue, and is taken up again."""
        try:
            if table:
                await self._move(table, self._pace * (1 if table.undoer is None else _TO_UNDO))
            else:
                await self._move(await self._store.table(table_id), 0)
        except (UnavailableError, NotFoundError):
            pass
        except Exception:
            _log.exception("An opponent failed to move")
            await asyncio.sleep(30 * _SWEEP)
        finally:
            if self._moving.get(table_id) is asyncio.current_task():
                del self._moving[table_id]

    async def _move(self, table: HostedTable, pause: float) -> None:
        if table.opponent is None:
            return
        clock = asyncio.get_running_loop().time
        due = clock() + pause
        move = await self._think(table.game, table.opponent) if table.game.dice else Keep(())
        await asyncio.sleep(due - clock())
        change = actions.opponents_move(table, move)
        await self._store.change(
            table.id, lambda now: change if now.version == table.version else None, table.version
        )
