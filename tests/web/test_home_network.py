"""Letting in the home network from the page. Another loopback address stands for it."""

import httpx
import pytest
from support.server import Server

HOME = "127.0.0.2"
AT_HOME = f"""
from kockice.web.hosting import addresses
addresses.home_addresses = lambda: ["{HOME}"]
addresses.is_local = lambda host: host == "127.0.0.1"
"""
DOOR = "/api/address/home-network"


def test_only_this_machine_lets_in_the_home_network(tmp_path):
    with Server(tmp_path, first=AT_HOME) as server, httpx.Client(trust_env=False) as client:
        here, there = server.url, f"http://{HOME}:{server.port}"
        shut = {"url": here, "reachable": False, "can_open": True}
        assert client.get(f"{here}/api/address").json() == shut
        for headers, status in [
            ({"X-Forwarded-For": "127.0.0.1"}, 403),
            ({"Origin": "http://other.test"}, 403),
            ({"Host": "dice.test"}, 403),
        ]:
            assert client.post(here + DOOR, headers=headers).status_code == status
        with pytest.raises(httpx.ConnectError):
            client.get(there)

        for _ in range(2):
            assert client.post(here + DOOR).json()["url"] == there
        asked = {"game": "jahta", "seats": [{"name": "Ana"}, {"open": True}]}
        table = client.post(f"{there}/api/tables", json=asked).json()["id"]
        assert (
            client.get(f"{here}/api/tables/{table}/invitation").json()["url"]
            == f"{there}/t/{table}"
        )
        assert client.post(there + DOOR).status_code == 403


def test_a_public_server_has_no_such_door(tmp_path):
    with Server(tmp_path, first=AT_HOME, env={"KOCKICE_HOSTS": "dice.test"}) as server:
        assert httpx.post(server.url + DOOR, trust_env=False).status_code == 403
