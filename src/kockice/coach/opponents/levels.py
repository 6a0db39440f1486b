"""The opponents' levels, and the mistakes that they may make."""

from dataclasses import dataclass

from kockice.rules.dice import Hand
from kockice.rules.errors import InputError
from kockice.rules.names import pick
from kockice.rules.phrase import Phrase


@dataclass(frozen=True)
class Level:
    """Draws among the plausible moves that lose at most `most_loss` points against the best.

    A move's weight is exp(-loss / temperature). At temperature 0 it plays the best move: for
    points, or with `to_win` for the chance of winning.
    """

    temperature: float
    most_loss: float
    to_win: bool = False


LEVELS = {
    "beginner": Level(temperature=4, most_loss=8),
    "casual": Level(temperature=1.5, most_loss=5),
    "expert": Level(temperature=0.5, most_loss=2),
    "perfect": Level(temperature=0, most_loss=0),
    "champion": Level(temperature=0, most_loss=0, to_win=True),
}

CLOSE_CALL = 1 / 3
"""While a throw is left, a slip loses at most this share of what the worst move would.

Late in a game so little is at stake that `most_loss` alone would let any move through.
"""


def read_level(typed: str) -> str:
    return pick(typed, dict.fromkeys(LEVELS, ()), "coach-unknown-level", InputError)


def level_name(level: str) -> Phrase:
    return Phrase(f"coach-level-{level}")


def is_plausible(hand: Hand, keep: Hand) -> bool:
    """People keep all the dice of one or two faces, or different dice towards a straight."""
    faces = set(keep)
    if len(faces) <= 2:
        return all(keep.count(face) == hand.count(face) for face in faces)
    return len(faces) == len(keep)
