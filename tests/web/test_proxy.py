"""Whose rate a request spends, when a real server stands behind a proxy."""

from contextlib import ExitStack

import pytest
from support.crowd import client_of, watch
from support.server import Server
from support.tables import sit_down
from websockets.exceptions import InvalidStatus

ONE_OF_EACH = {"KOCKICE_RATE_FACTOR": 0.0015}


@pytest.mark.parametrize(("proxy", "believed"), [("127.0.0.1", True), ("127.0.0.2", False)])
def test_only_the_operators_proxy_may_name_the_visitor(tmp_path, proxy, believed):
    def socket_status(headers):
        try:
            return sockets.enter_context(watch(server, ana, headers)).response.status_code
        except InvalidStatus as refused:
            return refused.response.status_code

    def solving_status(headers):
        return client.post("/api/records/review", headers=headers).status_code

    server = Server(tmp_path, env=ONE_OF_EACH | {"FORWARDED_ALLOW_IPS": proxy})
    with server, client_of(server) as client, ExitStack() as sockets:
        ana = sit_down(client)
        visitors = [{"x-forwarded-for": f"192.0.2.{number}"} for number in (1, 1, 2)]
        for status, served in ((socket_status, 101), (solving_status, 422)):
            assert list(map(status, visitors)) == [served, 429, served if believed else 429]
