import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kockice import load_rules
from kockice.solver.cache import Cache
from kockice.solver.column import points
from kockice.solver.memory import Memory

JAHTA = pytest.approx(169.773889, abs=1e-4)
NUMBERS = np.arange(100, dtype=np.float32)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path))
    monkeypatch.setattr(points, "_in_memory", Memory(64))
    return tmp_path


def as_a_new_process_would(rules):
    """The mean, and whether it took a solve."""
    points._in_memory = Memory(64)
    reports = []
    return points.points_table(rules, reports.append).expected, bool(reports)


def test_a_table_is_solved_once():
    assert as_a_new_process_would(load_rules("jahta")) == (JAHTA, True)
    assert as_a_new_process_would(load_rules("jahta")) == (JAHTA, False)


def test_only_what_changes_the_points_takes_another_table(home):
    table = points.points_table(load_rules("jahta"))
    (home / "ours.toml").write_text('base = "jahta"\nname = "Ours"')
    assert points.cached_table(load_rules(home / "ours.toml")) is table
    assert points.cached_table(load_rules("jahta", {"columns": "3"})) is table
    assert points.cached_table(load_rules("jahta", {"small-straight": "31"})) is None
    assert points.cached_table(load_rules("jahta", {"lesser": "all"})) is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: b"",
        lambda saved: saved[: len(saved) // 2],
        lambda saved: saved + b"\n",
        lambda saved: bytes(len(saved)),
        lambda saved: saved[:501] + bytes([saved[501] ^ 1]) + saved[502:],
    ],
    ids=["empty", "half", "longer", "zeros", "one bit"],
)
def test_a_damaged_table_costs_one_solve(home, damage):
    rules = load_rules("jahta")
    points.points_table(rules)
    (file,) = home.rglob("*.table")
    file.write_bytes(damage(file.read_bytes()))
    assert as_a_new_process_would(rules) == (JAHTA, True)
    assert as_a_new_process_would(rules) == (JAHTA, False)


def test_a_table_under_anothers_name_is_not_believed():
    cache = Cache("test", 10_000)
    cache.save("one", NUMBERS)
    (cache.folder / "one.table").rename(cache.folder / "other.table")
    assert cache.load("other", np.float32) is None


def test_a_cache_that_cannot_be_written_costs_a_solve_each_time(home):
    (home / "cache").write_text("a file where the folder should be")
    assert as_a_new_process_would(load_rules("jahta")) == (JAHTA, True)
    assert as_a_new_process_would(load_rules("jahta")) == (JAHTA, True)


def test_a_write_that_fails_leaves_nothing_behind():
    cache = Cache("test", 10_000)
    (cache.folder / "one.table").mkdir(parents=True)
    assert not cache.save("one", NUMBERS)
    assert [path.name for path in cache.folder.iterdir()] == ["one.table"]


def test_the_longest_unused_make_room():
    cache = Cache("test", most_bytes=int(2.5 * NUMBERS.nbytes))
    for age, key in enumerate(["used", "unused"]):
        cache.save(key, NUMBERS)
        os.utime(cache.folder / f"{key}.table", (age, age))
    (cache.folder / "abandoned.part").touch()
    os.utime(cache.folder / "abandoned.part", (0, 0))
    assert list(cache.load("used", np.float32)) == list(NUMBERS)
    assert cache.save("new", NUMBERS)
    assert not cache.save("too large", np.tile(NUMBERS, 3))
    assert {path.name for path in cache.folder.iterdir()} == {"used.table", "new.table"}


def test_memory_keeps_only_the_latest_tables(monkeypatch):
    monkeypatch.setattr(points, "_in_memory", Memory(2, lambda table: table.size))
    tables = [points.points_table(load_rules("jahta", {"large-straight": n})) for n in "1234"]
    assert list(points._in_memory.all().values()) == tables[-2:]


def test_threads_share_one_solve():
    reports, rules = [], load_rules("jatzi")
    with ThreadPoolExecutor(8) as pool:
        tables = set(pool.map(lambda _: points.points_table(rules, reports.append), range(8)))
    assert (len(tables), reports.count(0)) == (1, 1)


def test_a_cached_table_needs_no_numba():
    points.points_table(load_rules("jahta"))
    script = (
        "import sys, kockice, kockice.solver.column.points as points;"
        "print(points.points_table(kockice.load_rules('jahta')).expected, 'numba' in sys.modules)"
    )
    mean, imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert (float(mean), imported) == (JAHTA, "False")
