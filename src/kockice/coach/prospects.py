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
from kockice.solver.lattice import Floats
from kockice.solver.points import points_table
from kockice.solver.turn import TurnValues, solve_turn


@dataclass(frozen=True, eq=False)
class Prospects:
    """What a turn's moves are worth, as expected totals or as chances of winning."""

    writes: dict[bool, Floats]
    """`writes[served][hand, place]`, with CLOSED where the hand may not be written."""
    turn: TurnValues

    @classmethod
    def solved(cls, rules: Rules, writes: dict[bool, Floats]) -> "Prospects":
        return cls(writes, solve_turn(rules, writes[False].max(axis=1), writes[True].max(axis=1)))


def is_exact(rules: Rules) -> bool:
    return rules.columns == 1


def expected_total(sheet: Sheet) -> float:
    """Between turns."""
    return sheet.total + sum(map(points_table(sheet.rules).to_come, sheet.columns))


@lru_cache(maxsize=32)
def prospects_of(sheet: Sheet) -> Prospects:
    """For a sheet with an open box."""
    before = expected_total(sheet)
    writes = {
        served: before + np.hstack([_gains(column, served) for column in sheet.columns])
        for served in (False, True)
    }
    return Prospects.solved(sheet.rules, writes)


def _gains(column: Column, served: bool) -> Floats:
    """[hand, box]: what writing there adds to the column's expected total."""
    table = points_table(column.rules)
    return table.writes(column, served) - table.to_come(column)
