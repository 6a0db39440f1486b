"""A column between turns as one number, its *code*. Columns with the same future share one.

From its lowest bit it holds the filled boxes, and the watched ones that hold points. Then come a
byte each for the upper sum, the filled faces, and the three boxes of the difference.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.rules.sums import SUMMED
from kockice.solver.arrays import NONE, Integers, integers, wholes, write_of, writes_of
from kockice.solver.kernels.compiling import inline, kernel, part, whole
from kockice.solver.sheets.layout import EARNS, HIGH, LOW, TIMES, Columns, Sums, sheet_layout

Codes = NDArray[np.int64]

_BITS = (1 << 24) - 1
SETTLED = SUMMED + 1
"""In place of the count of ones, once the difference is counted or can only be 0."""


@inline
def fields(code: int) -> tuple[int, int, int, int, int]:
    """The upper sum, the filled faces' bits, the count of ones, max and min; 0 while open.

    Once the bonus can rise no more, the upper sum is taken to be its last mark.
    """
    return code >> 24 & 255, code >> 32 & 255, code >> 40 & 7, code >> 43 & 31, code >> 48 & 31


@inline
def written(sums: Sums, code: int, write: int) -> tuple[int, int]:
    """The code after a write, and what the column's total gains, before its weight."""
    box = sums.writes.box[write]
    points = 0 if sums.needs[box] & ~code else whole(sums.writes.points[write])
    face, role = whole(sums.face[box]), sums.role[box]
    upper, faces, times, high, low = fields(code)
    gain = 0 if 0 < role < TIMES else points
    if face:
        faces |= 1 << face - 1
        bonuses, mark = sums.bonuses, len(sums.bonuses) - 1
        gain -= bonuses[upper]
        upper = min(upper + points, mark)
        gain += bonuses[upper]
        if bonuses[min(upper + sums.most_left[faces], mark)] == bonuses[upper]:
            upper = mark
    if role and times != SETTLED:
        times = whole(write - sums.writes.first[box]) if role == TIMES else times
        times = times if sums.times_face else 1
        high, low = points if role == HIGH else high, points if role == LOW else low
        if high and low:
            high, low = max(high - low, 0) + SUMMED, SUMMED
        if points == 0 or (high and low and (times or high == low)):
            gain += (high - low) * times * max(sums.times_face, 1) if points else 0
            times, high, low = SETTLED, 0, 0
    bits = code & _BITS | 1 << whole(box) | (sums.flag[box] if points else 0)
    return int(bits | upper << 24 | faces << 32 | times << 40 | high << 43 | low << 48), int(gain)


@inline
def next_boxes(columns: Columns, column: int, code: int) -> int:
    """The bits of the open boxes that the column's own order lets come next."""
    bits = 0
    for box in range(columns.before.shape[1]):
        bits |= (not code >> box & 1 and not columns.before[column, box] & ~code) << box
    return bits


@part
def find_reach(columns: Columns, codes: Codes, call: int, reach: Integers) -> None:
    """Fills in each column's boxes in reach, as bits. `call` is the box that is called, or NONE."""
    full, stage = (1 << columns.before.shape[1]) - 1, len(codes) + 2
    for column in range(len(codes)):
        if codes[column] & full != full:
            stage = min(stage, columns.stage[column])
    for column in range(len(codes)):
        if call != NONE:
            reach[column] = (column == columns.called) << call
        elif columns.stage[column] == stage:
            reach[column] = next_boxes(columns, column, codes[column])
        else:
            reach[column] = 0


@inline
def call_after(columns: Columns, codes: Codes, column: int, box: int) -> int:
    """The box to which a write in that column calls the sheet with these codes, or NONE."""
    calls = column == columns.announced and columns.called != NONE
    return box if calls and not codes[columns.called] >> box & 1 else NONE


def codes_of(sheet: Sheet) -> Codes:
    sums = sheet_layout(sheet.rules).sums
    return wholes(
        [_code_after(sums, _writes_in(each), EARNS * each.scored) for each in sheet.columns]
    )


@lru_cache(maxsize=1024)
def _writes_in(column: Column) -> Integers:
    writes, entries = writes_of(column.rules), enumerate(column.entries)
    return integers(
        [write_of(writes, box, points) for box, points in entries if points is not None]
    )


@kernel
def _code_after(sums: Sums, writes: Integers, code: int) -> int:
    for write in writes:
        code, _ = written(sums, code, write)
    return code
