"""The score pad's commands: writing for anybody, mending entries, and changing the players."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache

from kockice.game.game import Game
from kockice.game.moves import End, Write
from kockice.game.turnline import read_extra
from kockice.rules.alphabets import fold
from kockice.rules.errors import InputError, MoveError
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place
from kockice.tables import pad
from kockice.tables.table import Table
from kockice.terminal.playing.moves import after_line, box_named, read_entry
from kockice.terminal.playing.tags import with_bots
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES

Keys = Mapping[str, str]


class Mend(StrEnum):
    FIX = "fix"
    MOVE = "move"
    ERASE = "erase"
    ADD = "add"
    RENAME = "rename"
    REMOVE = "remove"
    ORDER = "order"
    END = "end"


def after_pad_line(table: Table, typed: str, keys: Keys) -> Table:
    word, _, rest = typed.partition(" ")
    is_box = box_named(table.game, word, keys) or box_named(table.game, typed, keys)
    if not is_box and (mend := _verbs().get(fold(word) if word.isalpha() else "")):
        mended = _mended(table, mend, rest.strip(), keys)
        if mended.seats is table.seats:
            return mended
        tags = with_bots(mended.game, mended.seats).tags
        return replace(mended, history=replace(mended.pad, tags=tags))
    seat, move = _addressed(table, typed)
    if extra := read_extra(table.game.rules, _latest(table) if seat is None else seat, move):
        return pad.set_extra(table, extra)
    if table.corrections and (table.game.finished or seat in table.game.resigned):
        seat = table.corrections[-1].seat if seat is None else seat
        return pad.write(table, seat, _entry(table.game, seat, move, keys, filled=False)[1])
    if seat is None and table.opponent:
        raise MoveError(Phrase("play-computer-next", name=table.game.players[table.game.seat]))
    if seat in (None, table.game.seat):
        return after_line(table, move, keys)
    assert seat is not None
    moved = after_line(replace(table, history=table.pad.at_turn_of(seat)), move, keys)
    return table.moved_to(moved.history, seat)


def _mended(table: Table, mend: Mend, typed: str, keys: Keys) -> Table:
    first, arrow, second = (part.strip() for part in typed.replace("->", ">").partition(">"))
    if bool(typed) == (mend is Mend.END) or bool(arrow) != (mend in (Mend.MOVE, Mend.RENAME)):
        raise InputError(Phrase("play-mend-how", example=Phrase(f"play-mend-{mend}-example")))
    match mend:
        case Mend.FIX | Mend.MOVE | Mend.ERASE:
            return _mended_entry(table, mend, first, second, keys)
        case Mend.ADD:
            return pad.add_player(table, typed)
        case Mend.RENAME:
            return pad.rename_player(table, _seat(table.game, first), second)
        case Mend.REMOVE:
            return pad.remove_player(table, _seat(table.game, typed))
        case Mend.ORDER:
            names = typed.split("," if "," in typed else None)
            return pad.reorder_players(table, [_seat(table.game, name) for name in names])
        case Mend.END:
            return table.entered(table.pad.play(End()), None, Phrase("undone-end"))


def _mended_entry(table: Table, mend: Mend, typed: str, target: str, keys: Keys) -> Table:
    seat, entry = _addressed(table, typed)
    seat = _latest(table) if seat is None else seat
    place, told = _entry(table.game, seat, entry, keys, filled=True)
    if mend is Mend.ERASE:
        return pad.erase(table, seat, place.id)
    if mend is Mend.FIX and told.points is None:
        raise InputError(Phrase("play-mend-how", example=Phrase("play-mend-fix-example")))
    to_seat, to = _addressed(table, target)
    if to_seat is None and to and not box_named(table.game, re.sub(r"[\d /+]+$", "", to), keys):
        to_seat, to = _person(table, to), ""
    to_seat = seat if to_seat is None else to_seat
    if to:
        _, told = _entry(table.game, to_seat, to, keys, filled=False)
    return pad.mend(table, seat, place.id, to_seat, told)


def _entry(game: Game, seat: int, typed: str, keys: Keys, *, filled: bool) -> tuple[Place, Write]:
    """The column may go unsaid where only one has that box filled, or open."""
    places, points, extra = read_entry(game, typed, keys)
    sheet = game.sheets[seat]
    fitting = [place for place in places if sheet.is_open(place) != filled] or places[:1]
    if len(fitting) > 1:
        raise InputError(Phrase("play-which-column", choices=Either(each.id for each in fitting)))
    return fitting[0], Write(fitting[0].id, points, extra)


def _addressed(table: Table, typed: str) -> tuple[int | None, str]:
    """The seat named before a colon, if one is, and the rest."""
    name, colon, rest = typed.rpartition(":")
    return (_person(table, name), rest.strip()) if colon and name else (None, typed)


def _latest(table: Table) -> int:
    """The seat of the person who wrote last, whom a mend is for unless a name is given."""
    seats = (turn.seat for turn in reversed(table.game.turns) if not table.seats[turn.seat].bot)
    return next(seats, table.game.seat)


def _person(table: Table, typed: str) -> int:
    seat = _seat(table.game, typed)
    if table.seats[seat].bot:
        raise MoveError(Phrase("play-computers-sheet", name=table.game.players[seat]))
    return seat


def _seat(game: Game, typed: str) -> int:
    """A seat by its name, or by as much of its beginning as tells it from the others."""
    name = typed.strip()
    if name in game.players:
        return game.players.index(name)
    folded = [fold(each) for each in game.players]
    for fits in (str.__eq__, str.startswith):
        seats = [at for at, each in enumerate(folded) if fits(each, fold(name))]
        if fold(name) and len(seats) == 1:
            return seats[0]
    raise InputError(Phrase("play-which-player", typed=name, known=Either(game.players)))


@cache
def _verbs() -> dict[str, Mend]:
    return {
        fold(spelling): mend
        for language in LANGUAGES
        for mend in Mend
        for spelling in Words(language)(f"play-mend-{mend}").split()
    }
