"""What happens in a game: the dice are thrown, and a player keeps, announces or writes."""

from dataclasses import dataclass
from typing import NamedTuple

from kockice.rules.dice import Hand


class Score(NamedTuple):
    """What a write brings: the box's points, and the extra for a further five alike."""

    points: int
    extra: int = 0


@dataclass(frozen=True)
class Throw:
    """All the dice as they lie after a throw. With `only_last`, the earlier ones are unknown."""

    dice: Hand
    only_last: bool = False
    served: bool = False
    """With `only_last`: it is known all the same that the throw served."""


@dataclass(frozen=True)
class Keep:
    dice: Hand


@dataclass(frozen=True)
class Announce:
    """Binds the turn to this box of the announced column."""

    box: str


@dataclass(frozen=True)
class Write:
    """A player may leave out points and extra that follow from the dice. The game fills them in."""

    box: str
    points: int | None = None
    extra: int | None = None

    @property
    def score(self) -> Score:
        return Score(self.points or 0, self.extra or 0)


@dataclass(frozen=True)
class TurnTo:
    """The turn goes to this seat, whichever was due."""

    seat: int


@dataclass(frozen=True)
class Extra:
    """A sheet's row of extras is set: in one column, or with none named for the whole sheet."""

    seat: int
    points: int
    column: int | None = None


@dataclass(frozen=True)
class Total:
    """A player's whole result, where no boxes were kept."""

    seat: int
    points: int


@dataclass(frozen=True)
class Resign:
    seat: int


@dataclass(frozen=True)
class End:
    """The game stops as it stands."""


Move = Keep | Announce | Write
Step = Throw | Move
"""A part of a turn."""
Event = Step | TurnTo | Extra | Total | Resign | End
