"""Sixteen float32 numbers as one value, for compiled code.

Each operation is written in NumPy, which says what it means, and compiles to an instruction or
two on LLVM's `<16 x float>`, which LLVM splits for processors with narrower vectors. Lanes also
add, subtract and multiply with the usual operators. Arrays must be contiguous, and no index
is checked.
"""

import operator
from collections.abc import Callable
from functools import wraps
from math import prod
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from kockice.solver.lattice import CLOSED, WIDTH

Lanes = NDArray[np.float32]  # One vector.
Vectors = NDArray[np.float32]  # An array whose last axis is the lanes.
Index = int | np.integer[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_PAGE = 1024  # Floats.


def vectors(*shape: int) -> Vectors:
    """Zeros with a last axis of lanes, on pages of their own.

    So no vector straddles two cache lines, and no other core prefetches a thread's scratch.
    """
    size = prod(shape) * WIDTH
    spare = np.zeros(size + 3 * _PAGE, dtype=np.float32)
    skip = -(spare.ctypes.data // spare.itemsize) % _PAGE + _PAGE
    return spare[skip : skip + size].reshape(*shape, WIDTH)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, FLOATS))


class Call:
    """Writes the instructions for one call, whose arguments go by their position."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.context = context
        self.builder = builder
        self.types = signature.args
        self.arguments = arguments

    def number(self, position: int, kind: Any = types.intp) -> Any:
        return self.context.cast(self.builder, self.arguments[position], self.types[position], kind)

    def start(self, position: int) -> Any:
        array = self.context.make_array(self.types[position])
        return array(self.context, self.builder, self.arguments[position]).data

    def vector(self, start: Any, index: Any) -> Any:
        first = self.builder.bitcast(start, FLOATS.as_pointer())
        return self.builder.gep(first, [index], inbounds=True)

    def read(self, address: Any) -> Any:
        return self.builder.load(self.builder.bitcast(address, FLOATS.as_pointer()), align=4)

    def write(self, address: Any, lanes: Any) -> None:
        self.builder.store(lanes, address, align=4)

    def larger(self, one: Any, other: Any) -> Any:
        kind = ir.FunctionType(FLOATS, [FLOATS, FLOATS])
        maximum = cgutils.get_or_insert_function(self.builder.module, kind, "llvm.maxnum.v16f32")
        return self.builder.call(maximum, [one, other], fastmath=("nnan", "nsz"))

    def joined(self, numbers: list[Any]) -> Any:
        lanes = FLOATS(None)
        for lane, number in enumerate(numbers):
            lanes = self.builder.insert_element(lanes, number, cgutils.int32_t(lane))
        return lanes


def compiles_to(emit: Callable[[Call], Any], gives: Any = _LANES) -> Callable[[Function], Function]:
    """Has Numba replace each call of a function by the instructions that `emit` writes."""

    def register(function: Function) -> Function:
        type_callable(function)(lambda _: wraps(function)(lambda *_: gives))
        lower_builtin(function, types.VarArg(types.Any))(lambda *call: emit(Call(*call)))
        return function

    return register


@compiles_to(lambda call: call.read(call.vector(call.start(0), call.number(1))))
def load(array: Vectors, index: Index) -> Lanes:
    """The array's vector of that number, counting through all its axes."""
    return np.array(array.reshape(-1, WIDTH)[index])


@compiles_to(lambda call: call.read(call.builder.gep(call.start(0), [call.number(1)])))
def load_from(array: Vectors, offset: Index) -> Lanes:
    """Sixteen numbers in a row, from any place in the array."""
    return np.array(array.reshape(-1)[int(offset) : int(offset) + WIDTH])


def _store(call: Call) -> None:
    call.write(call.vector(call.start(0), call.number(1)), call.arguments[2])


@compiles_to(_store, gives=types.none)
def store(array: Vectors, index: Index, lanes: Lanes) -> None:
    array.reshape(-1, WIDTH)[index] = lanes


def _gather(call: Call) -> Any:
    builder, start = call.builder, call.start(0)
    first = builder.gep(call.start(1), [builder.mul(call.number(2), cgutils.intp_t(WIDTH))])
    offsets = [builder.load(builder.gep(first, [cgutils.intp_t(lane)])) for lane in range(WIDTH)]
    return call.joined([builder.load(builder.gep(start, [offset])) for offset in offsets])


@compiles_to(_gather)
def gather(array: Vectors, offsets: NDArray[np.int32], index: Index) -> Lanes:
    """The array's numbers at the places in one vector of `offsets`."""
    return np.array(array.reshape(-1)[offsets.reshape(-1, WIDTH)[index]])


@compiles_to(lambda call: call.joined([call.number(0, types.float32)] * WIDTH))
def spread(number: float | np.number[Any]) -> Lanes:
    """The same number in every lane."""
    return np.full(WIDTH, number, dtype=np.float32)


@compiles_to(lambda call: call.larger(*call.arguments))
def larger(one: Lanes, other: Lanes) -> Lanes:
    return np.maximum(one, other)


def _total(call: Call) -> Any:
    kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), FLOATS])
    reduce = cgutils.get_or_insert_function(
        call.builder.module, kind, "llvm.vector.reduce.fadd.v16f32"
    )
    return call.builder.call(
        reduce, [ir.FloatType()(0), call.arguments[0]], fastmath=("reassoc", "nsz")
    )


@compiles_to(_total, gives=types.float32)
def total(lanes: Lanes) -> np.float32:
    return np.float32(lanes.sum())


def _if_positive(call: Call) -> Any:
    test, then = call.arguments
    nothing = FLOATS([0] * WIDTH)
    return call.builder.select(call.builder.fcmp_ordered(">", test, nothing), then, nothing)


@compiles_to(_if_positive)
def if_positive(test: Lanes, then: Lanes) -> Lanes:
    """Lane by lane: `then` where `test` is above 0, and else 0."""
    return np.where(test > 0, then, 0)


def _where_open(call: Call) -> Any:
    test, then, otherwise = call.arguments
    is_open = call.builder.fcmp_ordered(">", test, FLOATS([CLOSED] * WIDTH))
    return call.builder.select(is_open, then, otherwise)


@compiles_to(_where_open)
def where_open(test: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    """Lane by lane: `then`, unless `test` is CLOSED."""
    return np.where(test > CLOSED, then, otherwise)


def _define(operation: Callable[..., Any], instruction: str) -> None:
    type_callable(operation)(
        lambda _: lambda one, other: _LANES if one == other == _LANES else None
    )
    lower_builtin(operation, _LanesType, _LanesType)(
        lambda _context, builder, _signature, pair: getattr(builder, instruction)(*pair)
    )


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
