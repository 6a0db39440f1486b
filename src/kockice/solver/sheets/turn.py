"""One turn of sixteen sheets at once, each in a lane, from what each of its writes is worth."""

from typing import NamedTuple

import numpy as np

from kockice.rules.dice import FACES, MOST_DICE
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles, Throws
from kockice.solver.kernels.choosing import Moves, new_moves, placed
from kockice.solver.kernels.compiling import inline, part, whole
from kockice.solver.kernels.lanes import Lanes, Vectors, larger, load, spread, store, vectors
from kockice.solver.lattice import WIDTH
from kockice.solver.sheets.codes import Codes, find_reach
from kockice.solver.sheets.layout import EARNS, Columns, SheetLayout, sheet_layout

NEVER = np.float32(-1e9)
"""The worth of a write that is not allowed. Unlike infinity, it can be multiplied by 0."""
_FACES = len(FACES)
_MOST_KEEPS = 1 << MOST_DICE


class Turns(NamedTuple):
    """Scratch. The first four are filled in before the turns are solved; the last two come out."""

    codes: Codes  # [lane, column]
    reach: Integers  # [lane, column] has the bits of the boxes in which the turn may end.
    throws: Integers  # [lane]
    worth: Vectors  # [throw, column, write]. Unless throws are saved, one stands for all.
    shut: Vectors  # [column, box] is 0 or NEVER.
    best: Vectors  # [write], in whichever column.
    leaves: Vectors  # [way, hand], in whichever box.
    values: Vectors  # [keep]
    moves: Moves
    keeps: Vectors  # [throw - 1, keep]
    first: Vectors  # [hand] is its worth as the first throw.


def new_worth(rules: Rules, sheets: int, throws: int) -> Singles:
    """Room for [sheet, throws left, column, write]. Unless throws are saved, one stands for all."""
    lefts = throws if rules.saves_throws else 1
    return np.full((sheets, lefts, *sheet_layout(rules).columns.holds.shape), NEVER)


def new_turns(rules: Rules, throws: int) -> Turns:
    layout = sheet_layout(rules)
    (ways, hands, boxes), columns = layout.sums.writes.of_hand.shape, len(layout.columns.weight)
    keeps, writes = hands + len(layout.throws.more), len(layout.sums.writes.points)
    most_moves = (columns + 1) * boxes + _MOST_KEEPS
    return Turns(
        codes=np.zeros((WIDTH, columns), dtype=np.int64),
        reach=np.zeros((WIDTH, columns), dtype=np.int32),
        throws=np.zeros(WIDTH, dtype=np.int32),
        worth=vectors(throws if rules.saves_throws else 1, columns, writes),
        shut=vectors(columns, boxes),
        best=vectors(writes),
        leaves=vectors(ways, hands),
        values=vectors(keeps),
        moves=new_moves(most_moves),
        keeps=vectors(throws - 1, keeps),
        first=vectors(hands),
    )


@part
def seat(
    columns: Columns,
    turn: Turns,
    lane: int,
    codes: Codes,
    call: int,
    announced: int,
    throws: int,
    worth: Singles,
) -> bool:
    """Puts a sheet in a lane, maybe bound to a box. Says whether it must announce.

    `worth` is the sheet's part of `new_worth`.
    """
    turn.throws[lane] = throws
    find_reach(columns, codes, call, turn.reach[lane])
    elsewhere = 0
    for column in range(len(codes)):
        turn.codes[lane, column] = codes[column]
        if announced != NONE:
            turn.reach[lane, column] &= 1 << announced if column == columns.announced else 0
        if turn.reach[lane, column]:
            elsewhere += column != columns.announced
            for throw in range(min(throws, len(turn.worth))):
                own = worth[min(throws - 1 - throw, len(worth) - 1), column]
                for write in range(len(own)):
                    turn.worth[throw, column, write, lane] = own[write]
    return not elsewhere


@part
def solve_lanes(layout: SheetLayout, turn: Turns, announced: bool) -> None:
    """`announced`: the announced column is not barred."""
    values, hands, throws = turn.values, len(turn.first), whole(0)
    for lane in range(WIDTH):
        throws = max(throws, turn.throws[lane])
    for hand in range(hands):
        store(values, hand, spread(NEVER))
    for throw in range(throws - 1, -1, -1):
        for way in range(len(turn.leaves) if throw == throws - 1 or len(turn.worth) > 1 else 0):
            _fill_best(layout, turn, throw, way, announced)
            _fill_leaves(layout, turn, throw, way, announced)
        plain = turn.leaves[layout.throws.way[throw, 0]]
        all_dice = mean_throw(
            values, turn.leaves[layout.throws.way[throw, 1]], layout.throws.chances
        )
        for hand in range(hands):
            store(
                values if throw else turn.first, hand, larger(load(values, hand), load(plain, hand))
            )
        if throw:
            _before_throw(layout.throws, values, all_dice, turn.keeps[throw - 1])


@inline
def mean_throw(one: Vectors, other: Vectors, chances: Singles) -> Lanes:
    """A throw of all the dice, each hand worth the more of the two. Small sums round less."""
    baseline, mean = larger(load(one, 1), load(other, 1)), spread(0)
    for hand in range(len(chances)):
        worth = larger(load(one, hand), load(other, hand))
        mean = mean + (worth - baseline) * spread(chances[hand])
    return mean + baseline


@inline
def _before_throw(throws: Throws, values: Vectors, all_dice: Lanes, keeps: Vectors) -> None:
    """Fills in the keeps' values before a throw, and each hand's best keep."""
    more, fewer, hands = throws.more, throws.fewer, len(throws.chances)
    for keep in range(len(more)):
        mean = spread(0)
        for face in range(_FACES):
            mean = mean + load(values, more[keep, face])
        store(values, hands + keep, mean * spread(1 / _FACES))
        store(keeps, hands + keep, mean * spread(1 / _FACES))
    if throws.all_dice_serve:
        store(values, len(fewer), all_dice)
        store(keeps, len(fewer), all_dice)
    for keep in range(len(fewer) - 1, -1, -1):
        best = load(values, keep) if keep >= hands else spread(NEVER)
        for die in range(MOST_DICE):
            best = larger(best, load(values, fewer[keep, die]))
        store(values, keep, best)


@inline
def _fill_best(layout: SheetLayout, turn: Turns, throw: int, way: int, announced: bool) -> None:
    ways, best, box_of = layout.ways, turn.best, layout.sums.writes.box
    worth = _worth_at(turn, throw)
    for write in range(len(best)):
        store(best, write, spread(NEVER))
    for column in range(len(turn.shut)):
        own, shut, taken = worth[column], turn.shut[column], ways.taken[way, column]
        for lane in range(0 if way else WIDTH):
            reach = _reach_at(turn, lane, column, throw)
            for box in range(len(shut)):
                shut[box, lane] = 0 if reach >> box & 1 else NEVER
        if announced or ways.unannounced[way] or column != layout.columns.announced:
            for write in range(len(best)):
                offer = load(own, taken[write]) + load(shut, box_of[write])
                store(best, write, larger(load(best, write), offer))


@inline
def _fill_leaves(layout: SheetLayout, turn: Turns, throw: int, way: int, announced: bool) -> None:
    """Points never do harm, so a hand is taken to be free to cross out any box that can be."""
    ways, best = layout.ways, turn.best
    leaves, first, crossing_out = turn.leaves[way], ways.first_scoring[way], spread(NEVER)
    for write in layout.sums.writes.first[:-1]:
        crossing_out = larger(crossing_out, load(best, write))
    for hand in range(len(leaves)):
        top = crossing_out
        for write in ways.scoring[first[hand] : first[hand + 1]]:
            top = larger(top, load(best, write))
        store(leaves, hand, top)
        for lane in range(WIDTH if layout.jokers.face_of[hand] != NONE else 0):
            leaves[hand, lane] = NEVER
            for move in range(list_writes(layout, turn, lane, throw, hand, way, announced)):
                leaves[hand, lane] = max(leaves[hand, lane], turn.moves.value[move])


@part
def list_writes(
    layout: SheetLayout, turn: Turns, lane: int, throw: int, hand: int, way: int, announced: bool
) -> int:
    """Fills in `turn.moves`, numbered through all columns, and says how many there are."""
    writes, ways, moves, count = layout.sums.writes, layout.ways, turn.moves, 0
    worth = _worth_at(turn, throw)
    for column in range(len(worth)):
        if column == layout.columns.announced and not (announced or ways.unannounced[way]):
            continue
        code, in_reach = turn.codes[lane, column], _reach_at(turn, lane, column, throw)
        of_box, reach = placed(writes, layout.jokers, hand, way, code, in_reach)
        extra = extra_for(layout, code, column, hand)
        for box in range(len(of_box)):
            if reach >> box & 1:
                is_locked = layout.sums.needs[box] & ~code
                write = writes.first[box] if is_locked else ways.taken[way, column, of_box[box]]
                moves.what[count] = column * len(writes.points) + write
                moves.value[count] = worth[column, write, lane] + extra
                moves.tempts[count] = writes.points[write] > 0
                count += 1
    return count


@inline
def _worth_at(turn: Turns, throw: int) -> Vectors:
    worth: Vectors = turn.worth[min(throw, len(turn.worth) - 1)]
    return worth


@inline
def _reach_at(turn: Turns, lane: int, column: int, throw: int) -> int:
    """A lane with fewer throws than another can write nowhere after its last."""
    return whole(turn.reach[lane, column] * (throw < turn.throws[lane]))


@inline
def extra_for(layout: SheetLayout, code: int, column: int, hand: int) -> int:
    earns = layout.jokers.face_of[hand] != NONE and code & EARNS
    return int(layout.jokers.extra * layout.columns.weight[column]) if earns else 0
