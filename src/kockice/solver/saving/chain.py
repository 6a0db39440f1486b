"""One link of the chain, for sixteen positions at once."""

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
    keeps: Vectors  # [left, keep] is its worth, for as many throws as there is room.


def new_chain(layout: Layout, throws_noted: int = 0) -> Chain:
    leaves, worth = scratch_for(layout)
    keeps = leaves.shape[1]
    singles = vectors(), vectors()
    return Chain(worth, vectors(), leaves, vectors(keeps), *singles, vectors(throws_noted, keeps))


@part
def one_more_throw(layout: Layout, dice: Dice, chain: Chain, left: int, bits: int) -> None:
    """From the hands' worth with one throw fewer left. The boxes in `bits` are skipped."""
    values, leaves, hands = chain.values, chain.leaves, len(layout.throws.chances)
    before, baseline = load(chain.baseline, 0), best_crossing_out(chain.worth, layout.writes)
    if left:
        weigh_keeps(values, leaves[-1], layout.throws, dice)
        for keep in range(hands, len(values) * (left < len(chain.keeps))):
            store(chain.keeps[left], keep, load(values, keep) + before)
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
