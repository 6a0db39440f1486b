"""The expected points still to come in every position of a game, played perfectly for points."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import prod

import numpy as np
from numpy.typing import ArrayLike

from kockice.game.column import Column
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Singles
from kockice.solver.cache import Cache, key_of
from kockice.solver.column import solving
from kockice.solver.column.layout import Layout, layout_of
from kockice.solver.lattice import Floats
from kockice.solver.memory import Memory, within_room
from kockice.solver.workers import Progress

_FORMAT = "points 2"  # To be changed whenever the same layout would give another table.
_ON_DISK = Cache("points", most_bytes=512 << 20)
_RICHER = 1 / 32  # Points: well above float32's rounding, and too few to change many moves.
_in_memory = Memory["PointsTable"](64 << 20, lambda table: table.size)


@dataclass(frozen=True, eq=False)
class PointsTable:
    """One column's points to come, in the games that go the distance: without a Big General.

    Points to come are all that the column's total will still gain, bonus and extras included.
    """

    layout: Layout
    values: Singles

    @property
    def expected(self) -> float:
        """The mean of a whole game."""
        return float(self.values[0, self.layout.slots.of_sum[0, 0]])

    @property
    def size(self) -> int:
        """The table's bytes, with the largest parts of the layout."""
        return self.values.nbytes + self.layout.slots.after.nbytes + self.layout.slots.gain.nbytes

    def to_come(self, column: Column) -> float:
        """The points to come at the start of a turn."""
        bits, slot = self.position_of(column)
        return float(self.values[bits >> self.layout.slots.inner, slot])

    def position_of(self, column: Column) -> tuple[int, int]:
        """A column's bits and its slot, as kernels take them."""
        bits, of_sum = self._flags[column.scored], self.layout.slots.of_sum
        for bit, points in zip(self._box_bits, column.entries, strict=True):
            if points is not None:
                bits += bit
        return bits, of_sum.item(bits % len(of_sum), min(column.upper_sum, of_sum.shape[1] - 1))

    def to_come_at(self, filled: ArrayLike, upper_sum: ArrayLike, scored: ArrayLike) -> Floats:
        """The points to come of many positions. Bit n of `filled` stands for `rules.boxes[n]`."""
        boxes, of_sum = np.arange(len(self._box_bits)), self.layout.slots.of_sum
        bits = (np.asarray(filled)[..., None] >> boxes & 1) @ self._box_bits
        bits = bits + np.array(self._flags)[np.asarray(scored, dtype=np.intp)]
        row, inner = np.divmod(bits, len(of_sum))
        slot = of_sum[inner, np.minimum(upper_sum, of_sum.shape[1] - 1)]
        return np.asarray(self.values[row, slot], dtype=np.float64)

    @cached_property
    def _flags(self) -> list[int]:
        """[a column's `scored`]: what that adds to the bits of the same boxes crossed out."""
        return list(self.layout.bits.flags.tolist())

    @cached_property
    def _box_bits(self) -> list[int]:
        """The bit that crossing out each box sets."""
        return list(self.layout.bits.of_write[self.layout.writes.first[:-1]].tolist())


def has_points_table(rules: Rules) -> bool:
    """With too little room for its table, one column is treated as any larger sheet."""
    is_plain = is_one_column(rules) and not rules.saves_throws
    return is_plain and within_room(size := table_bytes(rules)) == size


def is_one_column(rules: Rules) -> bool:
    """Is the sheet one free column whose points don't depend on the throw's number?"""
    by_throw = rules.last_throws != rules.throws or any(box.throw_bonuses for box in rules.boxes)
    return rules.kinds == (Kind.FREE,) and not (rules.difference or by_throw)


@lru_cache(maxsize=32)
def table_bytes(rules: Rules) -> int:
    """The table's size, known in milliseconds. A solve's time and memory grow in step with it."""
    return prod(layout_of(rules).shape) * np.dtype(np.float32).itemsize


def points_table(rules: Rules, progress: Progress | None = None) -> PointsTable:
    """The table from memory, from disk or newly solved."""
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
    _in_memory.keep(key := _keyed_layout(rules)[0], table)
    _ON_DISK.save(key, table.values)


def bonus_chance(rules: Rules, column: Column) -> float:
    """The chance that perfect play earns the bonus, at the start of a turn. Good to about 0.002."""
    if not rules.bonus or column.bonus:
        return float(bool(column.bonus))
    return float(_bonus_rate(rules, lambda table: table.to_come(column)))


def bonus_chances_at(rules: Rules, filled: ArrayLike, upper_sum: ArrayLike) -> Floats:
    """The bonus's chance in many positions that earn no extra, but 0 where it is earned."""
    return _bonus_rate(rules, lambda table: table.to_come_at(filled, upper_sum, 0))


def bonus_to_come_at(rules: Rules, *positions: ArrayLike) -> Floats:
    """What the bonus's first step is still to bring, in positions as `to_come_at` takes them."""
    assert rules.bonus
    return rules.bonus.points * _bonus_rate(rules, lambda table: table.to_come_at(*positions))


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
    layout = layout_of(rules)
    gain = layout.slots.gain
    layout = layout._replace(
        slots=layout.slots._replace(gain=np.where(layout.slots.earns, gain + richer, gain))
    )
    return key_of(_FORMAT, *layout), layout


def _fetch(key: str, layout: Layout, progress: Progress | None) -> PointsTable:
    def solved() -> PointsTable:
        table, _ = _solve(layout, progress)
        _ON_DISK.save(key, table.values)
        return table

    return _in_memory.made(key, lambda: _load(key, layout) or solved())


def _find(key: str, layout: Layout) -> PointsTable | None:
    return _in_memory.known(key, lambda: _load(key, layout))


def _load(key: str, layout: Layout) -> PointsTable | None:
    values = _ON_DISK.load(key, np.float32)
    return None if values is None else PointsTable(layout, values.reshape(layout.shape))


def _solve(layout: Layout, progress: Progress | None) -> tuple[PointsTable, float]:
    if progress:
        progress(0)  # The first solve on a machine begins with some seconds of compiling.
    solving.prepare(layout)
    started = time.perf_counter()
    values = solving.solve_table(layout, progress)
    values.flags.writeable = False
    return PointsTable(layout, values), time.perf_counter() - started
