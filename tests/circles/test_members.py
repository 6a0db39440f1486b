from dataclasses import replace

import pytest
from support.circles import card, fill_pad, found_circle
from support.tables import Player, refusal, sit_down


def names(circle):
    return [member["name"] for member in circle.state["members"]]


def test_every_route_needs_the_key(circle, client):
    table = circle.table("Ana", "Bojan")
    routes = client.get("/openapi.json").json()["paths"]
    asked = [
        (method, path.format(circle_id=circle.id, table_id=table.id, game_id="g", contest_id="c"))
        for path, methods in routes.items()
        for method in methods
        if path.startswith("/api/circles/")
    ]
    assert len(asked) > 20
    for method, path in asked:
        assert client.request(method, path).status_code == 401, path
        with_table_key = {"Authorization": f"Bearer {table.key}"}
        assert client.request(method, path, headers=with_table_key).status_code == 403, path


def test_a_table_tells_nothing_of_its_circle(circle):
    table = circle.table("Ana", "Bojan")
    for path in ("", "/record", "/seats", "/invitation"):
        told = table.get(path).text
        assert not any(secret in told for secret in (circle.id, circle.key, "Porodica", "Cveta"))


def test_a_lost_answer_makes_no_second_circle(client):
    first, second = (found_circle(client, key=f"{id(client):k>22}") for _ in range(2))
    assert first == second


def test_a_replaced_link_opens_nothing(circle):
    circle.bring(card(Ana=20, Bojan=10))
    renewed = replace(circle, key=circle.make("/key")["key"])
    assert refusal(circle.get("/standings")) == (403, "circle-wrong-key")
    assert len(renewed.standings()) == 2


def test_a_renamed_member_keeps_their_games(circle):
    circle.bring(card(Ana=20, Bojan=10))
    circle.change("ana", to="Ančica")
    circle.bring(card(Ančica=30, Bojan=12))
    assert circle.standings()[0] == ("Ančica", 2, 2, 25, 30)
    assert refusal(circle.change("Bojan", to="ančica")) == (409, "circle-name-taken")


def test_merging_adds_up_unless_the_two_have_met(circle):
    circle.make("/members", name="Boki")
    circle.bring(card(Ana=20, Bojan=10))
    circle.bring(card(Ana=5, Boki=14))
    assert refusal(circle.change("Ana", into="Boki")) == (409, "circle-have-met")
    circle.change("Boki", into="Bojan")
    assert names(circle) == ["Ana", "Bojan", "Cveta"]
    assert circle.standings() == [("Ana", 2, 1, 12.5, 20), ("Bojan", 2, 1, 12, 14)]


def test_a_retired_member_stays_in_the_standings(circle):
    circle.bring(card(Ana=20, Bojan=10))
    assert circle.change("Ana", retired=True).json()["members"][0]["retired"]
    assert circle.standings()[0][0] == "Ana"


def test_a_guest_counts_from_the_day_that_they_join(circle):
    circle.bring(card(Ana=10, Gost=20))
    assert circle.standings() == [("Ana", 1, 0, 10, 10)]
    circle.make("/members", name="gost")
    assert circle.standings()[0] == ("gost", 1, 1, 20, 20)


@pytest.mark.parametrize(
    ("members", "says"),
    [(["Ana", "ANA"], "belongs to the member Ana"), (list(map(str, range(201))), "at most 200")],
)
def test_impossible_members_are_refused(client, members, says):
    answer = client.post("/api/circles", json={"name": "Klub", "members": members})
    assert (answer.status_code, says in answer.text) == (422, True)


def test_the_link_gives_each_member_their_own_seat(circle, client):
    ana = circle.table("Ana", "Bojan", "Gost", me="Ana")
    assert ana.get("/seats").json()["seats"] == [0, 2]
    ana.take_turn()
    (running,) = circle.get("/tables").json()["tables"]
    assert running["players"][running["turn"]] == "Bojan"
    lost, bojan = (
        Player(client, **circle.make(f"/tables/{ana.id}/seats", name="Bojan")) for _ in range(2)
    )
    assert lost.attempt(keep=[]).status_code == 403
    assert bojan.take_turn()["turn"]["seat"] == 2
    asked = circle.send(f"/tables/{ana.id}/seats", name="Cveta")
    assert refusal(asked) == (404, "circle-no-seat")


def test_adding_a_strangers_table_gives_no_seat_at_it(circle, client):
    strangers = sit_down(client)
    circle.make("/games", table=strangers.id)
    asked = circle.send(f"/tables/{strangers.id}/seats", name="Ana")
    assert refusal(asked) == (403, "circle-not-own")


def test_a_deleted_circle_leaves_its_tables(circle):
    table = circle.table("Ana")
    assert circle.send("", "DELETE").status_code == 204
    assert (circle.get().status_code, table.get().status_code) == (404, 200)


def test_two_who_are_playing_each_other_or_in_one_contest_are_not_merged(circle):
    circle.table("Ana", "Bojan")
    assert refusal(circle.change("Ana", into="Bojan")) == (409, "circle-have-met")
    contest = circle.make("/contests", game="jahta")["id"]
    for name in ("Ana", "Cveta"):
        circle.make(f"/contests/{contest}/entries", name=name)
    assert refusal(circle.change("Ana", into="Cveta")) == (409, "circle-have-met")
    assert circle.change("Bojan", into="Cveta").status_code == 200


def test_a_former_name_is_free_for_another(circle):
    circle.bring(card(Ana=20, Bojan=10))
    circle.change("Ana", to="Anica")
    pad = circle.table("Anica", "Bojan", dice="real")
    pad.do("/players", name="Ana")
    fill_pad(pad, 6, 7, 30)
    assert circle.standings() == [("Anica", 2, 1, 13, 20), ("Bojan", 2, 0, 8.5, 10)]
    circle.make("/members", name="Ana")
    assert circle.standings()[:2] == [("Ana", 1, 1, 30, 30), ("Anica", 2, 1, 13, 20)]


def test_an_evening_goes_on_across_a_renaming(circle):
    pad = fill_pad(circle.table("Ana", "Bojan", dice="real"), 20, 10)
    circle.change("Ana", to="Anica")
    fill_pad(replace(pad, id=pad.send("/rematch").json()["id"]), 5, 30)
    assert circle.standings()[0] == ("Anica", 2, 2, 25, 30)


def test_a_table_of_a_replaced_link_brings_no_more_games_until_it_is_vouched_for(circle):
    pad = fill_pad(circle.table("Ana", "Gost", dice="real"), 20, 10)
    circle = replace(circle, key=circle.make("/key")["key"])
    rematch = replace(pad, id=pad.send("/rematch").json()["id"])
    for table, seat in ((pad, 1), (rematch, 0)):
        table.do(f"/players/{seat}", method="PUT", name="Bojan")
    fill_pad(rematch, 30, 5)
    assert circle.standings() == [("Ana", 1, 1, 20, 20)]
    circle.make("/games", table=pad.id)
    assert circle.standings() == [("Bojan", 2, 1, 20, 30), ("Ana", 2, 1, 12.5, 20)]


def test_the_link_stands_in_for_a_maker_who_lost_her_key(circle, client):
    lost = circle.table("Ana", "Bojan", "Gost", me="Ana")
    ana = Player(client, **circle.make(f"/tables/{lost.id}/seats", name="Ana"))
    assert ana.get("/seats").json()["seats"] == [0, 2]
    cveta = Player(client, **circle.make(f"/tables/{lost.id}/key"))
    assert ana.attempt("/end").status_code == 403
    assert cveta.do("/end")["ended"]
    assert cveta.send("", "DELETE").status_code == 204
    circle.make("/games", table=(strangers := sit_down(client)).id)
    assert refusal(circle.send(f"/tables/{strangers.id}/key")) == (403, "circle-not-own")
