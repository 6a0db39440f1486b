"""Hearing of the changes that other processes make."""

import logging
import threading
from collections.abc import Callable, Iterator

import sqlalchemy as sa

from kockice.tables.storage.database import cause_of, is_sqlite
from kockice.tables.storage.log import CHANNEL

Notification = list[tuple[str, int]] | None
"""Tables with their new versions; None when the database was lost or has been found again."""

_PAUSE = 0.05
_RETRY = 0.5
_NEWEST = sa.text("SELECT coalesce(max(rowid), 0) FROM changes")
_BETWEEN = sa.text("SELECT table_id, version FROM changes WHERE rowid > :seen AND rowid <= :newest")
_log = logging.getLogger(__name__)


def listen(
    engine: sa.Engine, tell: Callable[[Notification], object], stop: threading.Event
) -> None:
    """Blocks until told to stop, and outlasts any failure of the database."""
    failing = False
    while not stop.is_set():
        try:
            with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                for changed in (_polled if is_sqlite(engine) else _notified)(connection, stop):
                    failing = False
                    if changed != []:
                        tell(changed)
        except (sa.exc.SQLAlchemyError, engine.dialect.loaded_dbapi.Error) as error:
            if not failing:
                _log.warning("Live updates wait for the database: %s", cause_of(error))
                tell(None)
            failing = True
            stop.wait(_RETRY)


def _polled(connection: sa.Connection, stop: threading.Event) -> Iterator[Notification]:
    """SQLite has one writer at a time, so its rows are numbered in the order of their commits."""
    seen = connection.scalar(_NEWEST)
    yield None
    while not stop.wait(_PAUSE):
        newest = connection.scalar(_NEWEST)
        if newest > seen:
            rows = connection.execute(_BETWEEN, {"seen": seen, "newest": newest})
            yield [(table_id, version) for table_id, version in rows]
        elif newest < seen:
            yield None
        seen = newest


def _notified(connection: sa.Connection, stop: threading.Event) -> Iterator[Notification]:
    driver = connection.connection.driver_connection
    assert driver is not None
    try:
        driver.execute(f"LISTEN {CHANNEL}")
        yield None
        while not stop.is_set():
            notices = [each.payload.split() for each in driver.notifies(timeout=0.25, stop_after=1)]
            yield [(table_id, int(version)) for table_id, version in notices]
    finally:
        # A connection that listens must not go back into the pool.
        connection.invalidate()
