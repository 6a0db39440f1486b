"""Solving a ply from the one after it. The turn is the points solver's, with leads as its lanes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kockice.rules.ruleset import Rules
from kockice.solver.compiling import inline, kernel
from kockice.solver.duel.plan import Plan, Ply, Stage
from kockice.solver.duel.rows import MARGIN, Rows, final_rows
from kockice.solver.lane_turn import turn_value
from kockice.solver.lanes import Lanes, Vectors, load_from, spread, store, vectors
from kockice.solver.lattice import CLOSED, WIDTH, lattice_of
from kockice.solver.layout import NONE, Jokers, Throws, Writes, layout_of
from kockice.solver.leaves import best_crossing_out, fill_leaves, place_jokers
from kockice.solver.standings import Wholes
from kockice.solver.turn import big_generals
from kockice.solver.workers import thread_pool

# Over leads where the writes' chances together rise by less, the turn's is copied, not solved.
_FLAT = 1e-6


class Arrays(NamedTuple):
    """The rules, as the kernel reads them."""

    writes: Writes
    jokers: Jokers
    big_generals: Wholes
    throws: Throws

    @classmethod
    def of(cls, rules: Rules) -> "Arrays":
        layout, wins = layout_of(rules), np.array(big_generals(rules), dtype=np.int64)
        throws = layout.throws._replace(chances=lattice_of(rules.dice).chances.astype(np.float32))
        return cls(layout.writes, layout.jokers, wins, throws)

    def scratch(self) -> tuple[Vectors, Vectors]:
        """Room for the values of the keeps, plain and perhaps served, and of the writes."""
        kinds = 2 if len(self.big_generals) else len(self.writes.of_hand)
        return vectors(kinds, self.throws.keeps), vectors(len(self.writes.points))


class Mover(NamedTuple):
    """One standing of a stage."""

    after: Wholes
    gain: Wholes
    extra: int

    @classmethod
    def of(cls, stage: Stage, place: int) -> "Mover":
        return cls(stage.after[place], stage.gain[place], int(stage.extra[place]))


def prepare(plan: Plan) -> None:
    """Compiles the kernel, or loads it as compiled before. One serves all games of so many dice."""
    ply = plan.ply(1)
    _solve_place(Arrays.of(plan.rules), ply, final_rows(plan.ply(0)), Rows.blank(ply), 0)


def solve_ply(
    plan: Plan, turns: int, later: Rows, done: Callable[[Rows, int], None] | None = None
) -> Rows:
    """`later` has one turn less to go, so in it mover and waiter have swapped parts.

    `done` is told of each mover whose rows are ready, in the thread that solved them.
    """
    arrays, ply = Arrays.of(plan.rules), plan.ply(turns)
    rows = Rows.blank(ply)

    def solve(place: int) -> None:
        _solve_place(arrays, ply, later, rows, place)
        if done:
            done(rows, place)

    pool = thread_pool()
    try:
        list(pool.map(solve, range(len(ply.mover.standings))))
    finally:
        pool.shutdown(cancel_futures=True)
    return rows


def _solve_place(arrays: Arrays, ply: Ply, later: Rows, rows: Rows, place: int) -> None:
    _solve_mover(arrays, Mover.of(ply.mover, place), later, rows, place, *arrays.scratch())


@kernel
def _solve_mover(
    arrays: Arrays,
    mover: Mover,
    later: Rows,
    rows: Rows,
    place: int,
    values: Vectors,
    worth: Vectors,
) -> None:
    """`values` and `worth` are scratch."""
    for waiter in range(rows.low.shape[1]):
        first, span = rows.start[place, waiter], rows.span[place, waiter]
        last = first + span - 1
        # The mover's lowest lead is the waiter's highest, so the row is filled from its end.
        lowest = 1 - rows.low[place, waiter] - span
        solved_at = -1.0
        for done in range(0, span, WIDTH):
            lead = lowest + done
            filled = _weigh_writes(worth, arrays.writes, mover, later, waiter, lead)
            height = _height(worth, arrays.writes, filled)
            if abs(height - solved_at) < _FLAT and not mover.extra:
                for lane in range(WIDTH):
                    rows.chances[last - done - lane] = rows.chances[last - done + 1]
                continue
            solved_at = height
            baseline = _fill_hands(values, worth, arrays, mover, later, waiter, lead, filled)
            value = turn_value(values[0], values[-1], arrays.throws)
            store(worth, 0, spread(1) - baseline - value)
            for lane in range(WIDTH):
                rows.chances[last - done - lane] = worth[0, lane]
        for step in range(1, MARGIN + 1):
            rows.chances[first - step] = rows.chances[first]
            rows.chances[last + step] = rows.chances[last]


@inline
def _height(worth: Vectors, writes: Writes, filled: int) -> float:
    """The sum of the open writes' chances at the highest of the sixteen leads.

    No chance falls as the lead grows, so while the sum stands still, each of them does.
    """
    height = 0.0
    for box in range(len(writes.filled_bits)):
        if not filled & writes.filled_bits[box]:
            for write in range(writes.first[box], writes.first[box + 1]):
                height += worth[write, WIDTH - 1]
    return height


@inline
def _fill_hands(
    values: Vectors,
    worth: Vectors,
    arrays: Arrays,
    mover: Mover,
    later: Rows,
    waiter: int,
    lead: int,
    filled: int,
) -> Lanes:
    """The mover's chance with each final hand, at sixteen leads from `lead` up.

    `worth` has the writes' chances. The hands' come out less a baseline, which is returned.
    """
    writes, jokers = arrays.writes, arrays.jokers
    baseline = best_crossing_out(worth, writes)
    for served in range(len(values)):
        kind = min(served, len(writes.of_hand) - 1)
        fill_leaves(arrays.throws.dice, values[served], worth, baseline, writes, kind, filled)
    if jokers.box != NONE and filled & writes.filled_bits[jokers.box]:
        if mover.extra:
            _weigh_writes(worth, writes, mover, later, waiter, lead + mover.extra)
        for served in range(len(values)):
            kind = min(served, len(writes.of_hand) - 1)
            place_jokers(values[served], worth, spread(0) - baseline, writes, jokers, kind, filled)
    for hand in arrays.big_generals:
        store(values[-1], hand, spread(1) - baseline)
    return baseline


@inline
def _weigh_writes(
    worth: Vectors, writes: Writes, mover: Mover, later: Rows, waiter: int, lead: int
) -> int:
    """Each write is worth the chance after it. Returns the bits of the filled boxes."""
    filled = 0
    for box in range(len(writes.filled_bits)):
        if mover.after[writes.first[box]] == NONE:
            filled |= writes.filled_bits[box]
            store(worth, writes.first[box], spread(CLOSED))
            continue
        for write in range(writes.first[box], writes.first[box + 1]):
            pair = waiter, mover.after[write]
            within = lead + mover.gain[write] - later.low[pair]
            within = max(-MARGIN, min(within, later.span[pair] - 1))
            store(worth, write, load_from(later.chances, later.start[pair] + within))
    return filled
