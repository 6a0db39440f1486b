"""Resigning, ending a game early, and deleting a table."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from starlette.websockets import WebSocketDisconnect
from support.coaching import PARTS
from support.tables import ANA, BOJAN, OPEN, app_client, refusal, sit_down

from kockice import read_record, write_record


def test_of_two_the_other_wins_whatever_the_totals(client):
    ana = sit_down(client, ANA, OPEN, dice="real")
    bojan = ana.invite("Bojan")
    ana.do(box="chance", points=30)
    assert refusal(bojan.attempt("/resign", seat=0)) == (403, "server-not-your-seat")
    state = ana.do("/resign", seat=0)
    assert (state["finished"], state["winners"]) == (True, ["Bojan"])
    assert refusal(bojan.attempt(box="ones", points=1)) == (422, "core-ended-early")
    assert ana.get("/chances").json()["wins"] == [0, 1]


@pytest.mark.parametrize("resigning", [0, 1, 2])
@pytest.mark.parametrize("thrown", [False, True])
def test_of_three_the_others_go_on_and_the_record_tells_it(client, resigning, thrown):
    table = sit_down(client, ANA, BOJAN, {"name": "Cveta"})
    table.take_turn()
    if thrown:
        table.do(keep=[])
    assert table.do("/resign", seat=resigning)["turn"]["seat"] == (2 if resigning == 1 else 1)
    assert refusal(table.attempt("/resign", seat=resigning)) == (422, "core-resigned")
    assert table.get("/chances").json()["wins"][resigning] == 0
    if table.state["turn"]["dice"]:
        table.do(box="chance")
    players = table.finish()["players"]
    assert players[resigning]["rank"] == 3
    assert sorted(len(each["boxes"]) for each in players)[1:] == [12, 12]

    game = read_record(table.get("/record").text)
    assert (game.finished, game.ranks) == (True, tuple(each["rank"] for each in players))
    assert read_record(write_record(game)) == game == game.replayed(game.events)
    assert table.get("/verification").json()["fair"]
    review = table.get("/review").json()
    assert review["graph"]["wins"][-1][resigning] == 0
    for account in review["players"]:
        assert sum(account[part] for part in PARTS) == pytest.approx(account["total"])


def test_the_creator_ends_a_game_as_it_stands(client):
    ana = sit_down(client, ANA, OPEN)
    assert refusal(ana.attempt("/end")) == (422, "server-not-begun")
    bojan = ana.invite("Bojan")
    ana.do(keep=[])
    ana.do(box="chance")
    bojan.do(keep=[])
    assert refusal(bojan.attempt("/end")) == (403, "server-creator-only")
    assert ana.attempt("/end", version=0).status_code == 409
    state = ana.do("/end")
    assert (state["finished"], state["ended"], state["winners"]) == (True, True, ["Ana"])
    assert state["undo"] is None
    assert read_record(ana.get("/record").text).winners == ("Ana",)
    assert ana.get("/verification").json()["fair"]
    assert ana.get("/review").json()["verdict"].startswith("The game was not played out")
    assert ana.send("/rematch").status_code == 201


def test_other_values_of_these_tags_are_only_notes():
    game = read_record('[Game "jahta"]\n[Player "Ana"]\n[Ended "22:30"]\n[Resigned "nobody"]')
    assert (game.finished, len(game.tags)) == (False, 2)


def test_a_deleted_table_is_gone_from_every_process_and_from_the_disk(tmp_path):
    file = tmp_path / "tables.sqlite"
    with app_client(f"sqlite:///{file}") as one, app_client(f"sqlite:///{file}") as other:
        ana = sit_down(one, {"name": "Anastasija"}, OPEN)
        bojan = ana.invite("Bojan")
        elsewhere = replace(ana, client=other)
        version = elsewhere.state["version"]
        ana.take_turn()
        assert refusal(bojan.send("", "DELETE")) == (403, "server-creator-only")
        with bojan.watch() as socket:
            socket.receive_json()
            assert ana.send("", "DELETE").status_code == 204
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_json()
        assert closed.value.code == 4404
        assert elsewhere.send("/moves", version=version, keep=[]).status_code == 404
        for path in ("", "/record", "/review"):
            assert {each.get(path).status_code for each in (ana, elsewhere)} == {404}
    with closing(sqlite3.connect(file)) as database:
        assert "Anastasija" not in "".join(database.iterdump())


def test_opponents_moves_do_not_make_resigning_stale(client):
    ana = sit_down(client, ANA, {"bot": "casual"}, {"bot": "casual"})
    seen = ana.take_turn()["version"]
    ana.wait_for(lambda state: state["round"] == 2 and state["turn"]["seat"] == 0)
    assert refusal(ana.attempt("/resign", version=seen - 1, seat=0)) == (409, "server-stale")
    assert ana.do("/resign", version=seen, seat=0)["players"][0]["resigned"]
