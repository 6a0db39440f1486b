"""Jamb through the HTTP API."""

import pytest
from support.tables import ANA, BOJAN, refusal, sit_down

from kockice import load_rules, read_record, write_record
from kockice.coach.study.sample import sample_from
from kockice.game.typed import read_sheet

CALLS = {"columns": ["down", "announced", "called"]}


def test_an_announcement_is_seen_taken_back_and_calls_the_next_player(client):
    ana = sit_down(client, ANA, BOJAN, game="jamb", rules=CALLS)
    assert refusal(ana.attempt(announce="threes")) == (422, "core-throw-first")
    assert len(ana.do(keep=[])["turn"]["dice"]) == 6
    assert ana.do(announce="fours")["turn"]["announced"] == "fours/announced"
    assert ana.do("/undo")["turn"]["announced"] is None
    ana.do(announce="Trojke")
    assert "announced: Threes" in ana.do(keep=[])["turn"]["barred"][0]
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")
    assert refusal(ana.attempt(box="ones/down")) == (422, "core-bound-announced")
    assert ana.do(box="threes/announced")["turn"]["called"] == "threes/called"
    assert [option["box"] for option in ana.do(keep=[])["options"]] == ["threes/called"]
    ana.do("/end")
    assert ana.get("/verification").json()["fair"]


def test_an_opponent_plays_a_whole_game_with_five_throws_at_the_end(client):
    ana = sit_down(client, ANA, {"bot": "expert"}, game="jamb", rules={"columns": "announced"})
    for left in range(13, 0, -1):
        ana.wait_for(lambda state: state["turn"]["seat"] == 0)
        turn = ana.do(keep=[])["turn"]
        assert (turn["must_announce"], turn["throws"]) == (True, 5 if left == 1 else 3)
        ana.do(box=turn["announcements"][0])
    state = ana.wait_for(lambda state: state["finished"])
    totals = [player["total"] for player in state["players"]]
    assert list(read_record(ana.get("/record").text).totals.values()) == totals
    assert [player["total"] for player in ana.get("/review").json()["players"]] == totals


def test_the_pad_takes_any_box_and_tells_which_are_early(client):
    ana = sit_down(client, ANA, game="jamb", rules=CALLS, dice="real")
    ana.do(box="threes/announced", points=9)
    early = ana.do(box="max/down", points=27)["players"][0]["early"]
    assert ("twos/down" in early, "ones/down" in early, "ones/called" in early) == (
        True,
        False,
        False,
    )
    assert read_record(ana.get("/record").text).sheets[0].boxes["max/down"] == 27


def test_advice_on_a_bound_turn(client):
    asked = {"game": "jamb", "dice": "133356", "throw": 2, "announced": "threes"}
    moves = client.post("/api/advice", json=asked).json()["moves"]
    assert moves[0]["keep"] == [3, 3, 3]
    assert [move["box"] for move in moves if "box" in move] == ["threes/announced"]


def test_served_real_dice_are_not_taken_for_a_first_throw(client):
    ana = sit_down(client, ANA, game="jamb", dice="real")
    turn = ana.do(dice=[1, 2, 2, 3, 6, 6], served=True)["turn"]
    assert (turn["only_last"], turn["served"], len(turn["announcements"])) == (True, True, 13)

    def hinted(**told):
        moves = ana.get("/advice", **told).json()["moves"]
        return {move.get("box", "announce" if "announce" in move else "keep") for move in moves}

    assert [hinted(throw=n) & {"keep", "announce"} for n in (1, 2, 3)] == [
        {"keep", "announce"},
        {"keep"},
        set(),
    ]
    assert hinted(throw=2, announced="sixes") == {"keep", "sixes/announced"}
    ana.do(box="ones/down")
    ana.do(dice=[1, 2, 3, 4, 5, 5], served=True, box="straight/free")
    record = ana.get("/record").text
    assert "Ana: ? () 123455 straight/free 66" in record
    assert write_record(read_record(record)) == record
    decisions = ana.get("/review").json()["players"][0]["decisions"]
    assert [(each["throw"], "box" in each["best"]) for each in decisions] == [(3, True)] * 2


def test_simulated_odds_obey_a_call(client):
    rules = load_rules("jamb", CALLS)
    sheet, called = read_sheet(rules, "max/announced=30"), rules.place("max/called")
    asked = {"game": "jamb", "rules": CALLS, "sheet": "max/announced=30", "called": "max"}
    odds = client.post("/api/odds", json=asked).json()
    sample = sample_from(sheet, called=called)
    assert not sample.rounds_of([called]).any()
    assert (odds["exact"], odds["mean"]) == (False, pytest.approx(sample.totals.mean()))
