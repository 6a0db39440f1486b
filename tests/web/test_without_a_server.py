"""A game is played and reviewed in a process that has none of a server's libraries."""

import json
import subprocess
import sys

import pytest
from support.coaching import PARTS
from support.games import ROOT


@pytest.mark.parametrize(("game", "rounds"), [("general", 10), ("jamb", 52)])
def test_the_routes_need_only_a_store_and_a_worker(game, rounds):
    script = ROOT / "tests" / "support" / "serverless.py"
    review = json.loads(subprocess.check_output([sys.executable, "-P", script, game]))
    assert (review["finished"], len(review["turns"])) == (True, 2 * rounds)
    ana, _ = review["players"]
    assert sum(ana[part] for part in PARTS) == pytest.approx(ana["total"])
    assert {decision["played"]["right"] for decision in ana["decisions"]} == {True}
