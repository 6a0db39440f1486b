"""A column between turns as one number, and where each write takes it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Wholes, writes_of


class Steps(NamedTuple):
    """[standing, write]. The extra is left out."""

    after: Wholes  # The standing that it leads to, or NONE if its box is filled.
    gain: Wholes  # Its points, and the bonus if they earn it.


@dataclass(frozen=True, eq=False)
class Standings:
    """From its lowest bit a standing holds the filled boxes, whether five alike earn the extra,
    and the upper sum. Once the bonus is won or out of reach, the sum is taken to be its mark."""

    rules: Rules
    points: Wholes  # [write]
    box: Wholes  # [write]
    faces: Wholes  # [box] is 0 for a lower box.

    @property
    def extra_bit(self) -> int:
        return 1 << len(self.faces)

    @property
    def mark(self) -> int:
        return self.rules.bonus.at if self.rules.bonus else 0

    def of(self, column: Column) -> int:
        filled = sum(1 << box for box, points in enumerate(column.entries) if points is not None)
        bits = filled | self.extra_bit * column.earns_extra
        return int(self._joined(np.array(bits), np.array(column.upper_sum)))

    def is_open(self, standings: Wholes) -> NDArray[np.bool_]:
        """[standing, box]"""
        is_open: NDArray[np.bool_] = standings[..., None] >> np.arange(len(self.faces)) & 1 == 0
        return is_open

    def parts(self, standings: Wholes) -> tuple[Wholes, Wholes, Wholes]:
        """The filled boxes' bits, the upper sum, and whether five alike earn the extra."""
        sums, bits = np.divmod(standings, 2 * self.extra_bit)
        return bits % self.extra_bit, sums, bits // self.extra_bit

    def extra(self, standings: Wholes) -> Wholes:
        """What a further five alike would earn."""
        extra = self.rules.joker.extra if self.rules.joker else 0
        return np.where(standings & self.extra_bit, extra, 0)

    def steps(self, standings: Wholes) -> Steps:
        joker, bonus = self.rules.joker, self.rules.bonus
        jokers_box = self.rules.boxes.index(joker.box) if joker else NONE
        earning = (self.box == jokers_box) & (self.points > 0)
        sums, bits = np.divmod(standings[:, None], 2 * self.extra_bit)
        raised = sums + self.points * (self.faces[self.box] > 0)
        after = self._joined(bits | 1 << self.box | self.extra_bit * earning, raised)
        earned = (sums < self.mark) & (raised >= self.mark)
        gain = self.points + earned * (bonus.points if bonus else 0)
        return Steps(np.where(bits >> self.box & 1, NONE, after), gain)

    def _joined(self, bits: Wholes, sums: Wholes) -> Wholes:
        if not (bonus := self.rules.bonus):
            return bits
        in_reach = bonus.is_in_reach(sums, self.is_open(bits) @ self.faces)
        sums = np.where(in_reach, np.minimum(sums, bonus.at), bonus.at)
        return bits + sums * 2 * self.extra_bit


@lru_cache(maxsize=32)
def standings_of(rules: Rules) -> Standings:
    writes = writes_of(rules)
    return Standings(
        rules,
        points=writes.points.astype(np.int64),
        box=writes.box.astype(np.int64),
        faces=np.array([box.face or 0 for box in rules.boxes]),
    )
