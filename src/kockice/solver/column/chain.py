"""Turns with saved throws, for sixteen positions at once.

A turn's worth depends on the throws that are left, and not on those used. So one chain of passes,
from none left upward, gives a position's value for every number of saved throws at once.
"""

from typing import NamedTuple

from kockice.solver.arrays import NONE
from kockice.solver.column.lane_turn import choose_keeps, serving_throw, weigh_keeps
from kockice.solver.column.layout import Layout
from kockice.solver.column.leaves import best_crossing_out, fill_leaves, place_jokers, scratch_for
from kockice.solver.kernels.compiling import part
from kockice.solver.kernels.lanes import Vectors, larger, load, store, vectors
from kockice.solver.kernels.unrolled import Dice


class Chain(NamedTuple):
    worth: Vectors  # [write], with the throws that are left now. The caller fills it in.
    extra: Vectors  # What a joker would earn, likewise.
    leaves: Vectors  # [way, keep]
    values: Vectors  # [keep] begins with the hands' worth, less the baseline.
    baseline: Vectors
    start: Vectors  # The worth of throwing all the dice, with so many throws left after that.


def new_chain(layout: Layout) -> Chain:
    leaves, worth = scratch_for(layout)
    return Chain(worth, vectors(), leaves, vectors(leaves.shape[1]), vectors(), vectors())


@part
def one_more_throw(layout: Layout, dice: Dice, chain: Chain, left: int, bits: int) -> None:
    """From the hands' worth with one throw fewer left. The boxes in `bits` are skipped."""
    values, leaves, hands = chain.values, chain.leaves, len(layout.throws.chances)
    before, baseline = load(chain.baseline, 0), best_crossing_out(chain.worth, layout.writes)
    if left:
        weigh_keeps(values, leaves[-1], layout.throws, dice)
        choose_keeps(dice, values)
    for way in range(len(leaves)):
        fill_leaves(layout, dice, leaves[way], chain.worth, baseline, way, bits)
        if layout.jokers.box != NONE:
            shift = load(chain.extra, 0) - baseline
            place_jokers(layout, leaves[way], chain.worth, shift, way, bits)
    drop = before - baseline
    for hand in range(hands):
        written = load(leaves, hand)
        store(values, hand, larger(written, load(values, hand) + drop) if left else written)
    store(chain.baseline, 0, baseline)
    store(chain.start, 0, baseline + serving_throw(values, leaves[-1], layout.throws.chances))
