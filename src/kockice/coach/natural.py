"""The natural move: the one that brings the most points in this turn alone.

A box that takes any dice is left aside, since everybody saves it for a bad turn. The move must also
build on what a person sees in the dice: a figure, the largest group, or most of a straight.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from kockice.coach.moves import WeighedMove, worth_of_moves
from kockice.coach.prospects import Prospects
from kockice.game.moves import Announce, Move, Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.dice import COUNTED
from kockice.solver.outcomes import scores_in


def natural_move(position: Position, moves: list[WeighedMove]) -> WeighedMove | None:
    """Of these ranked moves."""
    points = worth_of_moves(position, _for_this_turn(position.sheet))
    richest = max(moves, key=lambda each: points[each.move])
    return richest if builds_on_the_dice(position, richest.move) else None


def builds_on_the_dice(position: Position, move: Move) -> bool:
    dice = position.dice
    groups = {face: dice.count(face) for face in dice if dice.count(face) > 1}
    largest = [face for face, size in groups.items() if size == max(groups.values())]
    if isinstance(move, Announce):
        return announced_place(position.rules, move.box).box.face in largest
    if isinstance(move, Write):
        face = position.rules.places[move.box].box.face
        return bool(move.points) and (face is None or face in largest)
    kept = Counter(move.dice)
    whole_groups = kept.items() <= groups.items() and any(face in kept for face in largest)
    return whole_groups or len(kept) == COUNTED - 1


@lru_cache(maxsize=4)
def _for_this_turn(sheet: Sheet) -> Prospects:
    counted = [not place.box.takes_any for place in sheet.rules.places.values()]
    points = {
        how: (scores_in(sheet, how)[0] * counted).astype(np.float64) for how in sheet.rules.hows
    }
    return Prospects.of_sheet(sheet, None, points)
