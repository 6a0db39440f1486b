"""All the tables, as one process sees them. The database decides; memory only saves reading it."""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain

from cachetools import LRUCache, TTLCache

from kockice.rules.errors import KockiceError, MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Change, Deleted, Opened
from kockice.tables.errors import DamagedError, NotFoundError, UnavailableError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import is_table_id
from kockice.tables.server.watchers import BACKLOG, Watcher
from kockice.tables.storage.async_log import AsyncLog
from kockice.tables.storage.log import ChangeLog, NewChange, Read, Stored, write_change
from kockice.tables.storage.notifications import Notification
from kockice.tables.versions import after

MOST_CHANGES = 20_000
"""Over four times what the longest game needs."""
_REMEMBERED = 3000
_MOST_VISITS, _LATELY = 20_000, 30
_UNKNOWN = math.inf
"""In place of a version: the table must be read, however current its watchers seem."""


class TableStore:
    def __init__(self, log: AsyncLog) -> None:
        self.log = log
        self.on_saved: Callable[[HostedTable], object] = lambda table: None
        self.on_attended: Callable[[str], object] = lambda table_id: None
        self._visits: TTLCache[str, str] = TTLCache(_MOST_VISITS, _LATELY)
        """Who has lately asked about each table."""
        self._doubtful: set[str] = set()
        """Tables on which no change may be stored before the database has been read."""
        self._remembered = LRUCache[str, HostedTable](_REMEMBERED)
        self._recalling: dict[str, asyncio.Task[HostedTable]] = {}
        self._watchers: dict[str, set[Watcher]] = {}
        self._saving: Counter[str] = Counter()
        self._behind: dict[str, float] = {}
        self._heard = asyncio.Event()

    async def table(self, table_id: str) -> HostedTable:
        """The table as the database has it now."""
        known = self._remembered.get(table_id) or await self._recall(table_id)
        versions, whole = await self.log.read(partial(_later_versions, known))
        for table in versions:
            self._show(table)
            known = table
        self._note_damage(known, whole)
        if known.deleted:
            raise NotFoundError(Phrase("server-no-table"))
        return known

    async def open(self, table_id: str, opened: Opened) -> bool:
        """Does nothing, and gives False, if there is such a table already."""
        return await self._save(None, HostedTable.open(table_id, opened), opened.created)

    async def change(
        self, table_id: str, make: Callable[[HostedTable], Change | None], seen: int | None = None
    ) -> HostedTable:
        """Store the change that `make` gives, asking it again whenever another came first.

        If the asker has `seen` the version that is in memory, the database need not be read.
        """
        table = self._remembered.get(table_id)
        if table is None or table.version != seen or table.deleted or table_id in self._doubtful:
            table = await self.table(table_id)
        while change := make(table):
            if table.version >= MOST_CHANGES and not isinstance(change, Deleted):
                raise MoveError(Phrase("server-many-changes", most=MOST_CHANGES))
            changed = after(table, change, now := time.time())
            if await self._save(table, changed, now):
                return changed
            table = await self.table(table_id)
        return table

    def attend(self, table_id: str, address: str) -> None:
        """Somebody has asked about the table."""
        if is_table_id(table_id):
            unattended = self.watcher_at(table_id) is None
            self._visits[table_id] = address
            if unattended:
                self.on_attended(table_id)

    def watcher_at(self, table_id: str) -> str | None:
        """The address of somebody who follows the table, if anybody does."""
        sockets = (watcher.address for watcher in self._watchers.get(table_id, ()))
        return next(sockets, self._visits.get(table_id))

    @contextmanager
    def watching(self, table: HostedTable, address: str = "") -> Iterator[Watcher]:
        self.attend(table.id, address)
        watcher = Watcher(address)
        watcher.show(table)
        watchers = self._watchers.setdefault(table.id, set())
        watchers.add(watcher)
        # It may have changed between being read and being watched.
        self._note(table.id, _UNKNOWN)
        try:
            yield watcher
        finally:
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[table.id]

    def notice(self, changed: Notification) -> None:
        if changed is None:
            # The database may come back with less than it had: restored, or a standby that
            # lagged. A move on top of a version that it lacks would leave the table unreadable.
            self._remembered.clear()
        unknown = ((table_id, _UNKNOWN) for table_id in self._watchers)
        for table_id, version in unknown if changed is None else changed:
            self._note(table_id, version)

    async def keep_watchers_current(self) -> None:
        """Reads, for ever, the watched tables that have changed in other processes."""
        while await self._heard.wait():
            self._heard.clear()
            behind, self._behind = self._behind, {}
            await asyncio.gather(*map(self._catch_up, behind, behind.values()))

    async def _recall(self, table_id: str) -> HostedTable:
        """A long table takes seconds to replay, so that is done once for all who ask."""
        if table_id not in self._recalling:
            replay = self._recalling[table_id] = asyncio.create_task(self._replay(table_id))
            replay.add_done_callback(lambda _: self._recalling.pop(table_id))
        return await asyncio.shield(self._recalling[table_id])

    async def _replay(self, table_id: str) -> HostedTable:
        """Outside the database's threads and its deadline, which a slow machine might miss."""
        changes, whole = Read([], whole=True)
        if is_table_id(table_id):
            changes, whole = await self.log.read(lambda log: log.changes(table_id))
        if isinstance(changes[0].change, Deleted) if changes else whole:
            raise NotFoundError(Phrase("server-no-table"))
        versions = await asyncio.to_thread(_replayed, table_id, changes)
        if not versions:
            raise DamagedError(None)
        self._doubtful.add(table_id)
        for table in versions:
            self._show(table)
        return versions[-1]

    def _note_damage(self, table: HostedTable, whole: bool) -> None:
        if whole:
            self._doubtful.discard(table.id)
            return
        self._doubtful.add(table.id)
        raise DamagedError(None if table.sealed else table.record)

    def _note(self, table_id: str, version: float) -> None:
        if self._lags(table_id, version):
            self._behind[table_id] = max(version, self._behind.get(table_id, 0))
            self._heard.set()

    def _lags(self, table_id: str, version: float) -> bool:
        return any(watcher.version < version for watcher in self._watchers.get(table_id, ()))

    async def _catch_up(self, table_id: str, version: float) -> None:
        later = asyncio.get_running_loop().call_later
        if self._saving[table_id]:
            # Most likely the notification is of our own change, which is about to be shown.
            later(0.02, self._note, table_id, version)
        elif self._lags(table_id, version):
            try:
                self._show(await self.table(table_id))
            except UnavailableError:
                later(0.5, self._note, table_id, version)
            except Exception as error:
                for watcher in self._watchers.get(table_id, ()):
                    watcher.close(error)

    async def _save(self, old: HostedTable | None, new: HostedTable, made: float) -> bool:
        waited, waits = bool(old and old.opponent), bool(new.opponent) and not new.deleted
        row = NewChange(new.id, new.version, write_change(new.change), made, waited, waits)
        self._saving[new.id] += 1
        try:
            saved = await self.log.append(row)
        finally:
            self._saving[new.id] -= 1
            if not self._saving[new.id]:
                del self._saving[new.id]
        if saved:
            self._show(new)
            self.on_saved(new)
        return saved

    def _show(self, table: HostedTable) -> None:
        known = self._remembered.get(table.id, table)
        self._remembered[table.id] = table if table.version > known.version else known
        for watcher in self._watchers.get(table.id, ()):
            watcher.show(table)


def _replayed(table_id: str, changes: list[Stored]) -> deque[HostedTable]:
    """A table's last versions, as far as its changes make sense."""
    with suppress(KockiceError):
        if changes and isinstance(opened := changes[0].change, Opened):
            first = HostedTable.open(table_id, opened)
            return deque(chain([first], _versions(first, changes[1:])), maxlen=BACKLOG)
    return deque()


def _later_versions(table: HostedTable, log: ChangeLog) -> tuple[deque[HostedTable], bool]:
    """The versions after this one, and whether they reach the newest."""
    changes, whole = log.changes(table.id, table.version)
    versions = deque(_versions(table, changes), maxlen=BACKLOG)
    reached = versions[-1].version if versions else table.version
    return versions, whole and reached == table.version + len(changes)


def _versions(table: HostedTable, changes: list[Stored]) -> Iterator[HostedTable]:
    """A table's versions, up to a change that no game could have made there."""
    with suppress(ValueError, LookupError):
        for stored in changes:
            yield (table := after(table, *stored))
