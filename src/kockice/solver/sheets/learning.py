"""A net taught by games against itself, with TD(λ).

A turn's error is taken from its exact expectation before the first throw, not from the dice that
fell, which leaves little noise. Each batch of games has dice of its own and is played while the
one before is learned from, so the number of cores changes no result.
"""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from math import ceil, sqrt
from operator import call
from typing import NamedTuple

import numpy as np

from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles
from kockice.solver.kernels.choosing import best_style
from kockice.solver.kernels.lanes import vectors
from kockice.solver.lattice import WIDTH, Floats
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.features import features_of, simple_weights
from kockice.solver.sheets.net import DEPTH, LearningRates, Net, Weights, unpacked
from kockice.solver.sheets.playing import Played, play_games
from kockice.solver.workers import Progress, parallel

_LAMBDA = 0.8
_RATES = LearningRates(own=0.002, tables=0.005, rows=0.1, out=0.001)
"""At the start. They fall evenly to 0."""
_CHUNKS, _LARGEST_CHUNK, _FEWEST_BATCHES = 3, 64, 200
_BATCHES_TO_A_NOTE = 8
_WASTED_BOXES, _SPOILED_SHEETS = 2, 1000
"""One chunk of each batch begins from sheets on which boxes were wasted."""


class Mean(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, samples: Singles | Integers) -> "Mean":
        exact = samples.astype(np.float64)
        return cls(float(exact.mean()), float(exact.std(ddof=1)) / sqrt(len(exact)))


class Measured(NamedTuple):
    counted: Mean
    without_luck: Mean
    """Luck is 0 on average, so taking it out leaves the same mean with less noise."""
    shortfalls: Floats
    """[open boxes - 1]: how much more was still to come than the net foresaw, on average."""


class Notes(NamedTuple):
    """Where learning leaves its batch and its net now and then, so that it can be broken off."""

    load: Callable[[], Singles | None]
    save: Callable[[Singles], object]


def learn(
    rules: Rules,
    games: int,
    seed: int = 0,
    progress: Progress | None = None,
    notes: Notes | None = None,
) -> Net:
    random, played = np.random.default_rng([seed, 0]), list[Played]()
    first, net, blank = 0, _new_net(rules, random), [Sheet.blank(rules)]
    if notes and (noted := notes.load()) is not None:
        first, net = int(noted[0]), unpacked(rules, noted[1:])
        random.spawn(_CHUNKS * first)  # These dice were used.
    spoiled = cycle([_spoiled(rules, random) for _ in range(min(games, _SPOILED_SHEETS))])
    size = min(_LARGEST_CHUNK, WIDTH * ceil(games / _FEWEST_BATCHES / _CHUNKS / WIDTH))
    batches = ceil(games / size / _CHUNKS)
    with parallel() as each:
        for batch in range(first, batches + 1):
            player, dice = unpacked(rules, net.packed), random.spawn(_CHUNKS * (batch < batches))
            rates = LearningRates(*(rate * (1 - batch / (batches + 1)) for rate in _RATES))
            learning = partial(_learn_from, net, played, rates, random)
            starts = [list(islice(spoiled, size)), *[blank] * (_CHUNKS - 1)]
            playing = [
                partial(_play, player, size, *chunk) for chunk in zip(starts, dice, strict=False)
            ]
            _, *played = each(call, [learning, *playing])
            if notes and batch % _BATCHES_TO_A_NOTE == _BATCHES_TO_A_NOTE - 1:
                notes.save(np.append(np.float32(batch), net.packed))
            if progress:
                progress(batch / batches)
    return net


def measure(net: Net, games: int, seed: int = 0) -> Measured:
    """The net's play, with dice that no learning has used."""
    blank = Sheet.blank(net.rules)

    def turns(random: np.random.Generator) -> tuple[Integers, Singles, Singles]:
        played = _play(net, _LARGEST_CHUNK, [blank], random)
        return played.gains, played.luck, played.left

    dice = np.random.default_rng([seed, 1]).spawn(ceil(games / _LARGEST_CHUNK))
    with parallel() as each:
        gains, luck, left = map(np.hstack, zip(*each(turns, dice), strict=True))
    came = (gains - luck).mean(axis=1)[::-1].cumsum()
    foreseen = np.concatenate([left.mean(axis=1)[-2::-1], [net.to_come(codes_of(blank), NONE)]])
    counted = gains.sum(axis=0)
    return Measured(Mean.of(counted), Mean.of(counted - luck.sum(axis=0)), came - foreseen)


def _play(net: Net, games: int, starts: list[Sheet], random: np.random.Generator) -> Played:
    return play_games(starts, net, [best_style(net.rules.dice)], games, random)[0]


def _spoiled(rules: Rules, random: np.random.Generator) -> Sheet:
    """Good play never comes to such a sheet, so without it a net can't say what a blunder costs."""
    sheet = Sheet.blank(rules)
    for _ in range(min(_WASTED_BOXES, rules.rounds - 1)):
        place = sheet.in_reach[random.integers(len(sheet.in_reach))]
        sheet = sheet.write(place, Score(min(place.values)))
    return sheet


def _learn_from(
    net: Net, batch: list[Played], rates: LearningRates, random: np.random.Generator
) -> None:
    for played in batch:
        order = random.permutation(played.calls.size)
        codes = played.codes[:-1].reshape(len(order), -1)
        calls, saved = played.calls.ravel()[order], played.saved.ravel()[order]
        net.learn(codes[order], calls, saved, _returns(played).ravel()[order], rates)


def _returns(played: Played) -> Singles:
    targets = played.expected.copy()
    for turn in reversed(range(len(targets) - 1)):
        targets[turn] += _LAMBDA * (targets[turn + 1] - played.left[turn])
    return targets


def _new_net(rules: Rules, random: np.random.Generator) -> Net:
    rows, out = vectors(features_of(rules).hidden, DEPTH), vectors(DEPTH)
    rows[1:] = random.normal(0, 0.02, rows[1:].shape)
    out[:] = random.normal(0, 0.15, out.shape)
    return Net(rules, Weights(simple_weights(rules), rows, out))
