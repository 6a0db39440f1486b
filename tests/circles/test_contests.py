from dataclasses import replace
from hashlib import sha256

import pytest
from starlette.websockets import WebSocketDisconnect
from support.tables import Player, refusal

from kockice.circles.contests import points_of


def begin(circle, **asked):
    return f"/contests/{circle.make('/contests', game='jahta', **asked)['id']}"


def enter(circle, contest, name):
    return Player(circle.client, **circle.make(f"{contest}/entries", name=name))


def test_all_get_the_same_throws_in_the_same_turn(circle):
    contest = begin(circle)
    ana, bojan = enter(circle, contest, "Ana"), enter(circle, contest, "Bojan")
    for _ in range(3):
        first, second = ana.do(keep=[]), bojan.do(keep=[], salt="ab" * 16)
        assert first["turn"]["dice"] == second["turn"]["dice"]
        bojan.do(keep=[])
        for player in (ana, bojan):
            player.do(box=first["options"][0]["box"])


def test_a_member_enters_once_and_a_guest_never(circle):
    contest = begin(circle)
    enter(circle, contest, "Ana")
    circle.change("Ana", to="Ančica")
    assert refusal(circle.send(f"{contest}/entries", name="ančica")) == (409, "circle-entered")
    assert refusal(circle.send(f"{contest}/entries", name="Ana")) == (422, "circle-no-member")
    circle.make("/members", name="Ana")
    enter(circle, contest, "Ana")
    assert [each["name"] for each in circle.get(contest).json()["results"]] == ["Ana", "Ančica"]


def test_nothing_shows_before_the_close(circle):
    contest = begin(circle)
    ana, bojan = enter(circle, contest, "Ana"), enter(circle, contest, "Bojan")
    ana.finish()
    for key in (bojan.key, circle.key):
        for path in ("", "/record", "/review", "/verification", "/invitation"):
            assert replace(ana, key=key).get(path).status_code == 403, path
    with pytest.raises(WebSocketDisconnect) as closed, ana.watch() as socket:
        socket.receive_json()
    assert closed.value.code == 4403
    bojan.do(keep=[])
    assert refusal(bojan.get("/advice")) == (403, "coach-no-hints")
    for asked in (ana.get("/review"), ana.send("/rematch")):
        assert refusal(asked) == (403, "server-sealed")
    assert refusal(ana.send("", "DELETE")) == (403, "server-sealed")
    assert "Seed" not in ana.get("/record").text
    told = circle.get(contest).json()
    assert [(each["name"], "total" in each) for each in told["results"]] == [
        ("Ana", False),
        ("Bojan", False),
    ]
    assert "seed" not in told
    assert circle.standings() == circle.get("/games").json()["results"] == []
    assert circle.get(f"/games/{ana.id}/record").status_code == 404


def test_the_close_shows_totals_skill_partings_and_the_seed(circle):
    contest = begin(circle)
    ana, bojan, cveta = (enter(circle, contest, name) for name in ("Ana", "Bojan", "Cveta"))
    bojan.do(keep=[])
    bojan.do(box="chance")
    totals = {
        each["players"][0]["name"]: each["players"][0]["total"]
        for each in (ana.finish(), bojan.finish())
    }
    cveta.take_turn()
    promised = circle.get(contest).json()["commitment"]
    circle.send(f"{contest}/close")
    told = circle.get(contest).json()
    *finished, last = told["results"]
    assert {each["name"]: each["total"] for each in finished} == totals
    assert finished[0]["total"] >= finished[1]["total"]
    assert all(each["skill"] < 0 for each in finished)
    assert (last["name"], last["finished"], last["rank"]) == ("Cveta", False, 3)
    assert told["fair"]
    assert sha256(told["seed"].encode()).hexdigest() == promised
    ways = told["partings"][0]["ways"]
    assert sorted(sorted(way["names"]) for way in ways) == [["Ana", "Cveta"], ["Bojan"]]
    assert replace(ana, key="anybody").get("/review").status_code == 200
    assert cveta.attempt(keep=[]).status_code == 422
    assert cveta.attempt("/undo").status_code in (403, 422)
    circle.make("/members", name="Dara")
    assert refusal(circle.send(f"{contest}/entries", name="Dara")) == (409, "circle-closed")


def test_an_entry_taken_up_on_another_device_is_marked(circle):
    contest = begin(circle)
    lost = enter(circle, contest, "Ana")
    ana = Player(circle.client, **circle.make(f"/tables/{lost.id}/seats", name="Ana"))
    assert (lost.get().status_code, ana.get().status_code) == (403, 200)
    assert circle.get(contest).json()["results"][0]["rekeyed"]


def test_a_tournament_adds_up_its_closed_contests(circle):
    for players in (["Ana", "Bojan"], ["Bojan"]):
        contest = begin(circle, tournament="Zima")
        for name in players:
            enter(circle, contest, name).do(keep=[])
        circle.send(f"{contest}/close")
    enter(circle, begin(circle, tournament="Zima"), "Cveta")
    (tournament,) = circle.get("/contests").json()["tournaments"]
    table = [(row["name"], row["rank"], row["points"]) for row in tournament["table"]]
    assert table == [("Bojan", 1, 1.5 + 1), ("Ana", 2, 1.5)]


def test_points_go_by_who_was_beaten():
    assert points_of([1, 2, 2, 4]) == [4, 2.5, 2.5, 1]


def test_a_contest_is_renamed_moved_and_deleted_and_a_tournament_has_one_spelling(circle):
    first, second = (begin(circle, tournament=name) for name in ("Zimski kup", "Zimski Kup"))
    entries = [enter(circle, contest, "Ana") for contest in (first, second)]
    circle.send(f"{first}/close")

    def tournaments():
        return [each["name"] for each in circle.get("/contests").json()["tournaments"]]

    assert tournaments() == ["Zimski kup"]
    assert circle.send(second, "PATCH", name="Finale", tournament="Leto").status_code == 204
    assert (tournaments(), circle.get(second).json()["name"]) == (["Zimski kup", "Leto"], "Finale")
    for contest in (first, second):
        assert circle.send(contest, "DELETE").status_code == 204
    assert (tournaments(), circle.standings()) == ([], [])
    assert [each.state["sealed"] for each in entries] == [False, False]


def test_a_projectors_key_shows_one_table_and_nothing_else(circle):
    contest = begin(circle, tournament="Zima")
    entry = enter(circle, contest, "Ana")
    circle.send(f"{contest}/close")
    projector = replace(circle, key=circle.get("/tournament", name="Zima").json()["view"])
    shown = projector.get("/tournament", name="zima")
    (row,) = shown.json()["tournament"]["table"]
    assert (row["name"], row["totals"], row["unfinished"]) == ("Ana", {"1": 0}, ["1"])
    assert entry.id not in shown.text
    for asked in (projector.get(), projector.get("/contests"), projector.get("/tournament")):
        assert asked.status_code == 403
    circle.make("/key")
    assert projector.get("/tournament", name="Zima").status_code == 403
