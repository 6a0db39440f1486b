"""The evaluator of one free column with saved throws: exact where it is small, and else fitted."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.ruleset import Place
from kockice.solver.arrays import Singles, Wholes, bonuses_of, wholes, writes_of
from kockice.solver.cache import Cache
from kockice.solver.column.outcomes import outcomes_of
from kockice.solver.column.standings import standings_of
from kockice.solver.evaluators.evaluator import Evaluator
from kockice.solver.kernels.choosing import Style, best_style
from kockice.solver.lattice import Floats
from kockice.solver.results import Batch, Solved, SumsAfter, ToCome
from kockice.solver.saving import mean, players
from kockice.solver.saving.exact import Exact
from kockice.solver.saving.playing import play_games
from kockice.solver.saving.turns import AT_ONCE
from kockice.solver.sheets import spread
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress

_MEANS = Cache("means", most_bytes=1 << 20)
_MOST_BYTES = 4 << 30
_SAMPLED_TURNS = 60_000


class WithSaving(Evaluator):
    batch_size = AT_ONCE
    _is_prepared = False

    @property
    def error(self) -> float:
        """As benchmarks/saving.py measures it, rounded up."""
        return 1.3 if players.shipped_file(self.rules).is_file() else 1.6

    def is_prepared(self, *, hasty: bool = False) -> bool:
        return self._is_prepared

    def prepare(self, progress: Progress | None = None, *, hasty: bool = False) -> None:
        players.whole_values(self.rules, progress)
        self._is_prepared = True

    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        """The exact mean needs no player, and is worked out only here."""
        rules, key = self.rules, players.layout_key(self.rules)
        if mean.bytes_for(rules) > _MOST_BYTES:
            blank, random = Sheet.blank(rules), np.random.default_rng(0)
            values = players.whole_values(rules, progress)
            _, games = play_games(blank, values, best_style(rules.dice), 2 * AT_ONCE, random)
            return Solved(float(games.mean()), float(games.std() / np.sqrt(len(games))), 0)
        if not fresh and (known := _MEANS.load(key, np.float64)) is not None:
            return Solved(known.item(), None, 0)
        expected, seconds = mean.exact_mean(rules, progress)
        if not fresh:
            _MEANS.save(key, np.array([expected]))
        return Solved(expected, None, seconds)

    def par(self) -> float:
        return self.expected_total(Sheet.blank(self.rules))

    def is_exact(self, sheet: Sheet, alone: bool = True) -> bool:
        is_late = sheet.rounds_left <= players.ALWAYS_EXACT
        return is_late or isinstance(players.whole_values(self.rules), Exact)

    def expected_total(self, sheet: Sheet) -> float:
        if not sheet.rounds_left:
            return sheet.total
        standing = wholes([standings_of(self.rules).of(sheet.columns[0])])
        return sheet.total + _to_come(sheet, standing).item(0, sheet.saved)

    def prospects(self, sheet: Sheet, bound: Place | None = None, alone: bool = True) -> Prospects:
        return _prospects(sheet)

    def sums_after(self, sheet: Sheet) -> SumsAfter:
        """A bonus counts for what it adds to the same boxes with no bonus to be had."""
        (column,), writes, book = sheet.columns, writes_of(self.rules), standings_of(self.rules)
        outcomes, own = outcomes_of(column), wholes([book.of(column)])

        def worth(standings: Wholes) -> Floats:
            both = _to_come(sheet, standings), _to_come(sheet, book.without_bonus(standings))
            return np.asarray(both[0][:, 0] - both[1][:, 0], dtype=np.float64)

        sums = column.upper_sum + writes.points * (book.faces[writes.box] > 0)
        to_come = np.where(outcomes.is_open, outcomes.by_write(worth(outcomes.after)), 0)[0, 0]
        bonus = np.r_[
            bonuses_of(self.rules).take(sums, mode="clip") + to_come, column.bonus + worth(own)
        ]
        return SumsAfter(bonus[None], np.zeros((1, len(bonus))))

    def win_prospects(
        self, sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
    ) -> tuple[Prospects, bool]:
        return self._win_prospects(sheet, tuple(rivals)), False

    def final_total(self, sheet: Sheet) -> Floats:
        return spread.final_total(sheet, self.expected_total(sheet))

    def odds(self, sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
        return None

    def sample_size(self, sheet: Sheet) -> int:
        games = number_in("KOCKICE_EFFORT", 1) * min(_SAMPLED_TURNS / sheet.rounds_left, 20_000)
        return max(round(int(games), -3), AT_ONCE)

    def play(
        self,
        sheet: Sheet,
        styles: list[Style],
        games: int,
        random: np.random.Generator,
        called: Place | None = None,
    ) -> list[Batch]:
        values = players.values_at(sheet.columns[0])
        return [play_games(sheet, values, style, games, random)[0] for style in styles]

    @lru_cache(maxsize=8)  # noqa: B019 (An evaluator holds nothing but its rules.)
    def _win_prospects(self, sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
        chances = spread.chances_for_totals(
            sheet, self._rivals(sheet, rivals), _totals_after(sheet)
        )
        return Prospects.of(sheet, None, chances, big_general=1)


def _to_come(sheet: Sheet, standings: Wholes) -> Singles:
    return players.values_at(sheet.columns[0])(standings)


def _totals_after(sheet: Sheet) -> Floats:
    """[throws left, with the extra, column, write]"""
    outcomes = outcomes_of(sheet.columns[0])
    to_come = _to_come(sheet, outcomes.after)[:, : sheet.throws].astype(np.float64)
    return np.array([outcomes.by_write(sheet.total + outcomes.gain + each) for each in to_come.T])


@lru_cache(maxsize=8)
def _prospects(sheet: Sheet) -> Prospects:
    return Prospects.of(sheet, None, _totals_after(sheet))
