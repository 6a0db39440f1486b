"""A part of a guide, in no language yet."""

from dataclasses import dataclass, field

from kockice.coach.percent import percent
from kockice.coach.review.slips import Slip
from kockice.rules.dice import Hand
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase

Said = Phrase | Name

FEWEST_SEEN = 50
"""Nothing is claimed of fewer cases."""


@dataclass(frozen=True)
class Topic:
    id: str
    claims: list[Phrase]
    table: list[list[Said]] = field(default_factory=list)
    """The first row has the heads."""
    throws: list[tuple[Hand, Phrase]] = field(default_factory=list)
    principles: list[Slip] = field(default_factory=list)
    """Each is stated against a kind of slip."""

    @property
    def heading(self) -> Phrase:
        return Phrase(f"guide-{self.id}")


def tenths(number: float) -> Phrase:
    return Phrase("guide-tenths", number=float(number))


def in_a_cell(chance: float) -> Phrase:
    """A percentage that is as short as a figure."""
    said = percent(chance)
    short = {"coach-percent-under": "<1%", "coach-percent-over": ">99%"}.get(said.id)
    return Phrase("guide-as-is", text=short) if short else said
