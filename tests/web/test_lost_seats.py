"""Answers that are lost, keys that are lost, and people who have left."""

from dataclasses import replace
from secrets import token_urlsafe

import pytest
from support.coaching import PARTS
from support.tables import ANA, BOJAN, OPEN, refusal, sit_down


def three_friends(client, **asked):
    ana = sit_down(client, ANA, OPEN, OPEN, **asked)
    return ana, ana.invite("Bojan"), ana.invite("Cveta")


def claim(player, seat):
    """Gives the one who asks, and the path at which to answer."""
    asker = replace(player, key=token_urlsafe())
    claims = asker.send(f"/seats/{seat}/claims", key=asker.key).json()["claims"]
    return asker, f"/claims/{claims[-1]['id']}"


def test_a_request_with_a_key_can_be_sent_again(client):
    key, guest = token_urlsafe(), token_urlsafe()
    ana, again = (sit_down(client, ANA, OPEN, OPEN, key=key) for _ in range(2))
    assert (ana.id, ana.key) == (again.id, key)
    assert {ana.invite("Bojan", key=guest).key for _ in range(3)} == {guest}
    assert [each["name"] for each in ana.state["players"]] == ["Ana", "Bojan", None]
    ana.invite("Cveta")
    assert ana.invite("Bojan", key=guest).get("/seats").json()["seats"] == [1]
    other = client.post("/api/tables", json={"game": "jatzi", "seats": [ANA], "key": key})
    assert refusal(other) == (409, "server-key-used")


@pytest.mark.parametrize("key", ["x" * 21, "x" * 201, "ш" * 22, "a b" * 9])
def test_a_key_is_long_and_fits_in_a_header(client, key):
    answer = client.post("/api/tables", json={"game": "jahta", "seats": [ANA], "key": key})
    assert refusal(answer) == (422, "server-wrong-field")


def test_a_device_learns_which_of_its_keys_fit(client):
    ana, _, cveta = three_friends(client)
    answer = ana.send("/keys", keys=["other", cveta.key, "ш", ana.key]).json()
    assert answer == {"seats": [ana.key, None, cveta.key], "creator": ana.key}


def test_the_creator_replaces_a_lost_key(client):
    ana, bojan, cveta = three_friends(client)
    assert refusal(cveta.send("/seats/1/key")) == (403, "server-creator-only")
    answer = ana.send("/seats/1/key")
    assert answer.status_code == 201
    assert ana.state["last"] == {"kind": "key", "seat": 1}
    assert [each["rekeyed"] for each in ana.take_turn()["players"]] == [False, True, False]
    assert bojan.attempt(keep=[]).status_code == 403
    assert replace(bojan, key=answer.json()["key"]).do(keep=[])["turn"]["throw"] == 1


def test_a_claim_gains_a_seat_only_once_it_is_granted(client):
    ana, bojan, cveta = three_friends(client)
    stranger, refused = claim(ana, 1)
    assert refusal(stranger.send(refused, "PUT", granted=True)) == (403, "server-wrong-key")
    assert refusal(cveta.send(refused, "PUT", granted=True)) == (403, "server-creator-only-yet")
    assert bojan.send(refused, "PUT", granted=False).json()["claims"] == []
    back, granted = claim(ana, 1)
    assert refusal(ana.send(refused, "PUT", granted=True)) == (409, "server-claim-answered")
    ana.send(granted, "PUT", granted=True)
    assert back.get("/seats").json() == {"seats": [1], "creator": False}
    assert {each.get("/seats").status_code for each in (bojan, stranger)} == {403}


def test_a_creator_who_lost_the_key_gets_all_back_from_another_player(client):
    ana = sit_down(client, ANA, BOJAN, OPEN, patience=0)
    cveta = ana.invite("Cveta")
    back, asked = claim(ana, 0)
    cveta.send(asked, "PUT", granted=True)
    assert back.get("/seats").json() == {"seats": [0, 1], "creator": True}
    assert ana.get("/seats").status_code == 403


def test_a_creator_gives_away_only_the_seat_that_is_asked_for(client):
    ana = sit_down(client, ANA, BOJAN)
    bojan, asked = claim(ana, 1)
    ana.send(asked, "PUT", granted=True)
    assert bojan.get("/seats").json() == {"seats": [1], "creator": False}
    assert ana.get("/seats").json() == {"seats": [0], "creator": True}


def test_after_the_wait_any_player_hands_over_the_awaited_seat_and_no_other(client):
    _, bojan, _ = three_friends(client)
    assert refusal(bojan.send("/seats/0", "PUT", bot="casual")) == (403, "server-creator-only-yet")
    ana, bojan, cveta = three_friends(client, patience=0)
    assert refusal(bojan.send("/seats/2", "PUT", bot="casual")) == (403, "server-creator-only")
    assert bojan.send("/seats/0", "PUT", bot="casual").json()["players"][0]["away"]
    ana.wait_for(lambda state: state["turn"]["seat"] == 1)
    assert cveta.send("/seats/0", "PUT", bot=None).status_code == 403


def test_a_stand_in_is_marked_not_judged_and_does_not_stay(client):
    ana = sit_down(client, ANA, OPEN)
    bojan = ana.invite("Bojan")
    ana.send("/seats/1", "PUT", bot="beginner")
    for number in range(12):
        ana.wait_for(lambda state: state["turn"]["seat"] == 0)
        if number == 3:
            assert not bojan.send("/seats/1", "PUT", bot=None).json()["players"][1]["away"]
        ana.take_turn()
        if number == 3:
            bojan.take_turn()
            ana.send("/seats/1", "PUT", bot="beginner")
    state = ana.wait_for(lambda state: state["finished"])
    assert [each["stand_in_turns"] for each in state["players"]] == [0, 11]

    review = ana.get("/review").json()
    account = review["players"][1]
    assert [decision["round"] for decision in account["decisions"]] == [4, 4]
    assert account["skill"] == pytest.approx(-sum(each["loss"] for each in account["decisions"]))
    assert sum(account[part] for part in PARTS) == pytest.approx(account["total"])
    pasted = client.post("/api/records/review", content=ana.get("/record").text).json()
    assert pasted["players"] == review["players"]

    following = replace(bojan, id=ana.send("/rematch").json()["id"])
    assert following.do(keep=[])["players"][0]["bot"] is None
