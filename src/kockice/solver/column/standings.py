"""A column between turns as one number, and where each write takes it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Wholes, bonuses_of, needs_of, wholes, writes_of


class Steps(NamedTuple):
    """[standing, write]. The extra is left out."""

    after: Wholes  # The standing that it leads to, or NONE if its box is filled.
    gain: Wholes  # Its points, and the bonus if they earn it.


@dataclass(frozen=True, eq=False)
class Standings:
    """From its lowest bit a standing holds the filled boxes, the watched ones that hold points,
    and the upper sum. Once the bonus can rise no more, the sum is taken to be its last mark."""

    rules: Rules
    points: Wholes  # [write]
    box: Wholes  # [write]
    faces: Wholes  # [box] is 0 for a lower box.
    bonuses: Wholes  # [upper sum]
    flag: Wholes  # [box] is the bit that its points set.
    needs: Wholes  # [box] is worth 0 without this bit.

    @property
    def first_flag(self) -> int:
        return 1 << len(self.faces)

    @property
    def sum_unit(self) -> int:
        return self.first_flag << len(self.rules.watched)

    @property
    def mark(self) -> int:
        return len(self.bonuses) - 1

    def of(self, column: Column) -> int:
        filled = sum(1 << box for box, points in enumerate(column.entries) if points is not None)
        bits = filled | self.first_flag * column.scored
        return int(self._joined(wholes(bits), wholes(column.upper_sum)))

    def is_open(self, standings: Wholes) -> NDArray[np.bool_]:
        """[standing, box]"""
        is_open: NDArray[np.bool_] = standings[..., None] >> np.arange(len(self.faces)) & 1 == 0
        return is_open

    def parts(self, standings: Wholes) -> tuple[Wholes, Wholes, Wholes]:
        """The filled boxes' bits, the upper sum, and the column's `scored`."""
        sums, bits = np.divmod(standings, self.sum_unit)
        return bits % self.first_flag, sums, bits // self.first_flag

    def extra(self, standings: Wholes) -> Wholes:
        """What a further five alike would earn."""
        extra = self.rules.joker.extra if self.rules.joker else 0
        return np.where(standings & self.first_flag, extra, 0)

    def steps(self, standings: Wholes) -> Steps:
        sums, bits = np.divmod(standings[:, None], self.sum_unit)
        points = np.where(self.needs[self.box] & ~bits, 0, self.points)
        raised = np.minimum(sums + points * (self.faces[self.box] > 0), self.mark)
        after = self._joined(bits | 1 << self.box | self.flag[self.box] * (points > 0), raised)
        gain = points + self.bonuses[raised] - self.bonuses[sums]
        return Steps(np.where(bits >> self.box & 1, NONE, after), gain)

    def _joined(self, bits: Wholes, sums: Wholes) -> Wholes:
        now, most = (
            self.bonuses[np.minimum(each, self.mark)]
            for each in (sums, sums + self.rules.counted * (self.is_open(bits) @ self.faces))
        )
        return bits + wholes(np.where(most > now, sums, self.mark)) * self.sum_unit


@lru_cache(maxsize=32)
def standings_of(rules: Rules) -> Standings:
    writes, boxes = writes_of(rules), rules.boxes
    flags = {box: 1 << len(boxes) + bit for bit, box in enumerate(rules.watched)}
    return Standings(
        rules,
        points=wholes(writes.points),
        box=wholes(writes.box),
        faces=wholes([box.face or 0 for box in boxes]),
        bonuses=wholes(bonuses_of(rules)),
        flag=wholes([flags.get(box, 0) for box in boxes]),
        needs=wholes(needs_of(rules, list(flags.values()))),
    )
