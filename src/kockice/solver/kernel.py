"""Solving a points table, from the full column back to the blank one."""

from math import ceil

import numpy as np

from kockice.solver.compiling import inline, kernel
from kockice.solver.lane_turn import turn_value
from kockice.solver.lanes import Vectors, gather, load, spread, store, vectors
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.layout import NONE, Integers, Layout, Singles, Slots, Writes
from kockice.solver.leaves import best_crossing_out, fill_leaves, place_jokers
from kockice.solver.workers import Progress, cores, thread_pool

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
    with thread_pool() as pool:
        for count in range(filled.max(), -1, -1):
            level = np.flatnonzero(filled == count).astype(np.int32)
            shares = cores() * ceil(len(level) * slots / _BATCH_SLOTS / cores())
            batches = np.array_split(level, shares)
            for solved in pool.map(lambda batch: _solve_batch(layout, table, batch), batches):
                done += solved
                if progress:
                    progress(done / rows)
    return table.reshape(layout.shape)


def _solve_batch(layout: Layout, table: Vectors, rows: Integers) -> int:
    values, worth = (
        vectors(len(layout.writes.of_hand), layout.throws.keeps),
        vectors(len(layout.writes.points)),
    )
    _solve_rows(layout, table, rows, values, worth)
    return len(rows)


@kernel
def _solve_rows(
    layout: Layout, table: Vectors, rows: Integers, values: Vectors, worth: Vectors
) -> None:
    """The rows with more boxes filled must be solved already. `values` and `worth` are scratch."""
    writes, jokers, slots, throws = layout.writes, layout.jokers, layout.slots, layout.throws
    for row in rows:
        for vector in range(len(slots.filled)):
            filled = row << slots.inner | slots.filled[vector]
            if not _weigh_writes(worth, table, row, vector, filled, writes, slots):
                continue
            baseline = best_crossing_out(worth, writes)
            for served in range(len(values)):
                fill_leaves(throws.dice, values[served], worth, baseline, writes, served, filled)
                if jokers.box != NONE and filled & writes.filled_bits[jokers.box]:
                    shift = spread(jokers.extra if filled & jokers.extra_bit else 0) - baseline
                    place_jokers(values[served], worth, shift, writes, jokers, served, filled)
            value = turn_value(values[0], values[-1], throws)
            store(table[row], vector, baseline + value)


@inline
def _weigh_writes(
    worth: Vectors, table: Vectors, row: int, vector: int, filled: int, writes: Writes, slots: Slots
) -> bool:
    """Each write is worth its points and all that is to come after it. Is any box open?

    Of a filled box only the first write is marked as CLOSED.
    """
    any_open = False
    for box in range(len(writes.filled_bits)):
        first, end = writes.first[box], writes.first[box + 1]
        if filled & writes.filled_bits[box]:
            store(worth, first, spread(CLOSED))
            continue
        any_open = True
        if box < slots.inner:
            for write in range(first, end):
                place = write * len(slots.filled) + vector
                to_come = gather(table[row], slots.after, place)
                store(worth, write, load(slots.gain, place) + to_come)
        else:  # What is to come depends at most on whether the box was crossed out.
            store(worth, first, load(table[row | writes.bits[first] >> slots.inner], vector))
            to_come = load(table[row | writes.bits[end - 1] >> slots.inner], vector)
            for write in range(first + 1, end):
                store(worth, write, spread(writes.points[write]) + to_come)
    return any_open
