"""How the final total is spread on a sheet without a points table.

The mean is the sheet's expected total. Each open box swings it as a turn that aims at that box
would, with the column's other open boxes at their usual values. The swings are added up as if they
were independent, and many of them are taken for a normal curve.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce

import numpy as np

from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.boxes import Box
from kockice.rules.ruleset import Place
from kockice.solver.arrays import writes_of
from kockice.solver.lattice import CLOSED, Floats
from kockice.solver.turn.aiming import aim_at
from kockice.solver.winning import Rivals

FEW = 8
"""So many open boxes are added up one by one."""
_DEVIATIONS = 5


def final_total(sheet: Sheet, expected: float) -> Floats:
    """[total]: its chance."""
    return around(expected, swing_of(sheet, sheet.open_places))


def around(expected: float, swing: Floats) -> Floats:
    least = round(expected - mean_of(swing))
    return np.pad(swing, (max(least, 0), 0))


def swing_of(sheet: Sheet, places: Iterable[Place]) -> Floats:
    """The chances of what these open boxes bring, counted from the least."""
    swings = [_swings(sheet.columns[place.column], sheet.throws)[place.box] for place in places]
    if len(swings) <= FEW:
        return reduce(np.convolve, [chances for chances, _ in swings], np.ones(1))
    return normal_swing(sum(variance for _, variance in swings))


def normal_swing(variance: float) -> Floats:
    deviation = np.sqrt(variance) + 0.1
    reach = round(_DEVIATIONS * deviation)
    curve: Floats = np.exp(-((np.arange(-reach, reach + 1) / deviation) ** 2) / 2)
    return curve / float(curve.sum())


def mean_of(swing: Floats) -> float:
    return float(swing @ np.arange(len(swing)))


def variance_of(swing: Floats) -> float:
    return float(swing @ (np.arange(len(swing)) - mean_of(swing)) ** 2)


@lru_cache(maxsize=512)
def _swings(column: Column, throws: int) -> dict[Box, tuple[Floats, float]]:
    """Each open box's swing, with its variance."""
    aims = {box: aim_at(column.rules, box, column.kind, throws) for box in column.open_boxes}
    usual = column
    for box, aim in aims.items():
        usual = usual.write(box, Score(aim.values[int(aim.chances.cumsum().searchsorted(0.5))]))
    swings = {}
    for box, aim in aims.items():
        likely = np.flatnonzero(aim.chances > 1e-3)
        totals = np.array([usual.write(box, Score(aim.values[each])).total for each in likely])
        chances = (
            np.bincount(totals - totals.min(), aim.chances[likely]) / aim.chances[likely].sum()
        )
        swings[box] = chances, variance_of(chances)
    return swings


def winning_curve(rivals: Rivals, shares: Floats, swing: Floats) -> tuple[Floats, Floats]:
    """Expected totals, and the chance of winning with each while this swing is to come."""
    padded = np.r_[np.zeros(len(swing)), shares, np.ones(len(swing))]
    chances = rivals.with_outright(np.correlate(padded, swing))
    return np.arange(len(chances), dtype=np.float64) + (mean_of(swing) - len(swing)), chances


def chances_for_totals(sheet: Sheet, rivals: Rivals, totals: Floats) -> Floats:
    """From the expected total after each write, the chance of winning after it."""
    shares, first = rivals.shares(0), writes_of(sheet.rules).first

    def curve(without: Place) -> tuple[Floats, Floats]:
        rest = swing_of(sheet, (place for place in sheet.open_places if place != without))
        return winning_curve(rivals, shares, rest)

    chances = np.interp(totals, *curve(sheet.open_places[0]))
    for place in sheet.open_places[1:] if sheet.rounds_left <= FEW + 1 else ():
        box = sheet.rules.boxes.index(place.box)
        own = np.s_[..., place.column, first[box] : first[box + 1]]
        chances[own] = np.interp(totals[own], *curve(place))
    return np.where(totals > CLOSED, chances, CLOSED)
