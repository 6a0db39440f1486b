"""Solving a ply from the one after it. The turn is the points solver's, with leads as its lanes."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

import numpy as np

from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Wholes, wholes
from kockice.solver.column.lane_turn import turn_value
from kockice.solver.column.layout import Layout, layout_of
from kockice.solver.column.leaves import (
    best_crossing_out,
    dice_of,
    fill_leaves,
    place_jokers,
    scratch_for,
)
from kockice.solver.duel.leads import MARGIN, Leads, final_leads
from kockice.solver.duel.plan import Plan, Ply, Stage
from kockice.solver.kernels.compiling import inline, kernel
from kockice.solver.kernels.lanes import Lanes, Vectors, load_from, spread, store
from kockice.solver.kernels.unrolled import Dice
from kockice.solver.lattice import CLOSED, WIDTH, big_generals, lattice_of
from kockice.solver.workers import parallel

# Over leads where the writes' chances together rise by less, the turn's is copied, not solved.
_FLAT = 1e-6

Result = TypeVar("Result")


class _Rules(NamedTuple):
    """A layout in which a Big General is thrown like any hand, and the hands that are one."""

    layout: Layout
    dice: Dice
    big_generals: Wholes

    @classmethod
    def of(cls, rules: Rules) -> "_Rules":
        layout, wins = layout_of(rules), wholes(big_generals(rules))
        throws = layout.throws._replace(chances=lattice_of(rules.dice).chances.astype(np.float32))
        return cls(layout._replace(throws=throws), dice_of(layout), wins)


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
    _solve_place(_Rules.of(plan.rules), ply, final_leads(plan.ply(0)), Leads.blank(ply), 0)


def solve_ply(plan: Plan, turns: int, later: Leads) -> Leads:
    """`later` has one turn less to go, so in it mover and waiter have swapped parts."""
    rows = Leads.blank(plan.ply(turns))
    deque(solve_movers(plan, turns, later, rows, lambda _: None), maxlen=0)
    return rows


def solve_movers(
    plan: Plan, turns: int, later: Leads, rows: Leads, then: Callable[[int], Result]
) -> Iterator[Result]:
    """Fills in a ply, and gives what `then` makes of each mover, in the thread that solved it."""
    rules, ply = _Rules.of(plan.rules), plan.ply(turns)

    def solve(place: int) -> Result:
        _solve_place(rules, ply, later, rows, place)
        return then(place)

    with parallel() as each:
        yield from each(solve, range(len(ply.mover.standings)))


def _solve_place(rules: _Rules, ply: Ply, later: Leads, rows: Leads, place: int) -> None:
    scratch = scratch_for(rules.layout, ways=1 + bool(len(rules.big_generals)))
    _solve_mover(rules, Mover.of(ply.mover, place), later, rows, place, *scratch)


@kernel
def _solve_mover(
    rules: _Rules,
    mover: Mover,
    later: Leads,
    rows: Leads,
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
            filled = _weigh_writes(worth, rules.layout, mover, later, waiter, lead)
            height = _height(worth, rules.layout, filled)
            if abs(height - solved_at) < _FLAT and not mover.extra:
                for lane in range(WIDTH):
                    rows.chances[last - done - lane] = rows.chances[last - done + 1]
                continue
            solved_at = height
            baseline = _fill_hands(values, worth, rules, mover, later, waiter, lead, filled)
            value = turn_value(values[0], values[-1], rules.layout.throws, rules.dice)
            store(worth, 0, spread(1) - baseline - value)
            for lane in range(WIDTH):
                rows.chances[last - done - lane] = worth[0, lane]
        for step in range(1, MARGIN + 1):
            rows.chances[first - step] = rows.chances[first]
            rows.chances[last + step] = rows.chances[last]


@inline
def _height(worth: Vectors, layout: Layout, filled: int) -> float:
    """The sum of the open writes' chances at the highest of the sixteen leads.

    No chance falls as the lead grows, so while the sum stands still, each of them does.
    """
    writes, height = layout.writes, 0.0
    for box in range(len(layout.bits.of_box)):
        if not filled & layout.bits.of_box[box]:
            for write in range(writes.first[box], writes.first[box + 1]):
                height += worth[write, WIDTH - 1]
    return height


@inline
def _fill_hands(
    values: Vectors,
    worth: Vectors,
    rules: _Rules,
    mover: Mover,
    later: Leads,
    waiter: int,
    lead: int,
    filled: int,
) -> Lanes:
    """The mover's chance with each final hand, at sixteen leads from `lead` up.

    `worth` has the writes' chances. The hands' come out less a baseline, which is returned.
    """
    layout, writes, jokers = rules.layout, rules.layout.writes, rules.layout.jokers
    baseline = best_crossing_out(worth, writes)
    for served in range(len(values)):
        way = min(served, len(writes.of_hand) - 1)
        fill_leaves(layout, rules.dice, values[served], worth, baseline, way, filled)
    if jokers.box != NONE and filled & layout.bits.of_box[jokers.box]:
        if mover.extra:
            _weigh_writes(worth, layout, mover, later, waiter, lead + mover.extra)
        for served in range(len(values)):
            way = min(served, len(writes.of_hand) - 1)
            place_jokers(layout, values[served], worth, spread(0) - baseline, way, filled)
    for hand in rules.big_generals:
        store(values[-1], hand, spread(1) - baseline)
    return baseline


@inline
def _weigh_writes(
    worth: Vectors, layout: Layout, mover: Mover, later: Leads, waiter: int, lead: int
) -> int:
    """Each write is worth the chance after it. Returns the bits of the filled boxes."""
    writes, filled = layout.writes, 0
    for box in range(len(layout.bits.of_box)):
        if mover.after[writes.first[box]] == NONE:
            filled |= layout.bits.of_box[box]
            store(worth, writes.first[box], spread(CLOSED))
            continue
        for write in range(writes.first[box], writes.first[box + 1]):
            pair = waiter, mover.after[write]
            within = lead + mover.gain[write] - later.low[pair]
            within = max(-MARGIN, min(within, later.span[pair] - 1))
            store(worth, write, load_from(later.chances, later.start[pair] + within))
    return filled
