"""A sheet with its sums as plain data, for a table, a position and a review alike."""

from kockice.answers.forms import ColumnState, SheetState
from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.rules.dice import DICE


def sheet_state(sheet: Sheet) -> SheetState:
    columns = list(map(column_state, sheet.columns))
    return {"boxes": sheet.boxes, "bonus": sheet.bonus, "total": sheet.total, "columns": columns}


def column_state(column: Column) -> ColumnState:
    """`ahead` compares the number boxes with their even shares of the sum that the bonus needs."""
    upper, needed = column.upper_sum, column.rules.bonus.at if column.rules.bonus else 0
    faces = sum(box.face or 0 for box in column.rules.boxes)
    open_faces = sum(box.face or 0 for box in column.open_boxes)
    return {
        "upper": upper,
        "bonus": column.bonus,
        "extra": column.extra,
        "total": column.total,
        "missing": max(needed - upper, 0),
        "reachable": bool(needed) and upper + DICE * open_faces >= needed,
        "ahead": upper - round(needed * (1 - open_faces / faces)) if needed and faces else 0,
    }
