"""The evaluator of one free column, which reads its points table."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.arrays import bonuses_of, writes_of
from kockice.solver.column import playing, points, spread, totals
from kockice.solver.column.outcomes import outcomes_of
from kockice.solver.column.quick import QuickMoves
from kockice.solver.column.standings import standings_of
from kockice.solver.duel.exact import exact_chances
from kockice.solver.evaluators.evaluator import Evaluator, Ranking
from kockice.solver.kernels.choosing import Style
from kockice.solver.lattice import Floats
from kockice.solver.results import Batch, Solved, SumsAfter, ToCome
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress

_ROUGH = 1e-4


class _NotSolvedError(Exception):
    """Unlike an answer, it is not remembered: the duel may be on disk by the next question."""


class ByColumn(Evaluator):
    batch_size = 2048

    @property
    def has_exact_sums(self) -> bool:
        return not (self.rules.bonus and self.rules.bonus.steps[1:])

    @property
    def size(self) -> int:
        return points.table_bytes(self.rules)

    def is_prepared(self, *, hasty: bool = False) -> bool:
        return points.is_solved(self.rules)

    def prepare(self, progress: Progress | None = None, *, hasty: bool = False) -> None:
        tell = progress or (lambda _: None)
        points.points_table(self.rules, lambda share: tell(share / 2))
        points.richer_table(self.rules, lambda share: tell((1 + share) / 2))

    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        table, seconds = None if fresh else points.cached_table(self.rules), 0.0
        if table is None:
            table, seconds = points.solve(self.rules, lambda share: progress(share / (2 - fresh)))
        if not fresh:
            if seconds:
                points.keep(self.rules, table)
            self.prepare(progress)
        return Solved(table.expected, None, seconds)

    def par(self) -> float:
        return points.points_table(self.rules).expected

    def is_exact(self, sheet: Sheet, alone: bool = True) -> bool:
        return True

    def expected_total(self, sheet: Sheet) -> float:
        return sheet.total + points.points_table(self.rules).to_come(sheet.columns[0])

    def prospects(self, sheet: Sheet, bound: Place | None = None, alone: bool = True) -> Prospects:
        return _prospects(sheet)

    def quick_ranking(self) -> Ranking:
        return QuickMoves(self.rules)

    def bonus_chance(self, column: Column) -> float:
        """The table's figure is a little rough, so it is not left to say what is certain."""
        if column.bonus or not column.plays_for_bonus:
            return float(bool(column.bonus))
        return min(max(points.bonus_chance(self.rules, column), _ROUGH), 1 - _ROUGH)

    def sums_after(self, sheet: Sheet) -> SumsAfter:
        (column,), writes = sheet.columns, writes_of(self.rules)
        bonus = np.full((1, len(writes.box) + 1), float(column.bonus))
        if self.rules.bonus and column.plays_for_bonus:
            outcomes = outcomes_of(column)
            to_come = points.bonus_to_come_at(
                self.rules, *standings_of(self.rules).parts(outcomes.after)
            )
            is_number = np.array([box.face is not None for box in self.rules.boxes])[writes.box]
            earned = bonuses_of(self.rules).take(
                column.upper_sum + writes.points * is_number, mode="clip"
            )
            bonus[0, -1] += (
                self.rules.bonus.points
                * points.bonus_chance(self.rules, column)
                * (not column.bonus)
            )
            bonus[0, :-1] = earned + np.maximum(outcomes.by_write(to_come)[0, 0], 0)
        return SumsAfter(bonus, np.zeros_like(bonus))

    def win_prospects(
        self, sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
    ) -> tuple[Prospects, bool]:
        try:
            return _exact_prospects(sheet, tuple(rivals)), True
        except _NotSolvedError:
            return self.estimated_prospects(sheet, tuple(rivals)), False

    @lru_cache(maxsize=64)  # noqa: B019 (An evaluator holds nothing but its rules.)
    def estimated_prospects(self, sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
        """The turn itself is solved exactly, on the estimate of each way in which it can end."""
        outcomes = outcomes_of(sheet.columns[0])
        chances = spread.estimated_chances(sheet.columns[0], self._rivals(sheet, rivals), outcomes)
        return Prospects.of(sheet, None, outcomes.by_write(chances), big_general=1)

    def final_total(self, sheet: Sheet) -> Floats:
        return spread.final_total(sheet.columns[0])

    def odds(self, sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
        return totals.to_come(sheet.columns[0], progress)

    def play(
        self,
        sheet: Sheet,
        styles: list[Style],
        games: int,
        random: np.random.Generator,
        called: Place | None = None,
    ) -> list[Batch]:
        return [playing.play_games(sheet.columns[0], style, games, random) for style in styles]


@lru_cache(maxsize=32)
def _prospects(sheet: Sheet) -> Prospects:
    rules, outcomes = sheet.rules, outcomes_of(sheet.columns[0])
    to_come = points.points_table(rules).to_come_at(*standings_of(rules).parts(outcomes.after))
    return Prospects.of(sheet, None, outcomes.by_write(sheet.total + outcomes.gain + to_come))


@lru_cache(maxsize=64)
def _exact_prospects(sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
    outcomes = outcomes_of(sheet.columns[0])
    if (chances := exact_chances(sheet, rivals, outcomes)) is None:
        raise _NotSolvedError
    return Prospects.of(sheet, None, outcomes.by_write(chances), big_general=1)
