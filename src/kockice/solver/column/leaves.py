"""What each final hand is worth in its best box, given what each write is worth, in lanes."""

from functools import reduce

import numpy as np

from kockice.solver.arrays import NONE, Writes
from kockice.solver.column.layout import Layout
from kockice.solver.kernels.compiling import inline
from kockice.solver.kernels.lanes import (
    Lanes,
    Vectors,
    larger,
    load,
    spread,
    store,
    vectors,
    where_open,
)
from kockice.solver.kernels.unrolled import Dice, unrolled
from kockice.solver.lattice import CLOSED, Lattice


def dice_of(layout: Layout) -> Dice:
    return (0,) * layout.dice


def scratch_for(layout: Layout, ways: int = 1) -> tuple[Vectors, Vectors]:
    """Room for the keeps' values in each way, at least so many, and for the writes'."""
    ways, keeps = max(ways, len(layout.writes.of_hand)), len(layout.throws.fewer) + 1
    return vectors(ways, keeps), vectors(len(layout.writes.points))


@inline
def best_crossing_out(worth: Vectors, writes: Writes) -> Lanes:
    """No hand is worth less, since points in a box are never worse than none in it."""
    best = spread(CLOSED)
    for box in range(len(writes.first) - 1):
        best = larger(best, load(worth, writes.first[box]))
    return best


@unrolled
def _clear_traits(lattice: Lattice, leaves: Vectors) -> None:
    for trait in range(sum(map(len, lattice.traits))):
        leaves[len(lattice.hands) + trait] = 0


@unrolled
def _from_traits(lattice: Lattice, leaves: Vectors) -> None:
    for hand, has in enumerate(np.concatenate(lattice.traits).T):
        traits = len(lattice.hands) + np.flatnonzero(has)
        leaves[hand] = reduce(larger, [leaves[trait] for trait in traits])


@inline
def fill_leaves(
    layout: Layout,
    dice: Dice,
    leaves: Vectors,
    worth: Vectors,
    baseline: Lanes,
    way: int,
    bits: int,
) -> None:
    """The leaves come out less `baseline`, the best crossing out. The boxes in `bits` are skipped.

    `leaves` needs room for the traits after the hands, as the keeps have.
    """
    pairs = layout.offers.pairs
    _clear_traits(dice, leaves)
    for stage in range(2):
        for box in range(len(layout.bits.of_box)):
            if bits & layout.bits.of_box[box]:
                continue
            span = layout.offers.spans[way, box, stage]
            for offer in range(span[0], span[1]):
                keep, write = pairs[offer, 0], pairs[offer, 1]
                store(leaves, keep, larger(load(leaves, keep), load(worth, write) - baseline))
        if stage == 0:
            _from_traits(dice, leaves)


@inline
def place_jokers(
    layout: Layout, leaves: Vectors, worth: Vectors, shift: Lanes, way: int, bits: int
) -> None:
    """Where five alike are a joker, their leaf becomes their best allowed write plus `shift`.

    This is `choosing.placed` for sixteen columns, whose filled boxes show as CLOSED.
    """
    writes, jokers = layout.writes, layout.jokers
    jokers_box = load(worth, writes.first[jokers.box])
    for face, hand in enumerate(jokers.hands):
        own = jokers.own_box[face]
        own_box = spread(CLOSED) if own == NONE else load(worth, writes.first[own])
        best = spread(CLOSED)
        for group in range(jokers.placing.shape[1]):
            in_group = spread(CLOSED)
            for box in range(len(layout.bits.of_box)):
                if jokers.placing[face, group] >> box & 1 and not bits & layout.bits.of_box[box]:
                    plain = load(worth, writes.of_hand[way, hand, box])
                    as_joker = load(worth, jokers.writes[way, face, box])
                    in_group = larger(in_group, where_open(own_box, plain, as_joker))
            best = where_open(best, best, in_group)
        store(leaves, hand, where_open(jokers_box, load(leaves, hand), best + shift))
