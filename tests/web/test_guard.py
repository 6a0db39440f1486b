import pytest
from starlette.requests import HTTPConnection
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect
from support.tables import ANA, app_client, refusal, sit_down

from kockice.web.guards.rates import MOST_OPEN_SOCKETS, RATES, Rates, address_of
from kockice.web.refusals import TooOftenError

TABLE = {"game": "jahta", "seats": [ANA]}
PROXIED = {"x-forwarded-for": "203.0.113.7", "x-forwarded-proto": "https"}


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "127.0.0.1:5656"},
        {"host": "[::1]:5656", "origin": "http://[::1]:5656"},
        {"host": "192.168.1.5:5656", "origin": "http://192.168.1.5:5656"},
        {"host": "dice.test:5656", "origin": "http://dice.test:5656"},
        {"host": "Laptop:5656", "origin": "http://laptop:5656"},
        {"host": "laptop.local", "origin": "http://laptop.local"},
        {"host": "dice.example.org", **PROXIED},
        {"host": "dice.example.org", "origin": "https://dice.example.org", **PROXIED},
        {"host": "dice.example.org", "origin": "https://dice.example.org:8443", **PROXIED},
        {"origin": "https://dice.example.org", "x-forwarded-host": "dice.example.org"},
    ],
)
def test_the_servers_own_page_is_served_under_any_honest_name(client, headers):
    assert client.post("/api/tables", json=TABLE, headers=headers).status_code == 201


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "http://localhost:3000"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors"},
        {"host": "dice.example.org", "origin": "https://other.example", **PROXIED},
        {"host": "rebound.example"},
        {"host": "localhost.rebound.example", "origin": "http://localhost.rebound.example"},
        {"host": "rebound.example", "origin": "http://rebound.example", **PROXIED},
        {"host": "rebound.example", "origin": "null", **PROXIED},
    ],
)
def test_another_site_cannot_act_or_watch(client, headers):
    assert client.post("/api/tables", json=TABLE, headers=headers).status_code == 403
    live = f"ws://localhost{sit_down(client).path}/live"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(live, headers=dict(headers)):
        pass


def test_a_link_from_another_site_opens_the_page(client):
    followed = {"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"}
    assert client.get("/t/anything", headers=followed).status_code == 200


def test_the_operator_may_name_a_public_host(tmp_path, monkeypatch):
    monkeypatch.setenv("KOCKICE_HOSTS", "Dice.example.org, dice.example.com")
    headers = {"host": "dice.example.org:5656", "origin": "http://dice.example.org:5656"}
    with app_client(f"sqlite:///{tmp_path / 'tables.sqlite'}") as client:
        assert client.post("/api/tables", json=TABLE, headers=headers).status_code == 201


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "size", "limit"),
    [("/api/tables", 1 << 16, "64 KiB"), ("/api/records/x", 1 << 20, "1 MiB")],
)
def test_a_request_past_its_limit_is_refused(client, chunked, path, size, limit):
    def post(size):
        return client.post(path, content=iter([b" " * size]) if chunked else b" " * size)

    assert post(size).status_code != 413
    assert post(size + 1).status_code == 413
    assert limit in post(size + 1).json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe{",
        b"[" * 50_000,
        b'{"game": "jahta", "seats": [{"name": "\\ud800"}]}',
        b'{"game": "\\ud800", "seats": [{"name": "Ana"}]}',
        b'{"game": "jahta", "seats": [{"name": "Ana"}], "\\ud800": 1}',
        b'{"game": "jahta", "seats": [{"name": "Ana"}], "tutor": NaN}',
        b'{"game": "jahta", "seats": [{"name": "Ana"}], "rules": {"columns": %b}}' % (b"9" * 5000),
    ],
    ids=lambda body: repr(body[-25:]),
)
def test_a_malformed_body_gets_a_sentence(client, body):
    answer = client.post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert (answer.status_code, type(answer.json()["detail"])) == (422, str)


@pytest.mark.parametrize(
    ("query", "accepted", "begins"),
    [
        ("", "de", "There is no"),
        ("", "de, sr-Latn-RS;q=0.8, en;q=0.5", "Taj sto"),
        ("?lang=sr", "en", "Тај сто"),
    ],
)
def test_refusals_speak_the_askers_language(client, query, accepted, begins):
    answer = client.get(f"/api/tables/none{query}", headers={"accept-language": accepted})
    assert answer.json()["detail"].startswith(begins)


def test_a_bucket_refills_at_its_rate():
    now = [0.0]
    rates, rate = Rates(1, clock=lambda: now[0]), RATES["tables"]

    def allowed(address):
        for count in range(10 * rate.at_once):
            try:
                rates.spend("tables", address)
            except TooOftenError:
                return count
        return None

    assert [allowed("a"), allowed("a"), allowed("b")] == [rate.at_once, 0, rate.at_once]
    now[0] += 60
    assert allowed("a") == rate.per_minute
    now[0] += 86_400
    assert allowed("a") == rate.at_once


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("192.0.2.1", "192.0.2.2", False),
    ],
)
def test_one_home_counts_as_one_address(first, second, same):
    one, other = (HTTPConnection({"type": "http", "client": (host, 1)}) for host in (first, second))
    assert (address_of(one) == address_of(other)) == same


def test_an_address_holds_only_so_many_sockets(tmp_path):
    factor = 1 / MOST_OPEN_SOCKETS
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(RATES, "sockets", RATES["moves"])
        with app_client(f"sqlite:///{tmp_path / 'tables.sqlite'}", rate_factor=factor) as client:
            ana = sit_down(client)
            with ana.watch(), pytest.raises(WebSocketDenialResponse) as denied, ana.watch():
                pass
            assert refusal(denied.value) == (429, "server-many-sockets")
            with ana.watch() as socket:
                assert socket.receive_json()["version"] == 0
