"""How good a move is, by the expected points that it gives away."""

from enum import StrEnum

from kockice.rules.phrase import Phrase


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
_BELOW = {Grade.GOOD: 0.5, Grade.INACCURACY: 2, Grade.MISTAKE: 5}


def grade_of(loss: float, wins_more: bool = False, error: float = 0) -> Grade:
    """An estimated loss is graded by what is left of it beyond the estimate's `error`."""
    if loss <= max(error, AS_GOOD):
        return Grade.BEST
    if wins_more:
        return Grade.FOR_THE_WIN
    return next((grade for grade, limit in _BELOW.items() if loss - error < limit), Grade.BLUNDER)
