"""The one door to the solver. Whoever has an evaluator never learns which method is behind it."""

from functools import lru_cache

from kockice.rules.ruleset import Rules
from kockice.solver.column.points import has_points_table
from kockice.solver.evaluators.by_column import ByColumn
from kockice.solver.evaluators.by_sheet import BySheet
from kockice.solver.evaluators.evaluator import Evaluator
from kockice.solver.evaluators.with_saving import WithSaving

__all__ = ["Evaluator", "evaluator_of"]


@lru_cache(maxsize=32)
def evaluator_of(rules: Rules) -> Evaluator:
    if rules.saves_throws:
        return WithSaving(rules)
    return ByColumn(rules) if has_points_table(rules) else BySheet(rules)
