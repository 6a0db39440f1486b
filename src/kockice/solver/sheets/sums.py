"""What each column's bonus and difference will bring, estimated.

Each open box is taken to end, on its own, as in those of the player's games that still had it open.
"""

from functools import lru_cache, reduce
from math import prod

import numpy as np

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.solver.arrays import bonuses_of, writes_of
from kockice.solver.lattice import Floats
from kockice.solver.results import SumsAfter
from kockice.solver.sheets.exact import Exact
from kockice.solver.sheets.habits import POINTS, habits_of
from kockice.solver.sheets.net import Net


@lru_cache(maxsize=8)
def sums_after(values: Exact | Net, sheet: Sheet) -> SumsAfter:
    rules, writes = sheet.rules, writes_of(sheet.rules)
    sums = SumsAfter(*np.zeros((2, rules.columns, len(writes.box) + 1)))
    if not (rules.bonus or rules.difference):
        return sums
    habits, left = habits_of(values), sheet.rounds_left - 1
    later = habits.endings[:, :, rules.rounds - left]
    for number, column in enumerate(sheet.columns):
        ends = {
            box.id: later[number, row] if points is None else np.eye(len(POINTS))[points]
            for row, (box, points) in enumerate(zip(rules.boxes, column.entries, strict=True))
            if box.face or (rules.difference and box in rules.difference.boxes)
        }
        for own, by_box in (
            (sums.bonus, _bonuses(column, ends)),
            (sums.difference, _differences(column, ends)),
        ):
            if by_box:
                own[number] = column.kind.weight * ends[min(by_box)] @ by_box[min(by_box)]
            for row, box in enumerate(each.id for each in rules.boxes):
                if box in by_box:
                    span = slice(*writes.first[row : row + 2])
                    own[number, span] = column.kind.weight * by_box[box][writes.points[span]]
        if rules.bonus and not rules.bonus.steps[1:]:
            whole = column.kind.weight * rules.bonus.points
            sums.bonus[number] = whole * habits.chased(
                number, sums.bonus[number] / whole, left / rules.rounds
            )
    return sums


def _bonuses(column: Column, ends: dict[str, Floats]) -> dict[str, Floats]:
    """For each number box, the bonus to expect by the points that it ends with."""
    boxes = [box.id for box in column.rules.boxes if box.face and column.rules.bonus]
    bonuses, by_box = bonuses_of(column.rules), {}
    for box in boxes:
        others = reduce(np.convolve, [ends[other] for other in boxes if other != box], np.ones(1))
        by_sum = bonuses.take(np.arange(len(others) + POINTS[-1]), mode="clip")
        by_box[box] = np.correlate(by_sum, others)
    return by_box


def _differences(column: Column, ends: dict[str, Floats]) -> dict[str, Floats]:
    """The same for the difference and its boxes."""
    if not (difference := column.rules.difference):
        return {}
    high, low, *times = (box.id for box in difference.boxes)
    gaps = (POINTS[:, None] - POINTS).clip(0) * (POINTS > 0)
    factor = prod(float(ends[box] @ POINTS) for box in times)
    by_box = {high: factor * gaps @ ends[low], low: factor * ends[high] @ gaps}
    return by_box | dict.fromkeys(times, POINTS * (ends[high] @ gaps @ ends[low]))
