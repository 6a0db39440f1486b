from dataclasses import replace

import pytest
from support.circles import card, found_circle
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
    assert refusal(circle.change("Bojan", to="Ana")) == (409, "circle-name-taken")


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


def test_nobody_plays_a_guest_of_their_own_former_name(circle):
    circle.change("Ana", to="Baka")
    table = circle.send("/tables", game="jahta", seats=[{"name": "Baka"}, {"name": "Ana"}])
    for answer in (table, circle.bring(card(Baka=20, Ana=10))):
        assert refusal(answer) == (422, "circle-name-taken")
    assert circle.bring(card(Ana=20, Bojan=10)).status_code == 201
