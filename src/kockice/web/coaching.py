"""The coach's work for a server. What must be solved first waits in a queue of its own."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from random import SystemRandom

from kockice.coach.bots import choose
from kockice.coach.levels import LEVELS
from kockice.coach.limits import check_size
from kockice.coach.winning.chances import endgame_to_solve
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.position import Position
from kockice.rules.ruleset import Rules
from kockice.solver.points import is_solved, points_table, richer_table
from kockice.web.queues import ENDGAMES, SOLVES, TABLES, Answer, Queue, Urgency, Visitor

_MOST_REMEMBERED = 64 << 20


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
    """The work waits for its rules, and for the endgame of a game or a position, to be solved."""
    tried: list[Queue] = []

    def if_solved() -> Answer:
        if (missing := _missing(subject)) and missing.queue not in tried:
            raise missing
        return work()

    while True:
        try:
            return await queue.run(visitor, if_solved, key)
        except _UnsolvedError as missing:
            await missing.queue.run(visitor, missing.solve, missing.key)
            tried.append(missing.queue)


async def think(table_id: str, game: Game, level: str, watcher: str | None) -> Move:
    """An opponent's move, for a game with dice on the table. `watcher` is an address."""
    urgency = Urgency.UNWATCHED if watcher is None else Urgency.WATCHED
    visitor = Visitor(watcher or "", table_id, urgency)
    subject = game if LEVELS[level].to_win else game.rules
    return await once_solved(TABLES, visitor, subject, partial(choose, level, game, SystemRandom()))


def _missing(subject: Rules | Game | Position) -> _UnsolvedError | None:
    rules = subject if isinstance(subject, Rules) else subject.rules
    check_size(rules)
    if not is_solved(rules):
        return _UnsolvedError(SOLVES, lambda: (points_table(rules), richer_table(rules)), rules)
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
