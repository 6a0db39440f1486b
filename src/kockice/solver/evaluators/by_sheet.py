"""The evaluator of any other sheet: exact where its positions are few, and else learned."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Place
from kockice.solver.arrays import NONE
from kockice.solver.evaluators.evaluator import MOST_SAMPLED, Evaluator
from kockice.solver.kernels.choosing import Style
from kockice.solver.lattice import Floats
from kockice.solver.memory import within_room
from kockice.solver.results import Batch, Solved, SumsAfter, ToCome
from kockice.solver.sheets import exact, players, playing, spread, sums, totals
from kockice.solver.sheets.exact import Exact
from kockice.solver.sheets.net import Net
from kockice.solver.sheets.values import to_come, totals_after, values_at
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress

_FEWEST_SAMPLED = 200
_TURNS_KEPT = within_room(128 << 20) >> 23  # A turn's prospects take up to 8 MB.


class BySheet(Evaluator):
    batch_size = 128
    _sampled_turns = 520_000
    _shipped_error, _learned_error = 0.6, 1.4
    """As benchmarks/tolerance.py measures them, rounded up."""
    _can_play = _is_whole = False

    def is_prepared(self, *, hasty: bool = False) -> bool:
        return self._can_play if hasty else self._is_whole

    def prepare(self, progress: Progress | None = None, *, hasty: bool = False) -> None:
        """Preparing ends with a question, for the first on a machine waits for the compiler."""
        rules = self.rules
        if self.is_prepared(hasty=hasty):
            return
        if progress:
            progress(0)
        if not hasty:
            players.player_of(rules, progress)
            exact.compile_for(rules)
        elif not players.cached_player(rules):
            (players.player_of if players.all_positions(rules) else players.hasty_net)(
                rules, progress
            )
        self.prospects(Sheet.blank(rules))
        self.expected_total(Sheet.blank(rules))
        self._can_play, self._is_whole = True, self._is_whole or not hasty

    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        player, seconds = None if fresh else players.cached_player(self.rules), 0.0
        if player is None:
            player, seconds = players.solve(self.rules, progress)
            if not fresh:
                players.keep(self.rules, player)
        return Solved(player.mean, player.error, seconds)

    def par(self) -> float:
        return players.player_of(self.rules).mean

    def is_exact(self, sheet: Sheet, alone: bool = True) -> bool:
        """In company a call comes from a rival, whose play is not foreseen."""
        may_be_called = not alone and any(place.kind is Kind.CALLED for place in sheet.open_places)
        return isinstance(values_at(sheet), Exact) and not may_be_called

    @cached_property
    def error(self) -> float:
        is_shipped = players.shipped_file(self.rules).is_file()
        own = self._shipped_error if is_shipped else self._learned_error
        return round(own * max(kind.weight for kind in self.rules.kinds), 1)

    def expected_total(self, sheet: Sheet) -> float:
        return sheet.total + to_come(sheet)

    def prospects(self, sheet: Sheet, bound: Place | None = None, alone: bool = True) -> Prospects:
        return _prospects(values_at(sheet), sheet, bound, alone)

    def sums_after(self, sheet: Sheet) -> SumsAfter:
        return sums.sums_after(values_at(Sheet.blank(self.rules)), sheet)

    def win_prospects(
        self, sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
    ) -> tuple[Prospects, bool]:
        return self._win_prospects(values_at(sheet), sheet, tuple(rivals), bound), False

    def final_total(self, sheet: Sheet) -> Floats:
        return spread.final_total(sheet, self.expected_total(sheet))

    def odds(self, sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
        return totals.to_come(sheet, called, progress)

    def sample_size(self, sheet: Sheet) -> int:
        games = min(self._sampled_turns / sheet.rounds_left, MOST_SAMPLED)
        return max(round(int(number_in("KOCKICE_EFFORT", 1) * games), -3), _FEWEST_SAMPLED)

    def play(
        self,
        sheet: Sheet,
        styles: list[Style],
        games: int,
        random: np.random.Generator,
        called: Place | None = None,
    ) -> list[Batch]:
        call = self.rules.boxes.index(called.box) if called else NONE
        seats = playing.play_games([sheet], values_at(sheet), styles, games, random, call)
        return [played.as_batch(self.rules) for played in seats]

    @lru_cache(maxsize=_TURNS_KEPT)  # noqa: B019 (An evaluator holds nothing but its rules.)
    def _win_prospects(
        self, values: Exact | Net, sheet: Sheet, rivals: tuple[Sheet, ...], bound: Place | None
    ) -> Prospects:
        after = totals_after(values, sheet, bound, alone=False)
        chances = spread.chances_for_totals(sheet, self._rivals(sheet, rivals), after)
        return Prospects.of(sheet, bound, chances, big_general=1)


@lru_cache(maxsize=_TURNS_KEPT)
def _prospects(values: Exact | Net, sheet: Sheet, bound: Place | None, alone: bool) -> Prospects:
    return Prospects.of(sheet, bound, totals_after(values, sheet, bound, alone))
