"""Reading all that can be read of a damaged database, and telling what is lost."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from kockice.rules.phrase import Phrase
from kockice.tables.storage.database import is_damage, is_sqlite
from kockice.tables.storage.log import CHANGES, readable

Rows = list[dict[str, Any]]

LOST = '{"kind":"lost"}'
"""In place of a change, so that its table shows as damaged and not as an earlier version."""
_ROWS_AT_ONCE = 5000
_PAGES_AT_ONCE = 128
_PLACES_ON_A_PAGE = 512  # PostgreSQL has at most 291 rows on one.


def rows_of(connection: sa.Connection, table: sa.Table) -> Iterator[Rows | None]:
    """Rows in batches, by their places on the disk. None is a place that can't be read."""
    if is_sqlite(connection):
        end, step = _last_rowid(connection, table) + 1, _ROWS_AT_ONCE
    else:
        # Else the planner reads the whole of a small table, and one bad page fails every range.
        connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        size = "SELECT pg_relation_size(:name) / current_setting('block_size')::int"
        pages = connection.execute(sa.text(size), {"name": table.name}).scalar_one()
        end, step = pages * _PLACES_ON_A_PAGE, _PAGES_AT_ONCE * _PLACES_ON_A_PAGE
    for start in range(0, end, step):
        yield from _between(connection, table, start, min(start + step, end))


def lost_changes(old: sa.Connection, new: sa.Connection) -> Rows:
    """Stand-ins for the rows that the index names, if it can be read, and the copy lacks."""
    keys, named = sa.select(CHANGES.c.table_id, CHANGES.c.version), list[tuple[str, int]]()
    with _passing_damage(old):
        if not is_sqlite(old):
            old.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off")
        named = list(map(tuple, old.execute(keys.order_by(*keys.selected_columns))))
    copied = set(map(tuple, new.execute(keys)))
    lost = [key for key in named if key not in copied]
    return [{"table_id": table, "version": at, "made": 1, "change": LOST} for table, at in lost]


def storable(row: dict[str, Any]) -> dict[str, Any]:
    """A row of changes with values that either database takes."""
    change, made = row["change"], row["made"]
    is_sound = isinstance(change, str) and "\0" not in change and isinstance(made, int | float)
    return row if is_sound else row | {"change": LOST, "made": 1}


def damaged_tables(connection: sa.Connection) -> Iterator[Phrase]:
    """Each damaged table, with its first version that is missing or makes no sense."""
    query = CHANGES.select().order_by(CHANGES.c.table_id, CHANGES.c.version)
    rows = connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
    for table_id, versions in groupby(rows, key=lambda row: row.table_id):
        for due, row in enumerate(versions):
            if row.version != due or not readable(row.change, row.made):
                yield Phrase("backup-damaged-table", table=table_id, version=str(due))
                break


def _between(
    connection: sa.Connection, table: sa.Table, start: int, end: int
) -> Iterator[Rows | None]:
    if is_sqlite(connection):
        where = f"rowid BETWEEN {start} AND {end - 1}"
    else:
        first, last = (divmod(place, _PLACES_ON_A_PAGE) for place in (start, end - 1))
        where = f"ctid BETWEEN '{first}' AND '{last}'"
    rows = None
    with _passing_damage(connection):
        rows = list(map(dict, connection.execute(table.select().where(sa.text(where))).mappings()))
    if rows is not None or end - start == 1:
        yield rows
    else:
        yield from _between(connection, table, start, (start + end) // 2)
        yield from _between(connection, table, (start + end) // 2, end)


def _last_rowid(connection: sa.Connection, table: sa.Table) -> int:
    """The last rowid: the table's own, else its index's, else as many as the file could hold."""
    for last in ("max(rowid)", "max(rowid + 0)"):
        with _passing_damage(connection):
            return connection.scalar(sa.select(sa.text(last)).select_from(table)) or 0
    size = "SELECT page_count * page_size / 40 FROM pragma_page_count, pragma_page_size"
    return int(connection.exec_driver_sql(size).scalar_one())


@contextmanager
def _passing_damage(connection: sa.Connection) -> Iterator[None]:
    """PostgreSQL refuses all that follows a failure, unless it is within a savepoint."""
    try:
        with nullcontext() if is_sqlite(connection) else connection.begin_nested():
            yield
    except sa.exc.DBAPIError as error:
        if not is_damage(error):
            raise
