"""Jamb through the HTTP API."""

from support.tables import ANA, BOJAN, refusal, sit_down

from kockice import read_record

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
