"""The evaluator of a sheet with saved throws."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.cache import Cache, key_of
from kockice.solver.column import saving
from kockice.solver.column.layout import layout_of
from kockice.solver.column.points import is_one_column
from kockice.solver.evaluators.by_sheet import BySheet
from kockice.solver.lattice import Floats
from kockice.solver.results import Solved, ToCome
from kockice.solver.sheets import spread
from kockice.solver.sheets.habits import habits_of
from kockice.solver.sheets.values import values_at
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress

_MEANS = Cache("means", most_bytes=1 << 20)
_MOST_BYTES = 4 << 30


class WithSaving(BySheet):
    _sampled_turns = 100_000
    _shipped_error, _learned_error = 0.7, 2.7
    """As benchmarks/saving.py measures them, rounded up."""

    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        """The exact mean of one free column needs no player."""
        if not is_one_column(self.rules) or saving.bytes_for(self.rules) > _MOST_BYTES:
            return super().solve(progress, fresh=fresh)
        key = key_of(*layout_of(self.rules))
        if not fresh and (known := _MEANS.load(key, np.float64)) is not None:
            return Solved(known.item(), None, 0)
        expected, seconds = saving.exact_mean(self.rules, progress)
        if not fresh:
            _MEANS.save(key, np.array([expected]))
        return Solved(expected, None, seconds)

    def odds(self, sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
        return None

    def final_total(self, sheet: Sheet) -> Floats:
        if sheet.rounds_left <= 1:
            return super().final_total(sheet)
        return spread.around(self.expected_total(sheet), self._swing(sheet))

    def win_prospects(
        self, sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
    ) -> tuple[Prospects, bool]:
        """Before the last turn the best move for points is taken to be the best for the win.

        A saved throw is also a gamble put off, which no spread of later totals shows. So whoever
        weighed this turn's gambles against that spread would spend throws too early.
        """
        if sheet.rounds_left == 1:
            return super().win_prospects(sheet, rivals, bound)
        against = self._rivals(sheet, rivals)
        curve = spread.winning_curve(against, against.shares(0), self._swing(sheet))
        return self.prospects(sheet).told_as(lambda totals: np.interp(totals, *curve)), False

    def _swing(self, sheet: Sheet) -> Floats:
        """Saved throws tie the boxes together, so the spread is taken from the player's games.

        The fit gives little boxes next to nothing, so it is no less than that of each on its own.
        """
        variances = habits_of(values_at(Sheet.blank(self.rules))).variances
        is_open = list(map(sheet.is_open, self.rules.places.values()))
        plain = spread.swing_of(replace(sheet, saved=0), sheet.open_places)
        return max(spread.normal_swing(variances[is_open].sum()), plain, key=spread.variance_of)
