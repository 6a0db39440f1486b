import socket
import struct
from contextlib import ExitStack
from http.client import HTTPResponse

import psutil
from support.crowd import client_of, next_state, wait_until, watch
from support.server import Server
from support.tables import sit_down

HANDSHAKE = (
    "GET {path}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
GOODBYE = b"\x88\x80\0\0\0\0"


def deaf_watcher(server, player):
    """It asks for the table's news, and has little room for them."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.settimeout(120)
    line.connect(("127.0.0.1", server.port))
    line.sendall(HANDSHAKE.format(path=player.path).encode())
    return line


def come_and_go(server, player, count=100):
    """Some leave before the answer. The others say goodbye, hang up, or break the line."""
    with ExitStack() as stack:
        lines = [stack.enter_context(deaf_watcher(server, player)) for _ in range(count)]
        for line in lines[::4]:
            line.close()
        for line in lines[1::4] + lines[2::4] + lines[3::4]:
            assert line.recv(12) == b"HTTP/1.1 101"
        for line in lines[1::4]:
            line.sendall(GOODBYE)
        for line in lines[2::4]:
            line.shutdown(socket.SHUT_WR)
        for line in lines[3::4]:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def visitors(process):
    return [each.raddr.port for each in process.net_connections("tcp") if each.raddr]


def test_watchers_that_never_read_or_come_and_go_hold_up_nobody_and_leave_nothing(tmp_path):
    """One test, since the server waits 20 seconds for the deaf and the mute."""
    with Server(tmp_path) as server, client_of(server) as client:
        process = psutil.Process(server.process.pid)
        # The largest states, to fill the system's buffers soon.
        large = sit_down(client, game="jatzi", rules={"columns": 6}, dice="real")
        small = sit_down(client, dice="real")
        mute = socket.create_connection(("127.0.0.1", server.port), timeout=120)
        with mute, deaf_watcher(server, large) as deaf, watch(server, large) as attentive:
            mute.sendall(b"GET / HTTP/1.1\r\n")
            assert next_state(attentive)["version"] == 0
            for version in range(400):
                moved = large.send("/moves", version=version, dice=[1, 2, 3, 4, 6])
                assert moved.json() == next_state(attentive)

            memory = []
            for version in range(40):
                come_and_go(server, small)
                assert small.send("/moves", version=version, dice=[6] * 5).is_success
                memory.append(process.memory_info().rss)
            wait_until(lambda: deaf.getsockname()[1] not in visitors(process))
            assert mute.recv(1) == b""
            assert large.do(dice=[]) == next_state(attentive)
        wait_until(lambda: not visitors(process))
        # A socket that stayed in memory would cost over 20 kB: 40 MB for the last 2,000.
        assert memory[-1] - memory[19] < 10_000_000
    assert "Traceback" not in server.log


def test_headers_count_towards_the_limit_of_a_request_even_if_they_never_end(tmp_path):
    with Server(tmp_path) as server, client_of(server) as client:
        assert client.get("/healthz", headers={"padding": "x" * 60_000}).is_success
        assert client.post("/api/records/review", content="x" * 1_000_000).status_code == 422
        for ending in (b"", b"\r\n\r\n"):
            with socket.create_connection(("127.0.0.1", server.port), timeout=120) as line:
                line.sendall(b"GET / HTTP/1.1\r\nPadding: " + b"x" * 2**16 + ending)
                answer = HTTPResponse(line)
                answer.begin()
                assert (answer.status, b"64 KiB" in answer.read()) == (413, True)
