"""Many games between computer opponents, counted as they are played.

Where every seat plays for points, the solver's compiled players play them. On a learned sheet they
go without the exact endgame. A champion with rivals takes the engine.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.coach import preparing
from kockice.coach.bots import choose
from kockice.coach.levels import CLOSE_CALL, LEVELS, Level, is_plausible
from kockice.coach.winning.chances import prepare
from kockice.game.game import Game
from kockice.game.players import MOST_PLAYERS
from kockice.rules.dice import faces_from
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import lattice_of
from kockice.solver.points import has_points_table, points_table
from kockice.solver.turn import big_generals
from kockice.solver.workers import Progress, cores, thread_pool

if TYPE_CHECKING:
    from kockice.solver.choosing import Style
    from kockice.solver.playing import Played

_BATCH = 2048  # Games. Each batch has dice of its own, so the cores change no result.
_NOBODY = -1


@dataclass(frozen=True)
class BotResults:
    """The totals are those of the games that went the distance; the wins are of all games."""

    level: str
    totals: dict[int, int]
    """In how many games the seat made each total."""
    wins: float
    """A share of the games. Those who tie split one."""

    @property
    def mean(self) -> float | None:
        games = sum(self.totals.values())
        return sum(total * times for total, times in self.totals.items()) / games if games else None

    @property
    def sd(self) -> float | None:
        if (mean := self.mean) is None:
            return None
        squares = sum((total - mean) ** 2 * times for total, times in self.totals.items())
        return sqrt(squares / sum(self.totals.values()))


@dataclass(frozen=True)
class Simulation:
    games: int
    big_generals: int
    """The games that one ended."""
    seats: tuple[BotResults, ...]


class _Results(NamedTuple):
    totals: NDArray[np.int64]  # [seat, game]. They mean nothing in a game won outright.
    outright: NDArray[np.int64]  # [game] is the seat that threw a Big General, or _NOBODY.


def simulate(
    rules: Rules,
    levels: Sequence[str],
    games: int,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """The same seed gives the same games. Memory doesn't grow with their number."""
    if not 1 <= len(levels) <= MOST_PLAYERS:
        raise InputError(Phrase("core-player-count", most=MOST_PLAYERS))
    if progress:
        progress(0)
    to_win = len(levels) > 1 and any(LEVELS[level].to_win for level in levels)
    if to_win:
        prepare(rules, len(levels))
    if not has_points_table(rules):
        preparing.prepare(rules, progress)
    play = _play_by_engine if to_win else _play_compiled
    totals: list[Counter[int]] = [Counter() for _ in levels]
    wins, played, cut_short = np.zeros(len(levels)), 0, 0
    for results in play(rules, levels, games, seed):
        whole = results.outright == _NOBODY
        for counter, each in zip(totals, results.totals[:, whole], strict=True):
            counter.update(_counted(each))
        wins += _shares_of_wins(results)
        played, cut_short = played + len(whole), cut_short + int(np.sum(~whole))
        if progress:
            progress(played / games)
    seats = zip(levels, totals, (wins / games).tolist(), strict=True)
    return Simulation(games, cut_short, tuple(BotResults(*seat) for seat in seats))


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


def _play_compiled(
    rules: Rules, levels: Sequence[str], games: int, seed: int | None
) -> Iterator[_Results]:
    entropy, styles = (
        np.random.SeedSequence(seed).entropy,
        [style_of(LEVELS[level], rules.dice) for level in levels],
    )
    play, batch = (
        (_in_one_column, _BATCH) if has_points_table(rules) else (_on_a_sheet, _BATCH // 16)
    )

    def play_batch(first: int) -> _Results:
        random = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=(first,)))
        return play(rules, styles, min(batch, games - first), random)

    yield play_batch(0)  # In this thread, where Ctrl-C can stop the first run's compiling.
    firsts, at_once = range(batch, games, batch), 16 * cores()
    with thread_pool() as pool:
        for start in range(0, len(firsts), at_once):
            yield from pool.map(play_batch, firsts[start : start + at_once])


def _in_one_column(
    rules: Rules, styles: list["Style"], games: int, random: np.random.Generator
) -> _Results:
    from kockice.solver.playing import play_games

    return _seated(
        rules, [play_games(points_table(rules), style, games, random) for style in styles]
    )


def _seated(rules: Rules, seats: list["Played"]) -> _Results:
    """The seats' separate games as one table's."""
    totals = np.array([played.gains.sum(axis=1) for played in seats])
    if not (winning_hands := big_generals(rules)):
        return _Results(totals, np.full(totals.shape[1], _NOBODY))
    throws, nothing = slice(None if rules.all_dice_serve else 1), lattice_of(rules.dice).index[()]
    thrown = [np.isin(played.hands, winning_hands) & (played.keeps == nothing) for played in seats]
    return _Results(totals, _first_to_throw([each[..., throws].any(-1) for each in thrown]))


def _on_a_sheet(
    rules: Rules, styles: list["Style"], games: int, random: np.random.Generator
) -> _Results:
    from kockice.solver.sheets.players import player_of
    from kockice.solver.sheets.playing import play_games

    seats = play_games(rules, player_of(rules).values, styles, games, random)
    totals = np.array([played.gains.sum(axis=0) for played in seats])
    return _Results(totals, _first_to_throw([played.outright.T for played in seats]))


def _first_to_throw(seats: list[NDArray[np.bool_]]) -> NDArray[np.int64]:
    """From [game, round] for each seat, the one whose Big General ends each game."""
    in_order = np.stack(seats, axis=-1).reshape(len(seats[0]), -1)
    return np.where(in_order.any(axis=1), in_order.argmax(axis=1) % len(seats), _NOBODY)


@cache
def style_of(level: Level, dice: int) -> "Style":
    from kockice.solver.choosing import Style

    lattice, keeps = lattice_of(dice), lattice_of(dice).within
    pairs = zip(lattice.hands, keeps.tolist(), strict=True)
    plausible = np.array(
        [[is_plausible(hand, lattice.keeps[k]) for k in row] for hand, row in pairs]
    )
    return Style(float(level.temperature), float(level.most_loss), CLOSE_CALL, keeps, plausible)


def _play_by_engine(
    rules: Rules, levels: Sequence[str], games: int, seed: int | None
) -> Iterator[_Results]:
    random = Random(seed)
    start = Game.start(rules, [str(seat + 1) for seat in range(len(levels))])
    for _ in range(games):
        game = start
        while not game.finished:
            if game.awaits_move:
                game = game.play(choose(levels[game.seat], game, random))
            else:
                game = game.throw(rules.thrown(game.turn.kept or (), faces_from(random)))
        totals = np.array([[sheet.total] for sheet in game.sheets])
        yield _Results(totals, np.array([game.seat if game.big_general else _NOBODY]))
