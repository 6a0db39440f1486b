"""One turn for sixteen positions at once: the values of the final hands in, the turn's out.

All of it works in place on `values`, a vector for each keep of the lattice, which is small
enough to stay in the first-level cache. Float32 is good for seven digits, so values should lie
near zero: chances as they are, points less a baseline.
"""

from functools import reduce
from operator import add

import numpy as np

from kockice.rules.dice import FACES
from kockice.solver.arrays import Singles, Throws
from kockice.solver.kernels.compiling import inline
from kockice.solver.kernels.lanes import Lanes, Vectors, larger, load, spread, store
from kockice.solver.kernels.unrolled import Dice, unrolled
from kockice.solver.lattice import Lattice

# Hands are summed in blocks, since short sums round less and don't wait for one another.
_BLOCK = 14  # It divides the number of hands, of five dice and of six.


@unrolled
def _average_keeps(lattice: Lattice, values: Vectors) -> None:
    """Fills in the keeps' values: each is the mean of the six with one die more."""
    drift = 1.0
    for span in reversed(lattice.sizes[:-1]):
        # No float32 is a sixth. Each size rounds it the way that undoes the error so far.
        sixth = float(np.float32(1 / len(FACES) / drift))
        drift *= sixth * len(FACES)
        for keep in range(span.start, span.stop):
            more = lattice.more[keep - len(lattice.hands)]
            values[keep] = reduce(add, [values[each] for each in more]) * sixth


@unrolled
def choose_keeps(lattice: Lattice, values: Vectors) -> None:
    """Raises each keep, and at last each hand, to the best of the keeps within it."""
    for keep, fewer in reversed(list(enumerate(lattice.fewer))):
        values[keep] = reduce(larger, [values[each] for each in (*set(fewer), keep)])


@inline
def serving_throw(values: Vectors, served: Vectors, chances: Singles) -> Lanes:
    """The value of throwing all the dice, when the hand may be written as served."""
    total = spread(0)
    for first in range(0, len(chances), _BLOCK):
        block = spread(0)
        for step in range(_BLOCK):
            hand = np.uint32(first + step)
            block = block + larger(load(values, hand), load(served, hand)) * spread(chances[hand])
        total = total + block
    return total


@inline
def weigh_keeps(values: Vectors, served: Vectors, throws: Throws, dice: Dice) -> None:
    """Fills in the keeps' values before a throw, from the hands' after it."""
    _average_keeps(dice, values)
    if throws.all_dice_serve:
        store(values, len(values) - 1, serving_throw(values, served, throws.chances))


@inline
def turn_value(values: Vectors, served: Vectors, throws: Throws, dice: Dice) -> Lanes:
    """The value of a turn before its first throw.

    `values` begins with what each hand is worth when written, and is overwritten. `served` says
    the same for a served hand, which is never worth less; where serving changes nothing, pass
    `values` again.
    """
    for _ in range(throws.usual - 1):
        weigh_keeps(values, served, throws, dice)
        choose_keeps(dice, values)
    return serving_throw(values, served, throws.chances)
