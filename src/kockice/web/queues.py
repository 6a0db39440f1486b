"""The coach's work, done off the event loop in queues of bounded length.

Each kind of work has a queue and threads of its own, so that a long review or a new rule set
never holds up an opponent's move. A full queue refuses at once.
"""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import SystemRandom
from typing import Any, TypeVar

from kockice.coach.bots import choose
from kockice.coach.limits import check_size
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.points import is_solved, points_table, richer_table
from kockice.tables.errors import UnavailableError

Answer = TypeVar("Answer")


@dataclass
class _Job:
    future: Future[Any]
    askers: int = 0


class Queue:
    """Those who ask under one key share one job. A job that nobody waits for never starts."""

    def __init__(self, name: str, threads: int, longest: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._longest = longest
        self._jobs: dict[Hashable, _Job] = {}

    async def run(self, work: Callable[[], Answer], key: Hashable = None) -> Answer:
        key = work if key is None else key
        if key not in self._jobs:
            if len(self._jobs) >= self._longest:
                raise UnavailableError(Phrase("coach-busy"))
            self._jobs[key] = _Job(self._pool.submit(work))
        job = self._jobs[key]
        job.askers += 1
        try:
            answer: Answer = await asyncio.shield(asyncio.wrap_future(job.future))
            return answer
        finally:
            job.askers -= 1
            if not job.askers:
                job.future.cancel()
                del self._jobs[key]


SOLVES = Queue("solves", threads=1, longest=8)
TABLES = Queue("tables", threads=2, longest=512)
ANALYSES = Queue("analyses", threads=1, longest=32)
REVIEWS = Queue("reviews", threads=1, longest=16)
LONG_REVIEWS = Queue("long-reviews", threads=1, longest=2)


async def once_solved(
    queue: Queue, rules: Rules, work: Callable[[], Answer], key: Hashable = None
) -> Answer:
    """The work waits for its rules to be solved, without taking a place in its queue meanwhile."""
    if not await TABLES.run(lambda: _is_ready(rules), key=rules):
        await SOLVES.run(lambda: (points_table(rules), richer_table(rules)), key=rules)
    return await queue.run(work, key)


async def think(game: Game, level: str) -> Move:
    """An opponent's move, for a game with dice on the table."""
    return await once_solved(TABLES, game.rules, lambda: choose(level, game, SystemRandom()))


def _is_ready(rules: Rules) -> bool:
    check_size(rules)
    return is_solved(rules)
