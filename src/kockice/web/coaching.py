"""The coach's work for a server. What must be solved first waits in a queue of its own."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextvars import Context
from functools import partial
from random import SystemRandom

from kockice.coach.limits import check_size
from kockice.coach.opponents.bots import choose
from kockice.coach.opponents.levels import LEVELS
from kockice.coach.study.odds import Odds, known_odds, odds_of
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.position import Position
from kockice.game.record import read_record
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place, Rules
from kockice.solver.duel.exact import endgame_to_solve
from kockice.solver.evaluators import evaluator_of
from kockice.tables.errors import UnavailableError
from kockice.web.queues import (
    ENDGAMES,
    LEARNING,
    LONG_REVIEWS,
    ODDS,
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

_MOST_REMEMBERED = 64 << 20
_LONG_GAME = 240  # Turns. Only a table with several columns plays more.
_learning: dict[Rules, asyncio.Task[None]] = {}


class _UnsolvedError(Exception):
    def __init__(self, queue: Queue, solve: Callable[[], object], key: Hashable) -> None:
        self.queue, self.solve, self.key = queue, solve, key


async def once_solved(
    queue: Queue,
    visitor: Visitor,
    subject: Rules | Game | Position,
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


async def read_in_turn(record: bytes, visitor: Visitor) -> Game:
    def read() -> Game:
        TABLES.let_pass()
        return read_record(record)

    return await REVIEWS.run(visitor, read)


async def odds_in_turn(sheet: Sheet, visitor: Visitor, called: Place | None = None) -> Odds:
    if known := await asyncio.to_thread(known_odds, sheet, called):
        return known
    work = partial(odds_of, sheet, step, called)
    return await once_solved(ODDS, visitor, sheet.rules, work, (sheet, called))


def review_queue(game: Game) -> Queue:
    return LONG_REVIEWS if len(game.turns) > _LONG_GAME else REVIEWS


def _learn_meanwhile(rules: Rules, visitor: Visitor) -> None:
    async def learn() -> None:
        try:
            await LEARNING.run(
                Visitor(visitor.address), partial(evaluator_of(rules).prepare, step), rules
            )
        except UnavailableError:
            pass
        finally:
            del _learning[rules]

    if not (evaluator_of(rules).is_prepared() or rules in _learning):
        _learning[rules] = asyncio.create_task(learn(), context=Context())


def _missing(subject: Rules | Game | Position, rules: Rules, hasty: bool) -> _UnsolvedError | None:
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


class Remembered:
    """Answers that took long. Those longest unasked make room. For the event loop alone."""

    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, bytes] = OrderedDict()
        self._size = 0

    def get(self, key: Hashable) -> bytes | None:
        if key in self._answers:
            self._answers.move_to_end(key)
        return self._answers.get(key)

    def keep(self, key: Hashable, answer: bytes) -> None:
        self._size += len(answer) - len(self._answers.pop(key, b""))
        self._answers[key] = answer
        while self._size > _MOST_REMEMBERED:
            self._size -= len(self._answers.popitem(last=False)[1])
