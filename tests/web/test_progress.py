"""A slow answer tells how it is getting on, to whoever accepts lines."""

import json
import time

import pytest

from kockice.api import learning
from kockice.coach.study.odds import Odds
from kockice.rules.errors import RulesError
from kockice.rules.phrase import Phrase


@pytest.mark.parametrize(("fails", "status"), [(False, 200), (True, 422)])
def test_lines_of_progress_end_in_the_answer(client, monkeypatch, fails, status):
    def slow_odds(sheet, progress, called):
        progress(0.25)
        time.sleep(1.2)
        if fails:
            raise RulesError(Phrase("coach-no-puzzle"))
        return Odds({7: 1.0}, 0, 0)

    monkeypatch.setattr(learning, "odds_of", slow_odds)
    asked = {"game": "jahta", "sheet": "ones=4"}
    in_lines = client.post("/api/odds", json=asked, headers={"Accept": "application/x-ndjson"})
    *_, progress, told, answer = map(json.loads, in_lines.text.splitlines())
    assert progress == {"doing": "Playing through many games", "share": 0.25}
    plain = client.post("/api/odds", json=asked)
    assert (told, answer, plain.status_code) == ({"status": status}, plain.json(), status)
