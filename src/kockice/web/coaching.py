"""The coach's work for a server. What must be solved first waits in a queue of its own."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom

from kockice.api.request import Subject, Work
from kockice.coach.limits import check_size
from kockice.coach.opponents.bots import choose
from kockice.coach.opponents.levels import LEVELS
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.rules.ruleset import Rules
from kockice.solver.duel.exact import endgame_to_solve
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress
from kockice.tables.errors import UnavailableError
from kockice.web.queues import (
    ANALYSES,
    ENDGAMES,
    LEARNING,
    LONG_REVIEWS,
    LOOKUPS,
    ODDS,
    PAPERS,
    PUZZLES,
    REVIEWS,
    SOLVES,
    TABLES,
    Answer,
    Queue,
    Urgency,
    Visitor,
    step,
    tell,
)

_QUEUES: dict[Work, Queue] = {
    "hints": TABLES,
    "chances": TABLES,
    "lookups": LOOKUPS,
    "analyses": ANALYSES,
    "papers": PAPERS,
    "reviews": REVIEWS,
    "long-reviews": LONG_REVIEWS,
    "odds": ODDS,
    "puzzles": PUZZLES,
}
_unawaited: dict[Hashable, asyncio.Task[None]] = {}


@dataclass(frozen=True)
class InTurn:
    """A visitor's worker: each kind of work waits its turn in a queue."""

    visitor: Visitor

    async def run(
        self,
        kind: Work,
        work: Callable[[Progress], Answer],
        subject: Subject | None = None,
        key: Hashable = None,
    ) -> Answer:
        queue, visitor, job = _QUEUES[kind], self.visitor, partial(work, step)
        if kind == "chances":
            visitor = replace(visitor, urgency=Urgency.WATCHED)
        if subject is None:
            return await queue.run(visitor, job, key)
        return await once_solved(queue, visitor, subject, job, key)

    def check_size(self, rules: Rules) -> None:
        check_size(rules)

    def prepare(self, rules: Rules) -> None:
        _meanwhile(("hasty", rules), lambda: self.run("chances", lambda _: None, rules, rules))


class _UnsolvedError(Exception):
    def __init__(self, queue: Queue, solve: Callable[[], object], key: Hashable) -> None:
        self.queue, self.solve, self.key = queue, solve, key


async def once_solved(
    queue: Queue,
    visitor: Visitor,
    subject: Subject,
    work: Callable[[], Answer],
    key: Hashable = None,
) -> Answer:
    """The work waits for its rules, and for the endgame of a game or a position, to be solved.

    At a table it doesn't wait for long learning, which goes on meanwhile.
    """
    rules, hasty = subject if isinstance(subject, Rules) else subject.rules, queue is TABLES
    tried: list[Queue] = []

    def if_solved() -> Answer:
        if (missing := _missing(subject, rules, hasty)) and missing.queue not in tried:
            raise missing
        return work()

    while True:
        try:
            answer = await queue.run(visitor, if_solved, key)
        except _UnsolvedError as missing:
            await missing.queue.run(visitor, missing.solve, missing.key)
            tried.append(missing.queue)
        else:
            _learn_meanwhile(rules, visitor)
            return answer


async def think(table_id: str, game: Game, level: str, watcher: str | None) -> Move:
    """An opponent's move, for a game with dice on the table. `watcher` is an address."""
    urgency = Urgency.UNWATCHED if watcher is None else Urgency.WATCHED
    visitor = Visitor(watcher or "", table_id, urgency)
    subject = game if LEVELS[level].to_win else game.rules
    return await once_solved(TABLES, visitor, subject, partial(choose, level, game, SystemRandom()))


def _learn_meanwhile(rules: Rules, visitor: Visitor) -> None:
    if not (evaluator := evaluator_of(rules)).is_prepared():
        learn = partial(evaluator.prepare, step)
        _meanwhile(rules, lambda: LEARNING.run(Visitor(visitor.address), learn, rules))


def _meanwhile(key: Hashable, work: Callable[[], Awaitable[object]]) -> None:
    """Starts work that no request waits for, unless the same is under way."""

    async def run() -> None:
        try:
            with suppress(UnavailableError):
                await work()
        finally:
            del _unawaited[key]

    if key not in _unawaited:
        _unawaited[key] = asyncio.create_task(run(), context=Context())


def _missing(subject: Subject, rules: Rules, hasty: bool) -> _UnsolvedError | None:
    check_size(rules)
    evaluator = evaluator_of(rules)
    if not evaluator.is_prepared(hasty=True):
        return _UnsolvedError(SOLVES, partial(evaluator.prepare, tell, hasty=True), rules)
    if not (hasty or evaluator.is_prepared()):
        return _UnsolvedError(LEARNING, partial(evaluator.prepare, step), rules)
    if isinstance(subject, Rules) or (isinstance(subject, Game) and subject.finished):
        return None
    solve = endgame_to_solve(subject.sheet, subject.rivals)
    return _UnsolvedError(ENDGAMES, solve, (subject.sheet, subject.rivals)) if solve else None
