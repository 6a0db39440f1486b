"""Challenges, and hurrying an opponent, through a server."""

import httpx
import pytest
from support.browser import call, make_table, move, play_turns, state_of
from support.server import Server

from kockice import read_record


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("challenges"), pace=600) as running:
        yield running


def game_at(server, table):
    return read_record(
        httpx.get(f"{server.url}/api/tables/{table['id']}/record", trust_env=False).text
    )


def refusal(server, path, body, key=""):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return httpx.post(
        f"{server.url}/api{path}", json=body, headers=headers, trust_env=False
    ).json()["code"]


def test_a_friend_gets_the_dice_of_one_seat_and_both_games_come_back(server):
    table = make_table(server, "jahta", "Ana", "Bojan", "Cveta", salt="a" * 32)
    for salt in "bcd":
        move(server, table, keep=[], salt=salt * 32)
        play_turns(server, table, 1)
    assert refusal(server, f"/tables/{table['id']}/challenge", {}) == "server-no-challenge"
    total = play_turns(server, table)["players"][1]["total"]
    sent = call(server, f"/tables/{table['id']}/challenge", {"seat": 1, "hinted": True})

    friend = call(server, "/challenges/tables", {"code": sent["code"], "name": "Bojan"})
    move(server, friend, keep=[], salt="e" * 32)
    move(server, friend, keep=[])
    state = play_turns(server, friend)
    assert (state["hints"], state["fairness"], state["challenge"]) == (False, None, True)
    firsts = [turn.throws[0] for turn in game_at(server, table).turns_of(1)]
    assert [turn.throws[0] for turn in game_at(server, friend).turns] == firsts

    code = call(server, f"/tables/{friend['id']}/challenge", {})["code"]
    back = call(server, f"/tables/{table['id']}/challenge", {"seat": 1, "codes": [code]})
    assert {
        each["name"]: each["total"]
        for each in call(server, "/challenges", {"code": code})["results"]
    } == {
        "Bojan": total,
        "Bojan 2": state["players"][0]["total"],
    }
    assert (back["id"], len(back["results"]), back["results"][-1]["hinted"]) == (
        sent["id"],
        2,
        True,
    )
    assert (back["partings"][0]["round"], back["partings"][0]["dice"]) == (1, list(firsts[0]))
    other_dice = {"seat": 0, "codes": [code]}
    assert refusal(server, f"/tables/{table['id']}/challenge", other_dice) == "server-no-challenge"

    rematch = call(server, f"/tables/{friend['id']}/rematch", {}, friend["key"])
    assert state_of(server, rematch)["fairness"]


def test_a_jamb_with_announcements_travels_whole(server):
    table = make_table(server, "jamb", "Ana", rules={"columns": "free,announced,called"})
    move(server, table, keep=[])
    move(server, table, announce="sixes")
    move(server, table, keep=[])
    total = play_turns(server, table)["players"][0]["total"]
    code = call(server, f"/tables/{table['id']}/challenge", {})["code"]
    assert call(server, "/challenges", {"code": code})["results"][0]["total"] == total
    assert len(code) < 1000


def test_an_opponent_is_hurried_only_by_whoever_could_still_undo(server):
    table = make_table(server, "jahta", "Ana", {"bot": "casual"}, {"open": True})
    path = f"/tables/{table['id']}"
    other = call(server, f"{path}/seats", {"name": "Bojan"})["key"]
    play_turns(server, table, 1)
    paced = call(server, f"{path}/pace", {"pace": "slow"}, other, "PUT")
    assert (paced["pace"], paced["undo"]) == ("slow", 0)
    asked = {"version": paced["version"], "whole_turn": True}
    assert refusal(server, f"{path}/opponent", asked, other) == "server-not-your-seat"
    for _ in range(2):
        state = call(server, f"{path}/opponent", asked, table["key"])
        assert (state["turn"]["seat"], len(state["players"][1]["boxes"])) == (2, 1)
