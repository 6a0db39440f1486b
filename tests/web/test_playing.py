from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from pydantic import TypeAdapter
from starlette.websockets import WebSocketDisconnect
from support.tables import ANA, BOJAN, OPEN, refusal, sit_down

from kockice import read_record
from kockice.answers.summary import summary
from kockice.answers.table import TableJson
from kockice.tables.table import Table


@pytest.fixture
def loaded(monkeypatch):
    """Makes the next throws come up as the test says."""
    hands = []
    monkeypatch.setattr(Table, "next_dice", lambda *_: tuple(map(int, hands.pop(0))))
    return hands


@pytest.mark.parametrize(
    ("game", "rules", "rounds"),
    [
        ("general", {"big-general": "off"}, 10),
        ("jahta", {"columns": 2}, 24),
        ("jatzi", {"lesser": "kinds"}, 15),
        ("jahtzee", {}, 13),
    ],
)
def test_a_whole_game_agrees_with_its_record(client, game, rules, rounds):
    ana = sit_down(client, ANA, game=game, rules=rules)
    state = ana.finish()
    assert (state["version"], state["winners"]) == (3 * rounds, ["Ana"])
    replayed = summary(read_record(ana.get("/record").text))
    assert replayed["players"][0].items() <= state["players"][0].items()
    assert len(state["players"][0]["boxes"]) == rounds
    assert refusal(ana.attempt(keep=[])) == (422, "core-game-over")
    TypeAdapter(TableJson).validate_python(state, extra="forbid")


def test_a_turn_has_three_throws_and_keeps_its_dice(client):
    ana = sit_down(client)
    assert {"seat": 0, "throw": 0, "dice": []}.items() <= ana.state["turn"].items()
    kept = ana.do(keep=[])["turn"]["dice"][1:]
    for throw in (2, 3):
        turn = ana.do(keep=kept[::-1])["turn"]
        assert (turn["throw"], turn["kept"], turn["can_throw"]) == (throw, kept, throw < 3)
        assert all(turn["dice"].count(face) >= kept.count(face) for face in kept)
    assert refusal(ana.attempt(keep=[])) == (422, "core-no-throws-left")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"keep": [6]}, "core-keep-not-held"),
        ({"keep": [1, 2, 3, 3, 5]}, "core-keep-all"),
        ({"keep": [7]}, "server-wrong-field"),
        ({"keep": [True]}, "server-wrong-field"),
        ({"box": "qqqq"}, "core-unknown-box"),
        ({"box": "chance", "points": 30}, "core-wrong-points"),
        ({"box": "chance", "keep": []}, "server-keep-or-box"),
        ({}, "server-keep-or-box"),
        ({"dice": [6, 6, 6, 6, 6]}, "server-real-dice-only"),
    ],
)
def test_an_illegal_move_changes_nothing(client, loaded, move, code):
    ana = sit_down(client)
    loaded.append("12335")
    before = ana.do(keep=[])
    assert refusal(ana.attempt(**move)) == (422, code)
    assert ana.state == before


@pytest.mark.parametrize("move", [{"keep": [3]}, {"box": "five-of-a-kind", "points": 50}])
def test_nothing_comes_before_the_first_throw(client, move):
    assert refusal(sit_down(client).attempt(**move)) == (422, "core-throw-first")


def test_a_key_moves_for_its_own_seats_only(client):
    ana = sit_down(client, ANA, OPEN)
    assert refusal(ana.attempt(keep=[])) == (422, "server-not-begun")
    bojan = ana.invite("Bojan")
    assert refusal(bojan.attempt(keep=[])) == (403, "server-not-your-turn")
    assert refusal(replace(ana, key=sit_down(client).key).attempt(keep=[]))[0] == 403
    assert client.post(f"{ana.path}/moves", json={"version": 1, "keep": []}).status_code == 401
    ana.take_turn()
    assert ana.attempt(keep=[]).status_code == 403
    assert bojan.take_turn()["turn"]["seat"] == 0


def test_a_double_tap_throws_once(client):
    ana = sit_down(client)
    with ThreadPoolExecutor(8) as taps:
        answers = list(taps.map(lambda _: ana.send("/moves", version=0, keep=[]), range(8)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert ana.state["turn"]["throw"] == 1
    assert refusal(ana.attempt(version=2, keep=[])) == (409, "server-stale")


def test_a_write_can_be_undone_until_the_next_throw(client):
    ana = sit_down(client, ANA, OPEN)
    bojan = ana.invite("Bojan")
    thrown = ana.do(keep=[])
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")
    assert ana.do(box="ones")["undo"] == 0
    assert refusal(bojan.attempt("/undo")) == (403, "server-not-your-seat")
    undone = ana.do("/undo")
    assert (undone["turn"], undone["players"]) == (thrown["turn"], thrown["players"])
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")
    ana.do(box="twos")
    bojan.do(keep=[])
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")


def test_no_undo_once_the_seed_is_out(client):
    ana = sit_down(client)
    assert ana.finish()["fairness"]["seed"]
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")


def test_options_say_why_in_the_language_asked_for(client, loaded):
    ana = sit_down(client, ANA, BOJAN, game="general")
    loaded.append("11126")
    ana.do(keep=[])
    straight = {option["box"]: option for option in ana.get(lang="sr-Latn").json()["options"]}[
        "straight"
    ]
    assert (straight["points"], straight["served"]) == (25, "Ručna kenta")
    assert "kec" in straight["why"]
    player = ana.do(box="Kenta")["players"][0]
    assert player["served"] == ["straight"]
    last = {"box": "straight", "points": 25, "extra": 0, "dice": [1, 1, 1, 2, 6], "served": True}
    assert player["last"] == last


def test_a_big_general_ends_the_game(client, loaded):
    ana = sit_down(client, ANA, BOJAN, game="general")
    loaded += ["33355", "22222"]
    ana.do(keep=[])
    ana.do(box="full-house")
    state = ana.do(keep=[])
    assert (state["finished"], state["big_general"], state["winners"]) == (True, 1, ["Bojan"])
    assert [player["rank"] for player in state["players"]] == [2, 1]
    assert (state["options"], state["turn"]["can_throw"]) == ([], False)


def test_a_joker_is_explained_and_offered_only_where_it_may_go(client, loaded):
    ana = sit_down(client, game="jahtzee")
    loaded += ["44444", "44444"]
    assert ana.do(keep=[])["turn"]["joker"] is None
    ana.do(box="five-of-a-kind")
    state = ana.do(keep=[])
    assert "Fours" in state["turn"]["joker"]
    assert [(o["box"], o["points"], o["extra"]) for o in state["options"]] == [("fours", 20, 100)]


def test_watchers_get_the_state_at_once_and_after_every_change(client):
    ana = sit_down(client, ANA, OPEN)
    with ana.watch() as english, ana.watch("?lang=sr") as serbian:
        assert english.receive_json() == serbian.receive_json() == ana.state
        ana.invite("Bojan")
        thrown = ana.do(keep=[])
        assert english.receive_json()["last"] == {"kind": "join", "seat": 1}
        assert english.receive_json() == thrown
        assert serbian.receive_json()["version"] == 1
        assert serbian.receive_json() == ana.get(lang="sr-Cyrl").json() != thrown


@pytest.mark.parametrize("table_id", ["A" * 20, "short", "%00"])
def test_an_unknown_table(client, table_id):
    nobody = replace(sit_down(client), id=table_id)
    assert refusal(nobody.get()) == (404, "server-no-table")
    assert refusal(nobody.send("/moves", version=0, keep=[])) == (404, "server-no-table")
    with nobody.watch() as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4404
