"""Two requests at once, to two servers on one database, end as if one had come first."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import httpx
import pytest
import sqlalchemy as sa
from support.circles import card, found_circle
from support.server import Server

from kockice.tables.storage.database import connect

TRIES = 12


@pytest.fixture(scope="module")
def clients(shared_database, tmp_path_factory):
    with ExitStack() as stack:
        folders = (tmp_path_factory.mktemp("server") for _ in range(2))
        servers = [stack.enter_context(Server(each, shared_database)) for each in folders]
        yield [
            stack.enter_context(httpx.Client(base_url=each.url, trust_env=False, timeout=30))
            for each in servers
        ]


@pytest.fixture
def circles(clients):
    """New circles, each as both servers have it."""
    made = (found_circle(clients[0]) for _ in range(TRIES))
    return [(circle, replace(circle, client=clients[1])) for circle in made]


def at_once(*requests):
    with ThreadPoolExecutor() as pool:
        return [each.result().is_success for each in [pool.submit(*each) for each in requests]]


def enter(circle, contest, name):
    return circle.send(f"/contests/{contest}/entries", name=name)


def merge(circle):
    return circle.change("Ana", into="Bojan")


def test_a_merge_beside_an_import(circles):
    for here, there in circles:
        merged, brought = at_once((merge, here), (there.bring, card(Ana=20, Bojan=10)))
        both = [("Ana", 1, 1, 20, 20), ("Bojan", 1, 0, 10, 10)]
        assert (brought, here.standings()) == (True, both[merged:])


def test_one_card_from_two_phones(circles):
    for pair in circles:
        assert at_once(*((each.bring, card(Ana=20)) for each in pair)) == [True, True]
        assert pair[0].standings() == [("Ana", 1, 0, 20, 20)]


def test_a_merge_beside_an_entry(circles):
    for here, there in circles:
        enter(here, contest := here.make("/contests", game="jahta")["id"], "Bojan")
        merged, entered = at_once((merge, here), (enter, there, contest, "Ana"))
        assert merged != entered
        assert len(here.get(f"/contests/{contest}").json()["results"]) == 1 + entered


def test_a_close_beside_an_entry(circles):
    for here, there in circles:
        contest = here.make("/contests", game="jahta")["id"]
        _, entered = at_once(
            (here.send, f"/contests/{contest}/close"), (enter, there, contest, "Ana")
        )
        assert len(here.get(f"/contests/{contest}").json()["results"]) == entered


def test_a_deletion_beside_an_import(circles, shared_database):
    for here, there in circles:
        assert at_once((here.send, "", "DELETE"), (there.bring, card(Ana=20)))[0]
    engine = connect(shared_database)
    with engine.connect() as db:
        for table in ("circle_games", "circle_seats"):
            kept = set(db.scalars(sa.text(f"SELECT circle_id FROM {table}")))
            assert kept.isdisjoint(here.id for here, _ in circles)
    engine.dispose()
