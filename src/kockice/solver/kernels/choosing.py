"""One decision of a simulated game, compiled: its legal moves, and the player's choice."""

from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.solver.arrays import NONE, Integers, Jokers, Singles, Writes
from kockice.solver.kernels.compiling import inline
from kockice.solver.kernels.lanes import Lanes
from kockice.solver.lattice import CLOSED, lattice_of


class Style(NamedTuple):
    """How a player chooses: an opponent's level, as the coach defines it."""

    temperature: float
    most_loss: float
    close_call: float
    keeps: Integers  # [hand, n] is a keep within the hand; a row ends with the keep of no dice.
    plausible: NDArray[np.bool_]  # [hand, n]


class Moves(NamedTuple):
    """Scratch for one decision: its writes, and after them its keeps."""

    value: Singles
    what: Integers  # The number of the write, or of the keep.
    tempts: NDArray[np.bool_]


class Chance(NamedTuple):
    """All that is random in some turns. The last axes follow a game's and a round's."""

    dice: NDArray[np.uint8]  # [..., throw, die] is a face less one, if that die is thrown.
    whims: Singles  # [..., throw]


def new_moves(most: int) -> Moves:
    return Moves(np.zeros(most, np.float32), np.zeros(most, np.int32), np.zeros(most, np.bool_))


@inline
def placed(
    writes: Writes, jokers: Jokers, hand: int, way: int, filled: int, reach: int
) -> tuple[Integers, int]:
    """A hand's write in each box of a column, and the boxes in reach that a joker's placing leaves.

    `filled` and `reach` have a bit for each box.
    """
    of_box, face = writes.of_hand[way, hand], jokers.face_of[hand]
    if face != NONE and filled >> jokers.box & 1:
        if jokers.own_box[face] == NONE or filled >> jokers.own_box[face] & 1:
            of_box = jokers.writes[way, face]
        for group in range(jokers.placing.shape[1]):
            if reach & jokers.placing[face, group]:
                reach &= jokers.placing[face, group]
                break
    return of_box, reach


@inline
def list_keeps(moves: Moves, count: int, hand: int, keeps: Lanes, style: Style) -> int:
    """Adds to the first `count` moves. `keeps` has this game's value of every keep."""
    for index, keep in enumerate(style.keeps[hand]):
        moves.value[count], moves.what[count] = keeps[keep], keep
        moves.tempts[count] = style.plausible[hand, index]
        count += 1
        if keep == len(keeps) - 1:
            break
    return count


@inline
def choose(moves: Moves, count: int, last_throw: bool, whim: float, style: Style) -> int:
    """The number of the move that a whim from 0 to 1 picks. A crossing out doesn't tempt."""
    best, top, bottom = 0, CLOSED, -CLOSED
    for move in range(count):
        bottom = min(bottom, moves.value[move])
        if moves.value[move] > top:
            best, top = move, moves.value[move]
    if not style.temperature:
        return best
    most_loss = style.most_loss
    if not last_throw:
        most_loss = min(most_loss, style.close_call * (top - bottom))
    may_cross_out = last_throw and not moves.tempts[best]
    weights = 0.0
    for move in range(count):
        loss = top - moves.value[move]
        if move == best or (loss <= most_loss and (moves.tempts[move] or may_cross_out)):
            weights += exp(-loss / style.temperature)
        moves.value[move] = weights
    for move in range(count):
        if moves.value[move] > whim * weights:
            return move
    return best


@inline
def thrown(more: NDArray[np.uint16], hands: int, keep: int, dice: NDArray[np.uint8]) -> int:
    """The hand that a keep becomes. `dice` has a face less one for each die that may be thrown."""
    hand, die = keep, 0
    while hand >= hands:
        hand, die = more[hand - hands, dice[die]], die + 1
    return hand


@cache
def best_style(dice: int) -> Style:
    """The style of a player who always takes the best move."""
    keeps = lattice_of(dice).within
    return Style(0.0, 0.0, 0.0, keeps, np.zeros(keeps.shape, dtype=np.bool_))
