"""One player's turn: its throws, the keeps between them, and the write that ends it."""

from dataclasses import dataclass, field, replace

from kockice.game.moves import Announce, Keep, Step, Throw, Write
from kockice.rules.dice import Hand, HowThrown, holds, spell
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Turn:
    """As much of a turn as is known. With real dice that may be the write alone."""

    seat: int
    throws: tuple[Hand, ...] = ()
    keeps: tuple[Hand, ...] = ()
    only_last: bool = False
    served: bool = False
    """With `only_last`: that throw served, whichever it was."""
    write: Write | None = None
    announced: str | None = None
    stand_in: bool = field(default=False, compare=False)
    """The computer decided in it for a person."""

    @property
    def dice(self) -> Hand:
        """The last throw; no dice before the first."""
        return self.throws[-1] if self.throws else ()

    @property
    def kept(self) -> Hand | None:
        """The dice set aside for a throw that is still to come."""
        return self.keeps[-1] if self.keeps and len(self.keeps) == len(self.throws) else None

    @property
    def thrown(self) -> int:
        """How many throws it has had, or 0 if that is not known."""
        return 0 if self.only_last else len(self.throws)

    @property
    def threw_all_dice(self) -> bool:
        """Is it known that no die was kept before the last throw?"""
        throw = len(self.throws)
        return self.served if self.only_last else throw < 2 or not self.keeps[throw - 2]

    @property
    def events(self) -> list[Step]:
        events: list[Step] = []
        for index, dice in enumerate(self.throws):
            events.append(Throw(dice, self.only_last, self.served))
            if self.announced and not index:
                events.append(Announce(self.announced))
            events += map(Keep, self.keeps[index : index + 1])
        return [*events, self.write] if self.write else events

    def how(self, rules: Rules) -> HowThrown:
        """How the latest throw came. Before the first, its number is 0."""
        if self.served:
            return rules.how(1)
        if self.only_last or not self.throws:
            return HowThrown(rules.throws if self.only_last else 0, served=False)
        return rules.how(len(self.throws), self.threw_all_dice)

    def after_throw(self, throw: Throw) -> "Turn":
        if self.throws and throw.only_last:
            raise MoveError(Phrase("core-only-last-alone"))
        if self.throws and self.kept is None:
            raise MoveError(Phrase("core-keep-first"))
        if self.kept and not holds(throw.dice, self.kept):
            blanks = {"dice": spell(throw.dice), "kept": spell(self.kept)}
            raise MoveError(Phrase("core-kept-dice-gone", **blanks))
        throws = (*self.throws, throw.dice)
        return replace(self, throws=throws, only_last=throw.only_last, served=throw.served)
