"""A player with dice on the table. All that needs to know the legal moves asks here."""

from dataclasses import dataclass

from kockice.game.moves import Keep, Move, Write
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown, keeps_within, spell
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.reasons import why
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Option:
    """A box that the dice may be written into, what they would bring there, and why."""

    box: str
    points: int
    extra: int
    why: Phrase


@dataclass(frozen=True)
class Position:
    sheet: Sheet
    dice: Hand
    how: HowThrown
    rivals: tuple[Sheet, ...] = ()
    """In the order in which they play after this turn."""

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def big_general(self) -> bool:
        return self.rules.wins_outright(self.dice, self.how)

    @property
    def is_joker(self) -> bool:
        return any(each.is_joker(self.dice) and each.open_boxes for each in self.sheet.columns)

    def legal_moves(self) -> list[Move]:
        """The writes in the sheet's order, then the keeps from the largest."""
        return [*self.writes(), *map(Keep, self.keeps())]

    def writes(self) -> list[Write]:
        return [self._write(place) for place in self.sheet.allowed_places(self.dice)]

    def keeps(self) -> tuple[Hand, ...]:
        return keeps_within(self.dice) if self.how.throw < self.rules.throws else ()

    def options(self) -> list[Option]:
        return [self._option(write) for write in self.writes()]

    def check_keep(self, keep: Keep) -> None:
        if keep.dice in self.keeps():
            return
        if not self.keeps():
            raise MoveError(Phrase("core-no-throws-left"))
        if keep.dice == self.dice:
            raise MoveError(Phrase("core-keep-all"))
        raise MoveError(Phrase("core-keep-not-held", dice=spell(self.dice), kept=spell(keep.dice)))

    def checked(self, told: Write) -> Write:
        """The legal write that is meant. Points and extra that were told must be its own."""
        place = self.sheet.allowed_place(told.box, self.dice)
        write = self._write(place)
        if told.points not in (None, write.points):
            blanks = {"dice": spell(self.dice), "box": place.name, "told": str(told.points)}
            reason = self._option(write).why
            raise MoveError(Phrase("core-wrong-points", points=write.points, why=reason, **blanks))
        if told.extra not in (None, write.extra):
            raise MoveError(Phrase("core-impossible-extra", extra=str(told.extra)))
        return write

    def _write(self, place: Place) -> Write:
        return Write(place.id, *self.sheet.score(place, self.dice, self.how))

    def _option(self, write: Write) -> Option:
        return option_of(self.rules, write, self.dice, self.how)


def option_of(rules: Rules, write: Write, dice: Hand, how: HowThrown) -> Option:
    box, (points, extra) = rules.places[write.box].box, write.score
    reason = why(box, dice, how) if points == box.score(dice, how) else Phrase("core-why-joker")
    if extra:
        reason = Phrase("core-why-both", first=reason, second=Phrase("core-why-extra", extra=extra))
    return Option(write.box, points, extra, reason)
