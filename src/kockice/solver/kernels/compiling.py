"""Marking functions as compiled code. The compiler is imported only once a kernel is called."""

import sys
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

whole = cast(Callable[[Any], int], np.int64)
"""A kernel's part is compiled anew for each type of argument, so narrow numbers are widened."""


def kernel(function: Function) -> Function:
    """Compiled at its first call, and run without the GIL. It can't make or return an array."""
    return cast(Function, _Compiled(function, nogil=True))


def inline(function: Function) -> Function:
    """A part of a kernel, compiled into it at each place that calls it."""
    return cast(Function, _Compiled(function, inline="always"))


def part(function: Function) -> Function:
    """A larger part of a kernel. It is compiled once, and only kernels can call it."""
    return cast(Function, _Compiled(function, no_cpython_wrapper=True))


def specialised(compiled: Function, *arguments: object) -> Function:
    """A kernel for arguments of just these types, which saves telling them anew at each call."""
    dispatcher = cast(_Compiled, compiled)
    return cast(Function, dispatcher.compile(tuple(map(dispatcher.typeof_pyval, arguments))))


class _Compiled:
    """Stands for Numba's dispatcher, also to Numba, which knows one by its attributes."""

    def __init__(self, function: Callable[..., Any], **options: object) -> None:
        self.function, self.options = function, options

    def __call__(self, *arguments: object) -> Any:
        return self._dispatcher(*arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._dispatcher, name)

    @cached_property
    def _dispatcher(self) -> Any:
        if sys.platform == "emscripten":
            from kockice.solver.kernels.wasm import compiled
        else:
            from kockice.solver.kernels.native import compiled

        return compiled(self.function, self.options)
