"""`kockice serve` as a real process."""

import json
import queue
import socket
import time
import webbrowser

import httpx
import psutil
import pytest
from support.server import Server, is_alive
from support.tables import ANA, Player, sit_down
from websockets.sync.client import connect

from kockice.terminal.app import main
from kockice.web.guards.rates import RATES
from kockice.web.hosting import addresses, server


def client_of(running):
    """A new connection for each request, so that any worker may get it."""
    return httpx.Client(base_url=running.url, trust_env=False, headers={"connection": "close"})


def test_workers_share_sqlite_and_end_with_their_parent(tmp_path):
    with Server(tmp_path, workers=2) as running, client_of(running) as client:
        ana = sit_down(client)
        with connect(f"ws://127.0.0.1:{running.port}{ana.path}/live", proxy=None) as live:
            assert json.loads(live.recv(60))["version"] == 0
            last = [ana.take_turn() for _ in range(3)][-1]
            assert [json.loads(live.recv(60)) for _ in range(9)][-1] == last
        workers = psutil.Process(running.process.pid).children()
        running.process.kill()
        running.process.wait()
        deadline = time.monotonic() + 60
        while any(map(is_alive, workers)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
    assert "Traceback" not in running.log


def test_behind_a_proxy_each_visitor_has_a_rate_and_a_restart_loses_nothing(tmp_path):
    one_table = {"KOCKICE_RATE_FACTOR": 1 / RATES["tables"].at_once}
    with Server(tmp_path, env=one_table) as running, client_of(running) as client:

        def make(forwarded):
            headers = {"x-forwarded-for": forwarded, "host": "dice.example.org"}
            return client.post(
                "/api/tables", json={"game": "jahta", "seats": [ANA]}, headers=headers
            )

        answers = list(map(make, ["192.0.2.1", "192.0.2.2", "198.51.100.9, 192.0.2.1"]))
        assert [answer.status_code for answer in answers] == [201, 201, 429]
        assert "retry-after" in answers[2].headers
        ana = Player(client, **answers[0].json())
        thrown = ana.do(keep=[])
        running.restart()
        assert ana.state == thrown
        assert ana.do(keep=[])["turn"]["throw"] == 2
    assert ana.id not in running.log


def test_lan_shows_the_home_address_with_a_code_and_open_opens_the_page(monkeypatch, capsys):
    asked, opened, listen = [], queue.Queue(), server.listen

    def on_loopback(host, port):
        asked.append(host)
        return listen("127.0.0.1", 0)

    monkeypatch.setattr(server, "listen", on_loopback)
    monkeypatch.setattr(server, "run", lambda *_: True)
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.1.5", "10.8.0.2"])
    monkeypatch.setattr(webbrowser, "open", opened.put)
    assert main(["serve", "--lan"]) == 0
    said = capsys.readouterr().out
    assert ("http://192.168.1.5:" in said, "█" in said) == (True, True)
    assert main([]) == 0
    assert opened.get(timeout=60) in capsys.readouterr().out
    assert asked == ["0.0.0.0", "127.0.0.1"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--db", "tables"], "--db takes"),
        (["--db", "sqlite://"], "--db takes"),
        (["--db", "sqlite://games/tables.sqlite"], "--db takes"),
        (["--db", "mysql://127.0.0.1/dice"], "--db takes"),
        (["--db", "sqlite:///{folder}"], "Can't open"),
        (["--db", "sqlite:///{folder}/notes.txt"], "not a database"),
        (["--db", "postgresql://ana:secret@127.0.0.1:{closed}/dice"], "ana:***@"),
        (["--port", "{taken}"], "is taken"),
        (["--port", "70000"], "65535"),
    ],
)
def test_a_server_that_cannot_start_says_why(tmp_path, capsys, arguments, says):
    (tmp_path / "notes.txt").write_text("Not a database, and not to be harmed.\n" * 10)
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = {"taken": taken.getsockname()[1], "closed": closed.getsockname()[1]}
        assert main(["serve", *(each.format(folder=tmp_path, **ports) for each in arguments)]) == 2
    assert says in capsys.readouterr().err


def test_a_taken_port_leaves_the_database_alone(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "--port", port, "--db", f"sqlite:///{tmp_path}/tables"]) == 2
    assert list(tmp_path.iterdir()) == []


def test_a_monitor_may_ask_for_health_with_head(client):
    assert client.head("/healthz").status_code == 200
