"""How a turn ends that aims at one box alone: the chance of each of its values."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kockice.game.column import Column
from kockice.rules.boxes import Box
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats, serving_chances
from kockice.solver.turn.course import Course
from kockice.solver.turn.prospects import Prospects
from kockice.solver.turn.values import solve_turn

_TIE_BREAK = 1e-3
_DIGITS = 12  # So that first throws with the same future get the same chances.


class Aim(NamedTuple):
    values: list[int]
    """Rising, from 0."""
    chances: Floats  # [value]
    after_first_throw: Floats  # [hand, value]


@lru_cache(maxsize=1024)
def aim_at(rules: Rules, box: Box, kind: Kind = Kind.FREE, throws: int | None = None) -> Aim:
    values, column = sorted({0, *box.values}), Column.blank(rules, kind)
    worth = np.array(values, dtype=np.float64)
    if box.wants_least:
        worth[1:] = worth[-1] + 1 - worth[1:]
    worth += _TIE_BREAK * np.sqrt(worth)
    made = {
        how: np.searchsorted(
            values, [column.unlocked_score(box, hand, how).points for hand in rules.hands]
        )
        for how in rules.hows
        if how.throw <= (throws or rules.throws)
    }
    turn = solve_turn(rules, {how: worth[each] for how, each in made.items()}, throws=throws)
    course = Course(
        rules, Prospects({how: worth[each, None] for how, each in made.items()}, turn, {})
    )
    hands, _ = course.follow({how: np.eye(len(values))[each] for how, each in made.items()})
    first = hands[rules.how(1)].round(_DIGITS)
    return Aim(values, serving_chances(rules) @ first, first)
