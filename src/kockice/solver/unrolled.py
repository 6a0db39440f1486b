"""Loops over the lattice, compiled as straight lines of vector instructions.

With every index a constant and shared operands left in registers, a pass is three to four times
as fast as the loop that it stands for.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numpy.lib.mixins import NDArrayOperatorsMixin

from kockice.solver.lanes import FLOATS, Call, Vectors, compiles_to
from kockice.solver.lattice import WIDTH, Lattice, lattice_of
from kockice.solver.layout import Dice

# Left alone, LLVM would hold every vector that it will need again, and run out of registers.
# A fence, which costs no instruction, makes it forget them after so many writes.
_WRITES_AT_ONCE = 16


def unrolled(function: Callable[[Lattice, Any], None]) -> Callable[[Dice, Vectors], None]:
    """For a function that only reads and writes an array's vectors, at indexes from the lattice.

    Numba doesn't compile it. It runs once for each number of dice, on a stand-in for the array,
    and each addition, multiplication and `larger` that it does is written down as an instruction.
    """

    def interpreted(dice: Dice, array: Vectors) -> None:
        function(lattice_of(len(dice)), array)

    def trace(call: Call) -> None:
        function(lattice_of(len(call.types[0])), _Vectors(call, 1))

    return compiles_to(trace, gives=types.none)(interpreted)


class _Lanes(NDArrayOperatorsMixin):
    def __init__(self, call: Call, value: Any) -> None:
        self.call = call
        self.value = value

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **_: Any) -> "_Lanes":
        instructions: dict[np.ufunc, Callable[..., Any]] = {
            np.add: self.call.builder.fadd,
            np.multiply: self.call.builder.fmul,
            np.maximum: self.call.larger,
        }
        return _Lanes(self.call, instructions[ufunc](*map(_operand, inputs)))


def _operand(lanes: _Lanes | float) -> Any:
    return lanes.value if isinstance(lanes, _Lanes) else FLOATS([float(lanes)] * WIDTH)


class _Vectors:
    def __init__(self, call: Call, position: int) -> None:
        self.call = call
        self.start = call.start(position)
        self.writes = 0

    def __getitem__(self, index: int) -> _Lanes:
        return _Lanes(self.call, self.call.read(self._address(index)))

    def __setitem__(self, index: int, lanes: _Lanes | float) -> None:
        self.call.write(self._address(index), _operand(lanes))
        self.writes += 1
        if self.writes % _WRITES_AT_ONCE == 0:
            self.call.builder.fence("seq_cst", "singlethread")

    def _address(self, index: int) -> Any:
        return self.call.vector(self.start, cgutils.intp_t(int(index)))
