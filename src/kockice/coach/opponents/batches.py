"""Many games at once by the solver's compiled players, who play for points."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from kockice.coach.opponents.levels import CLOSE_CALL, LEVELS, Level, is_plausible
from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Throw, Write
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.arrays import NONE
from kockice.solver.evaluators import evaluator_of
from kockice.solver.kernels.choosing import Style
from kockice.solver.lattice import lattice_of
from kockice.solver.results import Batch
from kockice.solver.workers import cores, parallel


def play_batches(
    sheet: Sheet, levels: Sequence[str], games: int, seed: int | None, called: Place | None = None
) -> Iterator[list[Batch]]:
    """Games played on from this sheet, a batch for each seat. `called` binds the first turn."""
    rules, entropy = sheet.rules, np.random.SeedSequence(seed).entropy
    styles = [_style_of(LEVELS[level], rules.dice) for level in levels]
    evaluator = evaluator_of(rules)
    size = evaluator.batch_size  # Each batch has dice of its own, so the cores change no result.

    def play_batch(first: int) -> list[Batch]:
        random = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=(first,)))
        return evaluator.play(sheet, styles, min(size, games - first), random, called)

    yield play_batch(0)  # In this thread, where Ctrl-C can stop the first run's compiling.
    firsts, at_once = range(size, games, size), 16 * cores()
    with parallel() as each:
        for start in range(0, len(firsts), at_once):
            yield from each(play_batch, firsts[start : start + at_once])


def replayed(game: Game, seats: Sequence[Batch], number: int) -> Iterator[Game]:
    """One game from blank sheets through the engine: at its start, and after each event."""
    keeps, places = lattice_of(game.rules.dice).keeps, list(game.rules.places.values())
    yield game
    while not game.finished:
        batch, turn = seats[game.seat], (number, game.round - 1)
        written, points = map(int, batch.entries(batch.writes[turn]))
        place, hands = places[written], batch.hands[turn]
        for throw in np.flatnonzero(hands != NONE):
            if throw == 1 and (batch.announced[turn] or game.position.must_announce):
                yield (game := game.play(Announce(place.box.id)))
            if throw:
                yield (game := game.play(Keep(keeps[batch.keeps[turn][throw]])))
            yield (game := game.play(Throw(keeps[hands[throw]])))
            if game.big_general:
                return
        yield (game := game.play(Write(place.id, points)))


@cache
def _style_of(level: Level, dice: int) -> Style:
    lattice, keeps = lattice_of(dice), lattice_of(dice).within
    pairs = zip(lattice.hands, keeps.tolist(), strict=True)
    plausible = np.array(
        [[is_plausible(hand, lattice.keeps[k]) for k in row] for hand, row in pairs]
    )
    return Style(float(level.temperature), float(level.most_loss), CLOSE_CALL, keeps, plausible)
