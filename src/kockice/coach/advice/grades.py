"""How good a move is, by the expected points that it gives away."""

from enum import StrEnum

from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FOR_THE_WIN = "for-the-win"
    """The move gives up points, and wins more often than the move that is best for points."""

    @property
    def is_right(self) -> bool:
        return self in (Grade.BEST, Grade.FOR_THE_WIN)

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"coach-grade-{self.value}")


AS_GOOD = 0.05
"""A move that loses no more than this is as good as the best."""
_LEARNED_ERROR = 1.0
"""As benchmarks/learning.py measures it against exact endgames."""
_BELOW = {Grade.GOOD: 0.5, Grade.INACCURACY: 2, Grade.MISTAKE: 5}


def as_good_by_estimate(rules: Rules) -> float:
    """A learned player's own error in a move's loss, which grows with the columns' weights."""
    return _LEARNED_ERROR * max(kind.weight for kind in rules.kinds)


def grade_of(loss: float, wins_more: bool = False, as_good: float = AS_GOOD) -> Grade:
    if loss <= as_good:
        return Grade.BEST
    if wins_more:
        return Grade.FOR_THE_WIN
    return next((grade for grade, limit in _BELOW.items() if loss < limit), Grade.BLUNDER)
