"""Schemathesis on a real server's own description. KOCKICE_TEST_REQUESTS=150 is the full trial."""

import os
import subprocess
import sys

from support.circles import Insider, found_circle
from support.server import Server
from support.tables import ANA, BOJAN, OPEN, app_client, sit_down

from kockice.tables.keys import holder_of

REQUESTS = os.environ.get("KOCKICE_TEST_REQUESTS", "5")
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
circles = {{ values = ["{circle}"] }}
contests = {{ values = ["{contest}"] }}
names = {{ values = ["Ana", "Bojan"] }}
games = {{ values = ["general", "jahta"] }}
boxes = {{ values = ["ones", "sixes", "full-house", "chance", "ones/2"] }}
small = {{ values = [0, 1, 2, 3] }}
levels = {{ values = ["beginner", "expert"] }}

[parameters]
"path.table_id" = {{ dictionary = "tables", probability = 0.9 }}
"path.circle_id" = {{ dictionary = "circles", probability = 0.9 }}
"path.contest_id" = {{ dictionary = "contests", probability = 0.9 }}
"path.game_id" = {{ dictionary = "tables", probability = 0.9 }}
"body.table" = {{ dictionary = "tables", probability = 0.9 }}
"body.name" = {{ dictionary = "names", probability = 0.6 }}
"path.game" = {{ dictionary = "games", probability = 0.8 }}
"path.seat" = {{ dictionary = "small", probability = 0.8 }}
"body.game" = {{ dictionary = "games", probability = 0.8 }}
"body.box" = {{ dictionary = "boxes", probability = 0.8 }}
"body.bot" = {{ dictionary = "levels", probability = 0.8 }}
"body.version" = {{ dictionary = "small", probability = 0.9 }}
"body.seat" = {{ dictionary = "small", probability = 0.8 }}
"body.points" = {{ dictionary = "small", probability = 0.8 }}
"""


LAST = "delete_table|delete_circle|replace_link"
"""These routes shut out all that would follow them."""


def set_up(client):
    finished, thrown = sit_down(client), sit_down(client, ANA, BOJAN, hints=True, tutor=1)
    pad, waiting = sit_down(client, ANA, BOJAN, dice="real"), sit_down(client, ANA, OPEN)
    finished.finish()
    thrown.do(keep=[])
    pad.do(box="ones", points=3)
    tables, circle = (
        [player.id for player in (finished, thrown, pad, waiting)],
        found_circle(client),
    )
    for table in tables:
        circle.make("/games", table=table)
    contest = circle.make("/contests", game="jahta")["id"]
    return {"tables": tables, "circle": circle.id, "contest": contest}


def fuzz(server, folder, which):
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
        *("--header", "Authorization: Bearer key", "--checks", ",".join(CHECKS)),
        *("--phases", PHASES, "--max-examples", REQUESTS, "--seed", "1"),
        *("--request-timeout", "120", "--max-redirects", "0", "--suppress-health-check", "all"),
        *(f"--{which}-operation-id-regex", f"^({LAST})$"),
    ]
    direct = os.environ | {"NO_PROXY": "127.0.0.1"}
    ran = subprocess.run(command, cwd=folder, env=direct, capture_output=True, text=True)
    print(ran.stdout, ran.stderr)
    assert (ran.returncode, "Traceback" in server.log) == (0, False), server.log


def test_no_request_breaks_the_server_or_its_description(tmp_path, monkeypatch):
    for module in ("api.request", "api.tables", "web.routes.circles.members"):
        monkeypatch.setattr(f"kockice.{module}.holder_of", lambda _: holder_of("key"))
    database = f"sqlite:///{tmp_path / 'tables.sqlite'}"
    with app_client(database) as client:
        known = set_up(client)
    (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(**known))
    with Server(tmp_path, db=database) as server:
        fuzz(server, tmp_path, "exclude")
        with app_client(database) as client:
            assert Insider(client, known["circle"], "key").state["name"] != "Porodica"
        fuzz(server, tmp_path, "include")
