"""The total that a sheet can expect, between turns and at every moment of its next turn.

Several columns are too many positions to solve. Their sheet is taken to be worth the sum of what
each column would bring if it were played alone, and the next turn is solved exactly on that.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.outcomes import outcomes_of
from kockice.solver.points import points_table
from kockice.solver.standings import standings_of
from kockice.solver.turn import ByHow, TurnValues, solve_turn


@dataclass(frozen=True, eq=False)
class Prospects:
    """What a turn's moves are worth, as expected totals or as chances of winning."""

    writes: ByHow
    """`writes[how][hand, place]`, with CLOSED where the hand may not be written."""
    turn: TurnValues

    @classmethod
    def solved(
        cls, rules: Rules, columns: list[ByHow], big_general: float | None = None
    ) -> "Prospects":
        """From what the writes in each column are worth."""
        writes = {how: np.hstack([column[how] for column in columns]) for how in rules.hows}
        best = {how: worth.max(axis=1) for how, worth in writes.items()}
        return cls(writes, solve_turn(rules, best, big_general))


def is_exact(rules: Rules) -> bool:
    return rules.columns == 1


def expected_total(sheet: Sheet) -> float:
    """Between turns."""
    return sheet.total + sum(map(points_table(sheet.rules).to_come, sheet.columns))


@lru_cache(maxsize=32)
def prospects_of(sheet: Sheet) -> Prospects:
    """For a sheet with an open box."""
    before = expected_total(sheet)
    return Prospects.solved(sheet.rules, [_writes(column, before) for column in sheet.columns])


def _writes(column: Column, before: float) -> ByHow:
    """[hand, box]: the sheet's expected total after writing there."""
    table, outcomes = points_table(column.rules), outcomes_of(column)
    to_come = table.to_come_at(*standings_of(column.rules).parts(outcomes.after))
    return outcomes.by_hand(before - table.to_come(column) + outcomes.gain + to_come)
