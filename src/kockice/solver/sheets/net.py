"""What a sheet is worth between turns, as a small net has learned it.

A sheet is a few *features*: its open boxes, its round, and for each column how the bonus and the
difference stand. Its worth is the sum of their own weights and of a hidden layer's, to which each
adds a row. A write changes few features, so the layer is updated and not summed anew.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles
from kockice.solver.kernels.compiling import inline, kernel, part, whole
from kockice.solver.kernels.lanes import (
    Vectors,
    if_positive,
    larger,
    load,
    spread,
    store,
    total,
    vectors,
)
from kockice.solver.lattice import WIDTH, Floats
from kockice.solver.sheets.codes import Codes, call_after, find_reach, written
from kockice.solver.sheets.features import Features, Fed, Tabled, features_of, of_column, of_sheet
from kockice.solver.sheets.layout import Columns, Sums, sheet_layout
from kockice.solver.sheets.turn import NEVER

DEPTH = 8
"""The hidden layer is so many vectors wide."""
_MOST_ERROR = 0.3
"""The largest error that one step of learning takes in, in the features' unit."""


class Weights(NamedTuple):
    own: Singles  # [feature], in points.
    rows: Vectors  # [feature, DEPTH], for those that come first and feed the hidden layer.
    out: Vectors  # [DEPTH], in the features' unit.


class LearningRates(NamedTuple):
    own: float
    tables: float
    rows: float
    out: float


class _Layers(NamedTuple):
    reach: Integers  # [column]
    active: Integers  # A sheet's features.
    layers: Vectors  # [2, DEPTH]: a sheet's hidden sums, and those without one box.


@dataclass(frozen=True, eq=False)
class Net:
    rules: Rules
    weights: Weights

    def to_come(self, codes: Codes, call: int, saved: int = 0) -> float:
        return float(_to_come(*self._parts(), codes, call, saved, self._scratch()))

    def weigh(
        self, codes: Codes, calls: Integers, throws: Integers, alone: bool, worth: Singles
    ) -> None:
        sums, columns, *_ = sheet_layout(self.rules)
        _weigh(sums, columns, *self._parts(), codes, calls, throws, alone, worth, self._scratch())

    def learn(
        self, codes: Codes, calls: Integers, saved: Integers, targets: Singles, rates: LearningRates
    ) -> None:
        """One step of gradient descent for each of these sheets, in place."""
        _learn(*self._parts(), codes, calls, saved, targets, rates, self._scratch())

    def raise_rounds(self, points: Floats) -> None:
        """`points[open boxes - 1]` goes to all sheets of that round, which changes no choice."""
        self.weights.own[features_of(self.rules).rounds + 1 :][: len(points)] += points

    @property
    def packed(self) -> Singles:
        return np.concatenate([each.ravel() for each in self.weights])

    def _parts(self) -> tuple[Features, Weights]:
        return features_of(self.rules), self.weights

    def _scratch(self) -> _Layers:
        sizes = self.rules.columns, 9 * self.rules.rounds + 9 + self.rules.most_throws
        reach, active = (np.zeros(size, np.int32) for size in sizes)
        return _Layers(reach, active, vectors(2, DEPTH))


def unpacked(rules: Rules, packed: Singles) -> Net:
    features = features_of(rules)
    own, rows, out = np.split(packed, [features.size, len(packed) - DEPTH * WIDTH])
    weights = Weights(own.astype(np.float32), vectors(features.hidden, DEPTH), vectors(DEPTH))
    weights.rows.ravel()[:], weights.out.ravel()[:] = rows, out
    return Net(rules, weights)


@part
def _summed(weights: Weights, active: Integers, layer: Vectors) -> float:
    """Fills in the hidden sums, and gives the features' own weights."""
    own = np.float32(0)
    for step in range(DEPTH):
        store(layer, step, spread(0))
    for feature in active:
        own += weights.own[feature]
        if feature < len(weights.rows):
            for step in range(DEPTH):
                store(layer, step, load(layer, step) + load(weights.rows, feature * DEPTH + step))
    return float(own)


@inline
def _output(weights: Weights, layer: Vectors) -> float:
    sums = spread(0)
    for step in range(DEPTH):
        sums = sums + larger(load(layer, step), spread(0)) * load(weights.out, step)
    return float(total(sums))


@kernel
def _to_come(
    features: Features, weights: Weights, codes: Codes, call: int, saved: int, scratch: _Layers
) -> float:
    active = scratch.active[: of_sheet(features, codes, call, saved, scratch.active)]
    own = _summed(weights, active, scratch.layers[0])
    return own + features.unit * _output(weights, scratch.layers[0])


@kernel
def _weigh(
    sums: Sums,
    columns: Columns,
    features: Features,
    weights: Weights,
    codes: Codes,
    calls: Integers,
    throws: Integers,
    alone: bool,
    worth: Singles,
    scratch: _Layers,
) -> None:
    net, summed, rest = weights.rows, scratch.layers[0], scratch.layers[1]
    for turn in range(len(codes) * worth.shape[1]):
        sheet, saved = divmod(turn, worth.shape[1])
        if saved >= throws[sheet]:
            continue
        own = codes[sheet]
        count = of_sheet(features, own, whole(NONE), saved, scratch.active)
        scratch.active[0] -= 1  # The round after this one.
        goes_on = scratch.active[0] > features.rounds
        base = _summed(weights, scratch.active[:count], summed)
        find_reach(columns, own, calls[sheet], scratch.reach)
        for column in range(len(own)):
            fed, tabled = of_column(features, column, own[column])
            others = base - _own_of(weights, fed, tabled)
            before, weight = own[column], columns.weight[column]
            holds, worths = columns.holds[column], worth[sheet, saved, column]
            for box in range(len(sums.face)):
                if not scratch.reach[column] >> box & 1:
                    continue
                filled = features.open[column, box]
                call = features.calls[call_after(columns, own, column, box) if alone else NONE]
                left = others + weights.own[call] - weights.own[filled]
                for step in range(DEPTH):
                    gone = _rows_of(net, fed, step) + load(net, filled * DEPTH + step)
                    store(rest, step, load(summed, step) + load(net, call * DEPTH + step) - gone)
                known, last, hidden, to_come = fed, whole(NONE), 0.0, 0.0
                for write in range(sums.writes.first[box], sums.writes.first[box + 1]):
                    code, gain = written(sums, before, write)
                    if code != last:  # A figure's values all leave the same sheet.
                        after, tables = of_column(features, column, code)
                        if after != known or last == NONE:
                            out = _output_with(weights, rest, after)
                            known, hidden = after, left + features.unit * out
                        last, to_come = code, goes_on * (hidden + _own_of(weights, after, tables))
                    worths[write] = gain * weight + to_come if holds[write] else NEVER


@inline
def _output_with(weights: Weights, rest: Vectors, fed: Fed) -> float:
    """The hidden layer's output, from its sums without one column's features, and those."""
    sums = spread(0)
    for step in range(DEPTH):
        layer = load(rest, step) + _rows_of(weights.rows, fed, step)
        sums = sums + larger(layer, spread(0)) * load(weights.out, step)
    return float(total(sums))


@inline
def _own_of(weights: Weights, fed: Fed, tabled: Tabled) -> float:
    own = weights.own
    return float(
        own[fed[0]] + own[fed[1]] + own[fed[2]] + own[fed[3]] + own[tabled[0]] + own[tabled[1]]
    )


@inline
def _rows_of(net: Vectors, fed: Fed, step: int) -> Vectors:
    first = load(net, fed[0] * DEPTH + step) + load(net, fed[1] * DEPTH + step)
    return first + (load(net, fed[2] * DEPTH + step) + load(net, fed[3] * DEPTH + step))


@kernel
def _learn(
    features: Features,
    weights: Weights,
    codes: Codes,
    calls: Integers,
    saved: Integers,
    targets: Singles,
    rates: LearningRates,
    scratch: _Layers,
) -> None:
    layer, steps = scratch.layers[0], scratch.layers[1]
    for sheet in range(len(codes)):
        call, throws = whole(calls[sheet]), whole(saved[sheet])
        active = scratch.active[: of_sheet(features, codes[sheet], call, throws, scratch.active)]
        own = _summed(weights, active, layer)
        error = (targets[sheet] - own) / features.unit - _output(weights, layer)
        error = min(max(error, -_MOST_ERROR), _MOST_ERROR)
        for step in range(DEPTH):
            hidden, out = load(layer, step), load(weights.out, step)
            store(steps, step, if_positive(hidden, out * spread(error * rates.rows)))
            store(weights.out, step, out + larger(hidden, spread(0)) * spread(error * rates.out))
        for feature in active:
            if feature >= len(weights.rows):
                weights.own[feature] += error * features.unit * rates.tables
            elif feature:
                weights.own[feature] += error * features.unit * rates.own
                for step in range(DEPTH):
                    at = feature * DEPTH + step
                    store(weights.rows, at, load(weights.rows, at) + load(steps, step))
