"""A ply's chances in memory: for each pair of standings a row of leads, end to end."""

from typing import NamedTuple

import numpy as np

from kockice.solver.arrays import Singles, Wholes
from kockice.solver.duel.plan import Ply
from kockice.solver.lattice import WIDTH, Floats

# A row's first and last chances are repeated so many times before and after it. Sixteen leads in
# a row, however far out, can then be read in one load.
MARGIN = WIDTH - 1


class Leads(NamedTuple):
    low: Wholes  # [mover, waiter] is the row's lowest lead.
    span: Wholes  # [mover, waiter] is how many leads it has.
    start: Wholes  # [mover, waiter] is where the chance of the lowest lies.
    chances: Singles

    @classmethod
    def blank(cls, ply: Ply, mover: slice = slice(None)) -> "Leads":
        low, span = ply.leads(mover)
        ends = np.cumsum(span + 2 * MARGIN).reshape(span.shape)
        return cls(low, span, ends - span - MARGIN, np.empty(ends[-1, -1], dtype=np.float32))

    @property
    def size(self) -> int:
        """The ply's size in bytes."""
        return sum(part.nbytes for part in self)

    def of_mover(self, mover: int) -> Singles:
        """All of one mover's rows with their margins, to be read or written."""
        end = self.start[mover, -1] + self.span[mover, -1] + MARGIN
        return self.chances[self.start[mover, 0] - MARGIN : end]

    def at(self, mover: int, waiters: Wholes, leads: Wholes) -> Floats:
        within = np.clip(leads - self.low[mover, waiters], 0, self.span[mover, waiters] - 1)
        return np.asarray(self.chances[self.start[mover, waiters] + within], dtype=np.float64)


def final_leads(ply: Ply) -> Leads:
    """With no turn to go, the lead decides, and a tie counts half."""
    rows = Leads.blank(ply)
    for pair in np.ndindex(rows.low.shape):
        reach = np.arange(-MARGIN, int(rows.span[pair]) + MARGIN)
        rows.chances[rows.start[pair] + reach] = (np.sign(rows.low[pair] + reach) + 1) / 2
    return rows
