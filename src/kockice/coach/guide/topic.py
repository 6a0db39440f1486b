"""A part of a guide, in no language yet."""

from dataclasses import dataclass, field

from kockice.rules.dice import Hand
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase

Said = Phrase | Name


@dataclass(frozen=True)
class Topic:
    id: str
    claims: list[Phrase]
    table: list[list[Said]] = field(default_factory=list)
    """The first row has the heads."""
    throws: list[tuple[Hand, Phrase]] = field(default_factory=list)

    @property
    def heading(self) -> Phrase:
        return Phrase(f"guide-{self.id}")


def tenths(number: float) -> Phrase:
    return Phrase("guide-tenths", number=float(number))
