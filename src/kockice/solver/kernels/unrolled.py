"""Loops over the lattice, compiled as straight lines of vector instructions.

With every index a constant and shared operands left in registers, a pass is three to four times
as fast as the loop that it stands for.
"""

from collections.abc import Callable
from typing import Any

from kockice.solver.kernels.lanes import Vectors
from kockice.solver.lattice import Lattice, lattice_of

Dice = tuple[int, ...]
"""A zero for each die. A tuple's length is part of its type, so Numba compiles for each number."""
Loop = Callable[[Lattice, Any], None]

UNKNOWN: list[tuple[Callable[[Dice, Vectors], None], Loop]] = []
"""The loops of which the compiler has not been told yet, each after the function that it became."""


def unrolled(loop: Loop) -> Callable[[Dice, Vectors], None]:
    """Marks a loop that only reads and writes an array's vectors, at indexes from the lattice.

    Numba doesn't compile it. It runs once for each number of dice, on a stand-in for the array,
    and each addition, multiplication and `larger` that it does is written down as an instruction.
    """

    def interpreted(dice: Dice, array: Vectors) -> None:
        loop(lattice_of(len(dice)), array)

    UNKNOWN.append((interpreted, loop))
    return interpreted
