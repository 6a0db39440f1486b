"""The players of load.py. Their HTTP is bare, so that they take little from the server's cores."""

import asyncio
import json
import random
import re
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
_TABLE = {"game": "jatzi", "seats": [{"name": "Ana"}, {"open": True}]}
_LENGTH = re.compile(rb"content-length: (\d+)")
_VERSION = re.compile(rb'"version":(\d+)')


class Line:
    """One connection, opened again if it was idle long enough for the server to close it."""

    def __init__(self, port: int) -> None:
        self._port, self._used = port, -float("inf")
        self._writer: asyncio.StreamWriter | None = None

    async def post(self, path: str, body: object, key: str = "") -> Any:
        if time.monotonic() - self._used > 4:
            self.close()
            self._reader, self._writer = await asyncio.open_connection(HOST, self._port)
        text = json.dumps(body)
        self._writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(_LENGTH.search(head)[1]))
        self._used = time.monotonic()
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path} was refused: {answer.decode()}")
        return json.loads(answer)

    def close(self) -> None:
        if self._writer:
            self._writer.close()


@dataclass
class Pair:
    """Two people at a table, each with a key and a socket."""

    line: Line
    path: str
    keys: tuple[str, str]
    sockets: list[ClientConnection]
    state: dict[str, Any]

    async def move(self) -> float:
        """The seconds from sending a move until the other player's socket has it."""
        turn, version = self.state["turn"], self.state["version"]
        if turn["can_throw"]:
            move = {
                "keep": sorted(random.sample(turn["dice"], random.randrange(turn["throw"] * 2 + 1)))
            }
        else:
            move = {"box": random.choice(self.state["options"])["box"]}
        sent, seat = time.perf_counter(), turn["seat"]
        self.state, heard, _ = await asyncio.gather(
            self.line.post(f"{self.path}/moves", {"version": version, **move}, self.keys[seat]),
            _hear(self.sockets[1 - seat], version + 1),
            _hear(self.sockets[seat], version + 1),
        )
        return heard - sent

    async def play(self, until: float, pause: float) -> list[float]:
        """With pauses of this length on average, until then or until the game ends."""
        delays = []
        while not self.state["finished"]:
            wait = random.uniform(0, 2 * pause)
            if time.perf_counter() + wait > until:
                break
            if wait:
                await asyncio.sleep(wait)
            delays.append(await self.move())
        return delays


@asynccontextmanager
async def seated(port: int, tables: int) -> AsyncIterator[list[Pair]]:
    async with AsyncExitStack() as stack:
        yield [await _sit_down(port, stack) for _ in range(tables)]


async def add_rows(port: int, until: float) -> int:
    """A client of the baseline."""
    line, count = Line(port), 0
    while time.perf_counter() < until:
        await line.post("/rows", {"version": count, "keep": [3, 3]})
        count += 1
    line.close()
    return count


async def _sit_down(port: int, stack: AsyncExitStack) -> Pair:
    line = Line(port)
    stack.callback(line.close)
    made = await line.post("/api/tables", _TABLE)
    path = f"/api/tables/{made['id']}"
    joined = await line.post(f"{path}/seats", {"name": "Bojan"})
    address = f"ws://{HOST}:{port}{path}/live"
    sockets = [
        await stack.enter_async_context(
            connect(address, proxy=None, ping_interval=None, close_timeout=0)
        )
        for _ in range(2)
    ]
    state, _ = [json.loads(await socket.recv()) for socket in sockets]
    return Pair(line, path, (made["key"], joined["key"]), sockets, state)


async def _hear(socket: ClientConnection, version: int) -> float:
    if int(_VERSION.search(await socket.recv(decode=False))[1]) != version:
        raise RuntimeError("A socket missed a move.")
    return time.perf_counter()
