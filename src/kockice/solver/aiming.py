"""How a turn ends that aims at one box alone: the chance of each of its values."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kockice.game.column import Column
from kockice.rules.boxes import Box, Sum
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats
from kockice.solver.turn import solve_turn

_TIE_BREAK, _NUDGE = 1e-3, 1e-8


class Aim(NamedTuple):
    values: list[int]
    """Rising, from 0."""
    chances: Floats  # [value]
    after_first_throw: Floats  # [hand, value]


@lru_cache(maxsize=1024)
def aim_at(rules: Rules, box: Box, kind: Kind = Kind.FREE, throws: int | None = None) -> Aim:
    """A value's chance is the rate at which the turn's worth grows with that value's own."""
    values, column = sorted({0, *box.values}), Column.blank(rules, kind)
    worth = np.array(values, dtype=np.float64)
    if box.points is Sum.LOWEST_DICE:
        worth[1:] = worth[-1] + 1 - worth[1:]
    worth += _TIE_BREAK * np.sqrt(worth)
    nudged = np.c_[worth, worth[:, None] + _NUDGE * np.eye(len(values))]
    written = {
        how: nudged[
            np.searchsorted(values, [column.score(box, h, how).points for h in rules.hands])
        ]
        for how in rules.hows
    }
    turn = solve_turn(rules, written, throws=throws)
    return Aim(values, _rates(turn.start), _rates(turn.hands[rules.how(1)]))


def _rates(worth: Floats) -> Floats:
    rates = np.round((worth[..., 1:] - worth[..., :1]) / _NUDGE, 5).clip(0)
    chances: Floats = rates / rates.sum(axis=-1, keepdims=True)
    return chances
