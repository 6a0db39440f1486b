"""Who follows which table in this process: by a socket, or by having asked about it lately."""

import asyncio
import time
from collections import OrderedDict, deque

from kockice.rules.phrase import Phrase
from kockice.tables.errors import NotFoundError
from kockice.tables.hosted import HostedTable

BACKLOG = 16
_LATELY = 30
_MOST_VISITS = 20_000


class Watcher:
    """The versions of a table that somebody has yet to see. A slow one skips the older."""

    def __init__(self, address: str = "") -> None:
        self.address, self.version = address, -1
        self._unseen: deque[HostedTable | Exception] = deque(maxlen=BACKLOG)
        self._arrived = asyncio.Event()

    def show(self, table: HostedTable) -> None:
        if table.deleted:
            self.close(NotFoundError(Phrase("server-no-table")))
        elif table.version > self.version:
            self.version = table.version
            self._unseen.append(table)
            self._arrived.set()

    def close(self, cause: Exception) -> None:
        self._unseen.append(cause)
        self._arrived.set()

    async def next(self) -> HostedTable:
        """Raises the cause, once the table can no longer be followed."""
        while not self._unseen:
            self._arrived.clear()
            await self._arrived.wait()
        if isinstance(unseen := self._unseen.popleft(), Exception):
            raise unseen
        return unseen


class Visits:
    def __init__(self) -> None:
        self._latest: OrderedDict[str, tuple[str, float]] = OrderedDict()

    def note(self, table_id: str, address: str) -> None:
        self._latest.pop(table_id, None)
        self._latest[table_id] = address, time.monotonic()
        if len(self._latest) > _MOST_VISITS:
            self._latest.popitem(last=False)

    def lately_from(self, table_id: str) -> str | None:
        address, when = self._latest.get(table_id, (None, 0))
        return address if time.monotonic() - when < _LATELY else None
