"""The chance of every total, if a sheet is played on perfectly for points."""

from dataclasses import dataclass

import numpy as np

from kockice.coach.figures import mean_and_sd
from kockice.coach.study.sample import sample_from
from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules
from kockice.solver.cache import Cache, key_of
from kockice.solver.evaluators import evaluator_of
from kockice.solver.lattice import Floats
from kockice.solver.memory import Memory
from kockice.solver.workers import Progress

_FORMAT = "odds 2"  # To be changed whenever the same rules would give other odds.
_OF_BLANK_SHEETS = Cache("odds", most_bytes=4 << 20)
"""Every review needs them, so the odds of other sheets must not crowd them out."""


@dataclass(frozen=True)
class Odds:
    """The odds of a player alone, in the games that go the distance."""

    totals: dict[int, float]
    """Rising. One that never comes is left out."""
    bonus: float
    """The chance of the upper bonus. With several columns, their mean."""
    games: int
    """How many were simulated. 0 if the odds are exact."""

    def __repr__(self) -> str:
        return f"Odds(exact={self.exact}, mean={self.mean}, sd={self.sd}, bonus={self.bonus})"

    @property
    def exact(self) -> bool:
        return not self.games

    @property
    def mean(self) -> float:
        return mean_and_sd(self.totals)[0]

    @property
    def sd(self) -> float:
        return mean_and_sd(self.totals)[1]

    def above(self, total: int) -> float:
        """The chance of a higher total."""
        higher = sum(chance for other, chance in self.totals.items() if other > total)
        return higher / sum(self.totals.values())

    def quantile(self, share: float) -> int:
        """The lowest total at or below which that share of the games ends."""
        return list(self.totals)[np.cumsum(list(self.totals.values()))[:-1].searchsorted(share)]


_recent = Memory[Odds](64)


def odds_of(sheet: Sheet, progress: Progress | None = None, called: Place | None = None) -> Odds:
    """`called` binds the next turn to that box."""
    if odds := known_odds(sheet, called):
        return odds
    evaluator_of(sheet.rules).prepare(progress)
    packed = _exact(sheet, called, progress)
    packed = _simulated(sheet, called, progress) if packed is None else packed
    if _is_blank(sheet, called):
        _OF_BLANK_SHEETS.save(_key(sheet.rules), packed)
    _recent.keep((sheet, called), odds := _unpacked(packed))
    return odds


def known_odds(sheet: Sheet, called: Place | None = None) -> Odds | None:
    """The odds, if they take no work."""
    if not sheet.rounds_left:
        return Odds({sheet.total: 1.0}, _earned(sheet) / len(sheet.columns), games=0)
    if (odds := _recent.known((sheet, called))) or not _is_blank(sheet, called):
        return odds
    packed = _OF_BLANK_SHEETS.load(_key(sheet.rules), np.float64)
    return None if packed is None else _unpacked(packed)


def remarks(odds: Odds, sheet: Sheet) -> list[Phrase]:
    low, median, high = map(odds.quantile, (0.1, 0.5, 0.9))
    bonus = "odds-bonus" if len(sheet.columns) == 1 else "odds-bonuses"
    return [
        Phrase(
            "odds-mean", mean=round(odds.mean, 2 * odds.exact), sd=round(odds.sd, 2 * odds.exact)
        ),
        Phrase("odds-range", low=low, median=median, high=high)
        if low < high
        else Phrase("odds-usual", total=median),
        *[Phrase(bonus, percent=100 * odds.bonus)] * bool(sheet.rules.bonus),
        *[Phrase("solve-big-general")] * sheet.rules.big_general,
        Phrase("odds-exact") if odds.exact else Phrase("odds-simulated", games=odds.games),
    ]


def _is_blank(sheet: Sheet, called: Place | None) -> bool:
    return not called and sheet == Sheet.blank(sheet.rules)


def _key(rules: Rules) -> str:
    return key_of(_FORMAT, rules.definition, rules.house_rules, number_in("KOCKICE_EFFORT", 1))


def _unpacked(packed: Floats) -> Odds:
    """Odds from their form on disk: the games, the bonus's chance, and each total's from 0."""
    games, bonus, *chances = packed.tolist()
    return Odds({total: each for total, each in enumerate(chances) if each}, bonus, int(games))


def _earned(sheet: Sheet) -> int:
    return sum(column.bonus > 0 for column in sheet.columns)


def _exact(sheet: Sheet, called: Place | None, progress: Progress | None) -> Floats | None:
    found = evaluator_of(sheet.rules).odds(sheet, called, progress)
    if found is None:
        return None
    bonus = min((_earned(sheet) + found.bonuses) / len(sheet.columns), 1)
    return np.concatenate([[0, bonus], np.zeros(sheet.total), found.chances])


def _simulated(sheet: Sheet, called: Place | None, progress: Progress | None) -> Floats:
    sample = sample_from(sheet, progress, called)
    games = len(sample.totals)
    return np.concatenate([[games, sample.bonuses.mean()], np.bincount(sample.totals) / games])
