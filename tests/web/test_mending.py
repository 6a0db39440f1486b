"""Mends that paper allows at any time: after the end, and between two filled boxes."""

import pytest
from support.tables import ANA, BOJAN, refusal, sit_down

from kockice import load_rules, read_record


def pad(client, game="jahta"):
    return sit_down(client, ANA, BOJAN, game=game, dice="real")


def each(state, field):
    return [player[field] for player in state["players"]]


@pytest.mark.parametrize(
    ("path", "body"),
    [("/end", {}), ("/resign", {"seat": 0}), ("/moves", {"dice": [4] * 5, "served": True})],
)
def test_a_box_erased_after_the_end_is_written_again(client, path, body):
    ana = pad(client, "general")
    ana.do(box="sixes", points=18)
    winners = ana.do(path, **body)["winners"]
    ana.do("/corrections", seat=0, box="sixes", points=None)
    assert ana.attempt(seat=0, box="fives", points=15).status_code == 422
    state = ana.do(seat=0, box="sixes", points=24)
    assert (each(state, "total"), state["finished"], state["winners"]) == ([24, 0], True, winners)
    assert read_record(ana.get("/record").text).winners == tuple(winners)


def test_a_big_general_on_a_full_sheet_outlasts_a_correction(client):
    ana = pad(client, "general")
    for box in load_rules("general").places:
        ana.do(seat=0, box=box, points=0)
    ana.do(seat=1, box="sixes", points=18)
    ana.do(seat=0, dice=[2] * 5, served=True)
    state = ana.do("/corrections", seat=1, box="sixes", points=24)
    assert (state["big_general"], state["winners"]) == (0, ["Ana"])
    assert read_record(ana.get("/record").text).winners == ("Ana",)
    assert refusal(ana.attempt(seat=1, box="ones", points=1)) == (422, "core-won-outright")
    assert [player["total"] for player in ana.get("/review").json()["players"]] == [0, 24]


def test_no_mend_takes_a_big_general_away_unsaid(client):
    ana = pad(client, "general")
    for box in load_rules("general").places:
        for seat in (0, 1):
            ana.do(seat=seat, box=box, points=0)
    ana.do("/corrections", seat=1, box="sixes", points=None)
    ana.do(seat=0, dice=[2] * 5, served=True)
    assert refusal(ana.attempt(seat=1, box="sixes", points=24)) == (422, "core-big-general-stands")


def test_equal_points_are_not_swapped(client):
    ana = pad(client, "jahtzee")
    for box, points in {"five-of-a-kind": 50, "fours": 20, "chance": 20}.items():
        ana.do(seat=0, box=box, points=points)
    swap = ana.attempt("/corrections", seat=0, box="fours", to="chance")
    assert refusal(swap) == (422, "server-same-entry")


def test_a_next_game_that_nobody_began_follows_a_later_renaming(client):
    ana = pad(client)
    ana.do("/end")
    first = ana.send("/rematch").json()["id"]
    ana.do("/players", name="Cveta")
    following = client.get(f"/api/tables/{ana.send('/rematch').json()['id']}").json()
    assert [player["name"] for player in following["players"]] == ["Bojan", "Cveta", "Ana"]
    assert client.get(f"/api/tables/{first}").status_code == 404


def test_the_next_game_leaves_undo(client):
    ana = pad(client)
    ana.do(box="ones", points=3)
    ana.do("/end")
    following = ana.send("/rematch").json()["id"]
    state = ana.do("/undo")
    assert (state["finished"], state["rematch"]) == (False, following)


def test_two_entries_change_places(client):
    ana = pad(client)
    for box, points in [("twos", 6), ("twos", 4), ("threes", 12), ("sixes", 18), ("fours", 8)]:
        ana.do(box=box, points=points)
    between_players = ana.do("/corrections", seat=0, box="twos", to_seat=1)
    assert [boxes["twos"] for boxes in each(between_players, "boxes")] == [4, 6]
    between_boxes = ana.do("/corrections", seat=0, box="twos", to="fours")
    assert each(between_boxes, "boxes")[0] == {"twos": 8, "threes": 12, "fours": 4}
    impossible = ana.attempt("/corrections", seat=0, box="threes", to="fours")
    assert refusal(impossible) == (422, "core-impossible-points")
    assert read_record(ana.get("/record").text).totals == {"Ana": 24, "Bojan": 24}
    assert each(ana.do("/undo"), "boxes") == each(between_players, "boxes")


def test_a_tie_splits_the_win_and_an_early_end_has_none(client):
    ana = pad(client, "general")
    for box in load_rules("general").places:
        assert each(ana.do(box=box, points=0), "win") == [0, 0]
        state = ana.do(box=box, points=0)
    assert each(state, "win") == [0.5, 0.5]
    assert each(ana.do("/corrections", seat=1, box="ones", points=1), "win") == [0, 1]
    stopped = pad(client)
    stopped.do(box="ones", points=3)
    assert each(stopped.do("/end"), "win") == [0, 0]
