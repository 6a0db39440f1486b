"""What each final hand is worth in its best box, given what each write is worth, in lanes."""

from kockice.solver.compiling import inline
from kockice.solver.lanes import Lanes, Vectors, larger, load, spread, store, where_open
from kockice.solver.lattice import CLOSED, FIVE_ALIKE, N_HANDS
from kockice.solver.layout import NONE, Jokers, Writes


@inline
def best_crossing_out(worth: Vectors, writes: Writes) -> Lanes:
    """No hand is worth less, since points in a box are never worse than none in it."""
    best = spread(CLOSED)
    for box in range(len(writes.filled_bits)):
        best = larger(best, load(worth, writes.first[box]))
    return best


@inline
def fill_leaves(
    leaves: Vectors, worth: Vectors, baseline: Lanes, writes: Writes, served: int, filled: int
) -> None:
    """The leaves come out less `baseline`, the best crossing out. `filled` boxes are skipped."""
    for hand in range(N_HANDS):
        store(leaves, hand, spread(0))
    begins = writes.first_hand[served * len(writes.points) :]
    for box in range(len(writes.filled_bits)):
        if filled & writes.filled_bits[box]:
            continue
        for write in range(writes.first[box] + 1, writes.first[box + 1]):
            value = load(worth, write) - baseline
            for hand in writes.hands[begins[write] : begins[write + 1]]:
                store(leaves, hand, larger(load(leaves, hand), value))


@inline
def place_jokers(
    leaves: Vectors, worth: Vectors, shift: Lanes, writes: Writes, jokers: Jokers, served: int
) -> None:
    """Where five alike are a joker, their leaf becomes their best allowed write plus `shift`."""
    jokers_box = load(worth, writes.first[jokers.box])
    for face, hand in enumerate(FIVE_ALIKE):
        own = jokers.own_box[face]
        own_box = spread(CLOSED) if own == NONE else load(worth, writes.first[own])
        best = spread(CLOSED)
        for group in range(jokers.placing.shape[1]):
            in_group = spread(CLOSED)
            for box in range(len(writes.filled_bits)):
                if jokers.placing[face, group, box]:
                    plain = load(worth, writes.of_hand[served, hand, box])
                    as_joker = load(worth, jokers.writes[served, face, box])
                    in_group = larger(in_group, where_open(own_box, plain, as_joker))
            best = where_open(best, best, in_group)
        store(leaves, hand, where_open(jokers_box, load(leaves, hand), best + shift))
