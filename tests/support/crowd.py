"""Players who keep playing through any fault, and remember what they sent and were answered."""

import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import httpx
from support.tables import ANA, BOJAN, Player
from websockets.sync.client import connect as connect_socket

from kockice.tables.hosted import HostedTable
from kockice.tables.storage.database import connect, is_sqlite
from kockice.tables.storage.log import CHANGES, WAITING, read_change
from kockice.tables.versions import after

_PATIENCE = 120


def client_of(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=_PATIENCE, verify=False)


def watch(server, player, headers=None):
    address = f"ws://127.0.0.1:{server.port}{player.path}/live"
    return connect_socket(
        address, additional_headers=headers, proxy=None, open_timeout=_PATIENCE, max_queue=None
    )


def next_state(socket):
    return json.loads(socket.recv(_PATIENCE))


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Crowd:
    def __init__(self):
        self.sent = defaultdict(list)
        """The moves that were offered as each version of each table."""
        self.answered = {}
        """The move and the state, for each version that a player was told is made."""
        self.players = []
        self._stop = Event()
        self._threads = []

    @contextmanager
    def playing(self, server, tables=6):
        """Every third table has a computer opponent."""
        self._stop.clear()
        with ThreadPoolExecutor(tables) as pool:
            self._threads = [pool.submit(self._play, server, seed) for seed in range(tables)]
            try:
                yield self
            finally:
                self._stop.set()
        for thread in self._threads:
            thread.result()

    def wait_for_moves(self, count):
        wanted = len(self.answered) + count
        wait_until(lambda: len(self.answered) >= wanted or any(t.done() for t in self._threads))

    def check(self, database, answered=None):
        """Every answered move is stored, and every stored move was sent for that very version."""
        tables = stored_tables(database)
        for (table_id, version), (move, state) in (answered or self.answered).items():
            table = tables[table_id][version]
            assert _move_of(table) == move
            assert list(table.game.dice) == state["turn"]["dice"]
            assert [sheet.boxes for sheet in table.game.sheets] == [
                player["boxes"] for player in state["players"]
            ]
        for player in self.players:
            for table in tables.get(player.id, [])[1:]:
                by_opponent = table.seats[table.mover].bot
                assert by_opponent or _move_of(table) in self.sent[table.id, table.version]

    def _play(self, server, seed):
        rng = random.Random(seed)
        seats = [ANA, {"bot": "casual"} if seed % 3 == 2 else BOJAN]
        player = state = None
        with client_of(server) as client:
            while not self._stop.is_set():
                with suppress(httpx.TransportError, _UnavailableError):
                    player = player or self._sit_down(client, seats)
                    state = self._step(player, state or _expect(player.get(), 200), rng)
                    if state and state["finished"]:
                        player = state = None
                    continue
                state = None
                self._stop.wait(0.2)

    def _sit_down(self, client, seats):
        made = client.post("/api/tables", json={"game": "jahta", "seats": seats})
        self.players.append(player := Player(client, **_expect(made, 201)))
        return player

    def _step(self, player, state, rng):
        """The state after one move, or None if it must be read again."""
        if state["finished"]:
            return state
        if state["players"][state["turn"]["seat"]]["bot"]:
            self._stop.wait(0.05)
            return None
        move, place = _any_move(state, rng), (player.id, state["version"] + 1)
        self.sent[place].append(move)
        answer = player.send("/moves", version=state["version"], **move)
        # An earlier try that got no answer may have been stored after all.
        if answer.status_code == 409 and len(self.sent[place]) > 1:
            return None
        state = _expect(answer, 200)
        assert (place in self.answered, state["version"]) == (False, place[1])
        self.answered[place] = move, state
        return state


def stored_tables(database):
    """Every version of every table, once it is seen that nothing is stored in part."""
    tables, engine = defaultdict(list), connect(database)
    with engine.connect() as connection:
        if is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
            assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        rows = connection.execute(CHANGES.select().order_by(CHANGES.c.version)).all()
        waiting = set(connection.scalars(WAITING.select()))
    engine.dispose()
    for row in rows:
        versions, change = tables[row.table_id], read_change(row.change)
        assert row.version == len(versions)
        versions.append(
            after(versions[-1], change, row.made)
            if versions
            else HostedTable.open(row.table_id, change)
        )
    assert waiting == {table.id for *_, table in tables.values() if table.opponent}
    return dict(tables)


class _UnavailableError(Exception):
    pass


def _expect(answer, status):
    if answer.status_code == 503:
        raise _UnavailableError
    assert answer.status_code == status, answer.text
    return answer.json()


def _any_move(state, rng):
    dice = state["turn"]["dice"]
    if dice and (not state["turn"]["can_throw"] or rng.random() < 0.4):
        return {"box": rng.choice(state["options"])["box"]}
    return {"keep": dice[: rng.randrange(5)]}


def _move_of(table):
    change = table.change
    return {"keep": list(change.kept)} if change.kind == "throw" else {"box": change.box}
