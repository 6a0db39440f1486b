"""A chance in words."""

from kockice.rules.phrase import Phrase

ROUNDING = 1e-9


def percent(chance: float) -> Phrase:
    """A chance as a percentage, which is never 0% or 100% unless it is so."""
    if ROUNDING < chance < 0.01:
        return Phrase("coach-percent-under")
    if 0.99 < chance < 1 - ROUNDING:
        return Phrase("coach-percent-over")
    return Phrase("coach-percent", percent=round(100 * chance))
