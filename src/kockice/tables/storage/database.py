"""Opening a database, SQLite or PostgreSQL, and bringing it to this release's format."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from kockice.home import data_folder
from kockice.rules.phrase import Phrase
from kockice.tables.errors import DatabaseError

_PATIENCE = 2
"""Seconds to wait for a lock or a connection before a request is refused."""
_PATIENCE_AT_START = 30
_LONGEST_SILENCE = 10
"""Seconds that a server may keep PostgreSQL waiting in the middle of a transaction."""
_ALWAYS_TO_DISK = (
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'"
)
_MIGRATION_LOCK = int.from_bytes(b"kockice")


def default_url() -> str:
    return file_url(data_folder() / "tables.sqlite")


def file_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file.absolute())).render_as_string()


def connect(typed: str) -> Engine:
    """Touches nothing until the engine is used."""
    try:
        url = make_url(typed)
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return _sqlite(url.set(drivername="sqlite"))
        if url.get_backend_name() in ("postgresql", "postgres"):
            return _postgresql(url.set(drivername="postgresql+psycopg"))
    except ImportError:
        raise DatabaseError(Phrase("serve-needs-postgres-extra")) from None
    except DatabaseError:
        raise
    except (ArgumentError, ValueError):
        pass
    raise DatabaseError(Phrase("serve-not-a-database"))


def connect_to_serve(typed: str) -> Engine:
    """An engine whose locks hold up nobody if this machine freezes or drops off the network."""
    engine = connect(typed)
    if not is_sqlite(engine):
        _on_connect(engine, f"SET idle_in_transaction_session_timeout = '{_LONGEST_SILENCE}s'")
    return engine


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that is committed at the end. Every write to a served database is in one.

    SQLite before 3.51.3 can lose commits if one connection writes while another checkpoints, as it
    does after its own commit (the "WAL-reset bug"). So writers wait for a lock that covers both.
    """
    with _only_writer(engine), engine.begin() as connection:
        yield connection


def is_sqlite(engine: Engine | Connection) -> bool:
    return engine.dialect.name == "sqlite"


def name_of(engine: Engine) -> str:
    """A database's name in messages: the file, or the URL without its password."""
    url = engine.url.set(drivername=engine.name, query={})
    return str(url.database) if is_sqlite(engine) else url.render_as_string()


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement or its values."""
    return " ".join(str(getattr(error, "orig", None) or error).split())


def is_damage(error: BaseException) -> bool:
    """Is it the stored bytes that are wrong, so that asking again won't help?"""
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        name = getattr(cause, "sqlite_errorname", "")
        return name.startswith("SQLITE_CORRUPT") or "decode" in str(cause)
    return getattr(cause, "sqlstate", None) in ("XX000", "XX001", "XX002", "22021")


def migrate(engine: Engine) -> None:
    """Brings a database up to date, from any number of processes. A newer one is only read."""
    try:
        make_private_file(engine)
        deadline = time.monotonic() + _PATIENCE_AT_START
        while not _try_to_migrate(engine, last_try=time.monotonic() > deadline):
            time.sleep(0.1)
    except (SQLAlchemyError, OSError) as error:
        blanks = {"database": name_of(engine), "cause": cause_of(error)}
        raise DatabaseError(Phrase("serve-cannot-open", **blanks)) from None


def revision_of(connection: Connection) -> str | None:
    """The format that a database is in; None if it has none yet. A newer one is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in _revisions():
        raise DatabaseError(Phrase("serve-newer-database", database=name_of(connection.engine)))
    return found


def upgrade(connection: Connection, revision: str) -> None:
    """Migrates in a transaction that keeps out others who would. The caller commits it."""
    lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(connection) else lock)
    command.upgrade(_config(connection), revision)


def make_private_file(engine: Engine) -> None:
    """SQLite's, if it is not there yet. It holds the seeds of games in progress."""
    if is_sqlite(engine) and not (file := Path(name_of(engine))).exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)


def _only_writer(engine: Engine) -> AbstractContextManager[object]:
    if not is_sqlite(engine):
        return nullcontext()
    return FileLock(f"{name_of(engine)}-lock", timeout=_PATIENCE, poll_interval=0.001)


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # The first with RETURNING.
        raise DatabaseError(Phrase("serve-old-sqlite", found=sqlite3.sqlite_version))
    settings = {"timeout": _PATIENCE, "isolation_level": "IMMEDIATE"}
    engine = create_engine(url, connect_args=settings, hide_parameters=True)
    _on_connect(engine, "PRAGMA synchronous = FULL")
    _on_connect(engine, "PRAGMA fullfsync = ON")  # Else macOS leaves a commit in the drive's cache.
    return engine


def _postgresql(url: URL) -> Engine:
    settings = {
        "client_encoding": "utf8",
        "connect_timeout": _PATIENCE,
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
    }
    settings = {name: value for name, value in settings.items() if name not in url.query}
    engine = create_engine(url, connect_args=settings, pool_pre_ping=True, hide_parameters=True)
    _on_connect(engine, f"SET lock_timeout = '{_PATIENCE}s'")
    _on_connect(engine, _ALWAYS_TO_DISK)
    return engine


def _on_connect(engine: Engine, statement: str) -> None:
    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(statement)
        connection.commit()


def _try_to_migrate(engine: Engine, last_try: bool) -> bool:
    """False if another process holds a lock."""
    try:
        with writing(engine) as connection:
            _migrate(connection)
    except (OperationalError, TimeoutError) as error:
        if last_try or not (isinstance(error, TimeoutError) or _is_locked(error.orig)):
            raise
        return False
    return True


def _is_locked(error: BaseException | None) -> bool:
    if isinstance(error, sqlite3.Error):
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return getattr(error, "sqlstate", None) == "55P03"


def _migrate(connection: Connection) -> None:
    found, newest = revision_of(connection), _revisions()[0]
    if is_sqlite(connection):
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if found != newest:
        upgrade(connection, newest)


def _revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config
