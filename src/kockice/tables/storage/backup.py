"""Copying all the tables from one database to another: to make a backup, or to restore one.

A backup is an SQLite database in the format of its source, which is only ever read.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from kockice.rules.phrase import Phrase
from kockice.tables.errors import DatabaseError
from kockice.tables.storage.database import (
    cause_of,
    connect,
    file_url,
    is_sqlite,
    make_private_file,
    name_of,
    revision_of,
    upgrade,
)
from kockice.tables.storage.log import CHANGES
from kockice.tables.storage.salvage import damaged_tables, lost_changes, rows_of, storable

# A deleted table's rows have no time.
_GAMES = sa.text("SELECT count(*) FROM changes WHERE version = 0 AND made > 0")
_RECORDS = sa.text("SELECT count(*) FROM circle_games WHERE version IS NULL")


class Copied(NamedTuple):
    games: int
    damage: list[Phrase]
    """What the source had lost, or could not give."""


def back_up(database: str, file: Path) -> Copied:
    """The file must be new, and appears only once it is whole."""
    if os.path.lexists(file):
        raise DatabaseError(Phrase("backup-file-exists", path=str(file)))
    with _explained(), tempfile.TemporaryDirectory(prefix=".kockice-", dir=file.parent) as folder:
        draft = Path(folder, "draft")
        copied = _copy(database, file_url(draft))
        # Unlike a rename, this fails if the name was taken in the meantime.
        file.touch(exist_ok=False)
        draft.replace(file)
        _sync_folder(file.parent)
    return copied


def restore(file: Path, database: str) -> Copied:
    """The database must have no games, and gets either all that can be read or none."""
    with _explained():
        return _copy(file_url(file), database)


def _sync_folder(folder: Path) -> None:
    """Makes a file's new name outlast a power cut. Windows can't open a folder."""
    if os.name != "nt":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _copy(source: str, target: str) -> Copied:
    with _snapshot(source) as (old, revision), _empty(target, revision) as new:
        tables = _shared_tables(old, new)
        damaged = [table.name for table in tables if not _copy_table(old, new, table)]
        if CHANGES.name in damaged and (lost := lost_changes(old, new)):
            new.execute(CHANGES.insert(), lost)
        damage = [Phrase("backup-unreadable", name=name) for name in damaged]
        damage += damaged_tables(new)
        games: int = new.execute(_GAMES).scalar_one()
        if sa.inspect(new).has_table("circle_games"):
            games += new.execute(_RECORDS).scalar_one()
        new.commit()
    return Copied(games, damage)


def _copy_table(old: sa.Connection, new: sa.Connection, table: sa.Table) -> bool:
    """Says whether all of it could be read."""
    whole = True
    for rows in rows_of(old, table):
        whole &= rows is not None
        if rows:
            new.execute(
                table.insert(), list(map(storable, rows)) if table.name == CHANGES.name else rows
            )
    return whole


def _shared_tables(old: sa.Connection, new: sa.Connection) -> list[sa.Table]:
    """This format's SQL tables, without any that the operator keeps in the same database."""
    names = set(sa.inspect(old).get_table_names()) - {"alembic_version"}
    schema = sa.MetaData()
    schema.reflect(new, only=lambda name, _: name in names)
    return schema.sorted_tables


@contextmanager
def _snapshot(database: str) -> Iterator[tuple[sa.Connection, str]]:
    """The database as it is at one moment, and its format. Play goes on meanwhile."""
    with _engine(database) as engine:
        nothing = DatabaseError(Phrase("backup-no-games", database=name_of(engine)))
        if is_sqlite(engine) and not Path(name_of(engine)).is_file():
            raise nothing
        with engine.connect() as connection:
            isolate = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
            connection.exec_driver_sql("BEGIN" if is_sqlite(engine) else isolate)
            if not (revision := revision_of(connection)):
                raise nothing
            yield connection, revision


@contextmanager
def _empty(database: str, revision: str) -> Iterator[sa.Connection]:
    """Empties a database into that format. A server brings it up to date when it starts."""
    with _engine(database) as engine:
        make_private_file(engine)
        with engine.connect() as connection:
            found = revision_of(connection)
            if found and (found != revision or _has_rows(connection)):
                raise DatabaseError(Phrase("backup-not-empty", database=name_of(engine)))
            upgrade(connection, revision)
            yield connection


def _has_rows(connection: sa.Connection) -> bool:
    ours = {CHANGES.name, "circles"} & set(sa.inspect(connection).get_table_names())
    return any(connection.scalar(sa.text(f"SELECT 1 FROM {name} LIMIT 1")) for name in ours)


@contextmanager
def _engine(database: str) -> Iterator[sa.Engine]:
    engine = connect(database)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, OSError) as error:
        cause = getattr(error, "strerror", None) or cause_of(error)
        raise DatabaseError(Phrase("backup-failed", cause=cause)) from None
