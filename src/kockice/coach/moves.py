"""Every legal move of a position, weighed and graded."""

from dataclasses import dataclass

from kockice.coach.grades import Grade, grade_of
from kockice.coach.position import Position
from kockice.coach.prospects import Prospects, prospects_of
from kockice.game.turn import Keep, Write
from kockice.rules.dice import THROWS, spell
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import CLOSED, INDEX, keeps_within

Action = Keep | Write

SAME_CHANCE = 2e-5
"""Chances of winning that are closer than this differ by the rounding of stored tables alone."""


@dataclass(frozen=True)
class Move:
    action: Action
    expected: float
    """The final total, if play goes on perfectly for points."""
    loss: float
    """Against the move that is best for points."""
    win: float | None
    grade: Grade


def ranked_moves(position: Position, chances: Prospects | None = None) -> list[Move]:
    """Best first: by the chance of winning where `chances` are given, and then by points."""
    expected = worth_of_moves(position, prospects_of(position.sheet))
    best = max(expected, key=expected.__getitem__)
    wins = _levelled(worth_of_moves(position, chances)) if chances else {}
    moves = []
    for action, total in expected.items():
        loss, win = expected[best] - total, wins.get(action)
        wins_more = win is not None and win > wins[best] + SAME_CHANCE
        moves.append(Move(action, total, loss, win, grade_of(loss, wins_more)))
    return sorted(moves, key=lambda move: (-(move.win or 0), move.loss))


def best_for_points(moves: list[Move]) -> Move:
    return min(moves, key=lambda move: move.loss)


def describe(action: Action, rules: Rules) -> Phrase:
    if isinstance(action, Keep):
        kept = spell(action.dice, " ")
        return Phrase("coach-move-keep", dice=kept) if kept else Phrase("coach-move-keep-none")
    box, points = rules.places[action.box].name, action.points
    if action.extra:
        return Phrase("coach-move-write-extra", box=box, points=points, extra=action.extra)
    if points:
        return Phrase("coach-move-write", box=box, points=points)
    return Phrase("coach-move-cross-out", box=box)


def worth_of_moves(position: Position, prospects: Prospects) -> dict[Action, float]:
    """Writes come first, so that a keep which can change nothing never outranks one."""
    worth: dict[Action, float] = {}
    writes = prospects.writes[position.served][INDEX[position.dice]].tolist()
    for place, value in zip(position.rules.places.values(), writes, strict=True):
        if value != CLOSED:
            column = position.sheet.columns[place.column]
            score = column.score(place.box, position.dice, position.served)
            worth[Write(place.id, score.points, score.extra)] = value
    if position.throw < THROWS:
        keeps = prospects.turn.keeps[position.throw]
        worth |= {Keep(keep): float(keeps[INDEX[keep]]) for keep in keeps_within(position.dice)}
    return worth


def _levelled(wins: dict[Action, float]) -> dict[Action, float]:
    """Those that are the same as the highest become equal to it, so that points decide."""
    most = max(wins.values())
    return {action: most if most - win <= SAME_CHANCE else win for action, win in wins.items()}
