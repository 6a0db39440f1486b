"""Somebody who follows a table by a socket."""

import asyncio
from collections import deque

from kockice.rules.phrase import Phrase
from kockice.tables.errors import NotFoundError
from kockice.tables.hosted import HostedTable

BACKLOG = 16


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
