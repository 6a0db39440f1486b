"""All that can be asked of a rule set's perfect player, or of the best that could be learned."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from kockice.game.column import Column
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place, Rules
from kockice.solver.kernels.choosing import Style
from kockice.solver.lattice import Floats
from kockice.solver.results import Batch, Solved, SumsAfter, ToCome
from kockice.solver.turn.prospects import Prospects
from kockice.solver.winning import Rivals, chances_of_seats
from kockice.solver.workers import Progress

Ranking = Callable[[Game], tuple[Iterable[Move], list[float]]]
"""Gives a game's legal moves, best first, and the points to come after each."""

MOST_SAMPLED = 100_000  # Games.


class Evaluator(ABC):
    """Rivals are given in the order in which they play next. `bound` ties a turn to one box."""

    batch_size: int
    """So many games are some milliseconds' work."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def size(self) -> int:
        """The bytes of its tables, where the time of preparing grows with them."""
        return 0

    @abstractmethod
    def is_prepared(self, *, hasty: bool = False) -> bool:
        """Is the long work done? `hasty`: enough to play on, though a better player may come."""

    @abstractmethod
    def prepare(self, progress: Progress | None = None, *, hasty: bool = False) -> None:
        """Does the long work that the first question would else wait for."""

    @abstractmethod
    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        """The rules' mean. With `fresh`, nothing is read from the cache or left in it."""

    @abstractmethod
    def par(self) -> float:
        """The perfect player's mean, or a learned player's as it was measured."""

    @abstractmethod
    def is_exact(self, sheet: Sheet, alone: bool = True) -> bool: ...

    @property
    def error(self) -> float:
        """Where it is not exact, 95% of the small losses that it tells are off by less."""
        return 0

    @abstractmethod
    def expected_total(self, sheet: Sheet) -> float:
        """The total that a sheet can expect between turns."""

    @abstractmethod
    def prospects(self, sheet: Sheet, bound: Place | None = None, alone: bool = True) -> Prospects:
        """The expected totals through the next turn of a sheet with an open box."""

    def prospects_at(self, position: Position) -> Prospects:
        return self.prospects(position.sheet, position.bound, not position.rivals)

    def quick_ranking(self) -> Ranking | None:
        """A faster way to the figures of `prospects`, if there is one."""
        return None

    def bonus_chance(self, column: Column) -> float | None:
        """The chance that a column earns its bonus, if it can be told."""
        return None

    @property
    def has_exact_sums(self) -> bool:
        return not (self.rules.bonus or self.rules.difference)

    @abstractmethod
    def sums_after(self, sheet: Sheet) -> SumsAfter:
        """They split a move's worth into parts, and change no ranking."""

    @abstractmethod
    def win_prospects(
        self, sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
    ) -> tuple[Prospects, bool]:
        """The player's chances of winning through a turn, and whether they are exact."""

    @abstractmethod
    def final_total(self, sheet: Sheet) -> Floats:
        """[total]: a quick estimate of the chance that the sheet ends with it."""

    def estimated_seats(self, sheets: Sequence[Sheet]) -> Floats:
        """Each sheet's chance of winning, between two turns."""
        return chances_of_seats(sheets, list(map(self.final_total, sheets)))

    @abstractmethod
    def odds(self, sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
        """The exact chances of the points to come. None if that is too much work."""

    def sample_size(self, sheet: Sheet) -> int:
        """So many games from this sheet are played in seconds."""
        return MOST_SAMPLED

    @abstractmethod
    def play(
        self,
        sheet: Sheet,
        styles: list[Style],
        games: int,
        random: np.random.Generator,
        called: Place | None = None,
    ) -> list[Batch]:
        """For each seat, so many games played for points on from this sheet."""

    def _rivals(self, sheet: Sheet, rivals: Sequence[Sheet]) -> Rivals:
        return Rivals(sheet, rivals, list(map(self.final_total, rivals)))
