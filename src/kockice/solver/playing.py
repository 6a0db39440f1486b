"""Many games of one column played out, sixteen at a time, each in a lane of its own.

Every turn is solved from the points table as it comes up, so nothing is stored but that table.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.rules.dice import FACES
from kockice.solver.choosing import (
    Moves,
    Style,
    choose,
    is_joker,
    list_joker_writes,
    list_keeps,
    list_writes,
    thrown,
)
from kockice.solver.compiling import inline, kernel
from kockice.solver.lane_turn import choose_keeps, weigh_keeps
from kockice.solver.lanes import Vectors, load, store, vectors
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.layout import NONE, Integers, Layout, Singles
from kockice.solver.leaves import best_crossing_out, fill_leaves, place_jokers
from kockice.solver.points import points_table


class Played(NamedTuple):
    """A Big General is played on from as if it were not one: the caller ends the game there."""

    hands: NDArray[np.int16]  # [game, round, throw], or NONE if the throw wasn't made.
    keeps: NDArray[np.int16]  # [game, round, throw] is what was kept before that throw.
    writes: NDArray[np.int16]  # [game, round]
    gains: NDArray[np.int16]  # [game, round] is what the total gained.


class _Chance(NamedTuple):
    dice: NDArray[np.uint8]  # [game, round, throw, die] is a face less one, if that die is thrown.
    whims: Singles  # [game, round, throw]


class _Scratch(NamedTuple):
    bits: Integers  # [lane], and the same for the next three.
    slot: Integers
    extra: Singles  # What a joker would earn.
    baseline: Singles
    worth: Vectors  # [write]
    values: Vectors  # [served, keep]
    keeps: Vectors  # [throw, keep]
    moves: Moves


def play_games(column: Column, style: Style, games: int, random: np.random.Generator) -> Played:
    """On from this column."""
    table = points_table(column.rules)
    layout, start = table.layout, table.position_of(column)
    writes, rounds = len(layout.writes.points), len(column.open_boxes)
    throws = (games + -games % WIDTH, rounds, layout.throws.most)
    dice = random.integers(len(FACES), size=(*throws, len(layout.throws.dice)), dtype=np.uint8)
    chance = _Chance(dice, random.random(throws, dtype=np.float32))
    played = Played(*(np.full(shape, NONE, np.int16) for shape in [throws] * 2 + [throws[:2]] * 2))
    most_moves = rounds + style.keeps.shape[1] + 1
    scratch = _Scratch(
        bits=np.zeros(WIDTH, dtype=np.int32),
        slot=np.zeros(WIDTH, dtype=np.int32),
        extra=vectors(),
        baseline=vectors(),
        worth=vectors(writes),
        values=vectors(len(layout.writes.of_hand), layout.throws.keeps),
        keeps=vectors(layout.throws.most - 1, layout.throws.keeps),
        moves=Moves(*(np.zeros(most_moves, kind) for kind in (np.float32, np.int32, np.bool_))),
    )
    _play(layout, table.values, start, style, chance, played, scratch)
    return Played(*(part[:games] for part in played))


@kernel
def _play(
    layout: Layout,
    table: Singles,
    start: tuple[int, int],
    style: Style,
    chance: _Chance,
    played: Played,
    scratch: _Scratch,
) -> None:
    games, rounds = played.gains.shape
    for first in range(0, games, WIDTH):
        for lane in range(WIDTH):
            scratch.bits[lane], scratch.slot[lane] = start
        for turn in range(rounds):
            for lane in range(WIDTH):
                _weigh_writes(layout, table, lane, scratch)
            _solve_turn(layout, scratch)
            for lane in range(WIDTH):
                _play_turn(layout, style, chance, played, first + lane, turn, scratch)


@inline
def _weigh_writes(layout: Layout, table: Singles, lane: int, scratch: _Scratch) -> None:
    writes, slots, worth = layout.writes, layout.slots, scratch.worth
    bits, slot = scratch.bits[lane], scratch.slot[lane]
    scratch.extra[lane] = layout.jokers.extra if bits & layout.jokers.extra_bit else 0
    for box in range(len(writes.filled_bits)):
        for write in range(writes.first[box], writes.first[box + 1]):
            row = (bits | writes.bits[write]) >> slots.inner
            if bits & writes.filled_bits[box]:
                worth[write, lane] = CLOSED
            elif box < slots.inner:
                worth[write, lane] = slots.gain[write, slot] + table[row, slots.after[write, slot]]
            else:
                worth[write, lane] = writes.points[write] + table[row, slot]


@inline
def _solve_turn(layout: Layout, scratch: _Scratch) -> None:
    """Leaves every keep's value after each throw in `scratch.keeps`, less the baseline."""
    writes, jokers, worth, values = layout.writes, layout.jokers, scratch.worth, scratch.values
    throws, baseline = layout.throws, best_crossing_out(worth, writes)
    store(scratch.baseline, 0, baseline)
    for served in range(len(values)):
        fill_leaves(throws.dice, values[served], worth, baseline, writes, served, 0)
        if jokers.box != NONE:
            shift = load(scratch.extra, 0) - baseline
            place_jokers(values[served], worth, shift, writes, jokers, served, 0)
    for throw in range(throws.most - 2, -1, -1):
        weigh_keeps(values[0], values[-1], throws)
        for keep in range(len(throws.chances), throws.keeps):
            store(scratch.keeps[throw], keep, load(values, keep))
        if throw:
            choose_keeps(throws.dice, values[0])


@inline
def _play_turn(
    layout: Layout,
    style: Style,
    chance: _Chance,
    played: Played,
    game: int,
    turn: int,
    scratch: _Scratch,
) -> None:
    writes, slots, moves, lane = layout.writes, layout.slots, scratch.moves, game % WIDTH
    throws, nothing = layout.throws, layout.throws.keeps - 1
    bits, slot, keep = scratch.bits[lane], scratch.slot[lane], nothing
    for throw in range(throws.most):
        hand = thrown(throws.more, len(throws.chances), keep, chance.dice[game, turn, throw])
        played.keeps[game, turn, throw], played.hands[game, turn, throw] = keep, hand
        serves = throw == 0 or (throws.all_dice_serve and keep == nothing)
        served = len(writes.of_hand) - 1 if serves else 0
        if is_joker(hand, bits, writes, layout.jokers):
            extra = scratch.extra[lane]
            boxes = list_joker_writes(moves, hand, served, bits, writes, layout.jokers)
        else:
            extra, boxes = np.float32(0), list_writes(moves, hand, served, bits, writes)
        for move in range(boxes):
            write = moves.what[move]
            moves.value[move] = scratch.worth[write, lane] - scratch.baseline[lane] + extra
            moves.tempts[move] = writes.points[write] > 0
        count, last_throw = boxes, throw == throws.most - 1
        if not last_throw:
            count = list_keeps(moves, boxes, hand, scratch.keeps[throw, :, lane], style)
        move = choose(moves, count, last_throw, chance.whims[game, turn, throw], style)
        if move < boxes:
            break
        keep = moves.what[move]
    write = moves.what[move]
    inner = write < len(slots.gain)
    played.writes[game, turn] = write
    played.gains[game, turn] = extra + (slots.gain[write, slot] if inner else writes.points[write])
    scratch.bits[lane] |= writes.bits[write]
    scratch.slot[lane] = slots.after[write, slot] if inner else slot
