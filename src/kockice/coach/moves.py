"""Every legal move of a position, weighed and graded."""

from dataclasses import dataclass

from kockice.coach.grades import Grade, grade_of
from kockice.coach.position import Position
from kockice.coach.prospects import prospects_of
from kockice.game.turn import Keep, Write
from kockice.rules.dice import THROWS, spell
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import CLOSED, INDEX, keeps_within

Action = Keep | Write


@dataclass(frozen=True)
class Move:
    action: Action
    expected: float
    """The final total, if play goes on perfectly for points."""
    loss: float
    """Against the move that is best for points."""
    win: float | None
    grade: Grade


def ranked_moves(position: Position) -> list[Move]:
    """Best first: by the chance of winning where there are rivals, and else by points."""
    expected = _expected(position)
    best = max(expected, key=expected.__getitem__)
    wins: dict[Action, float] = {}
    moves = []
    for action, total in expected.items():
        loss, win = expected[best] - total, wins.get(action)
        wins_more = win is not None and win > wins[best]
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


def _expected(position: Position) -> dict[Action, float]:
    """Writes come first, so that a keep which can change nothing never outranks one."""
    prospects = prospects_of(position.sheet)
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
