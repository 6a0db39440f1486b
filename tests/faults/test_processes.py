"""Several servers on one database, which they all found empty and migrated at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from threading import Barrier

import psutil
import pytest
from support.crowd import client_of, next_state, stored_tables, wait_until, watch
from support.server import Server
from support.tables import ANA, BOJAN, sit_down

from kockice import read_record
from kockice.tables.storage.database import connect, file_url


@pytest.fixture
def servers(database, tmp_path):
    """The first is slow enough to be killed in the middle of an opponent's turn."""
    together = [Server(tmp_path, db=database, pace=pace) for pace in (0.5, 0, 0)]
    with ExitStack() as stack:
        with ThreadPoolExecutor(len(together)) as starting:
            list(starting.map(stack.enter_context, together))
        for server in together:
            server.client = stack.enter_context(client_of(server))
        yield together
    assert not any("Traceback" in server.log for server in together)


def workers_of(server):
    """Those that have started: each has its own connection to SQLite."""
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if any("sqlite-wal" in f.path for f in each.open_files())]


def race(racers, version, moves):
    start = Barrier(len(moves))

    def run(index):
        start.wait()
        return racers[index % len(racers)].send("/moves", version=version, **moves[index])

    with ThreadPoolExecutor(len(moves)) as threads:
        answers = list(threads.map(run, range(len(moves))))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * (len(moves) - 1)
    return next((move, a.json()) for move, a in zip(moves, answers, strict=True) if a.is_success)


def test_one_request_wins_each_version_and_every_process_shows_it(servers, database):
    ana = sit_down(servers[0].client, ANA, BOJAN)
    racers = [replace(ana, client=server.client) for server in servers]
    with ExitStack() as stack:
        sockets = [stack.enter_context(watch(server, ana)) for server in servers]
        assert [next_state(socket)["version"] for socket in sockets] == [0, 0, 0]
        for turn in range(12):
            _, thrown = race(racers, 2 * turn, [{"keep": []}] * 12)
            boxes = [{"box": option["box"]} for option in thrown["options"]]
            won, written = race(racers, 2 * turn + 1, boxes * 2)
            assert written["players"][turn % 2]["last"]["box"] == won["box"]
            for socket in sockets:
                assert [next_state(socket), next_state(socket)] == [thrown, written]
    assert len(stored_tables(database)[ana.id]) == 1 + 24


def test_an_opponent_moves_once_though_its_process_dies(servers, database):
    doomed, heir, _ = servers
    seats = [{"bot": "perfect"}] * 3 + [ANA]
    players = [sit_down(doomed.client, *seats) for _ in range(10)]
    wait_until(lambda: players[0].state["version"])
    doomed.kill()
    for ana in (replace(player, client=heir.client) for player in players):
        state = ana.wait_for(lambda state: state["turn"]["seat"] == 3)
        turns = read_record(ana.get("/record").text).turns
        assert [len(player["boxes"]) for player in state["players"]] == [1, 1, 1, 0]
        assert state["version"] == sum(len(turn.throws) + 1 for turn in turns)
    assert [versions[-1].opponent for versions in stored_tables(database).values()] == [None] * 10


def test_a_worker_that_cannot_start_again_fails_the_server(tmp_path):
    database = file_url(tmp_path / "tables.sqlite")
    with Server(tmp_path, db=database, workers=2) as server:
        wait_until(lambda: len(workers_of(server)) == 2)
        workers = workers_of(server)
        engine = connect(database)
        with engine.begin() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
        engine.dispose()
        workers[0].kill()
        assert server.process.wait(120) == 1
    assert "A worker ended with code -9" in server.log
    assert "newer release" in server.log
