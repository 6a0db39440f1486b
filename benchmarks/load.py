"""One server process under live tables, beside a bare route that commits one row. All on loopback.

    python benchmarks/load.py [--tables N] [--stored N] [--db URL]
    python benchmarks/load.py --greedy

The database is a temporary SQLite file, unless --db names an empty one that may be filled.
"""

import argparse
import asyncio
import math
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

import httpx
import psutil
import sqlalchemy as sa
import uvloop
from load_players import HOST, Pair, add_rows, seated
from load_visitors import LOADS, Greed, champions, play_with_hints

from kockice.tables.keys import new_key, table_id_of
from kockice.tables.storage.database import connect, file_url, migrate
from kockice.tables.storage.log import CHANGES
from kockice.web.hosting.server import collect_garbage_seldom

KOCKICE = ["-m", "kockice", "serve", "--port", "{port}", "--db", "{database}"]
BASELINE = [str(Path(__file__).with_name("load_baseline.py")), "{port}", "{database}"]
SECONDS = 10
HUMAN_PAUSE = 2
"""Seconds between the moves at one table, on average."""
ROUNDS = 3


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    start_up: float

    @property
    def busy(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@dataclass(frozen=True)
class Load:
    rate: float
    cost: float
    """Seconds of the server's processor for each move."""
    megabytes: float
    delays: list[float]

    def __str__(self) -> str:
        cuts = quantiles(self.delays, n=100) if self.delays else []
        delays = "".join(f"{cut * 1000:10.1f}" for cut in cuts[49::49])
        return f"{self.rate:9.0f}{self.cost * 1e6:9.0f}{self.megabytes:7.0f}{delays}"


@contextmanager
def running(arguments: list[str], database: str) -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, *(each.format(port=port, database=database) for each in arguments)]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        try:
            while not _answers(port):
                if child.poll() is not None or time.perf_counter() > started + 60:
                    sys.exit("The server did not start.")
                time.sleep(0.02)
            yield Server(port, psutil.Process(child.pid), time.perf_counter() - started)
        finally:
            child.kill()


def _answers(port: int) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(f"http://{HOST}:{port}/healthz", trust_env=False, verify=False).is_success
    return False


async def play(server: Server, pairs: list[Pair], seconds: float, pause: float) -> Load:
    started, busy = time.perf_counter(), server.busy
    played = await asyncio.gather(*(pair.play(started + seconds, pause) for pair in pairs))
    delays = [delay for table in played for delay in table]
    rate = len(delays) / (time.perf_counter() - started)
    return Load(rate, (server.busy - busy) / len(delays), server.megabytes, delays)


async def baseline(database: str, clients: int) -> Load:
    with running(BASELINE, database) as server:
        started, busy = time.perf_counter(), server.busy
        adding = (add_rows(server.port, started + SECONDS) for _ in range(clients))
        rows = sum(await asyncio.gather(*adding))
        rate = rows / (time.perf_counter() - started)
        return Load(rate, (server.busy - busy) / rows, server.megabytes, [])


async def compare(database: str, tables: int) -> None:
    print(f"{f'{tables} tables':16}  moves/s  µs/move     MB  median ms  99% ms")
    print(f"{'baseline':16}{(before := await baseline(database, tables))}")
    with running(KOCKICE, database) as server:
        async with seated(server.port, tables) as pairs:
            print(f"{'human pace':16}{await play(server, pairs, 2 * SECONDS, HUMAN_PAUSE)}")
            print(f"{'flat out':16}{(ours := await play(server, pairs, 2 * SECONDS, 0))}")
            await pairs[0].play(math.inf, 0)
    print(f"{'baseline again':16}{(after := await baseline(database, tables))}")
    print(f"Flat out is {ours.rate / max(before.rate, after.rate):.2f} of the better baseline.")


def games_in(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(CHANGES.c.version == 0))


def fill(engine: sa.Engine, games: int) -> None:
    """With copies of the longest game, under new ids."""
    with engine.begin() as connection:
        played = connection.scalar(
            sa.select(CHANGES.c.table_id).order_by(-CHANGES.c.version).limit(1)
        )
        others = [column for column in CHANGES.c if column is not CHANGES.c.table_id]
        rows = sa.select(sa.bindparam("id", type_=sa.Text), *others)
        copy = CHANGES.insert().from_select(CHANGES.c, rows.where(CHANGES.c.table_id == played))
        for _ in range(games - games_in(connection)):
            connection.execute(copy, {"id": table_id_of(new_key())})


async def with_more_stored(database: str, engine: sa.Engine, stored: int) -> None:
    print(f"\n{'stored games':16}  moves/s  µs/move     MB  median ms  99% ms  start-up s")
    for games in (stored, 10 * stored):
        fill(engine, games)
        start_ups, loads = [], []
        for _ in range(ROUNDS):
            with running(KOCKICE, database) as server:
                async with seated(server.port, 20) as pairs:
                    loads.append(await play(server, pairs, math.inf, 0))
            start_ups.append(server.start_up)
        middle = sorted(loads, key=lambda load: load.rate)[ROUNDS // 2]
        print(f"{games:<16}{middle}{median(start_ups):10.2f}")


async def beside_a_greedy_visitor(home: str) -> None:
    print(f"{'load':24}hint ms  ratio  move ms  ratio")
    for name, load in LOADS.items():
        database = file_url(Path(home, name))
        with running(KOCKICE, database) as server:
            if load is champions:
                await _play_beside(server, None)  # The first hint on a machine solves the game.
            idle = await _play_beside(server, None)
            _show(name, idle, await _play_beside(server, load))
        if load is champions:
            with running(KOCKICE, database) as server:
                await asyncio.sleep(3)
                _show("  after a restart", idle, await _play_beside(server, None))


async def _play_beside(server: Server, load: Greed | None) -> tuple[float, float]:
    url = f"http://{HOST}:{server.port}"
    greedy, player = (
        httpx.AsyncClient(base_url=url, trust_env=False, timeout=120) for _ in range(2)
    )
    async with greedy, player:
        if not load:
            return await play_with_hints(player)
        asking = asyncio.ensure_future(load(greedy))
        await asyncio.wait([asking], timeout=3)
        try:
            return await play_with_hints(player)
        finally:
            if not asking.cancel():
                asking.result()


def _show(name: str, idle: tuple[float, float], busy: tuple[float, float]) -> None:
    pairs = zip(busy, idle, strict=True)
    print(f"{name:22}" + "".join(f"{1000 * now:9.1f}{now / alone:7.1f}" for now, alone in pairs))


async def main(database: str, tables: int, stored: int) -> None:
    engine = connect(database)
    migrate(engine)
    with engine.connect() as connection:
        if games_in(connection):
            sys.exit("That database has games in it. Give an empty one.")
    await compare(database, tables)
    if stored:
        await with_more_stored(database, engine, stored)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--stored", type=int, default=2000, help="then ten times as many; 0 skips")
    parser.add_argument("--db", metavar="URL")
    parser.add_argument(
        "--greedy", action="store_true", help="a hint and a move under one visitor's loads"
    )
    asked = parser.parse_args()
    collect_garbage_seldom()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * asked.tables + 100), hard))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KOCKICE_HOME=home, KOCKICE_RATE_FACTOR="1000")
        database = asked.db or file_url(Path(home, "load"))
        uvloop.run(
            beside_a_greedy_visitor(home)
            if asked.greedy
            else main(database, asked.tables, asked.stored)
        )
