"""How long a circle takes to open, with 1,000 games and with 10,000.

    python benchmarks/circles.py [--db URL]

Half of the games are tables, and half came in as records. The database is a temporary SQLite
file, unless --db names an empty one that may be filled.
"""

import argparse
import random
import statistics
import tempfile
import time
from dataclasses import replace
from datetime import UTC
from pathlib import Path

from fastapi.testclient import TestClient

from kockice import Game, load_rules
from kockice.circles import changes
from kockice.circles.results import kept_of_record
from kockice.circles.stored import circles, keeping
from kockice.tables.keys import new_key, table_id_of
from kockice.tables.storage.database import connect, file_url
from kockice.tables.storage.log import CHANGES
from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings

MEMBERS = [f"Member {number}" for number in range(12)]
SIZES = (1_000, 10_000)
OPENING = ("", "/standings", "/tables", "/contests", "/games")
"""What the page asks for."""


def some_game(rng: random.Random) -> Game:
    game = Game.start(load_rules("jahta"), rng.sample(MEMBERS, 3))
    while not game.finished:
        place = game.sheet.open_places[0]
        game = game.write(place.id, rng.choice(place.values))
    return game


def fill(database: str, circle: str, count: int) -> None:
    """As the circle has them once it has read them. Of a table, only the last row is stored."""
    rng = random.Random(count)
    with connect(database).begin() as db:
        club = circles.locked(db, circle)
        assert club
        for number in range(count):
            kept = kept_of_record(some_game(rng), None, UTC)
            result = replace(kept.result, played=time.time() - 3600 * number)
            if number % 2:
                keeping.add_records(
                    db, circle, [replace(kept, result=result.with_members(club, {}))]
                )
                continue
            table = table_id_of(new_key())
            db.execute(CHANGES.insert().values(table_id=table, version=36, made=1, change="{}"))
            result = replace(result, id=table, imported=False)
            changes.add_table(db, club, replace(kept, result=result), 36, own=True)


def seconds_to_open(client: TestClient, circle: dict[str, str]) -> float:
    start, key = time.perf_counter(), {"Authorization": f"Bearer {circle['key']}"}
    for path in OPENING:
        client.get(f"/api/circles/{circle['id']}{path}", headers=key).raise_for_status()
    return time.perf_counter() - start


def measure(database: str) -> None:
    with TestClient(make_app(Settings(database)), base_url="http://localhost") as client:
        asked = {"name": "Club", "members": MEMBERS}
        clubs = [client.post("/api/circles", json=asked).json() for _ in SIZES]
        for circle, size in zip(clubs, SIZES, strict=True):
            fill(database, circle["id"], size)
        rounds = [[seconds_to_open(client, circle) for circle in clubs] for _ in range(21)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for size, seconds in zip(SIZES, medians, strict=True):
        print(f"{size:>6,} games: {1000 * seconds:4.0f} ms, ratio {seconds / medians[0]:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db")
    with tempfile.TemporaryDirectory() as folder:
        measure(parser.parse_args().db or file_url(Path(folder) / "tables.sqlite"))
