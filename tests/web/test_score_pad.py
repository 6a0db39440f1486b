import pytest
from support.tables import ANA, BOJAN, OPEN, refusal, sit_down

from kockice import read_record


def pad(client, game, *seats, **asked):
    return sit_down(client, *seats, game=game, dice="real", **asked)


def points(worths):
    return [worth["points"] for worth in worths]


def turns(player):
    return player.get("/record").text.partition("\n\n")[2].splitlines()


def test_an_entry_is_a_box_and_one_of_the_values_that_it_can_hold(client):
    ana = pad(client, "general", ANA, BOJAN)
    values = {box["id"]: points(box["values"]) for box in ana.get("/rules").json()["boxes"]}
    assert (values["threes"], values["full-house"]) == ([0, 3, 6, 9, 12, 15], [0, 30, 35])
    assert refusal(ana.attempt(box="threes", points=10)) == (422, "core-impossible-points")
    assert refusal(ana.attempt(keep=[])) == (422, "server-dice-or-box")
    assert ana.do(box="full-house", points=35)["players"][0]["served"] == ["full-house"]
    assert ana.do(box="threes", points=9)["fairness"] is None
    assert turns(ana) == ["Ana: full-house 35", "Bojan: threes 9"]


def test_dice_may_be_tapped_in_and_tapped_again(client):
    ana = pad(client, "general")
    assert refusal(ana.attempt(dice=[4, 4])) == (422, "core-not-five-dice")
    ana.do(dice=[1, 2, 3, 4, 5])
    options = ana.do(dice=[6, 4, 4, 4, 4])["options"]
    assert {option["box"]: option["points"] for option in options}["four-of-a-kind"] == 40
    ana.do(box="four-of-a-kind")
    ana.do(dice=[2, 3, 4, 5, 6], served=True, box="straight")
    ana.do(dice=[1, 2, 3, 4, 5])
    ana.do(dice=[], box="sixes", points=18)
    assert turns(ana) == [
        "Ana: ? 44446 four-of-a-kind 40",
        "Ana: 23456 straight 25",
        "Ana: sixes 18",
    ]


def test_a_big_general_entered_by_mistake_can_be_undone(client):
    ana = pad(client, "general", ANA, BOJAN)
    assert ana.do(dice=[5] * 5, served=True)["winners"] == ["Ana"]
    state = ana.do("/undo")
    assert (state["finished"], state["turn"]["dice"]) == (False, [])


def test_the_way_to_the_bonus(client):
    ana = pad(client, "jatzi")

    def after(box, points):
        column = ana.do(box=box, points=points)["players"][0]["columns"][0]
        return column["upper"], column["missing"], column["ahead"], column["reachable"]

    assert after("sixes", 24) == (24, 39, 6, True)
    assert after("fives", 0) == (24, 39, -9, True)
    assert after("fours", 8) == (32, 31, -13, False)


def test_an_earlier_entry_is_corrected_for_all_to_see(client):
    ana = pad(client, "jahta", ANA, OPEN)
    bojan = ana.invite("Bojan")
    ana.do(box="fives", points=10)
    bojan.do(box="ones", points=2)
    ana.do(box="chance", points=22)
    bojan.do(dice=[1, 2, 3, 4, 5])
    mend = {"seat": 0, "box": "fives", "points": 12, "to": "sixes"}
    assert refusal(bojan.attempt("/corrections", **mend)) == (403, "server-not-your-seat")
    state = ana.do("/corrections", **mend)
    assert state["players"][0]["boxes"] == {"chance": 22, "sixes": 12}
    assert (state["turn"]["seat"], state["turn"]["dice"]) == (1, [1, 2, 3, 4, 5])
    was, now = (
        {"box": "fives", "points": 10, "extra": 0},
        {"box": "sixes", "points": 12, "extra": 0},
    )
    assert bojan.state["corrections"] == [{"seat": 0, "was": was, "now": now}]
    game = read_record(ana.get("/record").text)
    assert game.tags == (("Correction", "Ana: fives 10 -> sixes 12"),)
    assert game.totals == {"Ana": 34, "Bojan": 2}


@pytest.mark.parametrize(
    ("mend", "code"),
    [
        ({"box": "ones", "points": 6}, "core-impossible-points"),
        ({"box": "ones", "points": 3}, "server-same-entry"),
        ({"box": "ones", "points": 4, "to": "twos"}, "core-box-filled"),
        ({"box": "sixes", "points": 6}, "server-nothing-written"),
    ],
)
def test_a_correction_that_cannot_be(client, mend, code):
    ana = pad(client, "jahta")
    ana.do(box="ones", points=3)
    before = ana.do(box="twos", points=4)
    assert refusal(ana.attempt("/corrections", seat=0, **mend)) == (422, code)
    assert ana.state == before


def test_virtual_dice_are_never_corrected(client):
    ana = sit_down(client)
    mend = {"seat": 0, "box": ana.take_turn()["players"][0]["last"]["box"], "points": 50}
    assert refusal(ana.attempt("/corrections", **mend)) == (422, "server-real-dice-only")


def test_the_extra_hundred_goes_with_the_fifty_that_earned_it(client):
    ana = pad(client, "jahtzee")
    assert refusal(ana.attempt(box="fours", points=20, extra=100)) == (422, "core-impossible-extra")
    ana.do(box="five-of-a-kind", points=50)
    assert ana.do(box="fours", points=20, extra=100)["players"][0]["total"] == 170
    state = ana.do("/corrections", seat=0, box="five-of-a-kind", points=0)
    assert state["players"][0]["total"] == 20


def test_an_opponent_throws_the_servers_dice_beside_real_ones(client):
    ana = pad(client, "jahta", ANA, {"bot": "perfect"})
    ana.do(box="ones", points=3)
    state = ana.wait_for(lambda state: state["round"] == 2)
    assert len(state["players"][1]["last"]["dice"]) == 5
