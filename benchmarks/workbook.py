"""How long a workbook takes to come into a circle, with 200 tabs and with 2,000.

python benchmarks/workbook.py
"""

import random
import statistics
import tempfile
import time
from io import BytesIO
from pathlib import Path

from fastapi.testclient import TestClient
from openpyxl import Workbook

from kockice import load_rules
from kockice.tables.storage.database import file_url
from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings

PLAYERS = ["Ana", "Bojan", "Cveta", "Dara"]
SIZES = (200, 2000)


def workbook(tabs: int) -> bytes:
    book, rng = Workbook(write_only=True), random.Random(tabs)
    for number in range(tabs):
        sheet = book.create_sheet(f"Game {number}")
        sheet.append(["", *PLAYERS])
        for place in load_rules("yatzy").places.values():
            sheet.append([place.id, *rng.choices(place.values, k=len(PLAYERS))])
    book.save(file := BytesIO())
    return file.getvalue()


def seconds_to_bring(client: TestClient, file: bytes, tabs: int) -> float:
    circle = client.post("/api/circles", json={"name": "Family", "members": PLAYERS}).json()
    start, key = time.perf_counter(), {"Authorization": f"Bearer {circle['key']}"}
    path = f"/api/circles/{circle['id']}/records?game=yatzy"
    assert client.post(path, content=file, headers=key).json()["new"] == tabs
    return time.perf_counter() - start


if __name__ == "__main__":
    files = {tabs: workbook(tabs) for tabs in SIZES}
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(file_url(Path(folder) / "tables.sqlite"), rate_factor=100)
        with TestClient(make_app(settings), base_url="http://localhost") as client:
            rounds = [[seconds_to_bring(client, files[n], n) for n in SIZES] for _ in range(3)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for tabs, seconds in zip(SIZES, medians, strict=True):
        print(f"{tabs:>5,} tabs: {seconds:4.1f} s, ratio {seconds / medians[0]:.1f}")
