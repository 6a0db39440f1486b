"""Sixteen float32 numbers as one value, for compiled code.

Each operation is written in NumPy, which says what it means, and `lowering` makes it an
instruction or two on LLVM's `<16 x float>`, which LLVM splits for narrower processors. Lanes also
add, subtract and multiply with the usual operators. Arrays must be contiguous, and no index
is checked.
"""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kockice.solver.lattice import CLOSED, WIDTH

Lanes = NDArray[np.float32]  # One vector.
Vectors = NDArray[np.float32]  # An array whose last axis is the lanes.
Index = int | np.integer[Any]

_PAGE = 1024  # Floats.


def vectors(*shape: int) -> Vectors:
    """Zeros with a last axis of lanes, on pages of their own.

    So no vector straddles two cache lines, and no other core prefetches a thread's scratch.
    """
    size = prod(shape) * WIDTH
    spare = np.zeros(size + 3 * _PAGE, dtype=np.float32)
    skip = -(spare.ctypes.data // spare.itemsize) % _PAGE + _PAGE
    return spare[skip : skip + size].reshape(*shape, WIDTH)


def load(array: Vectors, index: Index) -> Lanes:
    """The array's vector of that number, counting through all its axes."""
    return np.array(array.reshape(-1, WIDTH)[index])


def load_from(array: Vectors, offset: Index) -> Lanes:
    """Sixteen numbers in a row, from any place in the array."""
    return np.array(array.reshape(-1)[int(offset) : int(offset) + WIDTH])


def store(array: Vectors, index: Index, lanes: Lanes) -> None:
    array.reshape(-1, WIDTH)[index] = lanes


def gather(array: Vectors, offsets: NDArray[np.int32], index: Index) -> Lanes:
    """The array's numbers at the places in one vector of `offsets`."""
    return np.array(array.reshape(-1)[offsets.reshape(-1, WIDTH)[index]])


def spread(number: float | np.number[Any]) -> Lanes:
    """The same number in every lane."""
    return np.full(WIDTH, number, dtype=np.float32)


def larger(one: Lanes, other: Lanes) -> Lanes:
    return np.maximum(one, other)


def total(lanes: Lanes) -> np.float32:
    return np.float32(lanes.sum())


def if_positive(test: Lanes, then: Lanes) -> Lanes:
    """Lane by lane: `then` where `test` is above 0, and else 0."""
    return np.where(test > 0, then, 0)


def where_open(test: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    """Lane by lane: `then`, unless `test` is CLOSED."""
    return np.where(test > CLOSED, then, otherwise)
