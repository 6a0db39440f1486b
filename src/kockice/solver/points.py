"""The expected points still to come in every position of a game, played perfectly for points."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from threading import Lock
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import ArrayLike

from kockice.game.column import Column
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.cache import Cache, key_of
from kockice.solver.lattice import Floats
from kockice.solver.layout import Layout, Singles, layout_of
from kockice.solver.standings import filled_bits
from kockice.solver.workers import Progress

_FORMAT = "points 1"  # To be changed whenever the same layout would give another table.
_ON_DISK = Cache("points", most_bytes=512 << 20)
_MOST_BYTES = 64 << 20  # In memory.
_RICHER = 1 / 32  # Points: well above float32's rounding, and too few to change many moves.

_lock = Lock()
_in_memory: dict[str, "PointsTable"] = {}
_solving: "WeakValueDictionary[str, Lock]" = WeakValueDictionary()


@dataclass(frozen=True, eq=False)
class PointsTable:
    """For one column, in the games that go the distance: a Big General is left out.

    Points to come are all that the column's total will still gain, bonus and extras included.
    """

    layout: Layout
    values: Singles

    @property
    def expected(self) -> float:
        """Of a whole game."""
        return float(self.values[0, self.layout.slots.of_sum[0, 0]])

    @property
    def size(self) -> int:
        """In bytes, with the largest parts of the layout."""
        return self.values.nbytes + self.layout.slots.after.nbytes + self.layout.slots.gain.nbytes

    def to_come(self, column: Column) -> float:
        """At the start of a turn."""
        return float(self.to_come_at(filled_bits(column), column.upper_sum, column.earns_extra))

    def position_of(self, column: Column) -> tuple[int, int]:
        """Its bits and its slot, as kernels take them."""
        bits, entries, of_sum = 0, column.entries, self.layout.slots.of_sum
        for bit, box in enumerate(self.layout.writes.box_of_rules.tolist()):
            if entries[box] is not None:
                bits |= 1 << bit
        bits += column.earns_extra * (self.layout.jokers.extra_bit >> 1)
        return bits, of_sum.item(bits % len(of_sum), min(column.upper_sum, of_sum.shape[1] - 1))

    def to_come_at(self, filled: ArrayLike, upper_sum: ArrayLike, earns_extra: ArrayLike) -> Floats:
        """The same for arrays of positions. Bit n of `filled` stands for `rules.boxes[n]`."""
        order, of_sum = self.layout.writes.box_of_rules, self.layout.slots.of_sum
        bits = (np.asarray(filled)[..., None] >> order & 1) @ (1 << np.arange(len(order)))
        # Adding the joker's lower bit once more moves its box from crossed out to earning.
        bits = bits + np.asarray(earns_extra, bool) * (self.layout.jokers.extra_bit >> 1)
        row, inner = np.divmod(bits, len(of_sum))
        slot = of_sum[inner, np.minimum(upper_sum, of_sum.shape[1] - 1)]
        return np.asarray(self.values[row, slot], dtype=np.float64)


def has_points_table(rules: Rules) -> bool:
    """Any other sheet is left to `sheets`."""
    by_throw = rules.last_throws != rules.throws or any(box.throw_bonuses for box in rules.boxes)
    return rules.kinds == (Kind.FREE,) and not (rules.difference or by_throw)


def table_bytes(rules: Rules) -> int:
    """The table's size, known in milliseconds. A solve's time and memory grow in step with it."""
    return prod(layout_of(rules).shape) * np.dtype(np.float32).itemsize


def points_table(rules: Rules, progress: Progress | None = None) -> PointsTable:
    """From memory, from disk or newly solved. Threads that want the same table share one solve."""
    return _fetch(*_keyed_layout(rules), progress)


def cached_table(rules: Rules) -> PointsTable | None:
    """The table if it needs no solving."""
    return _find(*_keyed_layout(rules))


def is_solved(rules: Rules) -> bool:
    """Whether neither the points table nor the richer one needs solving."""
    return all(_find(*_keyed_layout(rules, richer)) for richer in (0, _RICHER))


def solve(rules: Rules, progress: Progress | None = None) -> tuple[PointsTable, float]:
    """A table solved afresh and not kept, and the seconds that took, compiling aside."""
    return _solve(layout_of(rules), progress)


def keep(rules: Rules, table: PointsTable) -> None:
    _keep(_keyed_layout(rules)[0], table)


def bonus_chance(rules: Rules, column: Column) -> float:
    """That perfect play earns the bonus, at the start of a turn. Good to about 0.002."""
    if not rules.bonus or column.bonus:
        return float(bool(column.bonus))
    return float(_bonus_rate(rules, lambda table: table.to_come(column)))


def bonus_chances_at(rules: Rules, filled: ArrayLike, upper_sum: ArrayLike) -> Floats:
    """The same for arrays of positions that earn no extra, but 0 where the bonus is earned."""
    return _bonus_rate(rules, lambda table: table.to_come_at(filled, upper_sum, False))


def richer_table(rules: Rules, progress: Progress | None = None) -> PointsTable:
    """The second table of `bonus_chance`. Without a bonus it is the points table itself."""
    return _fetch(*_keyed_layout(rules, _RICHER), progress)


def _bonus_rate(rules: Rules, to_come: Callable[[PointsTable], Floats | float]) -> Floats:
    """The bonus's chance is the rate at which the points to come grow with the bonus.

    So it takes a second table, solved with a slightly richer one.
    """
    gain = np.asarray(to_come(richer_table(rules)) - to_come(points_table(rules)))
    chance: Floats = np.clip(gain / _RICHER, 0, 1)
    return chance


@lru_cache(maxsize=32)
def _keyed_layout(rules: Rules, richer: float = 0) -> tuple[str, Layout]:
    """Names, columns and all else that the layout doesn't hold make no difference to the key."""
    writes, jokers, slots, throws, rows = layout = layout_of(rules)
    earns_bonus = slots.gain > writes.points[: len(slots.gain), None]
    slots = slots._replace(gain=np.where(earns_bonus, slots.gain + richer, slots.gain))
    return key_of(_FORMAT, *writes, *jokers, *slots, *throws, rows), layout._replace(slots=slots)


def _fetch(key: str, layout: Layout, progress: Progress | None) -> PointsTable:
    with _lock:
        solving = _solving.setdefault(key, Lock())
    with solving:
        return _find(key, layout) or _keep(key, _solve(layout, progress)[0])


def _find(key: str, layout: Layout) -> PointsTable | None:
    table = _in_memory.get(key)
    if table is None and (values := _ON_DISK.load(key, np.float32)) is not None:
        table = PointsTable(layout, values.reshape(layout.shape))
    return table and _remember(key, table)


def _solve(layout: Layout, progress: Progress | None) -> tuple[PointsTable, float]:
    if progress:
        progress(0)  # The first solve on a machine begins with some seconds of compiling.
    from kockice.solver import kernel  # Numba is slow to import, and only a solve needs it.

    kernel.prepare(layout)
    started = time.perf_counter()
    values = kernel.solve_table(layout, progress)
    values.flags.writeable = False
    return PointsTable(layout, values), time.perf_counter() - started


def _keep(key: str, table: PointsTable) -> PointsTable:
    _ON_DISK.save(key, table.values)
    return _remember(key, table)


def _remember(key: str, table: PointsTable) -> PointsTable:
    """The longest unused tables make room, but the newest two stay whatever their size."""
    with _lock:
        _in_memory.pop(key, None)
        _in_memory[key] = table
        while len(_in_memory) > 2 and sum(each.size for each in _in_memory.values()) > _MOST_BYTES:
            del _in_memory[next(iter(_in_memory))]
    return table
