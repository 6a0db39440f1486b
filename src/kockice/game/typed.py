"""Sheets and positions as people type them: ones=3,pair=0."""

import re
from collections.abc import Sequence

from kockice.game.players import MOST_PLAYERS
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.dice import HowThrown
from kockice.rules.errors import InputError, MoveError, blaming
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place, Rules


def read_sheet(rules: Rules, typed: str) -> Sheet:
    """Extras for further five alike are a part of their own, +100, and so are saved throws, *2."""
    entries, extra, saved = [], 0, 0
    for part in filter(None, map(str.strip, typed.split(","))):
        box, _, points = (side.strip() for side in part.rpartition("="))
        if box and re.fullmatch(r"-?\d{1,9}", points):
            entries.append((box, int(points)))
        elif re.fullmatch(r"\+\d{1,9}", part):
            extra += int(part)
        elif re.fullmatch(r"\*\d{1,9}", part):
            saved = int(part[1:])
        else:
            raise InputError(Phrase("core-not-an-entry", typed=part))
    return Sheet.of(rules, entries, extra).with_saved(saved)


def write_sheet(sheet: Sheet) -> str:
    parts = [f"{box}={points}" for box, points in sheet.boxes.items()]
    marked = {"+": sheet.extra, "*": sheet.saved}
    return ",".join([*parts, *(f"{mark}{count}" for mark, count in marked.items() if count)])


def read_rivals(rules: Rules, typed: Sequence[str]) -> list[Sheet]:
    if len(typed) >= MOST_PLAYERS:
        raise InputError(Phrase("core-player-count", most=MOST_PLAYERS))
    rivals = []
    for number, sheet in enumerate(typed, start=1):
        with blaming("coach-at-rival", number=number):
            rivals.append(read_sheet(rules, sheet))
    return rivals


def read_position(
    sheet: Sheet,
    dice: str,
    throw: int,
    all_dice: bool,
    rivals: Sequence[Sheet],
    bound: Place | None = None,
) -> Position:
    """`all_dice`: no die was kept before this throw."""
    hand, how = sheet.rules.read_hand(dice), read_how(sheet, throw, all_dice)
    if not sheet.rounds_left:
        raise MoveError(Phrase("coach-full-sheet"))
    for number, rival in enumerate(rivals, start=1):
        with blaming("coach-at-rival", number=number):
            _check_pace(sheet, rival)
    in_order = sorted(rivals, key=lambda rival: -rival.rounds_left)
    if sheet.must_announce and throw > 1 and not bound:
        raise MoveError(Phrase("coach-what-was-announced"))
    return Position(sheet, hand, how, tuple(in_order), bound)


def read_bound(sheet: Sheet, announced: str | None, called: str | None) -> Place | None:
    """The box to which a turn is bound, if either is named."""
    if announced and called:
        raise InputError(Phrase("coach-announced-or-called"))
    if called and Kind.CALLED not in sheet.rules.kinds:
        raise InputError(Phrase("core-no-called-column"))
    if called:
        return sheet.open_place(f"{called.partition('/')[0]}/{Kind.CALLED}")
    return sheet.open_place(announced_place(sheet.rules, announced).id) if announced else None


def read_how(sheet: Sheet, throw: int, all_dice: bool = False) -> HowThrown:
    if sheet.rules.saves_throws and throw > sheet.throws:
        raise InputError(Phrase("coach-few-saved", typed=str(throw), saved=sheet.saved))
    if not 1 <= throw <= sheet.throws:
        throws = Either(range(1, sheet.throws + 1))
        raise InputError(Phrase("coach-no-such-throw", typed=str(throw), known=throws))
    return sheet.rules.how(throw, all_dice)


def _check_pace(sheet: Sheet, rival: Sheet) -> None:
    """A rival who sits after the player has filled as many boxes, and one before has one more."""
    own, filled = len(sheet.boxes), len(rival.boxes)
    if filled not in (own, own + 1):
        raise MoveError(Phrase("coach-rival-pace", filled=filled, same=own, more=own + 1))
