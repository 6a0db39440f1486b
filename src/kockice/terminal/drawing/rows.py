"""What stands in each row of a sheet, for any seats side by side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rich.text import Text

from kockice.game.column import Column
from kockice.game.game import Game
from kockice.game.sheet import Option
from kockice.rules.boxes import Box
from kockice.rules.dice import DICE
from kockice.rules.ruleset import Place
from kockice.words.catalogue import Words

STROKE, OPEN = "—", "·"


@dataclass(frozen=True)
class Row:
    label: Text
    cells: dict[int, list[Text]]
    """For each seat, one for each of its columns."""
    key: str = ""
    why: Text = field(default_factory=Text)
    upper: bool = False


def sheet_rows(
    game: Game, seats: Sequence[int], words: Words, keys: Mapping[str, str] | None = None
) -> list[Row]:
    """Given the boxes' `keys`, it is a sheet in play, and shows what the dice would bring."""
    rules = game.rules
    options = {option.box: option for option in game.options()} if keys else {}

    def sums(label: str, cell: Callable[[Column], Text], upper: bool = False) -> Row:
        cells = {seat: [cell(column) for column in game.sheets[seat].columns] for seat in seats}
        return Row(Text(label, "italic"), cells, upper=upper)

    rows = [_box_row(game, seats, box, words, keys or {}, options) for box in rules.boxes]
    if rules.bonus:
        below = 1 + max(index for index, box in enumerate(rules.boxes) if box.face)
        rows[below:below] = [
            sums(words("terminal-subtotal"), lambda column: Text(str(column.upper_sum)), True),
            sums(words("terminal-bonus", at=rules.bonus.at), _bonus, True),
        ]
    if rules.joker and rules.joker.extra:
        rows.append(sums(words("terminal-extra"), lambda column: _earned(column.extra)))
    if rules.columns > 1:
        rows.append(sums(words("terminal-column-total"), lambda column: Text(str(column.total))))
    blanks = [Text()] * (rules.columns - 1)
    totals = {seat: [*blanks, Text(str(game.sheets[seat].total), "bold")] for seat in seats}
    return [*rows, Row(Text(words("terminal-total"), "bold"), totals)]


def _box_row(
    game: Game,
    seats: Sequence[int],
    box: Box,
    words: Words,
    keys: Mapping[str, str],
    options: Mapping[str, Option],
) -> Row:
    places = [place for place in game.rules.places.values() if place.box is box]
    offered = [options[place.id] for place in places if place.id in options]
    cells = {
        seat: [_cell(game, seat, place, options.get(place.id)) for place in places]
        for seat in seats
    }
    best = max(offered, key=lambda option: option.points + option.extra, default=None)
    why = Text(words.say(best.why), "" if best.points else "dim") if best else Text()
    usable = bool(offered) if options else any(map(game.sheet.is_open, places))
    label = Text(words.say(box.name), "" if usable or not keys else "dim")
    return Row(label, cells, keys.get(box.id, "") if usable else "", why, box.face is not None)


def _cell(game: Game, seat: int, place: Place, option: Option | None) -> Text:
    points = game.sheets[seat].columns[place.column].filled.get(place.box.id)
    if points is not None:
        return Text(str(points or STROKE))
    if option and seat == game.seat:
        return Text(f"+{option.points}", "bold green" if option.points else "dim")
    return Text(OPEN, "dim")


def _earned(points: int) -> Text:
    return Text(str(points)) if points else Text(OPEN, "dim")


def _bonus(column: Column) -> Text:
    """Crossed out as soon as it is out of reach."""
    most = column.upper_sum + DICE * sum(box.face or 0 for box in column.open_boxes)
    missed = column.rules.bonus is not None and most < column.rules.bonus.at
    return Text(STROKE) if missed else _earned(column.bonus)
