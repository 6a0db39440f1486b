"""The LLVM instructions that stand for the operations on lanes, and for unrolled loops."""

import operator
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial, wraps
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.lib.mixins import NDArrayOperatorsMixin

from kockice.solver.kernels import lanes, unrolled
from kockice.solver.lattice import CLOSED, WIDTH, lattice_of

FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
# Left alone, LLVM would hold every vector that it will need again, and run out of registers.
# A fence, which costs no instruction, makes it forget them after so many writes.
_WRITES_AT_ONCE = 16
_STRETCH = 32
UNROLLED_LANES = WIDTH if binding.get_host_cpu_features().get("avx512f") else WIDTH // 2
"""Each stretch of so many writes is repeated for each group of so many lanes. Where a register
holds fewer than all, that makes less code, and the repeats find it decoded."""
# With AVX-512, one byte of an instruction reaches so many vectors around an address. Each window's
# middle passes through empty assembly, so that LLVM holds it in a register. The code shrinks by a
# third, and six dice's passes are then held up less by fetching it.
_WINDOW = 256


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, FLOATS))


class _Call:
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

    def read(self, address: Any, kind: Any = FLOATS) -> Any:
        return self.builder.load(self.builder.bitcast(address, kind.as_pointer()), align=4)

    def write(self, address: Any, vector: Any) -> None:
        self.builder.store(vector, self.builder.bitcast(address, vector.type.as_pointer()), align=4)

    def larger(self, one: Any, other: Any) -> Any:
        kind, name = ir.FunctionType(one.type, [one.type] * 2), f"llvm.maxnum.v{len(one.type)}f32"
        maximum = cgutils.get_or_insert_function(self.builder.module, kind, name)
        return self.builder.call(maximum, [one, other], fastmath=("nnan", "nsz"))

    def joined(self, numbers: list[Any]) -> Any:
        vector = FLOATS(None)
        for lane, number in enumerate(numbers):
            vector = self.builder.insert_element(vector, number, cgutils.int32_t(lane))
        return vector


def lower_unrolled() -> None:
    """Makes the loops that were marked since the last call known to Numba."""
    while unrolled.UNKNOWN:
        stand_in, loop = unrolled.UNKNOWN.pop()
        _lower(stand_in, partial(_trace, loop), types.none)


def _lower(function: Any, emit: Callable[[_Call], Any], gives: Any = _LANES) -> None:
    """Has Numba replace each call of a function by the instructions that `emit` writes."""
    type_callable(function)(lambda _: wraps(function)(lambda *_: gives))
    lower_builtin(function, types.VarArg(types.Any))(lambda *call: emit(_Call(*call)))


def _store(call: _Call) -> None:
    call.write(call.vector(call.start(0), call.number(1)), call.arguments[2])


def _gather(call: _Call) -> Any:
    builder, start = call.builder, call.start(0)
    first = builder.gep(call.start(1), [builder.mul(call.number(2), cgutils.intp_t(WIDTH))])
    offsets = [builder.load(builder.gep(first, [cgutils.intp_t(lane)])) for lane in range(WIDTH)]
    return call.joined([builder.load(builder.gep(start, [offset])) for offset in offsets])


def _total(call: _Call) -> Any:
    kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), FLOATS])
    reduce = cgutils.get_or_insert_function(
        call.builder.module, kind, "llvm.vector.reduce.fadd.v16f32"
    )
    return call.builder.call(
        reduce, [ir.FloatType()(0), call.arguments[0]], fastmath=("reassoc", "nsz")
    )


def _if_positive(call: _Call) -> Any:
    test, then = call.arguments
    nothing = FLOATS([0] * WIDTH)
    return call.builder.select(call.builder.fcmp_ordered(">", test, nothing), then, nothing)


def _where_open(call: _Call) -> Any:
    test, then, otherwise = call.arguments
    is_open = call.builder.fcmp_ordered(">", test, FLOATS([CLOSED] * WIDTH))
    return call.builder.select(is_open, then, otherwise)


def _lower_operator(operation: Callable[..., Any], instruction: str) -> None:
    type_callable(operation)(
        lambda _: lambda one, other: _LANES if one == other == _LANES else None
    )
    lower_builtin(operation, _LanesType, _LanesType)(
        lambda _context, builder, _signature, pair: getattr(builder, instruction)(*pair)
    )


def _trace(loop: unrolled.Loop, call: _Call) -> None:
    with ExitStack() as stretch:
        loop(lattice_of(len(call.types[0])), _TracedArray(call, stretch))


class _Traced(NDArrayOperatorsMixin):
    """A vector whose every sum, product and maximum is written down as an instruction."""

    def __init__(self, call: _Call, value: Any) -> None:
        self.call, self.value = call, value

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **_: Any) -> "_Traced":
        instructions: dict[np.ufunc, Callable[..., Any]] = {
            np.add: self.call.builder.fadd,
            np.multiply: self.call.builder.fmul,
            np.maximum: self.call.larger,
        }
        return _Traced(self.call, instructions[ufunc](*map(_operand, inputs)))


def _operand(vector: _Traced | float) -> Any:
    return (
        vector.value if isinstance(vector, _Traced) else _group()([float(vector)] * UNROLLED_LANES)
    )


def _group() -> Any:
    return ir.VectorType(ir.FloatType(), UNROLLED_LANES)


class _TracedArray:
    def __init__(self, call: _Call, stretch: ExitStack) -> None:
        self.call, self.stretch, self.writes = call, stretch, 0
        self._begin_stretch()

    def _begin_stretch(self) -> None:
        builder, groups = self.call.builder, cgutils.intp_t(WIDTH // UNROLLED_LANES)
        self.stretch.close()
        group = self.stretch.enter_context(cgutils.for_range(builder, groups))
        first = builder.mul(group.index, cgutils.intp_t(UNROLLED_LANES))
        self.start = builder.gep(self.call.start(1), [first], inbounds=True)
        self.windows: dict[int, Any] = {}

    def __getitem__(self, index: int) -> _Traced:
        return _Traced(self.call, self.call.read(self._address(index), _group()))

    def __setitem__(self, index: int, vector: _Traced | float) -> None:
        self.call.write(self._address(index), _operand(vector))
        self.writes += 1
        if self.writes % _WRITES_AT_ONCE == 0:
            self.call.builder.fence("seq_cst", "singlethread")
        if self.writes % _STRETCH == 0:
            self._begin_stretch()

    def _address(self, index: int) -> Any:
        if UNROLLED_LANES < WIDTH:
            return self.call.vector(self.start, cgutils.intp_t(int(index)))
        step = int(index) % _WINDOW - _WINDOW // 2
        if (middle := int(index) - step) not in self.windows:
            address = self.call.vector(self.start, cgutils.intp_t(middle))
            kind = ir.FunctionType(address.type, [address.type])
            self.windows[middle] = self.call.builder.asm(kind, "", "=r,0", [address], False)
        return self.call.builder.gep(self.windows[middle], [cgutils.intp_t(step)])


_lower(lanes.load, lambda call: call.read(call.vector(call.start(0), call.number(1))))
_lower(lanes.load_from, lambda call: call.read(call.builder.gep(call.start(0), [call.number(1)])))
_lower(lanes.store, _store, types.none)
_lower(lanes.gather, _gather)
_lower(lanes.spread, lambda call: call.joined([call.number(0, types.float32)] * WIDTH))
_lower(lanes.larger, lambda call: call.larger(*call.arguments))
_lower(lanes.total, _total, types.float32)
_lower(lanes.if_positive, _if_positive)
_lower(lanes.where_open, _where_open)
_lower_operator(operator.add, "fadd")
_lower_operator(operator.sub, "fsub")
_lower_operator(operator.mul, "fmul")
