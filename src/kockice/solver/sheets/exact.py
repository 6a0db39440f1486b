"""Every position that a sheet can come to, solved, where they are few enough.

A position's number has a digit for each column: the rank of its code among those that the column
can come to. Where free columns don't tie their boxes together, it matters only how often each box
is filled, and a digit is that count.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles, wholes
from kockice.solver.kernels.compiling import kernel, part
from kockice.solver.kernels.lanes import Vectors, larger, load, spread, store, vectors
from kockice.solver.lattice import WIDTH
from kockice.solver.sheets.codes import Codes, call_after, codes_of, find_reach, next_boxes, written
from kockice.solver.sheets.layout import Columns, SheetLayout, Sums, sheet_layout
from kockice.solver.sheets.turn import (
    NEVER,
    Turns,
    mean_throw,
    new_turns,
    new_worth,
    seat,
    solve_lanes,
)
from kockice.solver.workers import Progress, parallel

_MOST_CODES = 30_000  # Of one column.
_BATCH = 512


class Positions(NamedTuple):
    by_rows: bool
    codes: Codes  # Each column's, rising, one column after another.
    first: Codes  # [column] is where its codes begin.
    strides: Codes  # [digit]. The last is the number of positions.

    @property
    def size(self) -> int:
        return int(self.strides[-1])


@dataclass(frozen=True, eq=False)
class Exact:
    rules: Rules
    positions: Positions
    table: Singles  # [position, call + 1], or [position, saved]. No sheet has both.

    def has(self, codes: Codes) -> bool:
        """Is the position here? Not if the sheet was filled out of order, as a pad allows."""
        own = np.split(self.positions.codes, self.positions.first[1:-1])
        return self.positions.by_rows or all(map(np.isin, codes, own))

    def number_of(self, codes: Codes) -> int:
        return _number_of(self.positions, codes)

    def to_come(self, codes: Codes, call: int, saved: int = 0) -> float:
        return float(self.table[self.number_of(codes), call + 1 + saved])

    def weigh(
        self, codes: Codes, calls: Integers, throws: Integers, alone: bool, worth: Singles
    ) -> None:
        reach, layout = np.zeros(codes.shape[1], dtype=np.int32), sheet_layout(self.rules)
        sums, columns, positions, table = layout.sums, layout.columns, self.positions, self.table
        _weigh(sums, columns, positions, table, codes, calls, throws, alone, worth, reach)


def positions_from(sheet: Sheet, most: int) -> Positions | None:
    """The positions that a sheet can come to. None if there are more than `most`."""
    rules, columns = sheet.rules, list[Codes]()
    is_tied = rules.has_kinds or rules.bonus or rules.watched or rules.difference
    if sheet.rounds_left == rules.rounds and not is_tied:
        places = [(rules.columns + 1) ** box for box in range(len(rules.boxes) + 1)]
        return (
            Positions(True, wholes([]), wholes([]), wholes(places)) if places[-1] <= most else None
        )
    for column, code in enumerate(codes_of(sheet)):
        room = min(most // prod(len(each) for each in columns), _MOST_CODES)
        if (found := _codes_from(rules, column, int(code), room)) is None:
            return None
        columns.append(found)
    sizes = list(map(len, columns))
    first, strides = np.cumsum(wholes([0, *sizes])), np.cumprod(wholes([1, *sizes]))
    return Positions(False, np.concatenate(columns), first, strides)


def solve(
    rules: Rules, positions: Positions, progress: Progress | None = None, saved: int = 0
) -> Exact:
    """`saved`: the throws that the first position has saved."""
    layout, codes = sheet_layout(rules), _all_codes(rules, positions)
    has_calls, boxes = layout.columns.called != NONE, len(rules.boxes)
    left = rules.rounds - np.bitwise_count(codes % (1 << boxes)).sum(axis=1, dtype=np.int64)
    most_saved = saved + np.array([rules.most_saved(turns) for turns in range(left.max(), -1, -1)])
    width = 1 + boxes * has_calls + most_saved[0]
    exact = Exact(rules, positions, np.zeros((len(codes), width), dtype=np.float32))

    def solve_batch(numbers: Codes, calls: Integers) -> None:
        level, own = left[numbers[0]], codes[numbers]
        usual = rules.last_throws if level == 1 else rules.throws
        most = usual + int(most_saved[level])
        worth = new_worth(rules, len(own), most)
        exact.weigh(own, calls, np.full_like(calls, most), True, worth)
        baseline = worth.max(axis=(1, 2, 3))  # Values near 0 spare float32 a digit.
        worth -= baseline[:, None, None, None]
        means, best = np.zeros(len(numbers), dtype=np.float32), vectors(len(rules.hands))
        turn = new_turns(rules, most)
        for throws in range(usual, most + 1):
            _solve_turns(layout, own, calls, worth, throws, turn, best, means)
            exact.table[numbers, calls + 1 + throws - usual] = means + baseline

    with parallel() as each:
        for level in range(1, int(left.max()) + 1):
            numbers, calls = _with_calls(layout, codes, np.flatnonzero(left == level))
            cuts = range(_BATCH, len(numbers), _BATCH)
            list(
                (each if cuts else map)(solve_batch, np.split(numbers, cuts), np.split(calls, cuts))
            )
            if progress:
                progress(float(np.mean(left <= level)))
    return exact


def compile_for(rules: Rules) -> None:
    """Compiles the kernels, so that the first real solve doesn't wait for that."""
    sheet = Sheet.blank(rules)
    for place in sheet.open_places[1:]:
        sheet = sheet.write(place, Score(place.values[0]))
    positions = positions_from(sheet, _MOST_CODES)
    assert positions
    solve(rules, positions).to_come(codes_of(sheet), NONE)


def _with_calls(layout: SheetLayout, codes: Codes, numbers: Codes) -> tuple[Codes, Integers]:
    """Each position uncalled, and then with each box to which it can have been called."""
    columns, boxes = layout.columns, np.arange(len(layout.sums.face))
    waiting = codes[numbers, columns.announced] & ~codes[numbers, columns.called]
    which, calls = np.nonzero((waiting[:, None] >> boxes & 1) * (columns.called != NONE))
    return np.r_[numbers, numbers[which]], np.r_[np.full(len(numbers), NONE), calls].astype(
        np.int32
    )


@lru_cache(maxsize=256)
def _codes_from(rules: Rules, column: int, code: int, most: int) -> Codes | None:
    layout, levels = sheet_layout(rules), [wholes([code])]
    while len(levels[-1]):
        if sum(map(len, levels)) > most:
            return None
        after = np.full((len(levels[-1]), len(layout.sums.writes.points)), NONE, np.int64)
        _follow(layout.sums, layout.columns, column, levels[-1], after)
        levels.append(np.unique(after[after != NONE]))
    return np.sort(np.concatenate(levels))


def _all_codes(rules: Rules, positions: Positions) -> Codes:
    """[position, column]"""
    strides = positions.strides
    codes = np.zeros((positions.size, rules.columns), dtype=np.int64)
    for digit in range(len(strides) - 1):
        values = np.arange(positions.size) % strides[digit + 1] // strides[digit]
        if positions.by_rows:
            codes |= (values[:, None] > np.arange(rules.columns)) << digit
        else:
            codes[:, digit] = positions.codes[positions.first[digit] + values]
    return codes


@kernel
def _follow(sums: Sums, columns: Columns, column: int, codes: Codes, after: Codes) -> None:
    for row in range(len(codes)):
        reach = next_boxes(columns, column, codes[row])
        for write in range(after.shape[1]):
            if reach >> sums.writes.box[write] & 1 and columns.holds[column, write]:
                after[row, write], _ = written(sums, codes[row], write)


@part
def _share_of(positions: Positions, column: int, code: int) -> int:
    """What one column adds to a position's number."""
    share = 0
    if positions.by_rows:
        for box in range(len(positions.strides) - 1):
            share += positions.strides[box] * (code >> box & 1)
        return share
    low, high = positions.first[column], positions.first[column + 1] - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if positions.codes[middle] < code else (low, middle)
    return int((low - positions.first[column]) * positions.strides[column])


@kernel
def _number_of(positions: Positions, codes: Codes) -> int:
    number = 0
    for column in range(len(codes)):
        number += _share_of(positions, column, codes[column])
    return number


@kernel
def _weigh(
    sums: Sums,
    columns: Columns,
    positions: Positions,
    table: Singles,
    codes: Codes,
    calls: Integers,
    throws: Integers,
    alone: bool,
    worth: Singles,
    reach: Integers,
) -> None:
    for turn in range(len(codes) * worth.shape[1]):
        sheet, left = divmod(turn, worth.shape[1])
        if left >= throws[sheet]:
            continue
        saved = min(left, table.shape[1] - 1)  # Those left after the last turn are worth nothing.
        own, number = codes[sheet], _number_of(positions, codes[sheet])
        find_reach(columns, own, calls[sheet], reach)
        for column in range(len(own)):
            others, known, to_come = number - _share_of(positions, column, own[column]), NONE, 0.0
            for write in range(len(sums.writes.points)):
                if reach[column] >> sums.writes.box[write] & 1 and columns.holds[column, write]:
                    code, gain = written(sums, own[column], write)
                    if code != known:
                        call = (
                            call_after(columns, own, column, sums.writes.box[write])
                            if alone
                            else NONE
                        )
                        known = code
                        to_come = table[
                            others + _share_of(positions, column, code), call + 1 + saved
                        ]
                    worth[sheet, left, column, write] = gain * columns.weight[column] + to_come


@kernel
def _solve_turns(
    layout: SheetLayout,
    codes: Codes,
    calls: Integers,
    worth: Singles,
    throws: int,
    turn: Turns,
    best: Vectors,
    means: Singles,
) -> None:
    """Solves each turn without announcing, and then for each box that some lane may announce."""
    columns = layout.columns
    for first in range(0, len(codes), WIDTH):
        lanes, announcing = min(WIDTH, len(codes) - first), 0
        for hand in range(len(best)):
            store(best, hand, spread(NEVER))
        for box in range(NONE, len(layout.sums.face)):
            if box != NONE and not announcing >> box & 1:
                continue
            for lane in range(lanes):
                at = first + lane
                must = seat(columns, turn, lane, codes[at], calls[at], box, throws, worth[at])
                if box == NONE and columns.announced != NONE:
                    announcing |= turn.reach[lane, columns.announced]
                    turn.reach[lane, columns.announced] *= not must
            solve_lanes(layout, turn, box != NONE)
            for hand in range(len(best)):
                store(best, hand, larger(load(best, hand), load(turn.first, hand)))
        store(best, 0, mean_throw(best, best, layout.throws.chances))
        for lane in range(lanes):
            means[first + lane] = best[0, lane]
