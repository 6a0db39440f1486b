"""Many games at once by the solver's compiled players, who play for points.

Numba is imported only once they play, so that a server starts without it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kockice.coach.levels import CLOSE_CALL, LEVELS, Level, is_plausible
from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Throw, Write
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place, Rules
from kockice.solver.lattice import lattice_of
from kockice.solver.layout import NONE
from kockice.solver.points import has_points_table
from kockice.solver.standings import standings_of
from kockice.solver.turn import big_generals
from kockice.solver.workers import cores, thread_pool

if TYPE_CHECKING:
    from kockice.solver.choosing import Style

Numbers = NDArray[np.signedinteger]

_BATCH = 2048  # Games. Each batch has dice of its own, so the cores change no result.


@dataclass(frozen=True, eq=False)
class Batch:
    """One seat's games, as [game, round]. A Big General is played on from."""

    rules: Rules
    hands: Numbers  # [game, round, throw], or NONE if the throw wasn't made.
    keeps: Numbers  # [game, round, throw] is what was kept before that throw.
    announced: NDArray[np.bool_]
    gains: Numbers
    writes: Numbers
    place_of: Numbers  # [write] is its box's number among the rules' places.
    points_of: Numbers  # [write]

    @property
    def outright(self) -> NDArray[np.bool_]:
        """Was a Big General thrown?"""
        if not (winning_hands := big_generals(self.rules)):
            return np.zeros(self.writes.shape, dtype=np.bool_)
        all_dice = self.keeps == lattice_of(self.rules.dice).index[()]
        serving = slice(None if self.rules.all_dice_serve else 1)
        return np.asarray((np.isin(self.hands, winning_hands) & all_dice)[..., serving].any(-1))


def play_batches(
    sheet: Sheet, levels: Sequence[str], games: int, seed: int | None, called: Place | None = None
) -> Iterator[list[Batch]]:
    """On from this sheet, with a batch for each seat. `called` binds the first turn."""
    rules, entropy = sheet.rules, np.random.SeedSequence(seed).entropy
    styles = [_style_of(LEVELS[level], rules.dice) for level in levels]
    play = _in_one_column if has_points_table(rules) else partial(_on_a_sheet, called)
    size = _BATCH if has_points_table(rules) else _BATCH // 16

    def play_batch(first: int) -> list[Batch]:
        random = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=(first,)))
        return play(sheet, styles, min(size, games - first), random)

    yield play_batch(0)  # In this thread, where Ctrl-C can stop the first run's compiling.
    firsts, at_once = range(size, games, size), 16 * cores()
    with thread_pool() as pool:
        for start in range(0, len(firsts), at_once):
            yield from pool.map(play_batch, firsts[start : start + at_once])


def replayed(game: Game, seats: Sequence[Batch], number: int) -> Iterator[Game]:
    """One game from blank sheets through the engine: at its start, and after each event."""
    keeps, places = lattice_of(game.rules.dice).keeps, list(game.rules.places.values())
    yield game
    while not game.finished:
        batch, turn = seats[game.seat], (number, game.round - 1)
        place, hands = places[batch.place_of[batch.writes[turn]]], batch.hands[turn]
        for throw in np.flatnonzero(hands != NONE):
            if throw == 1 and (batch.announced[turn] or game.position.must_announce):
                yield (game := game.play(Announce(place.box.id)))
            if throw:
                yield (game := game.play(Keep(keeps[batch.keeps[turn][throw]])))
            yield (game := game.play(Throw(keeps[hands[throw]])))
            if game.big_general:
                return
        yield (game := game.play(Write(place.id, int(batch.points_of[batch.writes[turn]]))))


def _in_one_column(
    sheet: Sheet, styles: list["Style"], games: int, random: np.random.Generator
) -> list[Batch]:
    from kockice.solver.playing import play_games

    book, never = standings_of(sheet.rules), np.zeros((games, sheet.rounds_left), dtype=np.bool_)
    seats = [play_games(sheet.columns[0], style, games, random) for style in styles]
    return [
        Batch(sheet.rules, hands, keeps, never, gains, writes, book.box, book.points)
        for hands, keeps, writes, gains in seats
    ]


def _on_a_sheet(
    called: Place | None,
    sheet: Sheet,
    styles: list["Style"],
    games: int,
    random: np.random.Generator,
) -> list[Batch]:
    from kockice.solver.sheets.plan import plan_of
    from kockice.solver.sheets.playing import Played, play_games
    from kockice.solver.sheets.values import values_at

    rules, rows = sheet.rules, plan_of(sheet.rules).rows
    place_of = np.add.outer(np.arange(rules.columns) * len(rules.boxes), rows.box).ravel()
    points_of = np.tile(rows.points, rules.columns)

    def batch(played: Played) -> Batch:
        told = played.hands, played.keeps, played.announced, played.gains, played.writes
        hands, keeps, announced, gains, writes = (each.swapaxes(0, 1) for each in told)
        return Batch(rules, hands, keeps, announced != NONE, gains, writes, place_of, points_of)

    call = rules.boxes.index(called.box) if called else NONE
    return list(map(batch, play_games([sheet], values_at(sheet), styles, games, random, call)))


@cache
def _style_of(level: Level, dice: int) -> "Style":
    from kockice.solver.choosing import Style

    lattice, keeps = lattice_of(dice), lattice_of(dice).within
    pairs = zip(lattice.hands, keeps.tolist(), strict=True)
    plausible = np.array(
        [[is_plausible(hand, lattice.keeps[k]) for k in row] for hand, row in pairs]
    )
    return Style(float(level.temperature), float(level.most_loss), CLOSE_CALL, keeps, plausible)
