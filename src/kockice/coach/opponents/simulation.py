"""Many games between computer opponents, counted as they are played.

Where every seat is a level that plays for points, the solver's compiled players play them. On a
learned sheet they go without the exact endgame. A user's bot, or a champion with rivals, takes the
engine.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.coach.chances import prepare_duel
from kockice.coach.figures import mean_and_sd
from kockice.coach.opponents.batches import play_batches, replayed
from kockice.coach.opponents.bots import choose
from kockice.coach.opponents.levels import LEVELS
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.solver.evaluators import evaluator_of
from kockice.solver.results import Batch
from kockice.solver.workers import Progress

Bot = str | Callable[[Game], Move]
"""A level, or a function that gives a legal move."""

_NOBODY = -1


@dataclass(frozen=True)
class BotResults:
    """The totals are those of the games that went the distance; the wins are of all games."""

    totals: dict[int, int]
    """In how many games the seat made each total."""
    wins: float
    """A share of the games. Those who tie split one."""

    @property
    def mean(self) -> float | None:
        return mean_and_sd(self.totals)[0] if self.totals else None

    @property
    def sd(self) -> float | None:
        return mean_and_sd(self.totals)[1] if self.totals else None


@dataclass(frozen=True)
class Simulation:
    games: int
    big_generals: int
    """The games that one ended."""
    seats: tuple[BotResults, ...]


class _Results(NamedTuple):
    totals: NDArray[np.int64]  # [seat, game]. They mean nothing in a game won outright.
    outright: NDArray[np.int64]  # [game] is the seat that threw a Big General, or _NOBODY.
    games: Iterator[Game]


def simulate(
    start: Game,
    bots: Sequence[Bot],
    games: int,
    seed: int | None = None,
    progress: Progress | None = None,
    on_game: Sequence[Callable[[Game], None]] = (),
) -> Simulation:
    """A bot for each seat of `start`. The same seed gives the same games.

    Each function of `on_game` is called with every finished game.
    """
    tell = progress or (lambda _: None)
    tell(0)
    totals: list[Counter[int]] = [Counter() for _ in bots]
    wins, played, cut_short = np.zeros(len(bots)), 0, 0
    for results in _play(start, bots, games, seed, progress):
        whole = results.outright == _NOBODY
        for counter, each in zip(totals, results.totals[:, whole], strict=True):
            counter.update(_counted(each))
        wins += _shares_of_wins(results)
        for number, game in enumerate(results.games if on_game else (), start=played + 1):
            for call in on_game:
                call(game)
            tell(number / games)
        played, cut_short = played + len(whole), cut_short + int(np.sum(~whole))
        tell(played / games)
    return Simulation(games, cut_short, tuple(map(BotResults, totals, (wins / games).tolist())))


def _counted(totals: NDArray[np.int64]) -> dict[int, int]:
    times = np.bincount(totals)
    made = np.flatnonzero(times)
    return dict(zip(made.tolist(), times[made].tolist(), strict=True))


def _shares_of_wins(results: _Results) -> NDArray[np.float64]:
    seats = np.arange(len(results.totals))[:, None]
    highest = results.totals == results.totals.max(axis=0)
    winners = np.where(results.outright == _NOBODY, highest, seats == results.outright)
    shares: NDArray[np.float64] = (winners / winners.sum(axis=0)).sum(axis=1)
    return shares


def _play(
    start: Game, bots: Sequence[Bot], games: int, seed: int | None, progress: Progress | None
) -> Iterator[_Results]:
    levels = [bot for bot in bots if isinstance(bot, str)]
    to_win = len(bots) > 1 and any(LEVELS[level].to_win for level in levels)
    if to_win:
        prepare_duel(start.rules, len(bots))
    evaluator_of(start.rules).prepare(progress)
    if to_win or len(levels) < len(bots):
        random = Random(seed)
        return (_by_engine(start, bots, random) for _ in range(games))
    return (_seated(start, seats) for seats in play_batches(start.sheet, levels, games, seed))


def _seated(start: Game, seats: list[Batch]) -> _Results:
    """The seats' separate games as one table's, which the first Big General ends."""
    totals = np.array([batch.gains.sum(axis=1) for batch in seats])
    thrown = np.stack([batch.outright for batch in seats], axis=-1).reshape(totals.shape[1], -1)
    outright = np.where(thrown.any(axis=1), thrown.argmax(axis=1) % len(seats), _NOBODY)
    games = (list(replayed(start, seats, number))[-1] for number in range(len(thrown)))
    return _Results(totals, outright, games)


def _by_engine(game: Game, bots: Sequence[Bot], random: Random) -> _Results:
    while not game.finished:
        if not game.awaits_move:
            game = game.throw_with(random)
        elif isinstance(bot := bots[game.seat], str):
            game = game.play(choose(bot, game, random))
        else:
            game = game.play(bot(game))
    totals = np.array([[sheet.total] for sheet in game.sheets])
    return _Results(totals, np.array([game.seat if game.big_general else _NOBODY]), iter([game]))
