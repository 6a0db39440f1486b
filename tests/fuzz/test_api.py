"""Schemathesis on a real server's own description. KOCKICE_TEST_REQUESTS=150 is the full trial."""

import os
import subprocess
import sys

from support.server import Server
from support.tables import ANA, BOJAN, OPEN, app_client, sit_down

REQUESTS = os.environ.get("KOCKICE_TEST_REQUESTS", "8")
"""For each route."""
PHASES = "fuzzing" if int(REQUESTS) < 100 else "examples,coverage,fuzzing,stateful"
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]

# Made-up values alone would seldom get past "no such table".
SETTINGS = """
[dictionaries]
tables = {{ values = {tables} }}
games = {{ values = ["general", "jahta"] }}
boxes = {{ values = ["ones", "sixes", "full-house", "chance", "ones/2"] }}
small = {{ values = [0, 1, 2, 3] }}
levels = {{ values = ["beginner", "expert"] }}

[parameters]
"path.table_id" = {{ dictionary = "tables", probability = 0.9 }}
"path.game" = {{ dictionary = "games", probability = 0.8 }}
"path.seat" = {{ dictionary = "small", probability = 0.8 }}
"query.seat" = {{ dictionary = "small", probability = 0.8 }}
"query.box" = {{ dictionary = "boxes", probability = 0.8 }}
"body.game" = {{ dictionary = "games", probability = 0.8 }}
"body.box" = {{ dictionary = "boxes", probability = 0.8 }}
"body.bot" = {{ dictionary = "levels", probability = 0.8 }}
"body.version" = {{ dictionary = "small", probability = 0.9 }}
"body.seat" = {{ dictionary = "small", probability = 0.8 }}
"body.points" = {{ dictionary = "small", probability = 0.8 }}
"""


def test_no_request_breaks_the_server_or_its_description(tmp_path, monkeypatch):
    monkeypatch.setattr("kockice.web.routes.seats.new_key", lambda: "key")
    database = f"sqlite:///{tmp_path / 'tables.sqlite'}"
    with app_client(database) as client:
        finished, thrown = sit_down(client), sit_down(client, ANA, BOJAN, hints=True, tutor=1)
        pad, waiting = sit_down(client, ANA, BOJAN, dice="real"), sit_down(client, ANA, OPEN)
        finished.finish()
        thrown.do(keep=[])
        pad.do(box="ones", points=3)
    tables = [player.id for player in (finished, thrown, pad, waiting)]
    (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(tables=tables))
    with Server(tmp_path, db=database) as server:
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
            *("--header", "Authorization: Bearer key", "--checks", ",".join(CHECKS)),
            *("--phases", PHASES, "--max-examples", REQUESTS, "--seed", "1"),
            *("--request-timeout", "120", "--max-redirects", "0", "--suppress-health-check", "all"),
        ]
        direct = os.environ | {"NO_PROXY": "127.0.0.1"}
        ran = subprocess.run(command, cwd=tmp_path, env=direct, capture_output=True, text=True)
    print(ran.stdout, ran.stderr)
    assert (ran.returncode, "Traceback" in server.log) == (0, False), server.log
