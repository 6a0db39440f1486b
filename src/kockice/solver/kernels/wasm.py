"""Calling kernels in a browser, where they come compiled to WebAssembly (runtime/kernels.py).

A kernel's entry takes a block of 8-byte slots: one for its result, and then its arguments, flat,
as Numba passes them. There is an entry for each signature that the kernel is called with.
"""

import ctypes
import struct
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import LRUCache

LIBRARY = Path(__file__).with_name("kernels.so")

Packed = tuple[str, bytes]
"""A value's signature and its slots."""
_tuples = LRUCache[int, tuple[object, Packed]](32)
"""Most arguments are the same layouts again and again. Each is held, so that its id stays its."""


def compiled(function: Callable[..., Any], options: dict[str, Any]) -> Callable[..., Any]:
    result = {int: "q", float: "d", None: ""}[function.__annotations__["return"]]

    def call(*arguments: object) -> Any:
        signature, slots = packed(arguments)
        block = ctypes.create_string_buffer(bytes(8) + slots)
        _entry(function, signature)(block)
        return struct.unpack_from(result, block)[0] if result else None

    return call


def symbol_of(function: Callable[..., Any], signature: str) -> str:
    name = f"{function.__module__}.{function.__name__}".replace(".", "_")
    return f"{name}_{zlib.crc32(signature.encode()):x}"


def packed(values: tuple[object, ...]) -> Packed:
    signatures, slots = zip(*map(_packed, values), strict=True)
    return f"({','.join(signatures)})", b"".join(slots)


def _packed(value: Any) -> Packed:
    if isinstance(value, tuple):
        if (known := _tuples.get(id(value))) is None:
            known = _tuples[id(value)] = value, packed(value)
        return known[1]
    if isinstance(value, np.ndarray):
        start, order = value.__array_interface__["data"][0], "" if value.flags.c_contiguous else "?"
        fields = 0, 0, value.size, value.itemsize, start, *value.shape, *value.strides
        return f"{value.dtype.str}{order}{value.ndim}", struct.pack(f"{len(fields)}q", *fields)
    if isinstance(value, float | np.floating):
        return "d", struct.pack("d", value)
    return "q", struct.pack("q", int(value))


@cache
def _entry(function: Callable[..., Any], signature: str) -> Any:
    try:
        entry = _library()[symbol_of(function, signature)]
    except AttributeError:
        raise TypeError(f"{function.__name__} was not compiled for {signature}") from None
    entry.restype = None
    return entry


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))
