"""While the database can't store a move the answer is 503. Afterwards play goes on by itself."""

from contextlib import contextmanager
from dataclasses import replace

import psutil
import pytest
from support.crowd import Crowd, client_of, next_state, stored_tables, wait_until, watch
from support.missing import missing
from support.server import Server
from support.tables import ANA, BOJAN, refusal, sit_down

from kockice.tables.storage.database import connect, is_sqlite


@contextmanager
def locked(database, _server):
    engine = connect(database)
    with engine.connect() as locker:
        if is_sqlite(engine):
            # The players' commits leave few gaps.
            locker.exec_driver_sql("PRAGMA busy_timeout = 60000")
            locker.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            locker.exec_driver_sql("SET lock_timeout = 0")
            locker.exec_driver_sql("LOCK changes IN EXCLUSIVE MODE")
        yield
    engine.dispose()


@contextmanager
def full(_database, server):
    """The system refuses the server's writes past the first kilobytes of any file."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        missing("This system can't limit the files of a running process.")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


def assert_refused(answer):
    assert refusal(answer) == (503, "server-database-down")
    assert "retry-after" in answer.headers


@pytest.mark.parametrize(
    ("database", "fault"),
    [("sqlite", locked), ("postgresql", locked), ("sqlite", full)],
    indirect=["database"],
)
def test_a_database_that_takes_no_writes(database, fault, tmp_path):
    with Server(tmp_path, db=database) as server, client_of(server) as client:
        ana = sit_down(client)
        thrown = ana.do(keep=[])
        with Crowd().playing(server, tables=2) as crowd, watch(server, ana) as socket:
            crowd.wait_for_moves(20)
            with fault(database, server):
                assert_refused(ana.attempt(box="ones"))
                assert ana.state == thrown
            written = ana.do(box="twos")
            assert [next_state(socket), next_state(socket)] == [thrown, written]
            crowd.wait_for_moves(20)
    crowd.check(database)
    assert ("The database failed" in server.log, "Traceback" in server.log) == (True, False)


def test_postgresql_restarts_and_crashes_in_mid_game(postgres, tmp_path):
    database = postgres.new_database()
    one, other = Server(tmp_path, db=database), Server(tmp_path, db=database)
    with one, other, client_of(one) as client, client_of(other) as elsewhere:
        ana = sit_down(client, ANA, BOJAN)
        with Crowd().playing(one, tables=3) as crowd, watch(other, ana) as socket:
            assert next_state(socket)["version"] == 0
            for version, mode in enumerate(["fast", "immediate"]):
                crowd.wait_for_moves(30)
                postgres.stop(mode)
                try:
                    assert_refused(ana.send("/moves", version=version, keep=[]))
                    assert_refused(elsewhere.get("/healthz"))
                finally:
                    postgres.start()
                thrown = ana.do(keep=[])
                assert thrown["version"] == version + 1
                assert next_state(socket) == thrown == replace(ana, client=elsewhere).state
            crowd.wait_for_moves(30)
        wait_until(lambda: not any(each[-1].opponent for each in stored_tables(database).values()))
    crowd.check(database)
    assert "Traceback" not in one.log + other.log
