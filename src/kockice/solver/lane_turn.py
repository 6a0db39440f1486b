"""One turn for sixteen positions at once: the values of the final hands in, the turn's out.

All of it works in place on `values`, a vector for each keep of the lattice, which is small
enough to stay in the first-level cache. Float32 is good for seven digits, so values should lie
near zero: chances as they are, points less a baseline.
"""

from functools import reduce
from operator import add

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import DICE, FACES
from kockice.solver.compiling import inline
from kockice.solver.lanes import Lanes, Vectors, larger, load, spread, store
from kockice.solver.lattice import FEWER, MORE, N_HANDS, NOTHING, RETHROWS, SIZES
from kockice.solver.unrolled import unrolled

_BLOCK = 14  # Hands, a divisor of 252. Short sums round less, and don't wait for one another.


@unrolled
def _average_keeps(values: Vectors) -> None:
    """From the hands' values, the keeps': each is the mean of the six with one die more."""
    drift = 1.0
    for size in reversed(range(DICE)):
        # No float32 is a sixth. Each size rounds it the way that undoes the error so far.
        sixth = float(np.float32(1 / len(FACES) / drift))
        drift *= sixth * len(FACES)
        for keep in range(SIZES[size].start, SIZES[size].stop):
            values[keep] = reduce(add, [values[more] for more in MORE[keep - N_HANDS]]) * sixth


@unrolled
def choose_keeps(values: Vectors) -> None:
    """Raises each keep, and at last each hand, to the best of the keeps within it."""
    for keep in reversed(range(NOTHING)):
        values[keep] = reduce(larger, [values[each] for each in (*set(FEWER[keep]), keep)])


@inline
def _serving_throw(values: Vectors, served: Vectors, chances: NDArray[np.float32]) -> Lanes:
    """The value of throwing all five dice, when the hand may be written as served."""
    total = spread(0)
    for first in range(0, N_HANDS, _BLOCK):
        block = spread(0)
        for hand in range(first, first + _BLOCK):
            block = block + larger(load(values, hand), load(served, hand)) * spread(chances[hand])
        total = total + block
    return total


@inline
def weigh_keeps(
    values: Vectors, served: Vectors, chances: NDArray[np.float32], all_five: bool
) -> None:
    """From the hands' values after a throw, the keeps' before it."""
    _average_keeps(values)
    if all_five:
        store(values, NOTHING, _serving_throw(values, served, chances))


@inline
def turn_value(
    values: Vectors, served: Vectors, chances: NDArray[np.float32], all_five: bool
) -> Lanes:
    """The value of a turn before its first throw.

    The first 252 of `values` say what each hand is worth when written, and are overwritten.
    `served` says the same for a served hand, which is never worth less; where serving changes
    nothing, pass `values` again. `chances` are those of the hands on a throw that serves: the
    first, and with `all_five` any throw of all five dice.
    """
    for _ in range(RETHROWS):
        weigh_keeps(values, served, chances, all_five)
        choose_keeps(values)
    return _serving_throw(values, served, chances)
