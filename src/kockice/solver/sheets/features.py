"""The features of a sheet, by number, and what each is worth by simple chances.

Feature 0 stands for none and weighs nothing. Those that feed the hidden layer come first. The rest
are two tables for each column: the bonus by faces and upper sum, and the difference by its boxes.
"""

from functools import lru_cache
from itertools import count, islice
from math import prod
from typing import NamedTuple

import numpy as np

from kockice.rules.boxes import Box
from kockice.rules.dice import FACES
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.rules.sums import SUMMED
from kockice.solver.arrays import Integers, Singles, bonuses_of, integers
from kockice.solver.kernels.compiling import inline, part
from kockice.solver.lattice import Floats
from kockice.solver.sheets.codes import SETTLED, Codes, fields
from kockice.solver.sheets.layout import EARNS
from kockice.solver.turn.aiming import aim_at

_SUMS = SUMMED * FACES[-1] + 1  # Of five dice, and 0 for an open box.
_FACE_SETS = 1 << len(FACES)
_FLAGS = 16  # Of the watched boxes.
_BANDS = 8  # Into which the hidden layer's max and min are cut.
_STEPS = 16  # Into which the chance of the bonus is cut.
_MOST_SAVED = 40  # More throws are taken to add nothing.


Fed = tuple[int, int, int, int]
"""A column's features that feed the hidden layer."""
Tabled = tuple[int, int]


class Features(NamedTuple):
    rounds: int  # The feature of a full sheet. Each open box adds one.
    calls: Integers  # [box], and 0 at NONE.
    saved: Integers  # [so many are saved before this throw]. Each saved throw is a feature.
    open: Integers  # [column, box]
    chance: Integers  # [column, `scored`, filled faces, upper sum]
    times: Integers  # [column, count]
    high: Integers  # [column, points]
    low: Integers  # [column, points]
    bonus: Integers  # [column, filled faces, upper sum]
    difference: Integers  # [column] is the first of its table, or 0.
    hidden: int  # How many feed the hidden layer.
    size: int
    unit: float  # Points: about what a box brings.


@inline
def of_column(features: Features, column: int, code: int) -> tuple[Fed, Tabled]:
    """A column's features, other than its open boxes."""
    upper, faces, times, high, low = fields(code)
    table = features.difference[column]
    chance = features.chance[column, code // EARNS % _FLAGS, faces, upper]
    fed = (
        chance,
        features.times[column, times],
        features.high[column, high],
        features.low[column, low],
    )
    difference = table + (times * _SUMS + high) * _SUMS + low if table and times != SETTLED else 0
    return fed, (features.bonus[column, faces, upper], difference)


@part
def of_sheet(features: Features, codes: Codes, call: int, saved: int, active: Integers) -> int:
    """Fills in `active`, the round first, and says how many there are."""
    active[0], active[1], count = features.rounds, features.calls[call], 2
    for feature in features.saved[:saved]:
        active[count] = feature
        count += 1
    for column in range(len(codes)):
        for box in range(features.open.shape[1]):
            is_open = 1 - (codes[column] >> box & 1)
            active[count] = features.open[column, box]
            active[0] += is_open
            count += is_open
        fed, tabled = of_column(features, column, codes[column])
        # No starred tuple: from Python 3.14 it is built as a list, which a kernel can't allocate.
        for feature in (fed[0], fed[1], fed[2], fed[3], np.int32(tabled[0]), np.int32(tabled[1])):
            active[count] = feature
            count += feature != 0
    return count


@lru_cache(maxsize=32)
def features_of(rules: Rules) -> Features:
    numbers, columns = count(1), rules.columns

    def block(*shape: int, used: object = True) -> Integers:
        size = prod(shape)
        return integers(list(islice(numbers, size)) if used else [0] * size).reshape(shape)

    rounds = int(block(rules.rounds + 1)[0])
    calls = np.append(block(len(rules.boxes), used=Kind.CALLED in rules.kinds), np.int32(0))
    saved = block(min(rules.most_saved(rules.rounds), _MOST_SAVED))
    is_open = block(columns, len(rules.boxes))
    steps = _steps(rules)
    chance = integers(block(columns, 1 << len(rules.watched), steps.max() + 1)[:, :, steps])
    times, high, low = (
        block(columns, n, used=rules.difference) for n in (SETTLED + 1, _BANDS, _BANDS)
    )
    high, low = (
        integers(each[:, np.arange(_SUMS) * _BANDS // (_SUMS + 1)]) for each in (high, low)
    )
    hidden = next(numbers)
    bonus = block(columns, *steps.shape, used=rules.bonus)
    bonus[..., -1] = 0
    difference = integers(block(columns, SETTLED * _SUMS**2, used=rules.difference)[:, 0])
    weights = np.mean([kind.weight for kind in rules.kinds])
    unit = float(weights * np.mean([max(box.values) for box in rules.boxes]))
    tables = bonus, difference, hidden, next(numbers), unit
    return Features(rounds, calls, saved, is_open, chance, times, high, low, *tables)


def simple_weights(rules: Rules) -> Singles:
    """[feature], as if each open box got one turn that aims at it alone."""
    features, difference = features_of(rules), rules.difference
    own = np.zeros(features.size)
    for column, kind in enumerate(rules.kinds):
        for feature, box in zip(features.open[column], rules.boxes, strict=True):
            values, chances, _ = aim_at(rules, box, kind)
            is_apart = difference and box in (difference.high, difference.low)
            own[feature] = 0 if is_apart else kind.weight * chances @ values
        if rules.bonus:
            most = kind.weight * rules.bonus.by_sum[-1]
            own[features.bonus[column]] = most * _bonus_chances(rules, kind)
        if difference:
            table = _differences(rules, kind).ravel()
            own[features.difference[column] :][: len(table)] = kind.weight * table
    own[features.saved] = 0.1 * features.unit * 0.95 ** np.arange(len(features.saved))
    own[0] = 0
    return own.astype(np.float32)


def _steps(rules: Rules) -> Integers:
    """[filled faces, upper sum]: a step of the bonus's chance, apart for the last open faces."""
    chances = _bonus_chances(rules, Kind.FREE).clip(1e-3, 1 - 1e-3)
    odds = np.log(chances / (1 - chances)) / np.log(1e3)
    still_open = len(FACES) - np.bitwise_count(np.arange(_FACE_SETS)).astype(int)[:, None]
    steps = 1 + np.round((odds + 1) / 2 * (_STEPS - 1)) + _STEPS * (still_open.clip(1, 3) - 1)
    steps[:, -1] = 0
    return integers(steps)


def _bonus_chances(rules: Rules, kind: Kind) -> Floats:
    """[filled faces, upper sum], up to the sum that stands for a bonus that is decided.

    Each step of the bonus counts by its share of the points.
    """
    bonuses = bonuses_of(rules)
    chances = np.zeros((_FACE_SETS, len(bonuses)))
    for faces in range(_FACE_SETS):
        sums = np.ones(1)
        for box in rules.boxes:
            if box.face and not faces >> box.face - 1 & 1:
                sums = np.convolve(sums, _by_points(rules, box, kind))
        for at, _ in rules.bonus.steps if rules.bonus else ():
            share = (bonuses[at] - bonuses[at - 1]) / bonuses[-1]
            chances[faces, :at] += share * np.pad(sums, (0, at))[::-1].cumsum()[::-1][at:0:-1]
    return chances


def _differences(rules: Rules, kind: Kind) -> Floats:
    """[count of ones, max, min], with 0 for an open box."""
    assert rules.difference
    high, low, *multiplier = (_by_points(rules, box, kind) for box in rules.difference.boxes)
    times, face = (
        (multiplier[0], rules.difference.boxes[2].face) if multiplier else (np.eye(2)[1], 1)
    )
    points = np.arange(_SUMS)
    spans = (points[:, None] - points).clip(0) * (points > 0)
    spans = np.r_[[high @ spans], spans[1:]]
    spans = np.c_[spans @ low, spans[:, 1:]]
    factors = np.arange(SETTLED, dtype=np.float64) * (face or 1)
    factors[0] = times @ np.arange(len(times))
    return np.asarray(np.multiply.outer(factors, spans), dtype=np.float64)


def _by_points(rules: Rules, box: Box, kind: Kind) -> Floats:
    values, chances, _ = aim_at(rules, box, kind)
    return np.bincount(values, chances).astype(np.float64)
