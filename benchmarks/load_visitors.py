"""The part of load.py in which one visitor asks too much, while another plays with hints.

Both come from one address, which is the harder case.
"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from statistics import median
from typing import Any

import httpx

from kockice import Game, load_rules, write_record
from kockice.rules.loading import restore_rules

SECONDS = 5
Greed = Callable[[httpx.AsyncClient], Awaitable[object]]


async def play_with_hints(client: httpx.AsyncClient) -> tuple[float, float]:
    """The median seconds of a hint and of a move, in games of Jatzi alone."""
    hints, moves, until = [], [], time.perf_counter() + SECONDS
    state: dict[str, Any] = {"finished": True}
    while time.perf_counter() < until:
        if state["finished"]:
            table = {"game": "jatzi", "seats": [{"name": "Ana"}]}
            made = (await client.post("/api/tables", json=table)).json()
            path, key = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['key']}"}
            state = (await client.get(path)).json()
        move: dict[str, Any] = {"keep": []}
        if state["options"]:
            best = (await _timed(hints, client.get(f"{path}/advice")))["moves"][0]
            move = {"keep": best["keep"]} if "keep" in best else {"box": best["box"]}
        body = {"version": state["version"], **move}
        state = await _timed(moves, client.post(f"{path}/moves", json=body, headers=key))
    return median(hints), median(moves)


async def _timed(times: list[float], request: Awaitable[httpx.Response]) -> Any:
    await asyncio.sleep(random.uniform(0, 0.1))
    began = time.perf_counter()
    answer = (await request).raise_for_status()
    times.append(time.perf_counter() - began)
    return answer.json()


async def champions(client: httpx.AsyncClient) -> list[str]:
    table = {"game": "jatzi", "rules": {"columns": 6}, "seats": [{"bot": "champion"}] * 12}
    return [(await client.post("/api/tables", json=table)).json()["id"] for _ in range(190)]


async def watched_champions(client: httpx.AsyncClient) -> None:
    for table in await champions(client):
        await client.get(f"/api/tables/{table}/seats", headers={"Authorization": "Bearer none"})


async def endgames(client: httpx.AsyncClient) -> None:
    """Chances of winning, at tables of Jahta that each have seven other boxes left."""

    async def ask() -> None:
        table = {"game": "jahta", "dice": "real", "seats": [{"name": "A"}, {"name": "B"}]}
        made = (await client.post("/api/tables", json=table)).json()
        path, key = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['key']}"}
        boxes = [box for box in load_rules("jahta").places if box != "chance"]
        both = zip(random.sample(boxes, 5), random.sample(boxes, 5), strict=True)
        for version, box in enumerate(box for pair in both for box in pair):
            move = {"version": version, "box": box, "points": 0}
            await client.post(f"{path}/moves", json=move, headers=key)
        await client.get(f"{path}/chances")

    await _at_once(20, ask)


async def rule_files(client: httpx.AsyncClient) -> None:
    def ask() -> Awaitable[httpx.Response]:
        more = (
            f"boxes.more-{n} = {{figure = 'pair', points = {random.randint(1, 200)}}}"
            for n in (1, 2)
        )
        rules = restore_rules("large", "\n".join(["base = 'jatzi'", *more]), {})
        return client.post("/api/records/review", content=write_record(Game.start(rules, ["A"])))

    await _at_once(8, ask)


async def sheets(client: httpx.AsyncClient) -> None:
    await _at_once(40, lambda: client.get("/api/games/jatzi/sheet?rule=columns=6"))


async def long_reviews(client: httpx.AsyncClient) -> None:
    game = Game.start(load_rules("jatzi", {"columns": 6}), list("ABCDEFGHIJKL"))
    while not game.finished:
        game = game.throw(random.choices(range(1, 7), k=5))
        game = game.write(random.choice(game.options()).box)
    record = write_record(game)
    await _at_once(
        4, lambda: client.post("/api/records/review", content=f"{record}# {random.random()}")
    )


async def empty_lines(client: httpx.AsyncClient) -> None:
    record = '[Game "jatzi"]\n[Player "A"]\n' + "A:\n" * 349_000
    await _at_once(4, lambda: client.post("/api/records/review", content=record))


async def odds(client: httpx.AsyncClient) -> None:
    def ask() -> Awaitable[httpx.Response]:
        sheet = f"chance={random.randint(5, 30)},ones={random.randint(0, 5)}"
        return client.post("/api/odds", json={"game": "jatzi", "sheet": sheet})

    await _at_once(4, ask)


async def guides_and_puzzles(client: httpx.AsyncClient) -> None:
    def ask() -> Awaitable[httpx.Response]:
        number = random.randint(1, 200)
        paths = (
            f"jahta/guide?rule=small-straight={number}",
            f"jatzi/practice?kind=bonus&number={number}",
        )
        return client.get(f"/api/games/{random.choice(paths)}")

    await _at_once(4, ask)


async def _at_once(count: int, ask: Callable[[], Awaitable[object]]) -> None:
    async def again_and_again() -> None:
        while True:
            with suppress(httpx.TransportError):
                await ask()
            await asyncio.sleep(0.1)

    await asyncio.gather(*(again_and_again() for _ in range(count)))


LOADS: dict[str, Greed] = {
    "190 tables": champions,
    "the same, watched": watched_champions,
    "endgames": endgames,
    "8 rule files": rule_files,
    "40 PDFs": sheets,
    "long reviews": long_reviews,
    "empty lines": empty_lines,
    "odds": odds,
    "guides, puzzles": guides_and_puzzles,
}
