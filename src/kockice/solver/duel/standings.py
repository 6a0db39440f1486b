"""A column between turns as one number, and where each write takes it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.rules.dice import DICE, HANDS
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import FIVE_ALIKE
from kockice.solver.layout import NONE, layout_of

Wholes = NDArray[np.int64]


class Steps(NamedTuple):
    """[standing, write]. The writes are those of the layout, and leave out the extra."""

    after: Wholes  # The standing that it leads to, or NONE if its box is filled.
    gain: Wholes  # Its points, and the bonus if they earn it.


class Outcomes(NamedTuple):
    """All the ways in which a column's turn can end."""

    after: Wholes  # [outcome] is a standing.
    gain: Wholes  # [outcome] is all that the total gains.
    of_hand: Wholes  # [served, hand, box] is an outcome, or NONE. Boxes are in the rules' order.


@dataclass(frozen=True, eq=False)
class Standings:
    """From its lowest bit a standing holds the filled boxes, whether five alike earn the extra,
    and the upper sum. Once the bonus is won or out of reach, the sum is taken to be its mark."""

    rules: Rules
    points: Wholes  # [write]
    box: Wholes  # [write] is its box's place among the rules' boxes.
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

    def upper_sum(self, standings: Wholes) -> Wholes:
        return standings // (2 * self.extra_bit)

    def extra(self, standings: Wholes) -> Wholes:
        """What a further five alike would earn."""
        return np.where(standings & self.extra_bit, self._extra, 0)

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

    def outcomes(self, column: Column) -> Outcomes:
        """An outcome is an open write, or one of a joker's, which may come with the extra."""
        writes = layout_of(self.rules).writes
        after, gain = (each[0] for each in self.steps(np.array([self.of(column)])))
        of_hand = writes.of_hand[[0, -1]][..., np.argsort(writes.box_of_rules)].astype(np.int64)
        of_hand[after[of_hand] == NONE] = NONE
        for hand in FIVE_ALIKE:
            if column.is_joker(HANDS[hand]):
                of_hand[:, hand] = [self._joker_writes(column, hand, served) for served in (0, 1)]
        used = np.unique(of_hand[of_hand != NONE])
        with_extra, write = np.divmod(used, len(after))
        numbered = np.where(of_hand == NONE, NONE, used.searchsorted(of_hand))
        return Outcomes(after[write], gain[write] + with_extra * self._extra, numbered)

    @property
    def _extra(self) -> int:
        return self.rules.joker.extra if self.rules.joker else 0

    def _joker_writes(self, column: Column, hand: int, served: int) -> list[int]:
        """[box]. A write with the extra is numbered on from the last of those without."""
        writes = [NONE] * len(self.faces)
        for box in column.allowed_boxes(HANDS[hand]):
            score = column.score(box, HANDS[hand], bool(served))
            number = self.rules.boxes.index(box)
            write = np.argmax((self.box == number) & (self.points == score.points))
            writes[number] = int(write) + len(self.points) * bool(score.extra)
        return writes

    def _joined(self, bits: Wholes, sums: Wholes) -> Wholes:
        within_reach = sums + DICE * (self.is_open(bits) @ self.faces) >= self.mark
        sums = np.where(within_reach, np.minimum(sums, self.mark), self.mark)
        return bits + sums * 2 * self.extra_bit


@lru_cache(maxsize=32)
def standings_of(rules: Rules) -> Standings:
    writes = layout_of(rules).writes
    return Standings(
        rules,
        points=writes.points.astype(np.int64),
        box=np.repeat(writes.box_of_rules, np.diff(writes.first)).astype(np.int64),
        faces=np.array([box.face or 0 for box in rules.boxes]),
    )
