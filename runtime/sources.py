"""A digest of all the source that is compiled into the kernels, which tells when they are stale."""

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from textwrap import dedent
from typing import Any

from kockice import solver
from kockice.solver.cache import key_of
from kockice.solver.kernels.compiling import _Compiled

_SOLVER = Path(solver.__file__).parent
_NOT_IN_APP = ("rank_moves", "_solve_level")
_COMPILER = [
    Path(__file__).with_name("kernels.py"),
    *(_SOLVER / name for name in ("lattice.py", "kernels/lowering.py", "kernels/wasm.py")),
]


def app_kernels() -> list[_Compiled]:
    """All kernels but those that only the library's `Coach` and `kockice solve` call."""
    names = [each.name for each in walk_packages(solver.__path__, "kockice.solver.")]
    modules = [import_module(name) for name in names if ".kernels." not in name]
    found = {each for module in modules for each in vars(module).values() if _is_kernel(each)}
    kernels = [each for each in found if each.function.__name__ not in _NOT_IN_APP]
    return sorted(kernels, key=lambda each: (each.function.__module__, each.function.__name__))


def digest() -> str:
    seen: set[int] = set()
    sources = [source for kernel in app_kernels() for source in _sources(kernel, seen)]
    return key_of(*sources, *(path.read_text("utf-8") for path in _COMPILER))


def _is_kernel(value: object) -> bool:
    return isinstance(value, _Compiled) and "nogil" in value.options


def _sources(value: Any, seen: set[int]) -> Iterator[str]:
    """A constant, or the text of a function or a class of ours and of all that it names."""
    if isinstance(value, int | float | range):
        yield repr(value)
        return
    value = value.function if isinstance(value, _Compiled) else value
    if inspect.isfunction(value):
        value = inspect.getclosurevars(value).nonlocals.get("loop", value)
    is_code = inspect.isfunction(value) or inspect.isclass(value)
    if is_code and value.__module__.startswith("kockice.solver") and id(value) not in seen:
        seen.add(id(value))
        yield (source := dedent(inspect.getsource(value)))
        names = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
        for name in sorted(names):
            yield from _sources(vars(import_module(value.__module__)).get(name), seen)
