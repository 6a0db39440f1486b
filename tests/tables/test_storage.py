"""Each on SQLite and on PostgreSQL. Two apps on one database stand for two processes."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from support.tables import ANA, OPEN, app_client, sit_down

from kockice.tables.changes import Undid, Wrote
from kockice.tables.errors import DatabaseError
from kockice.tables.server import opponents, store
from kockice.tables.storage.async_log import AsyncLog
from kockice.tables.storage.database import connect, migrate
from kockice.tables.storage.log import CHANGES, SCHEMA, WAITING, ChangeLog, NewChange, write_change


@pytest.fixture
def engine(database):
    engine = connect(database)
    yield engine
    engine.dispose()


def rows(engine, table):
    with engine.connect() as connection:
        return connection.execute(table.select()).all()


def test_the_migrations_make_the_schema_that_the_code_uses(engine):
    migrate(engine)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_processes_may_start_together(database, engine):
    code = "from kockice.tables.storage.database import *; print(); migrate(connect(input()))"
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    processes = [subprocess.Popen([sys.executable, "-uc", code], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda process: process.communicate(database.encode()), processes))
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert rows(engine, CHANGES) == []


def test_a_newer_database_is_refused_untouched(engine, tmp_path):
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('later')")
    before = {file: file.read_bytes() for file in tmp_path.glob("*.sqlite")}
    with pytest.raises(DatabaseError, match="newer release"):
        migrate(engine)
    assert sa.inspect(engine).get_table_names() == ["alembic_version"]
    assert {file: file.read_bytes() for file in tmp_path.glob("*.sqlite")} == before


def test_one_change_takes_each_version(engine):
    migrate(engine)
    log = ChangeLog(engine)
    undo, write = write_change(Undid()), write_change(Wrote("ones"))
    batch = [
        NewChange("b", 0, write, 1.0),
        NewChange("a", 0, undo, 1.0),
        NewChange("b", 0, undo, 1.0),
        NewChange("b", 0, write, 1.0),
    ]
    assert log.append(batch) == [True, True, False, False]
    assert log.append([NewChange("b", 0, undo, 1.0), NewChange("b", 1, undo, 1.0)]) == [False, True]
    assert log.changes("b").changes == [(Wrote("ones"), 1.0), (Undid(), 1.0)]
    assert log.changes("b", after=0).changes == [(Undid(), 1.0)]


def test_every_kind_of_change_outlasts_the_process_and_no_key_is_stored(database, engine):
    with app_client(database) as client:
        ana = sit_down(client, ANA, OPEN, OPEN, game="general", dice="real", tutor=2.5)
        bojan = ana.invite("Ђорђе 🎲")
        ana.send("/seats/2", "PUT", bot="casual")
        ana.do(box="ones", points=3)
        ana.do("/undo")
        ana.do(box="straight", dice=[1, 2, 3, 4, 5], served=True)
        ana.do("/corrections", seat=0, box="straight", points=20)
        bojan.do(dice=[6] * 5, served=True)
        rematch = replace(ana, id=ana.send("/rematch").json()["id"])
        virtual = sit_down(client, salt="5" * 32)
        virtual.do(keep=[], salt="6" * 32)
        before = {player: player.state for player in (ana, rematch, virtual)}
    with app_client(database) as client:
        assert {player: replace(player, client=client).state for player in before} == before
        assert replace(virtual, client=client).do(keep=[])["turn"]["throw"] == 2
    stored = str(rows(engine, CHANGES))
    assert ("Ђорђе" in stored, ana.key in stored, bojan.key in stored) == (True, False, False)


def test_two_processes_share_a_table_and_its_live_updates(database):
    with app_client(database) as one, app_client(database) as other:
        ana = sit_down(one, ANA, OPEN)
        with replace(ana, client=other).watch() as there, ana.watch() as here:
            assert there.receive_json() == here.receive_json()
            bojan = replace(ana, client=other).invite("Bojan")
            ana.take_turn()
            last = bojan.take_turn()
            for socket in (here, there):
                seen = [socket.receive_json() for _ in range(7)]
                assert [state["version"] for state in seen] == list(range(1, 8))
                assert seen[-1] == last


def test_others_move_once_for_an_opponent_whose_process_is_gone(database, engine, monkeypatch):
    monkeypatch.setattr(opponents, "_GRACE", 0)
    monkeypatch.setattr(opponents, "_SWEEP", 0.01)
    with app_client(database, pace=1000) as gone:
        ana = sit_down(gone, {"bot": "perfect"}, ANA)
    with app_client(database) as one, app_client(database):
        state = replace(ana, client=one).wait_for(lambda state: state["turn"]["seat"] == 1)
    assert [len(player["boxes"]) for player in state["players"]] == [1, 0]
    assert len(rows(engine, CHANGES)) == state["version"] + 1
    assert rows(engine, WAITING) == []


def test_an_undo_calls_off_the_opponents_turn(database, engine):
    with app_client(database, pace=1000) as client:
        ana = sit_down(client, ANA, {"bot": "perfect"})
        assert (ana.take_turn()["turn"]["seat"], len(rows(engine, WAITING))) == (1, 1)
        assert (ana.do("/undo")["turn"]["seat"], rows(engine, WAITING)) == (0, [])


def test_a_table_forgotten_by_memory_goes_on_for_its_watchers(database, monkeypatch):
    monkeypatch.setattr(store, "_REMEMBERED", 1)
    with app_client(database) as client:
        ana = sit_down(client)
        with ana.watch() as socket:
            versions = [socket.receive_json()["version"]]
            for version in range(3):
                sit_down(client)
                ana.send("/moves", version=version, keep=[])
                versions.append(socket.receive_json()["version"])
    assert versions == [0, 1, 2, 3]


def test_all_who_come_back_to_a_table_at_once_share_one_replay(database, engine):
    with app_client(database) as client:
        ana = sit_down(client)
        version = ana.take_turn()["version"]

    async def come_back():
        restarted = store.TableStore(log)
        return await asyncio.gather(*(restarted.table(ana.id) for _ in range(12)))

    with closing(AsyncLog(ChangeLog(engine))) as log:
        assert [table.version for table in set(asyncio.run(come_back()))] == [version]


def test_a_watcher_that_does_not_read_keeps_only_the_latest_versions():
    watcher = store.Watcher()
    for version in range(1000):
        watcher.show(SimpleNamespace(version=version, deleted=False))
    assert asyncio.run(watcher.next()).version == 1000 - 16
