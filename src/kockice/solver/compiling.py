"""How kernels are compiled, and kept compiled from one run to the next."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import numpy as np
from numba import njit

from kockice.solver.cache import key_of_source
from kockice.solver.lanes import Function

# Kernels allocate nothing, so they go without Numba's counting of references to arrays.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_ROOMS = ("rules", "game", "solver")


whole = cast(Callable[[Any], int], np.int64)
"""A kernel's part is compiled anew for each type of argument, so narrow numbers are widened."""


def kernel(function: Function) -> Function:
    """Compiled at its first call, and run without the GIL. It can't make or return an array."""
    compiled = njit(nogil=True, **_OPTIONS)(function)
    with suppress(Exception):  # There is nowhere to write, or Numba keeps its cache otherwise.
        compiled._cache = _ForgivingCache(function)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """A part of a kernel, compiled into it at each place that calls it."""
    return cast(Function, njit(inline="always", **_OPTIONS)(function))


def part(function: Function) -> Function:
    """A larger part of a kernel. It is compiled once, and only kernels can call it."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
    return cast(Function, njit(**options)(function))


class _ForgivingCache:
    """Numba's cache, which by itself misses changes in other files and raises when damaged.

    It is private to Numba, so whatever goes wrong with it, imports included, costs a compile.
    """

    def __init__(self, function: Function) -> None:
        from numba.core.caching import FunctionCache

        self._cache = FunctionCache(function)
        self._cache._cache_file = cast(Any, _Labelled(self._cache._cache_file))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cache, name)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba's own would first set up its whole compiler, which takes longer than a solve."""
        try:
            from numba.core.runtime.nrt import rtsys

            rtsys.initialize(context)
            return self._cache._load_overload((signature, _sources_key()), context)
        except Exception:  # A damaged pickle may raise anything.
            with suppress(Exception):
                self._cache.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            self._cache.save_overload((signature, _sources_key()), compiled)


class _Labelled:
    """Numba's files, with each kernel's key saved beside its code.

    Numba writes its index first, and reuses files' names. After a failed save, or a race between
    two processes, the index leads to other code.
    """

    def __init__(self, files: Any) -> None:
        self._files, self.flush = files, files.flush

    def save(self, key: object, code: object) -> None:
        self._files.save(key, (key, code))

    def load(self, key: object) -> object:
        saved = self._files.load(key)
        return saved[1] if saved and saved[0] == key else None


def _sources_key() -> str:
    """Of all the rooms that the solver may import: their constants get compiled into kernels."""
    return key_of_source(*_ROOMS)
