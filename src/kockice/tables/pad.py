"""What the writer of a score pad may do at a table. Each is one step of undo."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from kockice.game.moves import Extra, Write
from kockice.game.players import read_name
from kockice.rules.errors import InputError, MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.table import Correction, Seat, Table

AnyTable = TypeVar("AnyTable", bound=Table)


def is_rewriting(table: Table, seat: int, box: str) -> bool:
    """Is this player's game over, but with this box emptied by a mend?"""
    game, mended = table.game, [each.was.box for each in table.corrections if each.seat == seat]
    if not (mended and (game.finished or seat in game.resigned)):
        return False
    place = game.rules.place(box)
    return place.id in mended and game.sheets[seat].is_open(place)


def check_big_general(before: Table, after: Table) -> None:
    """A Big General needs a turn, so a mend may not fill or remove the last open box."""
    name = before.game.players[before.game.seat]
    is_full = not any(sheet.rounds_left for sheet in after.game.sheets)
    if before.game.big_general and is_full and name in after.game.players:
        raise MoveError(Phrase("core-big-general-stands", name=name))


def write(table: AnyTable, seat: int, told: Write) -> AnyTable:
    enter = table.pad.insert if is_rewriting(table, seat, told.box) else table.pad.write
    return table.moved_to(enter(seat, told), seat)


def erase(table: AnyTable, seat: int, box: str) -> AnyTable:
    number = table.pad.number_of(seat, box)
    made = Correction(seat, table.pad.entries[number].write, seat, None)
    erased = table.entered(table.pad.erase(number), seat, _about("erasure", table, seat, box))
    return replace(erased, corrections=(*table.corrections, made))


def mend(table: AnyTable, seat: int, box: str, to_seat: int, told: Write) -> AnyTable:
    """An entry that is moved onto another, with its own points, changes places with that one."""
    old, numbers = table.pad, [table.pad.number_of(seat, box)]
    if told.points is None and not old.sheets[to_seat].is_open(old.rules.place(told.box)):
        numbers = list(dict.fromkeys([*numbers, old.number_of(to_seat, told.box)]))
    new = old.swap(*numbers) if numbers[1:] else old.mend(numbers[0], to_seat, told)
    pairs = ((old.entries[number], new.entries[number]) for number in reversed(numbers))
    made = [Correction(was.seat, was.write, now.seat, now.write) for was, now in pairs]
    mended = table.entered(new, seat, _about("correction", table, seat, box))
    return replace(mended, corrections=(*table.corrections, *made))


def set_extra(table: AnyTable, extra: Extra) -> AnyTable:
    change = Phrase("undone-extra", name=table.game.players[extra.seat])
    return table.entered(table.pad.set_extra(extra), extra.seat, change)


def add_player(table: AnyTable, name: str, holder: str | None = None) -> AnyTable:
    seats = (*table.seats, Seat(read_name(name), holder))
    return _reseated(
        table, [*range(len(table.seats)), None], seats, Phrase("undone-added", name=seats[-1].name)
    )


def rename_player(table: AnyTable, seat: int, name: str) -> AnyTable:
    seats = list(table.seats)
    seats[seat] = replace(seats[seat], name=read_name(name))
    return _reseated(
        table, range(len(seats)), tuple(seats), Phrase("undone-renamed", name=seats[seat].name)
    )


def remove_player(table: AnyTable, seat: int) -> AnyTable:
    staying = [other for other in range(len(table.seats)) if other != seat]
    change = Phrase("undone-removed", name=table.seats[seat].name)
    return _reseated(table, staying, tuple(table.seats[each] for each in staying), change)


def reorder_players(table: AnyTable, order: Sequence[int]) -> AnyTable:
    if sorted(order) != list(range(len(table.seats))):
        raise InputError(Phrase("core-not-an-order"))
    return _reseated(
        table, order, tuple(table.seats[each] for each in order), Phrase("undone-order")
    )


def _about(change: str, table: Table, seat: int, box: str) -> Phrase:
    game = table.game
    return Phrase(f"undone-{change}", name=game.players[seat], box=game.rules.place(box).name)


def _reseated(
    table: AnyTable, old: Sequence[int | None], seats: tuple[Seat, ...], change: Phrase
) -> AnyTable:
    pad = table.pad.reseat(old, [str(seat.name) for seat in seats])
    corrections = tuple(
        replace(each, seat=old.index(each.seat), to_seat=old.index(each.to_seat))
        for each in table.corrections
        if each.seat in old and each.to_seat in old
    )
    return replace(table.entered(pad, None, change, seats), corrections=corrections)
