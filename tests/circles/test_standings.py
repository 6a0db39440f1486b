from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.circles import card, fill_pad, found_circle
from support.games import CASES
from support.tables import Player, app_client, refusal

from kockice.tables import hosted
from kockice.tables.storage.backup import back_up, restore
from kockice.tables.storage.database import file_url


def test_wins_means_duels_and_records(circle):
    for totals in ({"Ana": 20, "Bojan": 10}, {"Ana": 9, "Bojan": 9, "Cveta": 5}, {"Cveta": 30}):
        assert circle.bring(card(**totals)).status_code == 201
    assert circle.standings(game="jahta") == [
        ("Ana", 2, 1.5, 14.5, 20),
        ("Bojan", 2, 0.5, 9.5, 10),
        ("Cveta", 2, 0, 17.5, 30),
    ]
    told = circle.get("/standings").json()
    assert {"name": "Ana", "other": "Bojan", "ahead": 1, "level": 1, "behind": 0} in told["duels"]
    feats = [(feat["kind"], feat["name"], feat["value"]) for feat in told["feats"]]
    assert feats == [("highest", "Cveta", 30), ("lowest", "Cveta", 5)]
    assert circle.standings(game="general") == []


def test_totals_under_other_rules_stand_apart(circle):
    circle.bring(card(Ana=20, Bojan=10))
    circle.bring(card('[Rule "lesser=none"]', Ana=6, Bojan=30))
    assert circle.standings(game="jahta")[0] == ("Ana", 1, 1, 20, 20)
    assert circle.standings(game="jahta", rule="lesser=none")[0] == ("Bojan", 1, 1, 30, 30)


def test_a_period_takes_a_record_by_its_date(circle):
    circle.bring(card('[Date "31.12.2019."]', Ana=20, Bojan=10))
    circle.bring(card('[Date "2020-01-01"]', Ana=6, Bojan=7))
    new_year = datetime(2020, 1, 1, tzinfo=UTC).timestamp()
    assert circle.standings(since=new_year) == [("Bojan", 1, 1, 7, 7), ("Ana", 1, 0, 6, 6)]
    assert refusal(circle.bring(card('[Date "juče"]', Ana=5))) == (422, "circle-not-a-date")


def test_the_same_game_counts_once_however_it_comes(circle):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    assert circle.standings()[0][1] == 1
    for record in (pad.get("/record").text, card(bojan=10, ana=20)):
        assert circle.bring(record).json()["id"] == pad.id
    assert circle.standings()[0][1] == 1


def test_an_unfinished_record_is_refused(circle):
    unfinished = card(Ana=5).rpartition("\n")[0]
    assert refusal(circle.bring(unfinished)) == (422, "circle-unfinished-record")


def test_corrections_and_deletions_show_at_once_in_another_process(circle, shared_database):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    with app_client(shared_database) as other:
        there = replace(circle, client=other)
        assert there.standings()[0] == ("Ana", 1, 1, 20, 20)
        pad.do("/corrections", seat=1, box="chance", points=25)
        assert there.standings()[0] == ("Bojan", 1, 1, 25, 25)
        pad.do("/corrections", seat=1, box="chance", points=None)
        assert there.standings() == []
        pad.do("/undo")
        assert len(there.standings()) == 2
        pad.send("", "DELETE")
        assert there.standings() == []


def test_a_game_ended_early_is_marked_and_is_no_win(circle):
    pad = circle.table("Ana", "Bojan", dice="real")
    pad.do(box="chance", points=30)
    pad.do("/end")
    assert circle.standings() == [("Ana", 1, 0, None, None), ("Bojan", 1, 0, None, None)]
    assert circle.get("/games").json()["results"][0]["ended"]


def test_a_game_that_a_stand_in_finished_is_marked_and_is_no_win(circle):
    ana = circle.table("Ana", "Bojan")
    assert ana.send("/seats/1", "PUT", bot="beginner").is_success
    while not ana.wait_for(lambda state: state["finished"] or not state["turn"]["seat"])[
        "finished"
    ]:
        ana.take_turn()
    (result,) = circle.get("/games").json()["results"]
    assert [each["stood_in"] for each in result["players"]] == [False, True]
    assert [row[2] for row in circle.standings()] == [0, 0]


def test_a_rematch_joins_the_circle(circle, client):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    fill_pad(Player(client, pad.send("/rematch").json()["id"], pad.key), 30, 6)
    assert circle.standings() == [("Bojan", 2, 1, 20, 30), ("Ana", 2, 1, 13, 20)]


def test_a_rematch_that_was_taken_out_stays_out(circle, client):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    rematch = fill_pad(Player(client, pad.send("/rematch").json()["id"], pad.key), 30, 6)
    circle.send(f"/games/{rematch.id}", "DELETE")
    pad.do("/corrections", seat=0, box="chance", points=21)
    assert circle.standings() == [("Ana", 1, 1, 21, 21), ("Bojan", 1, 0, 10, 10)]


def test_luck_and_skill_are_those_of_the_review(circle, client):
    record = (CASES / "general.txt").read_text("utf-8")
    circle.bring(record)
    assert circle.get("/standings").json()["unjudged"] == 1
    told = {row["name"]: row for row in circle.get("/standings").json()["standings"]}
    for player in client.post("/api/records/review", content=record).json()["players"]:
        for figure in ("luck", "skill"):
            assert told[player["name"]][figure] == pytest.approx(player[figure], abs=0.11)


def test_standings_replay_no_game(circle, shared_database, monkeypatch):
    fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    before = circle.standings()
    with app_client(shared_database) as other:
        monkeypatch.delattr(hosted.HostedTable, "open")
        assert replace(circle, client=other).standings() == before


def test_games_come_in_pages_and_can_be_taken_out(circle):
    ids = [circle.bring(card('[Date "2020-01-01"]', Ana=n)).json()["id"] for n in (5, 6, 7)]
    first = circle.get("/games", most=2).json()["results"]
    rest = circle.get("/games", before=first[-1]["id"]).json()["results"]
    assert sorted(each["id"] for each in first + rest) == sorted(ids)
    assert circle.send(f"/games/{ids[2]}", "DELETE").status_code == 204
    assert circle.standings() == [("Ana", 2, 0, 5.5, 6)]


def test_all_that_goes_out_comes_back_the_same(circle, client):
    circle.bring(card('[Date "2020-01-01"]', Ana=20, Bojan=10))
    fill_pad(circle.table("Ana", "Bojan", dice="real"), 7, 8)
    other = found_circle(client)
    with ZipFile(BytesIO(circle.get("/records").content)) as archive:
        for name in archive.namelist():
            other.bring(archive.read(name).decode())
    assert other.standings() == circle.standings() != []
    assert other.standings(since=1.6e9) == [("Bojan", 1, 1, 8, 8), ("Ana", 1, 0, 7, 7)]


def test_a_backup_holds_the_circle(circle, shared_database, tmp_path):
    circle.bring(card(Ana=20, Bojan=10))
    contest = circle.make("/contests", game="general")["id"]
    back_up(shared_database, tmp_path / "copy")
    restore(tmp_path / "copy", restored := file_url(tmp_path / "restored"))
    with app_client(restored) as other:
        there = replace(circle, client=other)
        assert there.standings() == [("Ana", 1, 1, 20, 20), ("Bojan", 1, 0, 10, 10)]
        assert there.get(f"/contests/{contest}").json()["closed"] is False
