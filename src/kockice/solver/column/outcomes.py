"""All the ways in which a column's next turn can end."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.solver.arrays import NONE, Wholes
from kockice.solver.column.standings import standings_of
from kockice.solver.lattice import CLOSED, Floats


class Outcomes(NamedTuple):
    after: Wholes  # [outcome] is a standing.
    gain: Wholes  # [outcome] is all that the total gains.
    is_open: NDArray[np.bool_]  # [with the extra, column, write] is an outcome.

    def by_write(self, worth: Floats) -> Floats:
        """[with the extra, column, write], from what each outcome is worth."""
        writes = np.full(self.is_open.shape, CLOSED)
        writes[self.is_open] = worth
        return writes


def outcomes_of(column: Column) -> Outcomes:
    book = standings_of(column.rules)
    standing = np.array([book.of(column)])
    (after, gain), extra = book.steps(standing), book.extra(standing)
    is_open = np.array([after != NONE, (after != NONE) & (extra > 0)])
    return Outcomes(
        np.array([after, after])[is_open], np.array([gain, gain + extra])[is_open], is_open
    )
