"""The tables of one request. Each is a log, which the page hands in and stores again."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from kockice.offline.engine.reading import read_line, write_line
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Change, Deleted, Opened
from kockice.tables.errors import DamagedError, NotFoundError
from kockice.tables.hosted import HostedTable
from kockice.tables.versions import after

_DELETED = write_line(Deleted(), 0)
_replayed = LRUCache[str, tuple[str, HostedTable]](8)
"""By id, the last log and its table."""


@dataclass
class DeviceStore:
    logs: dict[str, str]
    """By id. If a table is opened that the page has, it stores nothing and hands that in too."""
    changed: dict[str, HostedTable] = field(default_factory=dict)

    async def table(self, table_id: str) -> HostedTable:
        return self.now(table_id)

    async def open(self, table_id: str, opened: Opened) -> bool:
        if self.logs.get(table_id):
            return False
        self._put(HostedTable.open(table_id, opened), write_line(opened, opened.created))
        return True

    async def change(
        self, table_id: str, make: Callable[[HostedTable], Change | None], seen: int | None = None
    ) -> HostedTable:
        table = self.now(table_id)
        if change := make(table):
            table = after(table, change, now := time.time())
            log = self.logs[table_id] + write_line(change, now)
            self._put(table, _DELETED if table.deleted else log)
        return table

    def now(self, table_id: str) -> HostedTable:
        if self.logs.get(table_id, "") in ("", _DELETED):
            raise NotFoundError(Phrase("server-no-table"))
        return _replay(table_id, self.logs[table_id])

    def _put(self, table: HostedTable, log: str) -> None:
        self.logs[table.id], self.changed[table.id] = log, table
        _replayed[table.id] = log, table


def _replay(table_id: str, log: str) -> HostedTable:
    known, table = _replayed.get(table_id, ("", None))
    if not log.startswith(known):
        known, table = "", None
    try:
        for change, made in map(read_line, log[len(known) :].splitlines()):
            if table:
                table = after(table, change, made)
            elif isinstance(change, Opened):
                table = HostedTable.open(table_id, change)
            else:
                break
    except (ValueError, LookupError, TypeError):
        raise DamagedError(table.record if table else None) from None
    if table is None:
        raise DamagedError(None)
    _replayed[table_id] = log, table
    return table
