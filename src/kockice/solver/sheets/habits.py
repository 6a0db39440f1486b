"""How a player's boxes end, as seen in some of its games."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.dice import FACES, MOST_DICE
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Singles
from kockice.solver.kernels.choosing import best_style
from kockice.solver.lattice import Floats
from kockice.solver.results import Numbers
from kockice.solver.sheets.exact import Exact
from kockice.solver.sheets.net import Net
from kockice.solver.sheets.playing import play_games
from kockice.solver.turn.aiming import aim_at

POINTS = np.arange(MOST_DICE * FACES[-1] + 1)
"""All that a number box can hold, or one of the difference."""
_TURNS = 26_000
_PRIOR = 8
"""A turn that aims at the box alone counts as so many games. Late on there are few others."""
_REFITS = 500
_SUMS = 128  # More than the number boxes add up to.
_SURE = 1e-9
_AS_COUNTED = np.array([1.0, 0, 0])


class Habits(NamedTuple):
    endings: Floats  # [column, box, round, points], for a box that is open when that round begins.
    chasing: Floats  # [column, 3] weighs `_signs`.
    variances: Floats  # [place] is what it adds to the final total's while it is open.

    def chased(self, column: int, chances: Floats, left: float) -> Floats:
        """The bonus's chances, from those of boxes that each end on their own.

        A player who is behind holds out for more, while a share of the rounds is `left`.
        """
        told = _from_odds(_signs(chances, left) @ self.chasing[column])
        return np.where((chances > _SURE) & (chances < 1 - _SURE), told, chances)


@lru_cache(maxsize=4)
def habits_of(values: Exact | Net) -> Habits:
    rules = values.rules
    games, style = max(_TURNS // rules.rounds, 1), best_style(rules.dice)
    (played,) = play_games([Sheet.blank(rules)], values, [style], games, np.random.default_rng(0))
    places, written = played.as_batch(rules).entries(played.writes.T)
    rounds = places.argsort(axis=1)
    points = np.take_along_axis(written, rounds, axis=1).clip(max=POINTS[-1])
    endings = _endings(rules, rounds, points)
    by_column = (each.reshape(games, rules.columns, -1).swapaxes(0, 1) for each in (rounds, points))
    chasing = [_chasing(rules, *each) for each in zip(endings, *by_column, strict=True)]
    return Habits(endings, np.array(chasing), _variances(rounds, played.luck.T))


def _variances(rounds: Numbers, luck: Singles) -> Floats:
    """A regression of the squares of all the luck that is still to come, from each round on."""
    is_open = (rounds[:, None] >= np.arange(rounds.shape[1])[:, None]).reshape(luck.size, -1)
    to_come = np.square(luck, dtype=np.float64)[:, ::-1].cumsum(axis=1)[:, ::-1]
    seen, variances = is_open.astype(np.float64), np.ones(rounds.shape[1])
    squares, products = seen.T @ seen, seen.T @ to_come.ravel()
    for _ in range(_REFITS):  # Each step keeps them above 0, as a plain solution would not.
        variances *= products / (squares @ variances + _SURE)
    return variances


def _endings(rules: Rules, rounds: Numbers, points: Numbers) -> Floats:
    """From each [game, place]'s round and points."""
    seen = np.zeros((rules.rounds, rules.rounds + 1, len(POINTS)))
    np.add.at(seen, (np.arange(rules.rounds), rounds, points), 1)
    seen = seen[:, ::-1].cumsum(axis=1)[:, ::-1]
    for number, place in enumerate(rules.places.values()):
        if place.box.values[-1] <= POINTS[-1]:
            for throws, when in ((rules.throws, slice(-2)), (rules.last_throws, slice(-2, None))):
                aim = aim_at(rules, place.box, place.kind, throws)
                seen[number, when] += _PRIOR * np.bincount(aim.values, aim.chances, len(POINTS))
    seen /= seen.sum(axis=2, keepdims=True).clip(1)
    return seen.reshape(rules.columns, len(rules.boxes), *seen.shape[1:])


def _chasing(rules: Rules, endings: Floats, rounds: Numbers, points: Numbers) -> Floats:
    """A logistic regression of one column's bonus, from the moments after its numbers."""
    if not rules.bonus or rules.bonus.steps[1:]:
        return _AS_COUNTED
    rows = list(rules.number_rows)
    rounds, points = rounds[:, rows], points[:, rows]
    moments = rounds + 1  # [game, moment]
    is_open = rounds[:, None] >= moments[..., None]  # [game, moment, box]
    missing = rules.bonus.at - (points[:, None] * ~is_open).sum(axis=2)
    sums = np.zeros((*moments.shape, _SUMS))
    sums[..., 0] = 1
    for box, row in enumerate(rows):
        ends = np.where(is_open[..., box, None], endings[row, moments], POINTS == 0)
        earlier, sums = sums, np.zeros_like(sums)
        for value in rules.boxes[row].values:
            sums[..., value:] += ends[..., value, None] * earlier[..., : _SUMS - value]
    chances = (sums * (np.arange(_SUMS) >= missing[..., None])).sum(axis=2)
    earned = np.broadcast_to(points.sum(axis=1, keepdims=True) >= rules.bonus.at, moments.shape)
    in_doubt = (chances > _SURE) & (chances < 1 - _SURE)
    signs, earned = _signs(chances, 1 - moments / rules.rounds)[in_doubt], earned[in_doubt]
    weights = _AS_COUNTED
    for _ in range(8):
        told = _from_odds(signs @ weights)
        slope = signs.T @ (earned - told) + _PRIOR * (_AS_COUNTED - weights)
        bend = (signs.T * told * (1 - told)) @ signs + _PRIOR * np.eye(len(weights))
        weights = weights + np.linalg.solve(bend, slope)
    return weights


def _signs(chances: Floats, left: Floats | float) -> Floats:
    doubt = chances.clip(_SURE, 1 - _SURE)
    return np.stack(np.broadcast_arrays(np.log(doubt / (1 - doubt)), left, np.sqrt(left)), axis=-1)


def _from_odds(logarithm: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logarithm / 2)) / 2)
