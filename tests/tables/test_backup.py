import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest.mock import ANY

import pytest
import sqlalchemy as sa
from support.crowd import Crowd, client_of, stored_tables
from support.server import Server
from support.tables import app_client, sit_down

from kockice.tables.storage import backup as backups
from kockice.tables.storage.database import connect, default_url, file_url
from kockice.terminal.app import main


@pytest.fixture
def backup(capsys):
    def run(*arguments):
        code = main(["backup", *map(str, arguments)])
        return code, " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.fixture
def saved(tmp_path, monkeypatch, backup):
    """A backup of the one game in the usual database."""
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path / "home"))
    with app_client(default_url()) as client:
        sit_down(client).take_turn()
    file = tmp_path / "šta? 100%.sqlite"
    code, said = backup(file)
    assert (code, said.startswith("Copied 1 game to")) == (0, True)
    return file


def records(database):
    return {key: versions[-1].record for key, versions in stored_tables(database).items()}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_running_server_is_copied_and_play_goes_on_from_the_copy(
    database, postgres, tmp_path, backup
):
    file = tmp_path / "copy.sqlite"
    with Server(tmp_path, db=database) as server, client_of(server) as client:
        ana = sit_down(client)
        ana.do(keep=[])
        with Crowd().playing(server, tables=2) as crowd:
            crowd.wait_for_moves(100)
            answered = dict(crowd.answered)
            assert backup(file, "--db", database)[0] == 0
            crowd.wait_for_moves(20)
        next_throw = ana.do(keep=[])
    assert [path.name for path in tmp_path.glob("*copy*")] == [file.name]
    assert file.stat().st_mode & 0o077 == 0
    for target in (file_url(tmp_path / "new" / "tables.sqlite"), postgres.new_database()):
        assert backup(file, "--db", target, "--restore")[0] == 0
        crowd.check(target, answered)
        assert records(target) == records(file_url(file))
        with app_client(target) as client:
            assert replace(ana, client=client).do(keep=[]) == next_throw | {"moved": ANY}


def test_a_backup_is_of_one_moment(database, tmp_path, monkeypatch):
    shared_tables, file = backups._shared_tables, tmp_path / "copy.sqlite"
    with app_client(database) as client:
        ana = sit_down(client)

        def after_another_table(*connections):
            sit_down(client)
            return shared_tables(*connections)

        monkeypatch.setattr(backups, "_shared_tables", after_another_table)
        assert backups.back_up(database, file) == (1, [])
    assert list(stored_tables(file_url(file))) == [ana.id]


def test_a_database_that_a_server_only_opened_takes_a_backup(saved, database, backup):
    with app_client(database):
        pass
    assert backup(saved, "--restore", "--db", database)[1].startswith("Restored 1 game from")
    assert records(database) == records(default_url())
    assert "is in use" in backup(saved, "--restore", "--db", database)[1]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["{saved}"], "exists already"),
        (["{folder}"], "exists already"),
        (["{folder}/none/copy"], "No such file or directory"),
        (["{folder}/copy", "--db", "sqlite:///{folder}/none"], "no database of Kockice"),
        (["{folder}/copy", "--db", "sqlite:///{folder}/empty"], "no database of Kockice"),
        (["{folder}/copy", "--db", "sqlite:///{folder}/notes"], "not a database"),
        (["{folder}/copy", "--db", "sqlite:///{folder}/newer"], "newer release"),
        (["{folder}/copy", "--db", "tables"], "--db takes"),
        (["{saved}", "--restore"], "is in use"),
        (["{saved}", "--restore", "--db", "sqlite:///{folder}/notes"], "not a database"),
        (["{saved}", "--restore", "--db", "sqlite:///{folder}/newer"], "newer release"),
        (["{folder}/none", "--restore", "--db", "sqlite:///{folder}/new"], "no database"),
        (["{folder}/newer", "--restore", "--db", "sqlite:///{folder}/new"], "newer release"),
    ],
)
def test_a_refusal_says_why_and_changes_no_file(saved, tmp_path, backup, arguments, says):
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("Not a database, and not to be harmed.\n" * 10)
    (tmp_path / "newer").write_bytes(saved.read_bytes())
    with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = 'later'")
    before = files_in(tmp_path)
    code, said = backup(*(each.format(saved=saved, folder=tmp_path) for each in arguments))
    assert (code, says in said) == (2, True), said
    assert files_in(tmp_path) == before


def test_a_restore_that_fails_halfway_leaves_nothing(saved, database, backup):
    with closing(sqlite3.connect(saved)) as damaged, damaged:
        damaged.execute("ALTER TABLE waiting RENAME COLUMN since TO gone")
    assert "Nothing was copied" in backup(saved, "--restore", "--db", database)[1]
    engine = connect(database)
    assert sa.inspect(engine).get_table_names() == []
    engine.dispose()
