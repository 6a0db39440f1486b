"""The score pad's freedoms, one by one and then all at random against a plain model."""

import copy
import random

import pytest
from support.coaching import PARTS
from support.tables import ANA, BOJAN, OPEN, refusal, sit_down

from kockice import read_record

CVETA = {"name": "Cveta"}


def pad(client, game, *seats):
    return sit_down(client, *seats, game=game, dice="real")


def each(state, field):
    return [player[field] for player in state["players"]]


def test_a_skipped_player_is_behind_and_is_suggested(client):
    ana = pad(client, "jahta", ANA, BOJAN, CVETA)
    assert each(ana.do(box="ones", points=3), "behind") == [0, 0, 0]
    assert "Order" not in ana.get("/record").text
    state = ana.do(seat=2, box="ones", points=2)
    assert (each(state, "behind"), state["turn"]["seat"]) == ([0, 1, 0], 1)
    assert '[Order "any"]' in ana.get("/record").text
    assert sum(ana.get("/chances").json()["wins"]) == pytest.approx(1)


def test_only_own_seats_and_only_with_real_dice(client):
    ana = pad(client, "jahta", ANA, OPEN)
    bojan = ana.invite("Bojan")
    bojan.do(seat=1, box="ones", points=3)
    assert ana.attempt(seat=1, box="twos", points=2).status_code == 403
    assert bojan.attempt("/corrections", seat=1, box="ones", to_seat=0).status_code == 403
    assert bojan.attempt("/players", name="Cveta").status_code == 403
    assert ana.attempt("/undo").status_code == 403
    assert ana.attempt(seat=2, box="twos", points=2).status_code == 404
    assert refusal(bojan.attempt("/corrections", seat=1, box="ones")) == (
        422,
        "server-what-correction",
    )
    strict = sit_down(client, ANA, BOJAN)
    for answer in (strict.attempt(seat=1, keep=[]), strict.attempt("/players", name="Cveta")):
        assert refusal(answer) == (422, "server-real-dice-only")


@pytest.mark.parametrize("by_dice", [False, True])
@pytest.mark.parametrize("slip", [0, None])
def test_an_earned_extra_comes_back_with_its_fifty(client, by_dice, slip):
    ana = pad(client, "jahtzee", ANA)
    ana.do(box="five-of-a-kind", points=50)
    ana.do(box="fours", points=12)
    ana.do(box="full-house", **({"dice": [4] * 5} if by_dice else {"points": 25, "extra": 100}))
    assert each(ana.do("/corrections", seat=0, box="five-of-a-kind", points=slip), "total") == [37]
    path = "/moves" if slip is None else "/corrections"
    state = ana.do(path, seat=0, box="five-of-a-kind", points=50)
    assert (each(state, "total"), each(state, "extras")) == ([187], [{"full-house": 100}])
    assert read_record(ana.get("/record").text).totals == {"Ana": 187}


def test_the_row_of_extras_is_set_directly(client):
    ana = pad(client, "jahtzee", ANA)
    ana.do(box="five-of-a-kind", points=50)
    assert refusal(ana.attempt("/extras", seat=0, points=150)) == (422, "core-extra-row")
    ana.do("/extras", seat=0, points=200)
    assert each(ana.do(box="sixes", points=30), "total") == [50 + 30 + 300]
    assert ana.get("/record").text.endswith("Ana: extra 300\n")
    (account,) = ana.get("/review").json()["players"]
    assert sum(account[part] for part in PARTS) == pytest.approx(380)


def test_undo_does_not_give_a_seat_back_to_a_lost_key(client):
    ana = pad(client, "jahta", ANA, OPEN)
    bojan = ana.invite("Bojan")
    ana.do("/players", name="Cveta")
    ana.send("/seats/1/key")
    assert refusal(ana.attempt("/undo")) == (422, "server-no-undo")
    assert bojan.get("/seats").status_code == 403


def test_a_latecomer_is_in_the_next_game(client):
    ana = pad(client, "jahta", ANA, BOJAN)
    ana.do("/players", name="Cveta")
    ana.do("/end")
    following = client.get(f"/api/tables/{ana.send('/rematch').json()['id']}").json()
    assert each(following, "name") == ["Bojan", "Cveta", "Ana"]


NUMBERS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
VALUES = {box: [face * count for count in range(6)] for box, face in NUMBERS.items()}
VALUES |= {"chance": range(5, 31), "small-straight": [0, 15], "five-of-a-kind": [0, 50]}


def total(cells):
    """In Jatzi."""
    return sum(cells.values()) + 50 * (sum(cells.get(box, 0) for box in NUMBERS) >= 63)


def slip(rng, sheets, fresh_name):
    """Changes the model, a list of [name, cells]. Gives the request that does the same."""
    seat, other = rng.randrange(len(sheets)), rng.randrange(len(sheets))
    cells, box, to = sheets[seat][1], rng.choice(list(VALUES)), rng.choice(list(VALUES))
    points, kind = max(rng.choices(VALUES[to], k=2)), rng.random()
    if kind < 0.04 and len(sheets) < 5:
        sheets.append([fresh_name, {}])
        return "POST", "/players", {"name": fresh_name}
    if kind < 0.06 and len(sheets) > 1:
        del sheets[seat]
        return "DELETE", f"/players/{seat}", {}
    if kind < 0.1:
        sheets[seat][0] = fresh_name
        return "PUT", f"/players/{seat}", {"name": fresh_name}
    if kind < 0.14:
        order = rng.sample(range(len(sheets)), len(sheets))
        sheets[:] = [sheets[at] for at in order]
        return "PUT", "/players", {"order": order}
    mend = {"seat": seat, "box": box}
    if box in cells and other != seat and box not in sheets[other][1]:
        sheets[other][1][box] = cells.pop(box)
        return "POST", "/corrections", mend | {"to_seat": other}
    if box in cells and kind < 0.4 and to not in cells:
        del cells[box]
        cells[to] = points
        return "POST", "/corrections", mend | {"to": to, "points": points}
    if to in cells:
        del cells[to]
        return "POST", "/corrections", {"seat": seat, "box": to, "points": None}
    cells[to] = points
    return "POST", "/moves", {"seat": seat, "box": to, "points": points}


@pytest.mark.parametrize("seed", range(4))
def test_random_slips_leave_the_sheet_that_paper_would(client, seed):
    rng, ana = random.Random(seed), pad(client, "jatzi", ANA, BOJAN)
    history = [[["Ana", {}], ["Bojan", {}]]]
    for version in range(150):
        if len(history) > 1 and (rng.random() < 0.25 or version > 130):
            history.pop()
            method, path, body = "POST", "/undo", {}
        else:
            history.append(copy.deepcopy(history[-1]))
            method, path, body = slip(rng, history[-1], f"Player {version}")
        state = ana.send(f"{path}?version={version}", method, version=version, **body).json()
        expected = [(name, cells, total(cells)) for name, cells in history[-1]]
        assert (
            list(zip(*(each(state, it) for it in ("name", "boxes", "total")), strict=True))
            == expected
        )
        if version % 10 == 0:
            game = read_record(ana.get("/record").text)
            assert game.totals == {name: points for name, _, points in expected}


def test_the_writer_has_the_last_word_on_an_extra(client):
    ana = sit_down(client, ANA, game="jahtzee", dice="real")
    total = lambda state: state["players"][0]["total"]  # noqa: E731
    ana.do(box="five-of-a-kind", points=50)
    assert total(ana.do(box="fours", points=20, extra=0)) == 70
    assert total(ana.do(box="fives", points=25)) == 195
    assert total(ana.do("/corrections", seat=0, box="fives", points=25, extra=0)) == 95
    assert total(ana.do(box="sixes", points=30)) == 125 + 35 + 100
    assert total(ana.do("/extras", seat=0, points=0)) == 160
    ana.do("/corrections", seat=0, box="five-of-a-kind", points=0)
    assert total(ana.do("/corrections", seat=0, box="five-of-a-kind", points=50)) == 160
    assert read_record(ana.get("/record").text).totals == {"Ana": 160}


def test_an_extra_does_not_follow_its_entry_to_where_no_joker_could_be(client):
    ana = pad(client, "jahtzee", ANA)
    ana.do(box="five-of-a-kind", points=50)
    ana.do(box="full-house", points=25, extra=100)
    assert each(ana.do("/corrections", seat=0, box="full-house", to="chance"), "total") == [175]
    ana.do(box="ones", points=0, extra=100)
    moved = ana.do("/corrections", seat=0, box="ones", to="three-of-a-kind")
    assert each(moved, "total") == [175]
    assert read_record(ana.get("/record").text).totals == {"Ana": 175}


def test_a_full_row_of_extras_grows_no_further(client):
    ana = pad(client, "jahtzee", ANA)
    ana.do(box="five-of-a-kind", points=50)
    ana.do("/extras", seat=0, points=1200)
    assert each(ana.do(box="sixes", points=30), "total") == [1280]
    assert read_record(ana.get("/record").text).totals == {"Ana": 1280}
