"""What stands in each row of a sheet, for any seats side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rich.text import Text

from kockice.game.column import Column
from kockice.game.game import Game
from kockice.game.position import Option
from kockice.game.rows import RowKind, rows_of, sum_in
from kockice.game.sheet import Sheet
from kockice.rules.boxes import Box
from kockice.rules.ruleset import Place
from kockice.words.catalogue import Words

STROKE, OPEN = "—", "·"


@dataclass(frozen=True)
class DrawnRow:
    label: Text
    cells: dict[int, list[Text]]
    """For each seat, one for each of its columns."""
    key: str = ""
    why: Text = field(default_factory=Text)
    upper: bool = False


def sheet_rows(
    game: Game, seats: Sequence[int], words: Words, keys: Mapping[str, str] | None = None
) -> list[DrawnRow]:
    """Given the boxes' `keys`, it is a sheet in play, and shows what the dice would bring."""
    options = {option.box: option for option in game.options()} if keys else {}
    return [
        _box_row(game, seats, row.box, words, keys or {}, options)
        if row.box
        else _sum_row(game, seats, row.kind, words)
        for row in rows_of(game.rules)
    ]


def usable_places(game: Game) -> list[Place]:
    """Where the dice on the table may go. Without dice, as far as that is known."""
    if not game.awaits_move:
        return [game.called] if game.called else game.sheet.in_reach
    return game.sheet.allowed_places(game.dice, game.position.places())


def _sum_row(game: Game, seats: Sequence[int], kind: RowKind, words: Words) -> DrawnRow:
    label = words(f"terminal-{kind}", at=game.rules.bonus.at if game.rules.bonus else 0)
    cells = {seat: _sums(game.sheets[seat], kind) for seat in seats}
    style = "bold" if kind is RowKind.TOTAL else "italic"
    return DrawnRow(
        Text(label, style), cells, upper=kind in (RowKind.SUBTOTAL, RowKind.BONUS, RowKind.NUMBERS)
    )


def _sums(sheet: Sheet, kind: RowKind) -> list[Text]:
    if kind is RowKind.TOTAL:
        return [*[Text()] * (len(sheet.columns) - 1), Text(str(sheet.total), "bold")]
    return [_sum(column, kind) if sheet.told is None else Text() for column in sheet.columns]


def _sum(column: Column, kind: RowKind) -> Text:
    if kind is RowKind.BONUS:
        return _earned(column.bonus) if column.most_bonus else Text(STROKE)
    points = sum_in(column, kind)
    if kind is RowKind.EXTRA or points is None:
        return _earned(points or 0)
    return Text(str(points), "bold" if kind is RowKind.NUMBERS and column.bonus else "")


def _box_row(
    game: Game,
    seats: Sequence[int],
    box: Box,
    words: Words,
    keys: Mapping[str, str],
    options: Mapping[str, Option],
) -> DrawnRow:
    places = game.rules.places_of(box)
    offered = [options[place.id] for place in places if place.id in options]
    cells = {
        seat: [_cell(game, seat, place, options.get(place.id)) for place in places]
        for seat in seats
    }
    best = max(offered, key=lambda option: option.points + option.extra, default=None)
    why = Text(words.say(best.why), "" if best.points else "dim") if best else Text()
    usable = any(place in places for place in usable_places(game))
    label = Text(words.say(box.name), "" if usable or not keys else "dim")
    return DrawnRow(label, cells, keys.get(box.id, "") if usable else "", why, box.face is not None)


def _cell(game: Game, seat: int, place: Place, option: Option | None) -> Text:
    points = game.sheets[seat].columns[place.column].filled.get(place.box.id)
    if points is not None:
        return Text(str(points or STROKE))
    if seat == game.seat and place in (game.announced, game.called) and not game.finished:
        return Text(f"!{option.points if option else ''}", "bold reverse")
    if option and seat == game.seat:
        return Text(f"+{option.points}", "bold green" if option.points else "dim")
    return Text(OPEN, "dim")


def _earned(points: int) -> Text:
    return Text(str(points)) if points else Text(OPEN, "dim")
