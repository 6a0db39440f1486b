"""The rows of a sheet from top to bottom, as the page, the terminal and the paper all draw them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from kockice.rules.boxes import Box
from kockice.rules.ruleset import Rules


class RowKind(StrEnum):
    BOX = "box"
    SUBTOTAL = "subtotal"
    BONUS = "bonus"
    EXTRA = "extra"
    COLUMN = "column"
    TOTAL = "total"


@dataclass(frozen=True)
class Row:
    kind: RowKind
    section: int
    """Counts the runs of number boxes and of figures. A sum belongs to the run above it."""
    box: Box | None = None


def rows_of(rules: Rules) -> list[Row]:
    last_number = [box for box in rules.boxes if box.face][-1:]
    rows = []
    for section, (_, boxes) in enumerate(groupby(rules.boxes, key=lambda box: not box.face)):
        for box in boxes:
            rows.append(Row(RowKind.BOX, section, box))
            if rules.bonus and box in last_number:
                rows += [Row(RowKind.SUBTOTAL, section), Row(RowKind.BONUS, section)]
    at_the_foot = {
        RowKind.EXTRA: rules.joker and rules.joker.extra,
        RowKind.COLUMN: rules.columns > 1,
        RowKind.TOTAL: True,
    }
    return rows + [Row(kind, section) for kind, shown in at_the_foot.items() if shown]
