"""The three things that happen in a game, and the turn that they make up."""

from dataclasses import dataclass, replace

from kockice.rules.dice import DICE, THROWS, Hand, holds, spell
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Throw:
    """All five dice as they lie after a throw. With `only_last`, the earlier ones are unknown."""

    dice: Hand
    only_last: bool = False


@dataclass(frozen=True)
class Keep:
    dice: Hand


@dataclass(frozen=True)
class Write:
    """Points and extra may be None where they follow from the dice; in a Turn they never are."""

    box: str
    points: int | None = None
    extra: int | None = None


Event = Throw | Keep | Write


@dataclass(frozen=True)
class Turn:
    """As much of a turn as is known. With real dice that may be the write alone."""

    throws: tuple[Hand, ...] = ()
    keeps: tuple[Hand, ...] = ()
    only_last: bool = False
    write: Write | None = None

    @property
    def dice(self) -> Hand:
        """The last throw; no dice before the first."""
        return self.throws[-1] if self.throws else ()

    @property
    def throw(self) -> int:
        """How many throws are spent."""
        return THROWS if self.only_last else len(self.throws)

    @property
    def kept(self) -> Hand | None:
        """The dice set aside for a throw that is still to come."""
        return self.keeps[-1] if self.keeps and len(self.keeps) == len(self.throws) else None

    @property
    def events(self) -> list[Event]:
        events: list[Event] = []
        for index, dice in enumerate(self.throws):
            events += [Throw(dice, self.only_last), *map(Keep, self.keeps[index : index + 1])]
        return [*events, self.write] if self.write else events

    def is_served(self, rules: Rules) -> bool:
        if self.only_last or not self.throws:
            return False
        return rules.serves(self.throw, self.keeps[self.throw - 2] if self.throw > 1 else ())

    def after_throw(self, throw: Throw) -> "Turn":
        if self.throw == THROWS:
            raise MoveError(Phrase("core-no-throws-left"))
        if self.throws and throw.only_last:
            raise MoveError(Phrase("core-only-last-alone"))
        if self.throws and self.kept is None:
            raise MoveError(Phrase("core-keep-first"))
        if self.kept and not holds(throw.dice, self.kept):
            blanks = {"dice": spell(throw.dice), "kept": spell(self.kept)}
            raise MoveError(Phrase("core-kept-dice-gone", **blanks))
        return replace(self, throws=(*self.throws, throw.dice), only_last=throw.only_last)

    def after_keep(self, keep: Keep) -> "Turn":
        if not self.throws or self.kept is not None:
            raise MoveError(Phrase("core-throw-first"))
        if self.throw == THROWS:
            raise MoveError(Phrase("core-no-throws-left"))
        if not holds(self.dice, keep.dice):
            blanks = {"dice": spell(self.dice), "kept": spell(keep.dice)}
            raise MoveError(Phrase("core-keep-not-held", **blanks))
        if len(keep.dice) == DICE:
            raise MoveError(Phrase("core-keep-all"))
        return replace(self, keeps=(*self.keeps, keep.dice))
