"""What each final hand is worth in its best box, given what each write is worth, in lanes."""

from functools import reduce

from kockice.solver.compiling import inline
from kockice.solver.lanes import Lanes, Vectors, larger, load, spread, store, where_open
from kockice.solver.lattice import CLOSED, Lattice
from kockice.solver.layout import NONE, Dice, Jokers, Writes
from kockice.solver.unrolled import unrolled


@inline
def best_crossing_out(worth: Vectors, writes: Writes) -> Lanes:
    """No hand is worth less, since points in a box are never worse than none in it."""
    best = spread(CLOSED)
    for box in range(len(writes.filled_bits)):
        best = larger(best, load(worth, writes.first[box]))
    return best


@unrolled
def _clear_groups(lattice: Lattice, leaves: Vectors) -> None:
    for group in lattice.all_groups:
        leaves[group] = 0


@unrolled
def _from_groups(lattice: Lattice, leaves: Vectors) -> None:
    for hand, groups in enumerate(lattice.groups):
        leaves[hand] = reduce(larger, [leaves[group] for group in groups])


@inline
def fill_leaves(
    dice: Dice,
    leaves: Vectors,
    worth: Vectors,
    baseline: Lanes,
    writes: Writes,
    served: int,
    filled: int,
) -> None:
    """The leaves come out less `baseline`, the best crossing out. `filled` boxes are skipped.

    `leaves` needs room for all the keeps, not just the hands.
    """
    _clear_groups(dice, leaves)
    for stage in range(2):
        for box in range(len(writes.filled_bits)):
            if filled & writes.filled_bits[box]:
                continue
            span = writes.first_offer[served, box, stage]
            for offer in range(span[0], span[1]):
                keep, write = writes.offers[offer, 0], writes.offers[offer, 1]
                store(leaves, keep, larger(load(leaves, keep), load(worth, write) - baseline))
        if stage == 0:
            _from_groups(dice, leaves)


@inline
def place_jokers(
    leaves: Vectors,
    worth: Vectors,
    shift: Lanes,
    writes: Writes,
    jokers: Jokers,
    served: int,
    filled: int,
) -> None:
    """Where five alike are a joker, their leaf becomes their best allowed write plus `shift`."""
    jokers_box = load(worth, writes.first[jokers.box])
    for face, hand in enumerate(jokers.hands):
        own = jokers.own_box[face]
        own_box = spread(CLOSED) if own == NONE else load(worth, writes.first[own])
        best = spread(CLOSED)
        for group in range(jokers.placing.shape[1]):
            in_group = spread(CLOSED)
            for box in range(len(writes.filled_bits)):
                if jokers.placing[face, group, box] and not filled & writes.filled_bits[box]:
                    plain = load(worth, writes.of_hand[served, hand, box])
                    as_joker = load(worth, jokers.writes[served, face, box])
                    in_group = larger(in_group, where_open(own_box, plain, as_joker))
            best = where_open(best, best, in_group)
        store(leaves, hand, where_open(jokers_box, load(leaves, hand), best + shift))
