"""Every legal move of a position, weighed and graded."""

from dataclasses import dataclass

from kockice.coach.advice.grades import Grade, grade_of
from kockice.game.moves import Move
from kockice.game.position import Position
from kockice.solver.evaluators import evaluator_of
from kockice.solver.turn.course import SAME_CHANCE
from kockice.solver.turn.prospects import Prospects

_SAME_ESTIMATE, _SAME_SHARE = 0.002, 0.1
"""A learned player can't tell chances apart that are this close: in all, and as a share of the
chance to win or to lose."""
_ESTIMATE_ERROR = 0.02
"""An estimated gain in the chance of winning must be larger to excuse a loss of points.
benchmarks/estimate.py measures it."""


@dataclass(frozen=True)
class WeighedMove:
    move: Move
    expected: float
    """The final total, if play goes on perfectly for points."""
    loss: float
    """Against the move that is best for points."""
    win: float | None
    grade: Grade
    win_exact: bool | None = None

    @property
    def shown_win(self) -> float:
        """The chance in percent, with no more digits than are known."""
        return round(100 * (self.win or 0), 2 if self.win_exact else 0)


def ranked_moves(
    position: Position, chances: Prospects | None = None, win_exact: bool | None = None
) -> list[WeighedMove]:
    """The moves, best first: by the chance of winning where `chances` are given, then by points."""
    evaluator = evaluator_of(position.rules)
    expected = evaluator.prospects_at(position).of_moves(position)
    exact = evaluator.is_exact(position.sheet, not position.rivals)
    error = 0 if exact else evaluator.error
    best = max(expected, key=expected.__getitem__)
    wins = chances.of_moves(position) if chances else {}
    levelled, doubt = wins and _levelled(wins, exact), SAME_CHANCE if win_exact else _ESTIMATE_ERROR
    weighed = []
    for move, total in expected.items():
        loss, win = expected[best] - total, levelled.get(move)
        wins_more = move in wins and wins[move] > wins[best] + doubt
        weighed.append(
            WeighedMove(move, total, loss, win, grade_of(loss, wins_more, error), win_exact)
        )
    return sorted(weighed, key=lambda each: (-(each.win or 0), each.loss))


def advised(moves: list[WeighedMove]) -> WeighedMove:
    """The first of these ranked moves that is right. One before it only seems to win more."""
    return next(each for each in moves if each.grade.is_right)


def best_for_points(moves: list[WeighedMove]) -> WeighedMove:
    return min(moves, key=lambda move: move.loss)


def _levelled(wins: dict[Move, float], exact: bool) -> dict[Move, float]:
    """The chances, with any as good as the highest made equal to it, so that points decide."""
    most = max(wins.values())
    doubt = 0 if exact else min(_SAME_ESTIMATE, _SAME_SHARE * min(most, 1 - most))
    same = max(SAME_CHANCE, doubt)
    return {move: most if most - win <= same else win for move, win in wins.items()}
