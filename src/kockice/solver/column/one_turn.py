"""One turn of one column, compiled and in float64: what its moves are worth, and how it ends.

It gives the figures of `solve_turn` in microseconds.
"""

from typing import NamedTuple

import numpy as np

from kockice.rules.dice import FACES, MOST_DICE
from kockice.solver.arrays import NONE, Integers, Singles
from kockice.solver.column.layout import Layout, extra_at, list_writes, step
from kockice.solver.kernels.choosing import Moves, new_moves
from kockice.solver.kernels.compiling import inline, kernel, part, whole
from kockice.solver.lattice import CLOSED, Floats

_FACES = len(FACES)


class Workings(NamedTuple):
    """Scratch for a turn. Throws count from 0 here."""

    worth: Floats  # [write]
    leaves: Floats  # [way, hand] is what it is worth in its best box.
    best_write: Integers  # [way, hand]
    keeps: Floats  # [throw, keep]
    going_on: Floats  # [throw, keep] is the worth of the best keep within it.
    best_keep: Integers  # [throw, keep]
    moves: Moves


def new_workings(layout: Layout) -> Workings:
    ways, hands, boxes = layout.writes.of_hand.shape
    keeps = layout.throws.usual, hands + len(layout.throws.more)
    return Workings(
        worth=np.empty(len(layout.writes.points)),
        leaves=np.empty((ways, hands)),
        best_write=np.empty((ways, hands), dtype=np.int32),
        keeps=np.empty(keeps),
        going_on=np.full(keeps, CLOSED),
        best_keep=np.empty(keeps, dtype=np.int32),
        moves=new_moves(boxes + 1),
    )


@kernel
def rank_moves(
    layout: Layout,
    table: Singles,
    turn: Workings,
    within: Integers,
    numbers: Integers,
    to_come: Floats,
    bits: int,
    slot: int,
    hand: int,
    throw: int,
    serves: bool,
) -> int:
    """Fills in each legal move's number and points to come, best first, and says how many.

    The writes are numbered first, then the same with a joker's extra, then the keeps. A keep that
    can change nothing never outranks a write.
    """
    writes, way = len(turn.worth), len(turn.leaves) - 1 if serves else 0
    _solve(layout, table, turn, bits, slot, throw)
    extra = extra_at(layout, bits) * (layout.jokers.face_of[hand] != NONE)
    count = _list_writes(layout, turn.moves, bits, hand, way)
    for move in range(count):
        write = turn.moves.what[move]
        _rank(numbers, to_come, move, write + writes * (extra > 0), turn.worth[write] + extra)
    for keep in within[hand][: within.shape[1] * (throw < len(turn.keeps) - 1)]:
        _rank(numbers, to_come, count, 2 * writes + keep, turn.keeps[throw, keep])
        count += 1
        if keep == len(layout.throws.fewer):
            break
    return count


@inline
def _rank(numbers: Integers, to_come: Floats, count: int, number: int, worth: float) -> None:
    """Puts one more move among so many that are ranked."""
    place = count
    while place and to_come[place - 1] < worth:
        numbers[place], to_come[place] = numbers[place - 1], to_come[place - 1]
        place -= 1
    numbers[place], to_come[place] = number, worth


@part
def find_endings(
    layout: Layout,
    table: Singles,
    turn: Workings,
    bits: int,
    slot: int,
    kept: Floats,
    endings: Singles,
) -> None:
    """Adds up `endings[with the extra, write]`: how perfect play ends the turn.

    `kept[throw, keep]` is scratch, for the chance of holding those dice before that throw.
    """
    _solve(layout, table, turn, bits, slot, whole(0))
    _pick_keeps(layout, turn, whole(0))
    hands, nothing = len(turn.leaves[0]), len(layout.throws.fewer)
    for throw in range(len(kept)):
        for keep in range(nothing + 1):
            kept[throw, keep] = throw == 0 and keep == nothing
    for throw in range(len(kept)):
        now, serving = kept[throw], 0.0
        if throw == 0 or layout.throws.all_dice_serve:
            serving, now[nothing] = now[nothing], 0
        for keep in range(nothing, hands - 1, -1):
            sixth = now[keep] / _FACES
            for face in range(_FACES if sixth else 0):
                now[layout.throws.more[keep - hands, face]] += sixth
        for way, chances, share in (
            (0, now, 1.0 * (throw > 0)),
            (len(turn.leaves) - 1, layout.throws.exact_chances, serving),
        ):
            for hand in range(hands if share else 0):
                chance = chances[hand] * share
                if turn.going_on[throw, hand] > turn.leaves[way, hand]:
                    kept[throw + 1, turn.best_keep[throw, hand]] += chance
                else:
                    earns = extra_at(layout, bits) > 0 and layout.jokers.face_of[hand] != NONE
                    endings[whole(earns), turn.best_write[way, hand]] += chance


@part
def _solve(
    layout: Layout, table: Singles, turn: Workings, bits: int, slot: int, since: int
) -> None:
    """Solves the turn from its last throw back to the keeps after the throw `since`."""
    writes, last = layout.writes, len(turn.keeps) - 1
    for box in range(len(layout.bits.of_box)):
        if not bits & layout.bits.of_box[box]:
            for write in range(writes.first[box], writes.first[box + 1]):
                row, after, gain = step(layout, bits, slot, write)
                turn.worth[write] = gain + np.float64(table[row, after])
    for way in range(len(turn.leaves) if since < last else 0):
        _pick_writes(layout, turn, bits, way)
    for throw in range(last - 1, since - 1, -1):
        _weigh_keeps(layout, turn, throw)
        if throw > since:
            _pick_keeps(layout, turn, throw)


@part
def _list_writes(layout: Layout, moves: Moves, bits: int, hand: int, way: int) -> int:
    return list_writes(layout, moves, bits, hand, way)


@inline
def _pick_writes(layout: Layout, turn: Workings, bits: int, way: int) -> None:
    writes, leaves, best = layout.writes, turn.leaves[way], turn.best_write[way]
    for hand in range(len(leaves)):
        leaves[hand] = CLOSED
    for box in range(len(layout.bits.of_box)):
        for hand in range(0 if bits & layout.bits.of_box[box] else len(leaves)):
            write = np.uint32(writes.of_hand[way, hand, box])
            best[hand] = write if turn.worth[write] > leaves[hand] else np.uint32(best[hand])
            leaves[hand] = max(leaves[hand], turn.worth[write])
    for joker in layout.jokers.hands:
        if layout.jokers.box != NONE and bits & layout.bits.of_box[layout.jokers.box]:
            leaves[joker] = CLOSED
            for allowed in turn.moves.what[
                : _list_writes(layout, turn.moves, bits, whole(joker), way)
            ]:
                if turn.worth[allowed] > leaves[joker]:
                    leaves[joker], best[joker] = turn.worth[allowed], allowed
            leaves[joker] += extra_at(layout, bits)


@inline
def _weigh_keeps(layout: Layout, turn: Workings, throw: int) -> None:
    keeps, going_on, hands = turn.keeps[throw], turn.going_on[throw + 1], len(turn.leaves[0])
    for hand in range(hands):
        keeps[hand] = max(turn.leaves[0, hand], going_on[hand])
    for keep in range(len(layout.throws.more)):
        total = 0.0
        for face in range(_FACES):
            total += keeps[layout.throws.more[keep, face]]
        keeps[hands + keep] = total / _FACES
    if layout.throws.all_dice_serve:
        total = 0.0
        for hand in range(hands):
            total += layout.throws.exact_chances[hand] * max(turn.leaves[-1, hand], going_on[hand])
        keeps[-1] = total


@part
def _pick_keeps(layout: Layout, turn: Workings, throw: int) -> None:
    keeps, going_on, best = turn.keeps[throw], turn.going_on[throw], turn.best_keep[throw]
    going_on[-1], best[-1] = keeps[-1], len(layout.throws.fewer)
    for keep in range(len(layout.throws.fewer) - 1, -1, -1):
        top, source = keeps[keep] if keep >= len(turn.leaves[0]) else CLOSED, np.uint16(keep)
        best[keep] = keep
        for die in range(MOST_DICE):
            fewer = layout.throws.fewer[keep, die]
            source = fewer if going_on[fewer] > top else source
            top = max(top, going_on[fewer])
        going_on[keep], best[keep] = top, best[source]
