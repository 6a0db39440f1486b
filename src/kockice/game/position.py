"""A player with dice on the table. All that needs to know the legal moves asks here."""

from dataclasses import dataclass, replace

from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown, keeps_within, read_dice, spell
from kockice.rules.errors import MoveError
from kockice.rules.kinds import Kind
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
    bound: Place | None = None
    """The box that was announced or called, in which the turn must end."""
    only_last: bool = False
    """The earlier throws are unknown, and so is whether a box was announced."""
    any_order: bool = False
    """As on paper, any open box may be written."""

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def big_general(self) -> bool:
        return self.rules.wins_outright(self.dice, self.how)

    @property
    def is_joker(self) -> bool:
        return any(each.is_joker(self.dice) and each.open_boxes for each in self.sheet.columns)

    @property
    def must_announce(self) -> bool:
        """Must the player announce before throwing again?"""
        return bool(self.announcements()) and self.sheet.must_announce and not self.any_order

    def as_last_throw(self) -> "Position":
        """Dice told as they lie are judged as a last throw, with nothing announced."""
        return self.as_throw(self.sheet.throws) if self.only_last else self

    def as_throw(self, throw: int) -> "Position":
        """Dice told as they lie, once the player has said which throw they are."""
        return replace(self, how=self.rules.how(throw, all_dice=self.how.served), only_last=False)

    def legal_moves(self) -> list[Move]:
        """The writes in the sheet's order, the announcements, then the keeps from the largest."""
        announcements = [Announce(place.box.id) for place in self.announcements()]
        return [*self.writes(), *announcements, *map(Keep, self.keeps())]

    def places(self) -> list[Place]:
        """Where the turn may end now, a joker's placing aside."""
        if self.bound or self.any_order:
            return [self.bound] if self.bound else self.sheet.open_places
        served = self.how.served and self.rules.served_need_no_announcing
        if self.how.throw == 1 or served or self.only_last or not self.rules.has_kinds:
            return self.sheet.in_reach
        return [place for place in self.sheet.in_reach if place.kind is not Kind.ANNOUNCED]

    def writes(self) -> list[Write]:
        return list(map(self._write, self.sheet.allowed_places(self.dice, self.places())))

    def announcements(self) -> list[Place]:
        if self.bound or self.how.throw != 1 or self.only_last or not self.rules.has_kinds:
            return []
        return [place for place in self.sheet.open_places if place.kind is Kind.ANNOUNCED]

    def keeps(self) -> tuple[Hand, ...]:
        is_last = self.only_last or self.how.throw >= self.sheet.throws
        return () if is_last or self.must_announce else keeps_within(self.dice)

    @property
    def why_no_throw(self) -> Phrase:
        if self.must_announce:
            return Phrase("core-must-announce")
        return Phrase("core-none-saved" if self.rules.saves_throws else "core-no-throws-left")

    def options(self) -> list[Option]:
        return [self._option(write) for write in self.writes()]

    def why_barred(self, place: Place) -> Phrase | None:
        """Why the turn may not end in an open box now, a joker's placing aside."""
        if place in self.places():
            return None
        return self.sheet.why_out_of_reach(place, self.bound) or Phrase("core-not-announced")

    def checked_keep(self, keep: Keep) -> Hand:
        """A keep's dice in rising order, if they may be kept."""
        if (kept := read_dice(keep.dice)) in self.keeps():
            return kept
        if not self.keeps():
            raise MoveError(self.why_no_throw)
        if kept == self.dice:
            raise MoveError(Phrase("core-keep-all"))
        raise MoveError(Phrase("core-keep-not-held", dice=spell(self.dice), kept=spell(kept)))

    def announced(self, told: Announce) -> Place:
        """The box that is meant, if it may be announced now."""
        place = self.sheet.open_place(announced_place(self.rules, told.box).id)
        if self.bound:
            raise MoveError(Phrase(f"core-bound-{self.bound.kind}", box=self.bound.name))
        if place not in self.announcements():
            raise MoveError(Phrase("core-announce-late"))
        return place

    def checked(self, told: Write) -> Write:
        """The legal write that is meant. Points and extra that were told must be its own."""
        place = self.sheet.open_place(told.box)
        if reason := self.why_barred(place):
            raise MoveError(reason)
        self.sheet.check_joker(place, self.dice, self.places())
        write = next((each for each in self._writes_in(place) if each.points == told.points), None)
        write = write or self._write(place)
        if told.points not in (None, write.points):
            blanks = {"dice": spell(self.dice), "box": place.name, "told": str(told.points)}
            reason = self._option(write).why
            raise MoveError(Phrase("core-wrong-points", points=write.points, why=reason, **blanks))
        if told.extra not in (None, write.extra):
            raise MoveError(Phrase("core-impossible-extra", extra=str(told.extra)))
        return write

    def _writes_in(self, place: Place) -> list[Write]:
        """Dice told as they lie may have come with any throw that doesn't serve."""
        is_open = self.only_last and not self.how.served
        hows = [how for how in self.rules.hows if not how.served] if is_open else []
        return [Write(place.id, *self.sheet.score(place, self.dice, how)) for how in hows]

    def _write(self, place: Place) -> Write:
        return Write(place.id, *self.sheet.score(place, self.dice, self.how))

    def _option(self, write: Write) -> Option:
        return option_of(self.rules, write, self.dice, self.how, self.sheet.is_locked(write.box))


def announced_place(rules: Rules, typed: str) -> Place:
    """The announced column's place, by a box's name with or without its column."""
    if Kind.ANNOUNCED not in rules.kinds:
        raise MoveError(Phrase("core-no-announced-column"))
    place = rules.place(typed if "/" in typed else f"{typed}/{Kind.ANNOUNCED}")
    if place.kind is not Kind.ANNOUNCED:
        raise MoveError(Phrase("core-announce-elsewhere", box=place.name))
    return place


def option_of(rules: Rules, write: Write, dice: Hand, how: HowThrown, is_locked: bool) -> Option:
    place, (points, extra) = rules.places[write.box], write.score
    if is_locked and place.box.needs:
        reason = Phrase("core-why-locked", box=rules.box(place.box.needs).name)
    elif points == (usual := place.box.score(dice, how)):
        reason = why(place.box, dice, how)
    elif usual:
        reason = Phrase(f"core-why-not-{place.kind}", best=place.box.best_value)
    else:
        reason = Phrase("core-why-joker")
    if extra:
        reason = Phrase("core-why-both", first=reason, second=Phrase("core-why-extra", extra=extra))
    return Option(write.box, points, extra, reason)
