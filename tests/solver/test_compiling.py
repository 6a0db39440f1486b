import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from numba.core import config
from support.plain_solver import random_rules

from kockice.rules.loading import ALL_SHIPPED, load_rules
from kockice.solver.column.layout import layout_of
from kockice.solver.kernels import compiling, native
from kockice.solver.kernels.lanes import (
    gather,
    larger,
    load,
    load_from,
    spread,
    store,
    vectors,
    where_open,
)
from kockice.solver.kernels.unrolled import unrolled
from kockice.solver.kernels.wasm import packed
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.sheets.layout import sheet_layout


@unrolled
def add_neighbours(lattice, values):
    for index in range(1, len(lattice.keeps) + 12):  # Two dice have 28 keeps.
        values[index] = larger(values[index], values[index - 1]) * 0.5 + values[0]


def every_operation(values, offsets, results):
    store(results, 0, load(values, 3) * spread(2) - load_from(values, 5))
    store(results, 1, gather(values, offsets, 1) + larger(load(values, 1), load(values, 2)))
    store(results, 2, where_open(load(values, 40), load(values, 1), spread(-1.5)))
    add_neighbours((0, 0), values)
    store(results, 3, load(values, 39))


def test_lanes_compile_to_what_their_numpy_says():
    random, results = np.random.default_rng(0), vectors(2, 4)
    values = random.normal(size=(41, WIDTH)).astype(np.float32)
    values[40, ::2] = CLOSED
    offsets = random.integers(40 * WIDTH, size=(2, WIDTH), dtype=np.int32)
    every_operation(values.copy(), offsets, results[0])
    compiling.inline(every_operation)(values.copy(), offsets, results[1])
    assert results[0].tolist() == results[1].tolist()


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Runs a kernel as a new process would, and tells whether it had to be compiled."""
    monkeypatch.setattr(config, "CACHE_DIR", "")
    source = tmp_path / "twice.py"
    source.write_text("def twice(number):\n    return 2 * number\n")

    def run(gives=42):
        twice = compiling.kernel(runpy.run_path(str(source), run_name=__name__)["twice"])
        assert twice(21) == gives
        return not twice.stats.cache_hits

    return run


def test_a_kernel_is_compiled_again_when_any_of_the_solver_changes(compiles, monkeypatch):
    assert [compiles(), compiles()] == [True, False]
    monkeypatch.setattr(native, "_sources_key", lambda: "changed")
    assert [compiles(), compiles()] == [True, False]


def test_a_changed_kernel_whose_save_fails_is_compiled_again(compiles, tmp_path, monkeypatch):
    compiles()
    (tmp_path / "twice.py").write_text("def twice(number):\n    return 3 * number\n")
    monkeypatch.setattr(native, "_sources_key", lambda: "changed")
    with monkeypatch.context() as full_disk:
        full_disk.setattr("numba.core.caching.IndexDataCacheFile._save_data", lambda *_: 1 / 0)
        compiles(gives=63)
    assert [compiles(gives=63), compiles(gives=63)] == [True, False]


def test_the_key_covers_every_room_that_the_solver_imports():
    sources = Path(native.__file__).parents[1].rglob("*.py")
    imports = [re.findall(r"from kockice\.(\w+)\.", path.read_text()) for path in sources]
    assert set().union(*imports) == set(native._ROOMS)


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_kernel_is_compiled_again(compiles, tmp_path, files):
    compiles()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(file.read_bytes()[:40])
    assert [compiles(), compiles()] == [True, False]


def test_a_kernel_runs_with_nowhere_to_keep_it(compiles, tmp_path, monkeypatch):
    (tmp_path / "__pycache__").touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "__pycache__"))
    assert [compiles(), compiles()] == [True, True]


@pytest.mark.parametrize(
    "private", ["numba.core.caching.FunctionCache", "numba.core.caching.Cache._load_overload"]
)
def test_a_numba_that_keeps_its_cache_otherwise_costs_a_compile(compiles, monkeypatch, private):
    monkeypatch.delattr(private)
    assert [compiles(), compiles()] == [True, True]


def test_all_rules_have_the_types_that_the_app_is_compiled_for():
    games = [*map(load_rules, ALL_SHIPPED), *(random_rules(n, 1 + n % 14) for n in range(60))]
    columns = [layout_of(rules) for rules in games if rules.columns == 1]
    for layouts in (columns, map(sheet_layout, games)):
        assert len({packed(layout)[0] for layout in layouts}) == 1
