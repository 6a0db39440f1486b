"""What every method of solving gives back, in the same shape."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.rules.ruleset import Rules
from kockice.solver.arrays import writes_of
from kockice.solver.lattice import Floats, big_generals, lattice_of

Numbers = NDArray[np.signedinteger]


class Solved(NamedTuple):
    mean: float
    error: float | None
    """The standard error of a mean that was measured. None for an exact one."""
    seconds: float
    """The work's time, compiling aside. 0 if it was done before."""


class ToCome(NamedTuple):
    chances: Floats  # [points]
    bonuses: float
    """How many are still to be earned, on average."""


class SumsAfter(NamedTuple):
    """What a column's two sums can expect to end with, by its weight, after each next write.

    Both are [column, write], with one more write at the end that stands for one elsewhere.
    """

    bonus: Floats
    difference: Floats


@dataclass(frozen=True, eq=False)
class Batch:
    """One seat's games, as [game, round]. A Big General is played on from."""

    rules: Rules
    hands: Numbers  # [game, round, throw], or NONE if the throw wasn't made.
    keeps: Numbers  # [game, round, throw] is what was kept before that throw.
    writes: Numbers  # Numbered through all columns.
    gains: Numbers
    announced: NDArray[np.bool_]

    @property
    def outright(self) -> NDArray[np.bool_]:
        """[game, round]: was a Big General thrown?"""
        if not (winning_hands := big_generals(self.rules)):
            return np.zeros(self.writes.shape, dtype=np.bool_)
        all_dice = self.keeps == lattice_of(self.rules.dice).index[()]
        serving = slice(None if self.rules.all_dice_serve else 1)
        return np.asarray((np.isin(self.hands, winning_hands) & all_dice)[..., serving].any(-1))

    def entries(self, writes: Numbers) -> tuple[Numbers, Numbers]:
        """These writes' numbers among the rules' places, and their points."""
        known = writes_of(self.rules)
        column, write = np.divmod(writes, len(known.box))
        return column * len(self.rules.boxes) + known.box[write], known.points[write]
