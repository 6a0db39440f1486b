"""A score pad's entries, and the extras that follow from them.

An entry's points are the writer's word. Its extra depends on the rest of the sheet, and so is
worked out again after each mend.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from kockice.game.column import joker_values
from kockice.game.game import call_after, next_turn
from kockice.game.moves import Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Entry:
    seat: int
    write: Write
    thrown: Turn = Turn(0)  # noqa: RUF009 (It is frozen.)
    """As much of its dice as was told."""
    extra_due: bool | None = None
    """True if five alike made it, so that a mended sheet gives its extra back. False if the
    writer said that it has none."""

    @cached_property
    def turn(self) -> Turn:
        return replace(self.thrown, seat=self.seat, write=self.write)

    @property
    def without_extra(self) -> "Entry":
        return replace(self, write=replace(self.write, extra=0), extra_due=False)

    def moved(self, seat: int, box: str, sheet: Sheet) -> "Entry":
        """The entry with its points in another place, which must be open on that sheet."""
        write = sheet.as_on_a_card(Write(box, self.write.points))
        return Entry(seat, write, self.thrown, True if self.write.extra else self.extra_due)


def settled(rules: Rules, seats: int, entries: Sequence[Entry]) -> tuple[tuple[Entry, ...], bool]:
    """The entries with the extras that are due, and whether they make an orderly game."""
    places, joker_box = rules.places, rules.joker.box if rules.joker else None
    earning = {
        (each.seat, places[each.write.box].column)
        for each in entries
        if places[each.write.box].box == joker_box and each.write.points
    }
    sheets, done, orderly = [Sheet.blank(rules)] * seats, list[Entry](), True
    for told in entries:
        seat, place = told.seat, places[told.write.box]
        called = call_after(done[-1].turn if done else None, seat, sheets)
        entry, is_legal = _settled(told, sheets[seat], called, (seat, place.column) in earning)
        orderly &= is_legal and seat == next_turn(sheets, frozenset()).seat
        sheets[seat] = sheets[seat].write(place, entry.write.score, entry.turn.thrown)
        done.append(entry)
    return tuple(done), orderly


def _settled(entry: Entry, sheet: Sheet, called: Place | None, earns: bool) -> tuple[Entry, bool]:
    """The entry on the sheet before it, and whether it is legal. Dice that don't fit are lost."""
    rules, plain = sheet.rules, replace(entry.write, extra=None)
    due = True if entry.write.extra else entry.extra_due
    if entry.thrown.dice and due is not False:
        with suppress(MoveError):
            write, is_legal = _by_its_dice(entry.thrown, plain, sheet, called)
            if write.extra or not (earns and due):
                return replace(entry, write=write, extra_due=due), is_legal
    extra = 0 if due is False else None
    if due and earns and plain.points in joker_values(rules, rules.places[plain.box].box):
        extra = rules.joker.extra if rules.joker else 0
    try:
        write, is_legal = sheet.checked(replace(plain, extra=extra), called), True
    except MoveError:
        write, is_legal = replace(plain, extra=extra or 0), False
    return Entry(entry.seat, write, Turn(0, stand_in=entry.thrown.stand_in), due), is_legal


def _by_its_dice(turn: Turn, told: Write, sheet: Sheet, called: Place | None) -> tuple[Write, bool]:
    """The turn's write on this sheet, and whether the columns' rules would have allowed it."""
    if len(turn.throws) > sheet.throws and not sheet.rules.saves_throws:
        raise MoveError(Phrase("core-no-throws-left"))
    announced = announced_place(sheet.rules, turn.announced) if turn.announced else None
    how = turn.how(sheet.rules)
    position = Position(sheet, turn.dice, how, (), called or announced, turn.only_last)
    write = replace(position, bound=announced, any_order=True).checked(told)
    unannounced = turn.keeps and sheet.must_announce and not position.bound
    return write, not (unannounced or position.why_barred(sheet.rules.places[write.box]))
