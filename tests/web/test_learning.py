import asyncio
import subprocess
import sys
from threading import Event

import pytest
from support.coaching import said_by_command
from support.games import CASES

from kockice.web.queues import ODDS, PUZZLES, Visitor

LARGE = "base = 'jatzi'\n" + "".join(
    f"boxes.b{n} = {{figure = 'pair', points = 9}}\n" for n in range(5)
)


def test_the_routes_answer_as_the_commands_do(client):
    odds = client.post("/api/odds", json={"game": "jahta", "sheet": "ones=3"}).json()
    assert odds == said_by_command("odds", "jahta", "--sheet", "ones=3")
    assert client.get("/api/games/general/guide").json() == said_by_command("guide", "general")


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("odds", {"game": "jatzi", "sheet": "pair=7"}, "7"),
        ("odds", {"game": "large", "rule_file": LARGE}, "too large"),
        ("games/jatzi/guide.pdf?rule=lesser=some", None, "some"),
        ("games/jatzi/practice?kind=figur", None, "figure"),
        ("games/jatzi/practice?kind=box&rule=columns=down", None, "no puzzle"),
    ],
)
def test_a_refusal_names_its_cause(client, path, body, cause):
    answer = client.request("POST" if body else "GET", f"/api/{path}", json=body)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_what_is_known_does_not_wait_for_other_visitors_odds_or_puzzles(client):
    def ask():
        return [
            client.get("/api/games/general/guide").status_code,
            client.post("/api/odds", json={"game": "jahta"}).status_code,
            client.post("/api/records/review", content=record + b"#" * len(asked)).status_code,
        ]

    record, asked, gate = (CASES / "jahta.txt").read_bytes() + b"\n", [], Event()
    asked.append(ask())

    async def blocked():
        jobs = [
            asyncio.create_task(queue.run(Visitor("x"), gate.wait)) for queue in (ODDS, PUZZLES)
        ]
        try:
            asked.append(await asyncio.wait_for(asyncio.to_thread(ask), 60))
        finally:
            gate.set()
        await asyncio.gather(*jobs)

    asyncio.run(blocked())
    assert asked == [[200] * 3] * 2


def test_a_server_starts_without_numba():
    script = "import sys, kockice.web.app; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
