"""The natural move: the one that brings the most points in this turn alone.

A box that takes any dice is left aside, since everybody saves it for a bad turn. The move must also
build on what a person sees in the dice: a figure, the largest group, or most of a straight.
"""

from collections import Counter
from functools import lru_cache

import numpy as np

from kockice.coach.advice.moves import WeighedMove
from kockice.game.moves import Announce, Move, Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.solver.arrays import writes_of
from kockice.solver.turn.prospects import Prospects


def natural_move(position: Position, moves: list[WeighedMove]) -> WeighedMove | None:
    """The natural one among these ranked moves, if any is."""
    points = _for_this_turn(position.sheet).of_moves(position)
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
    return whole_groups or len(kept) == position.rules.counted - 1


@lru_cache(maxsize=4)
def _for_this_turn(sheet: Sheet) -> Prospects:
    rules, writes = sheet.rules, writes_of(sheet.rules)
    counted = np.array([not box.takes_any for box in rules.boxes])[writes.box]
    return Prospects.of(sheet, None, np.tile(1.0 * writes.points * counted, (2, rules.columns, 1)))
