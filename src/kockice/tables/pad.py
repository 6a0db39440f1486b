"""What the writer of a score pad may do at a table. Each is one step of undo."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from kockice.game import pad
from kockice.game.moves import Extra, Write
from kockice.game.players import read_name
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.table import Correction, Seat, Table

AnyTable = TypeVar("AnyTable", bound=Table)


def write(table: AnyTable, seat: int, told: Write) -> AnyTable:
    return table.moved_to(pad.write(table.game, seat, told), seat)


def erase(table: AnyTable, seat: int, box: str) -> AnyTable:
    _, was = pad.entry_in(table.game, seat, box)
    erased = table.entered(
        pad.erase(table.game, seat, box), seat, _about("erasure", table, seat, box)
    )
    return replace(erased, corrections=(*table.corrections, Correction(seat, was, seat, None)))


def mend(table: AnyTable, seat: int, box: str, to_seat: int, told: Write) -> AnyTable:
    game = pad.mend(table.game, seat, box, to_seat, told)
    was, now = pad.entry_in(table.game, seat, box)[1], pad.entry_in(game, to_seat, told.box)[1]
    corrections = (*table.corrections, Correction(seat, was, to_seat, now))
    return replace(
        table.entered(game, seat, _about("correction", table, seat, box)), corrections=corrections
    )


def set_extra(table: AnyTable, extra: Extra) -> AnyTable:
    change = Phrase("undone-extra", name=table.game.players[extra.seat])
    return table.entered(pad.set_extra(table.game, extra), extra.seat, change)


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
    game = pad.reseat(table.game, old, [str(seat.name) for seat in seats])
    corrections = tuple(
        replace(each, seat=old.index(each.seat), to_seat=old.index(each.to_seat))
        for each in table.corrections
        if each.seat in old and each.to_seat in old
    )
    return replace(table.entered(game, None, change, seats), corrections=corrections)
