"""Solving a points table, from the full column back to the blank one."""

from math import ceil

import numpy as np

from kockice.solver.arrays import NONE, Integers, Singles
from kockice.solver.column.lane_turn import turn_value
from kockice.solver.column.layout import Layout, extra_at
from kockice.solver.column.leaves import (
    best_crossing_out,
    dice_of,
    fill_leaves,
    place_jokers,
    scratch_for,
)
from kockice.solver.kernels.compiling import inline, kernel
from kockice.solver.kernels.lanes import Vectors, gather, load, spread, store, vectors
from kockice.solver.kernels.unrolled import Dice
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.workers import Progress, cores, parallel

_BATCH_SLOTS = 30_000  # Some milliseconds' work: a core that is held up delays the others little.


def prepare(layout: Layout) -> None:
    """Compiles the kernel, or loads it as compiled before. One serves all games of so many dice."""
    _solve_batch(layout, vectors(1, 1), np.empty(0, dtype=np.int32))


def solve_table(layout: Layout, progress: Progress | None = None) -> Singles:
    """[row, slot]: the expected points still to come at the start of a turn."""
    rows, slots = layout.shape
    table = vectors(rows, slots // WIDTH)
    filled = np.bitwise_count(np.arange(rows))
    done = 0
    with parallel() as each:
        for count in range(filled.max(), -1, -1):
            level = np.flatnonzero(filled == count).astype(np.int32)
            shares = cores() * ceil(len(level) * slots / _BATCH_SLOTS / cores())
            batches = np.array_split(level, shares)
            for solved in each(lambda batch: _solve_batch(layout, table, batch), batches):
                done += solved
                if progress:
                    progress(done / rows)
    return table.reshape(layout.shape)


def _solve_batch(layout: Layout, table: Vectors, rows: Integers) -> int:
    lies = np.arange(len(table), dtype=np.int32)
    _solve_rows(layout, dice_of(layout), table, lies, rows, *scratch_for(layout))
    return len(rows)


@kernel
def _solve_rows(
    layout: Layout,
    dice: Dice,
    table: Vectors,
    lies: Integers,
    rows: Integers,
    values: Vectors,
    worth: Vectors,
) -> None:
    """The rows with more boxes filled must be solved already. `values` and `worth` are scratch."""
    jokers, slots = layout.jokers, layout.slots
    for row in rows:
        for vector in range(len(slots.filled)):
            bits = row << slots.inner | slots.filled[vector]
            if not weigh_writes(layout, worth, table, lies, row, vector, bits):
                continue
            baseline = best_crossing_out(worth, layout.writes)
            for way in range(len(values)):
                fill_leaves(layout, dice, values[way], worth, baseline, way, bits)
                if jokers.box != NONE and bits & layout.bits.of_box[jokers.box]:
                    shift = spread(extra_at(layout, bits)) - baseline
                    place_jokers(layout, values[way], worth, shift, way, bits)
            value = turn_value(values[0], values[-1], layout.throws, dice)
            store(table[row], vector, baseline + value)


@inline
def weigh_writes(
    layout: Layout, worth: Vectors, table: Vectors, lies: Integers, row: int, vector: int, bits: int
) -> bool:
    """Each write is worth its points and all that is to come after it. Is any box open?

    Of a filled box only the first write is marked as CLOSED. `lies[row]` is its place in the table.
    """
    writes, slots, of_write, any_open = layout.writes, layout.slots, layout.bits.of_write, False
    for box in range(len(layout.bits.of_box)):
        first, end = writes.first[box], writes.first[box + 1]
        if bits & layout.bits.of_box[box]:
            store(worth, first, spread(CLOSED))
            continue
        any_open, is_locked = True, layout.bits.needs[box] & ~bits
        if not of_write[first] >> slots.inner:
            for write in range(first, end):
                allowed = first if is_locked else write
                place = allowed * len(slots.filled) + vector
                to_come = gather(
                    table[lies[row | of_write[allowed] >> slots.inner]], slots.after, place
                )
                store(worth, write, load(slots.gain, place) + to_come)
        else:  # What is to come depends at most on whether the box was crossed out.
            store(worth, first, load(table[lies[row | of_write[first] >> slots.inner]], vector))
            to_come = load(table[lies[row | of_write[end - 1] >> slots.inner]], vector)
            for write in range(first + 1, end):
                offer = spread(writes.points[write]) + to_come
                store(worth, write, load(worth, first) if is_locked else offer)
    return any_open
