"""The rows of a sheet from top to bottom, as the page, the terminal and the paper all draw them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import groupby

from kockice.game.column import Column
from kockice.rules.boxes import Box
from kockice.rules.ruleset import Rules


class RowKind(StrEnum):
    BOX = "box"
    SUBTOTAL = "subtotal"
    BONUS = "bonus"
    NUMBERS = "numbers"
    """The number boxes with their bonus, on a sheet with a difference."""
    DIFFERENCE = "difference"
    FIGURES = "figures"
    EXTRA = "extra"
    COLUMN = "column"
    TOTAL = "total"


@dataclass(frozen=True)
class Row:
    kind: RowKind
    section: int
    """Counts the runs of boxes that are added up together. A sum belongs to the run above it."""
    box: Box | None = None


def rows_of(rules: Rules) -> list[Row]:
    last = {_sum_of(rules, box): box for box in rules.boxes}
    rows = []
    for section, (kind, boxes) in enumerate(groupby(rules.boxes, partial(_sum_of, rules))):
        for box in boxes:
            rows.append(Row(RowKind.BOX, section, box))
            if box is last[kind] and rules.difference:
                rows.append(Row(kind, section))
            elif box is last[kind] and rules.bonus and box.face:
                rows += [Row(RowKind.SUBTOTAL, section), Row(RowKind.BONUS, section)]
    is_weighted = any(kind.weight > 1 for kind in rules.kinds)
    at_the_foot = {
        RowKind.EXTRA: rules.joker and rules.joker.extra,
        RowKind.COLUMN: rules.columns > 1 and (is_weighted or not rules.difference),
        RowKind.TOTAL: True,
    }
    return rows + [Row(kind, section) for kind, shown in at_the_foot.items() if shown]


def sum_in(column: Column, kind: RowKind) -> int | None:
    """What stands in one of the rows that nobody writes. None while it is not known."""
    return {
        RowKind.SUBTOTAL: column.upper_sum,
        RowKind.BONUS: column.bonus,
        RowKind.NUMBERS: column.upper_sum + column.bonus,
        RowKind.DIFFERENCE: column.difference,
        RowKind.FIGURES: column.figures_sum,
        RowKind.EXTRA: column.extra,
    }.get(kind, column.total)


def _sum_of(rules: Rules, box: Box) -> RowKind:
    if box.face:
        return RowKind.NUMBERS
    is_apart = rules.difference and box in rules.difference.boxes
    return RowKind.DIFFERENCE if is_apart else RowKind.FIGURES
