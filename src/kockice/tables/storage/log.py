"""The stored tables: a row for each change, altered only when its table is deleted.

The primary key lets only one change be version N of a table. That alone settles every race,
between people and between the processes that move for an opponent.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Annotated, NamedTuple

import sqlalchemy as sa
from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy.dialects import postgresql, sqlite

from kockice.tables.changes import Change, Deleted, Opened
from kockice.tables.keys import next_table_id
from kockice.tables.storage.database import is_damage, is_sqlite, writing

_STORED: TypeAdapter[Change] = TypeAdapter(Annotated[Change, Field(discriminator="kind")])


def write_change(change: Change) -> str:
    return _STORED.dump_json(change, exclude_none=True).decode()


def read_change(stored: str) -> Change:
    return _STORED.validate_json(stored)


CHANNEL = "kockice"
"""PostgreSQL announces each change here, as the table's id and the version."""
DELETED = write_change(Deleted())

SCHEMA = sa.MetaData()
CHANGES = sa.Table(
    "changes",
    SCHEMA,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("made", sa.Double, nullable=False),
    sa.Column("change", sa.Text, nullable=False),
)
WAITING = sa.Table(
    "waiting",
    SCHEMA,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("since", sa.Double, nullable=False, index=True),
)

_READ = (
    sa.select(CHANGES.c.version, CHANGES.c.change, CHANGES.c.made)
    .where(CHANGES.c.table_id == sa.bindparam("id"), CHANGES.c.version > sa.bindparam("after"))
    .order_by(CHANGES.c.version)
)
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', each) FROM unnest(CAST(:rows AS text[])) AS each")


@dataclass(frozen=True, order=True)
class NewChange:
    """A change to be stored, and whether an opponent was to move before it and is after it."""

    table_id: str
    version: int
    change: str
    made: float
    waited: bool = False
    waits: bool = False


class Stored(NamedTuple):
    change: Change
    made: float


class Read(NamedTuple):
    changes: list[Stored]
    whole: bool


def readable(change: object, made: object) -> Stored | None:
    if isinstance(change, str) and isinstance(made, int | float):
        with suppress(ValidationError):
            return Stored(read_change(change), made)
    return None


def insert_new(database: sa.Engine | sa.Connection, table: sa.Table) -> sa.Insert:
    """A row whose key is taken is left out."""
    insert = sqlite.insert(table) if is_sqlite(database) else postgresql.insert(table)
    return insert.on_conflict_do_nothing()


def open_within(db: sa.Connection, table_id: str, opened: Opened) -> None:
    """A table without opponents, as part of another transaction."""
    first = {"version": 0, "made": opened.created, "change": write_change(opened)}
    db.execute(CHANGES.insert().values(table_id=table_id, **first))


def rematch_after(db: sa.Connection, table_id: str) -> str | None:
    """The first of a table's line of rematches that has not been deleted."""
    opening = sa.select(CHANGES.c.change).where(CHANGES.c.version == 0)
    while True:
        table_id = next_table_id(table_id)
        if (change := db.scalar(opening.where(CHANGES.c.table_id == table_id))) != DELETED:
            return table_id if change else None


class ChangeLog:
    """Every method blocks, and raises SQLAlchemy's errors."""

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.on_deleted: Callable[[sa.Connection, str], object] = lambda connection, table_id: None
        """Removes what else is kept of a table, in the transaction that deletes it."""
        self._append = insert_new(engine, CHANGES).returning(CHANGES.c.table_id, CHANGES.c.version)

    def append(self, rows: Sequence[NewChange]) -> list[bool]:
        """Stores rows in one transaction, and says of each whether it was first to its version."""
        first = {(row.table_id, row.version): row for row in reversed(rows)}
        now = time.time()
        # In one order everywhere, so that two processes can't wait for each other's rows.
        values = [
            {
                "table_id": each.table_id,
                "version": each.version,
                "made": each.made,
                "change": each.change,
            }
            for each in sorted(first.values())
        ]
        with writing(self.engine) as connection:
            claimed = connection.execute(self._append, values)
            stored = [first[table_id, version] for table_id, version in claimed]
            _note_waiting(connection, stored, now)
            for table_id in (row.table_id for row in stored if row.change == DELETED):
                _blank(connection, table_id)
                self.on_deleted(connection, table_id)
            if stored and not is_sqlite(connection):
                changed = [f"{row.table_id} {row.version}" for row in stored]
                connection.execute(_NOTIFY, {"rows": changed})
        won = set(map(id, stored))
        return [id(row) in won for row in rows]

    def changes(self, table_id: str, after: int = -1) -> Read:
        """The versions after this one, up to the first that is missing or can't be read."""
        changes: list[Stored] = []
        try:
            for version, change, made in self._rows(table_id, after):
                if version != after + 1 + len(changes) or not (stored := readable(change, made)):
                    return Read(changes, whole=False)
                changes.append(stored)
        except sa.exc.DBAPIError as error:
            if not is_damage(error):
                raise
            return Read(changes, whole=False)
        return Read(changes, whole=True)

    def _rows(self, table_id: str, after: int) -> Iterator[sa.Row[int, str, float]]:
        """A table's rows at once; if that fails for damage, one by one until it fails again."""
        with self.engine.connect() as connection:
            try:
                rows = connection.execute(_READ, {"id": table_id, "after": after}).all()
            except sa.exc.DBAPIError as error:
                if not is_damage(error):
                    raise
                connection.rollback()
                for version in count(after):
                    only = _READ.where(CHANGES.c.version == version + 1)
                    if not (
                        rows := connection.execute(only, {"id": table_id, "after": after}).all()
                    ):
                        raise
                    yield from rows
            yield from rows

    def overdue(self, seconds: float, most: int) -> list[str]:
        """Tables that have waited this long for an opponent, the latest first."""
        query = sa.select(WAITING.c.table_id).where(WAITING.c.since < time.time() - seconds)
        with self.engine.connect() as connection:
            return list(connection.scalars(query.order_by(WAITING.c.since.desc()).limit(most)))

    def check(self) -> None:
        with self.engine.connect() as connection:
            connection.execute(sa.select(CHANGES.c.version).limit(1)).all()


def _note_waiting(connection: sa.Connection, stored: Sequence[NewChange], now: float) -> None:
    if ended := [row.table_id for row in stored if row.waited or row.waits]:
        connection.execute(WAITING.delete().where(WAITING.c.table_id.in_(ended)))
    if begun := {row.table_id for row in stored if row.waits}:
        connection.execute(WAITING.insert(), [{"table_id": each, "since": now} for each in begun])


def _blank(connection: sa.Connection, table_id: str) -> None:
    """The rows stay, or a process that remembers the table could store those versions anew."""
    blank = CHANGES.update().values(change=DELETED, made=0)
    connection.execute(blank.where(CHANGES.c.table_id == table_id))
