from dataclasses import replace
from socket import AF_INET
from types import SimpleNamespace

import psutil
import pytest
from support.tables import ANA, BOJAN, OPEN, app_client, refusal, sit_down

from kockice.tables.keys import holder_of
from kockice.web.hosting.addresses import home_addresses


def names(state):
    return [player["name"] for player in state["players"]]


def test_friends_take_the_open_seats_in_order(client):
    ana = sit_down(client, OPEN, ANA, OPEN)
    assert (names(ana.state), ana.state["begun"]) == ([None, "Ana", None], False)
    assert refusal(ana.send("/seats", name=" ANA ")) == (422, "core-same-name")
    first, second = ana.invite("?"), ana.invite("<b>Ђорђе</b>")
    assert (names(ana.state), ana.state["begun"]) == (["?", "Ana", "<b>Ђорђе</b>"], True)
    assert refusal(ana.send("/seats", name="Bojan")) == (409, "server-table-full")
    assert [each.get("/seats").json() for each in (ana, first, second)] == [
        {"seats": [1], "creator": True},
        {"seats": [0], "creator": False},
        {"seats": [2], "creator": False},
    ]
    assert replace(ana, key="guess").get("/seats").status_code == 403


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"seats": []}, "core-player-count"),
        ({"seats": [OPEN] * 13}, "core-player-count"),
        ({"seats": [{"name": "x" * 41}]}, "core-long-name"),
        ({"seats": [{"name": " "}]}, "core-empty-name"),
        ({"seats": [{"name": "a\0b"}]}, "core-unprintable-name"),
        ({"seats": [ANA, ANA]}, "core-same-name"),
        ({"seats": [{}]}, "server-what-seat"),
        ({"seats": [ANA | OPEN]}, "server-what-seat"),
        ({"seats": [{"bot": "xyz"}]}, "coach-unknown-level"),
        ({"game": "poker"}, "server-unknown-game"),
        ({"game": "../examples/nordic-yatzy.toml"}, "server-unknown-game"),
        ({"rules": {"columns": 7}}, "core-rule-range"),
        ({"dice": "loaded"}, "server-wrong-field"),
        ({"salt": "pepper"}, "server-wrong-field"),
    ],
)
def test_a_table_that_cannot_be_made(client, asked, code):
    answer = client.post("/api/tables", json={"game": "jahta", "seats": [ANA]} | asked)
    assert refusal(answer) == (422, code)


def test_nobody_is_shown_a_key_or_its_hash(client):
    ana = sit_down(client, ANA, OPEN)
    bojan = ana.invite("Bojan")
    shown = "".join(ana.get(path).text for path in ("", "/record", "/invitation", "/seats"))
    assert not any(key in shown or holder_of(key) in shown for key in (ana.key, bojan.key))


@pytest.mark.parametrize(
    ("seats", "asked", "agreed"),
    [
        ([ANA, BOJAN], {}, (False, None)),
        ([ANA, OPEN], {}, (False, None)),
        ([ANA, {"bot": "casual"}], {}, (True, None)),
        ([ANA], {"hints": False}, (False, None)),
        ([ANA, BOJAN], {"hints": True, "tutor": 3}, (True, 3)),
    ],
)
def test_hints_are_off_between_people_unless_agreed(client, seats, asked, agreed):
    state = sit_down(client, *seats, **asked).state
    assert (state["hints"], state["tutor"]) == agreed


def test_opponents_get_names_of_their_own_and_play_to_the_end(client):
    expert = {"bot": "expert"}
    host = sit_down(client, expert, expert, expert | {"name": "Expert"}, game="general")
    assert names(host.state) == ["Expert 2", "Expert 3", "Expert"]
    assert host.wait_for(lambda state: state["finished"])["winners"]
    assert host.get("/verification").json()["fair"]


def test_the_creator_hands_a_seat_to_an_opponent_and_back(client):
    ana = sit_down(client, ANA, OPEN)
    bojan = ana.invite("Bojan")
    ana.take_turn()
    bojan.do(keep=[])
    assert refusal(bojan.send("/seats/0", "PUT", bot="casual")) == (403, "server-creator-only")
    assert refusal(ana.send("/seats/2", "PUT", bot="casual")) == (404, "server-no-seat")
    assert ana.send("/seats/1", "PUT", bot="casual").json()["players"][1]["away"]
    state = ana.wait_for(lambda state: state["turn"]["seat"] == 0)
    assert (len(state["players"][1]["boxes"]), state["undo"]) == (1, None)
    assert not ana.send("/seats/1", "PUT", bot=None).json()["players"][1]["away"]
    ana.take_turn()
    assert len(bojan.take_turn()["players"][1]["boxes"]) == 2


def test_an_opponent_fills_a_seat_that_nobody_came_for(client):
    ana = sit_down(client, ANA, OPEN)
    state = ana.send("/seats/1", "PUT", bot="beginner").json()
    assert (names(state), state["begun"]) == (["Ana", "Beginner"], True)
    assert refusal(ana.send("/seats/1", "PUT", bot=None)) == (422, "server-nobody-to-return")


def test_a_rematch_rotates_the_seats_and_brings_everyone_along(client):
    ana = sit_down(client, ANA, OPEN, rules={"small-straight": 25}, hints=True)
    bojan = ana.invite("Bojan")
    assert refusal(ana.send("/rematch")) == (422, "server-not-finished")
    for player in [ana, bojan] * 12:
        ended = player.take_turn()
    assert replace(ana, key="guess").send("/rematch").status_code == 403
    ids = {player.send("/rematch").json()["id"] for player in (bojan, ana)}
    assert ids == {ana.state["rematch"]}
    ana, bojan = (replace(player, id=ana.state["rematch"]) for player in (ana, bojan))
    state = bojan.do(keep=[])
    assert (names(state), state["hints"]) == (["Bojan", "Ana"], True)
    assert state["fairness"]["commitment"] != ended["fairness"]["commitment"]
    assert ana.get("/seats").json() == {"seats": [1], "creator": True}
    assert ana.get("/rules").json()["house_rules"] == {"small-straight": "25"}


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "192.168.16.1", "eth0": "169.254.3.3"}
    found |= {"eth1": "192.168.0.9", "wlan0": "10.0.0.7"}
    found |= {"Ethernet 2": "192.168.56.2", "net3": "192.168.122.1"}
    addresses = {name: [SimpleNamespace(family=AF_INET, address=ip)] for name, ip in found.items()}
    addresses["Ethernet 2"].append(
        SimpleNamespace(family=psutil.AF_LINK, address="0A-00-27-00-00-0B")
    )
    working = {name: SimpleNamespace(isup=name != "eth1") for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: working)


def test_the_home_address_is_that_of_a_real_working_interface(interfaces):
    assert home_addresses() == ["10.0.0.7", "192.168.122.1", "192.168.56.2", "192.168.16.1"]


def test_an_invitation_names_an_address_that_friends_can_reach(client, interfaces, tmp_path):
    def invitation(player, **headers):
        answer = player.client.get(f"{player.path}/invitation", headers=headers).json()
        assert answer["qr"].startswith("data:image/svg+xml")
        return answer["url"].removesuffix(f"/t/{player.id}"), answer["reachable"]

    ana = sit_down(client)
    assert invitation(ana, host="localhost:5656") == ("http://localhost:5656", False)
    assert invitation(ana, host="dice.test:81") == ("http://dice.test:81", True)
    with app_client(f"sqlite:///{tmp_path / 'lan.sqlite'}", listens_on="0.0.0.0") as lan:
        assert invitation(sit_down(lan), host="localhost:5656") == ("http://10.0.0.7:5656", True)


@pytest.mark.parametrize(
    "host", ["[", "[x]", "localhost:x", "localhost:99999", "", "a" * 5000], ids=len
)
def test_a_malformed_host_breaks_no_invitation(client, monkeypatch, host):
    monkeypatch.setattr("kockice.web.hosting.addresses.shared_host", lambda _: "10.0.0.7")
    answer = client.get(f"{sit_down(client).path}/invitation", headers={"host": host})
    assert answer.status_code in (200, 422)


def test_a_private_link_carries_the_key_where_no_server_logs_it(client):
    ana = sit_down(client)
    answer = ana.get("/invitation", private=True)
    assert answer.json()["url"].endswith(f"{ana.id}#key={ana.key}")
    assert answer.headers["cache-control"] == "no-store"
    assert replace(ana, key="guess").get("/invitation", private=True).status_code == 403
