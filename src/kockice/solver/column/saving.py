"""The exact mean of one column with saved throws, with few of the table's rows in memory."""

import time

import numpy as np

from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Integers, integers
from kockice.solver.column.chain import Chain, new_chain, one_more_throw
from kockice.solver.column.layout import Layout, extra_at, layout_of
from kockice.solver.column.leaves import dice_of
from kockice.solver.column.solving import weigh_writes
from kockice.solver.kernels.compiling import kernel, whole
from kockice.solver.kernels.lanes import Vectors, load, spread, store, vectors
from kockice.solver.kernels.unrolled import Dice
from kockice.solver.lattice import WIDTH
from kockice.solver.workers import Progress, parallel

_BATCH_ROWS = 8


def bytes_for(rules: Rules) -> int:
    return int(np.prod(_shape(rules), dtype=np.int64)) * WIDTH * np.dtype(np.float32).itemsize


def exact_mean(rules: Rules, progress: Progress) -> tuple[float, float]:
    """The mean, and the seconds that it took, compiling aside."""
    layout, table = layout_of(rules), vectors(*_shape(rules))
    filled = np.bitwise_count(np.arange(layout.rows))
    lies, inner = np.zeros(layout.rows, np.int32), np.zeros(len(layout.slots.filled), np.int32)
    counts = np.bitwise_count(np.arange(len(layout.slots.of_sum)))[:, None]
    np.maximum.at(inner, layout.slots.of_sum // WIDTH, counts)

    def solve(rows: Integers) -> int:
        chain = new_chain(layout)
        _solve_level(layout, dice_of(layout), table, lies, rows, integers(filled), inner, chain)
        return int(work[rows].sum())

    work, done = filled + layout.slots.inner // 2 + 2, 0
    progress(0)
    solve(integers([]))
    started, kept = time.perf_counter(), _levels_kept(rules)
    with parallel() as each:
        for count in range(filled.max(), -1, -1):
            level = integers(np.flatnonzero(filled == count))
            lies[level] = np.arange(len(level)) + count % kept * (table.shape[1] // kept)
            for solved in each(solve, np.array_split(level, len(level) // _BATCH_ROWS + 1)):
                progress((done := done + solved) / int(work.sum()))
    mean = table[0, lies[0]].item(layout.slots.of_sum[0, 0])
    return mean, time.perf_counter() - started


def _levels_kept(rules: Rules) -> int:
    """A write in a watched box sets two bits at once."""
    return 3 if rules.watched else 2


def _shape(rules: Rules) -> tuple[int, int, int]:
    """[saved, a row's place, vector]"""
    layout = layout_of(rules)
    widest = int(np.bincount(np.bitwise_count(np.arange(layout.rows))).max())
    return (
        rules.most_saved(rules.rounds) + 1,
        _levels_kept(rules) * widest,
        len(layout.slots.filled),
    )


@kernel
def _solve_level(
    layout: Layout,
    dice: Dice,
    table: Vectors,
    lies: Integers,
    rows: Integers,
    filled: Integers,
    inner: Integers,
    chain: Chain,
) -> None:
    """`filled[row]` and `inner[vector]` count boxes, which bound the throws that can be saved."""
    spare = layout.throws.usual - 1
    for row in rows:
        for vector in range(len(inner)):
            bits = whole(row << layout.slots.inner | layout.slots.filled[vector])
            store(chain.extra, 0, spread(extra_at(layout, bits)))
            for left in range(
                min(spare * (filled[row] + inner[vector] + 1) + 1, len(table) + spare)
            ):
                after = table[min(left, len(table) - 1)]
                if weigh_writes(layout, chain.worth, after, lies, row, vector, bits):
                    one_more_throw(layout, dice, chain, left, bits)
                else:
                    store(chain.start, 0, spread(0))
                if left >= spare:
                    store(table[left - spare, lies[row]], vector, load(chain.start, 0))
