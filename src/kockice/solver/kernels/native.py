"""Compiling with Numba, and keeping kernels compiled from one run to the next."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from numba import njit

from kockice.solver.cache import key_of_source
from kockice.solver.kernels.lowering import lower_unrolled

# Kernels allocate nothing, so they go without Numba's counting of references to arrays.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_ROOMS = ("rules", "game", "solver")


def compiled(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    """Numba's dispatcher for the function. That of a whole kernel has a cache."""
    lower_unrolled()
    dispatcher = njit(**_OPTIONS, **options)(function)
    if options.get("nogil"):
        with suppress(Exception):  # There is nowhere to write, or Numba keeps its cache otherwise.
            dispatcher._cache = _ForgivingCache(function)
    return dispatcher


class _ForgivingCache:
    """Numba's cache, which by itself misses changes in other files and raises when damaged.

    It is private to Numba, so whatever goes wrong with it, imports included, costs a compile.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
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
    """A key of all the rooms that the solver imports, whose constants get compiled in."""
    return key_of_source(*_ROOMS)
