"""Many games of one column played out, sixteen at a time, each in a lane of its own.

Every turn is solved from the points table as it comes up, so nothing is stored but that table.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.rules.dice import FACES
from kockice.solver.arrays import NONE, Integers, Singles
from kockice.solver.column.lane_turn import choose_keeps, weigh_keeps
from kockice.solver.column.layout import Layout, extra_at, list_writes, step
from kockice.solver.column.leaves import (
    best_crossing_out,
    dice_of,
    fill_leaves,
    place_jokers,
    scratch_for,
)
from kockice.solver.column.points import points_table
from kockice.solver.kernels.choosing import (
    Chance,
    Moves,
    Style,
    choose,
    list_keeps,
    new_moves,
    thrown,
)
from kockice.solver.kernels.compiling import inline, kernel, whole
from kockice.solver.kernels.lanes import Vectors, load, store, vectors
from kockice.solver.kernels.unrolled import Dice
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.results import Batch


class _Played(NamedTuple):
    """The arrays of a `Batch`."""

    hands: NDArray[np.int16]
    keeps: NDArray[np.int16]
    writes: NDArray[np.int16]
    gains: NDArray[np.int16]


class _Workspace(NamedTuple):
    bits: Integers  # [lane], and the same for the next three.
    slot: Integers
    extra: Singles  # What a joker would earn.
    baseline: Singles
    values: Vectors  # [way, keep]
    worth: Vectors  # [write]
    keeps: Vectors  # [throw, keep]
    moves: Moves


def play_games(column: Column, style: Style, games: int, random: np.random.Generator) -> Batch:
    """So many games, played on from this column."""
    table = points_table(column.rules)
    layout, start, rounds = table.layout, table.position_of(column), len(column.open_boxes)
    throws = (games + -games % WIDTH, rounds, layout.throws.usual)
    dice = random.integers(len(FACES), size=(*throws, layout.dice), dtype=np.uint8)
    chance = Chance(dice, random.random(throws, dtype=np.float32))
    played = _Played(*(np.full(shape, NONE, np.int16) for shape in [throws] * 2 + [throws[:2]] * 2))
    (values, worth), (bits, slot) = scratch_for(layout), np.zeros((2, WIDTH), dtype=np.int32)
    keeps = vectors(layout.throws.usual - 1, values.shape[1])
    moves = new_moves(rounds + style.keeps.shape[1] + 1)
    scratch = _Workspace(bits, slot, vectors(), vectors(), values, worth, keeps, moves)
    _play(layout, dice_of(layout), table.values, start, style, chance, played, scratch)
    hands, kept, writes, gains = (part[:games] for part in played)
    return Batch(column.rules, hands, kept, writes, gains, np.zeros(gains.shape, dtype=np.bool_))


@kernel
def _play(
    layout: Layout,
    dice: Dice,
    table: Singles,
    start: tuple[int, int],
    style: Style,
    chance: Chance,
    played: _Played,
    scratch: _Workspace,
) -> None:
    games, rounds = played.gains.shape
    for first in range(0, games, WIDTH):
        for lane in range(WIDTH):
            scratch.bits[lane], scratch.slot[lane] = start
        for turn in range(rounds):
            for lane in range(WIDTH):
                _weigh_writes(layout, table, lane, scratch)
            _solve_turn(layout, dice, scratch)
            for lane in range(WIDTH):
                _play_turn(layout, style, chance, played, first + lane, turn, scratch)


@inline
def _weigh_writes(layout: Layout, table: Singles, lane: int, scratch: _Workspace) -> None:
    writes, bits, slot = layout.writes, whole(scratch.bits[lane]), whole(scratch.slot[lane])
    scratch.extra[lane] = extra_at(layout, bits)
    for box in range(len(layout.bits.of_box)):
        for write in range(writes.first[box], writes.first[box + 1]):
            if bits & layout.bits.of_box[box]:
                scratch.worth[write, lane] = CLOSED
            else:
                row, after, gain = step(layout, bits, slot, write)
                scratch.worth[write, lane] = np.float32(gain) + table[row, after]


@inline
def _solve_turn(layout: Layout, dice: Dice, scratch: _Workspace) -> None:
    """Leaves every keep's value after each throw in `scratch.keeps`, less the baseline."""
    throws, worth, values = layout.throws, scratch.worth, scratch.values
    baseline = best_crossing_out(worth, layout.writes)
    store(scratch.baseline, 0, baseline)
    for way in range(len(values)):
        fill_leaves(layout, dice, values[way], worth, baseline, way, 0)
        if layout.jokers.box != NONE:
            place_jokers(layout, values[way], worth, load(scratch.extra, 0) - baseline, way, 0)
    for throw in range(throws.usual - 2, -1, -1):
        weigh_keeps(values[0], values[-1], throws, dice)
        for keep in range(len(throws.chances), values.shape[1]):
            store(scratch.keeps[throw], keep, load(values, keep))
        if throw:
            choose_keeps(dice, values[0])


@inline
def _play_turn(
    layout: Layout,
    style: Style,
    chance: Chance,
    played: _Played,
    game: int,
    turn: int,
    scratch: _Workspace,
) -> None:
    throws, moves, lane = layout.throws, scratch.moves, game % WIDTH
    bits, slot = whole(scratch.bits[lane]), whole(scratch.slot[lane])
    keep = nothing = len(throws.fewer)
    for throw in range(throws.usual):
        hand = thrown(throws.more, len(throws.chances), keep, chance.dice[game, turn, throw])
        played.keeps[game, turn, throw], played.hands[game, turn, throw] = keep, hand
        extra = scratch.extra[lane] if layout.jokers.face_of[hand] != NONE else np.float32(0)
        boxes = list_writes(layout, moves, bits, hand, throws.way[throw, int(keep == nothing)])
        for move in range(boxes):
            write = moves.what[move]
            moves.value[move] = scratch.worth[write, lane] - scratch.baseline[lane] + extra
            moves.tempts[move] = layout.writes.points[write] > 0
        count, last_throw = boxes, throw == throws.usual - 1
        if not last_throw:
            count = list_keeps(moves, boxes, hand, scratch.keeps[throw, :, lane], style)
        move = choose(moves, count, last_throw, chance.whims[game, turn, throw], style)
        if move < boxes:
            break
        keep = moves.what[move]
    _, scratch.slot[lane], gain = step(layout, bits, slot, moves.what[move])
    played.writes[game, turn], played.gains[game, turn] = moves.what[move], extra + gain
    scratch.bits[lane] |= layout.bits.of_write[moves.what[move]]
