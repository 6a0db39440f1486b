"""One turn of one column, compiled and in float64: what its moves are worth, and how it ends.

It gives the figures of `turn.solve_turn`, in microseconds, but needs Numba.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import FACES
from kockice.rules.ruleset import Rules
from kockice.solver.choosing import Moves, is_joker, list_joker_writes, list_writes
from kockice.solver.compiling import inline, kernel, part, whole
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.layout import NONE, Integers, Jokers, Singles, Slots, Writes, layout_of
from kockice.solver.turn import serving_chances

_FACES = len(FACES)


class Plan(NamedTuple):
    writes: Writes
    jokers: Jokers
    slots: Slots
    more: NDArray[np.uint16]  # The lattice's, and so are the next two.
    fewer: NDArray[np.uint16]
    within: Integers
    chances: Floats  # Of the hands, on a throw that serves.
    all_dice_serve: bool


class Turn(NamedTuple):
    """Scratch. Throws count from 0 here."""

    worth: Floats  # [write]
    leaves: Floats  # [served, hand] is what it is worth in its best box.
    best_write: Integers  # [served, hand]
    keeps: Floats  # [throw, keep]
    going_on: Floats  # [throw, keep] is the worth of the best keep within it.
    best_keep: Integers  # [throw, keep]
    moves: Moves


@lru_cache(maxsize=32)
def plan_of(rules: Rules) -> Plan:
    lattice, (writes, jokers, slots, *_) = lattice_of(rules.dice), layout_of(rules)
    ways = lattice.more, lattice.fewer, lattice.within
    return Plan(writes, jokers, slots, *ways, serving_chances(rules), rules.all_dice_serve)


def new_turn(plan: Plan, throws: int) -> Turn:
    served, hands, boxes = plan.writes.of_hand.shape
    keeps = throws, hands + len(plan.more)
    return Turn(
        worth=np.empty(len(plan.writes.points)),
        leaves=np.empty((served, hands)),
        best_write=np.empty((served, hands), dtype=np.int32),
        keeps=np.empty(keeps),
        going_on=np.full(keeps, CLOSED),
        best_keep=np.empty(keeps, dtype=np.int32),
        moves=Moves(*(np.empty(boxes + 1, kind) for kind in (np.float32, np.int32, np.bool_))),
    )


@inline
def step(plan: Plan, bits: int, slot: int, write: int) -> tuple[int, int, int]:
    """The row and the slot to which a write leads, and what the total gains, the extra aside."""
    slots = plan.slots
    row = (bits | plan.writes.bits[write]) >> slots.inner
    if write < len(slots.gain):
        return row, whole(slots.after[write, slot]), whole(slots.gain[write, slot])
    return row, slot, whole(plan.writes.points[write])


@inline
def extra_at(plan: Plan, bits: int) -> int:
    """What a joker earns."""
    return plan.jokers.extra if bits & plan.jokers.extra_bit else 0


@kernel
def rank_moves(
    plan: Plan,
    table: Singles,
    turn: Turn,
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
    writes, served = len(turn.worth), len(turn.leaves) - 1 if serves else 0
    _solve(plan, table, turn, bits, slot, throw)
    extra = extra_at(plan, bits) * is_joker(hand, bits, plan.writes, plan.jokers)
    count = _list_writes(plan, turn.moves, bits, hand, served)
    for move in range(count):
        write = turn.moves.what[move]
        _rank(numbers, to_come, move, write + writes * (extra > 0), turn.worth[write] + extra)
    for keep in plan.within[hand][: plan.within.shape[1] * (throw < len(turn.keeps) - 1)]:
        _rank(numbers, to_come, count, 2 * writes + keep, turn.keeps[throw, keep])
        count += 1
        if keep == len(plan.fewer):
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
    plan: Plan, table: Singles, turn: Turn, bits: int, slot: int, kept: Floats, endings: Singles
) -> None:
    """Adds up `endings[with the extra, write]`: how perfect play ends the turn.

    `kept[throw, keep]` is scratch, for the chance of holding those dice before that throw.
    """
    _solve(plan, table, turn, bits, slot, whole(0))
    _pick_keeps(plan, turn, whole(0))
    hands, nothing = len(plan.chances), len(plan.fewer)
    for throw in range(len(kept)):
        for keep in range(nothing + 1):
            kept[throw, keep] = throw == 0 and keep == nothing
    for throw in range(len(kept)):
        now, serving = kept[throw], 0.0
        if throw == 0 or plan.all_dice_serve:
            serving, now[nothing] = now[nothing], 0
        for keep in range(nothing, hands - 1, -1):
            sixth = now[keep] / _FACES
            for face in range(_FACES if sixth else 0):
                now[plan.more[keep - hands, face]] += sixth
        for served, chances, share in (
            (0, now, 1.0 * (throw > 0)),
            (len(turn.leaves) - 1, plan.chances, serving),
        ):
            for hand in range(hands if share else 0):
                chance = chances[hand] * share
                if turn.going_on[throw, hand] > turn.leaves[served, hand]:
                    kept[throw + 1, turn.best_keep[throw, hand]] += chance
                else:
                    earns = extra_at(plan, bits) > 0 and plan.jokers.face_of[hand] != NONE
                    endings[whole(earns), turn.best_write[served, hand]] += chance


@part
def _solve(plan: Plan, table: Singles, turn: Turn, bits: int, slot: int, since: int) -> None:
    """From the last throw back to the keeps after the throw `since`."""
    writes, last = plan.writes, len(turn.keeps) - 1
    for box in range(len(writes.filled_bits)):
        if not bits & writes.filled_bits[box]:
            for write in range(writes.first[box], writes.first[box + 1]):
                row, after, gain = step(plan, bits, slot, write)
                turn.worth[write] = gain + np.float64(table[row, after])
    for served in range(len(turn.leaves) if since < last else 0):
        _pick_writes(plan, turn, bits, served)
    for throw in range(last - 1, since - 1, -1):
        _weigh_keeps(plan, turn, throw)
        if throw > since:
            _pick_keeps(plan, turn, throw)


@part
def _list_writes(plan: Plan, moves: Moves, bits: int, hand: int, served: int) -> int:
    if is_joker(hand, bits, plan.writes, plan.jokers):
        return list_joker_writes(moves, hand, served, bits, plan.writes, plan.jokers)
    return list_writes(moves, hand, served, bits, plan.writes)


@inline
def _pick_writes(plan: Plan, turn: Turn, bits: int, served: int) -> None:
    writes, leaves, best = plan.writes, turn.leaves[served], turn.best_write[served]
    for hand in range(len(leaves)):
        leaves[hand] = CLOSED
    for box in range(len(writes.filled_bits)):
        for hand in range(0 if bits & writes.filled_bits[box] else len(leaves)):
            write = np.uint32(writes.of_hand[served, hand, box])
            best[hand] = write if turn.worth[write] > leaves[hand] else np.uint32(best[hand])
            leaves[hand] = max(leaves[hand], turn.worth[write])
    for joker in plan.jokers.hands:
        if is_joker(joker, bits, writes, plan.jokers):
            leaves[joker] = CLOSED
            for allowed in turn.moves.what[
                : _list_writes(plan, turn.moves, bits, whole(joker), served)
            ]:
                if turn.worth[allowed] > leaves[joker]:
                    leaves[joker], best[joker] = turn.worth[allowed], allowed
            leaves[joker] += extra_at(plan, bits)


@inline
def _weigh_keeps(plan: Plan, turn: Turn, throw: int) -> None:
    keeps, going_on, hands = turn.keeps[throw], turn.going_on[throw + 1], len(plan.chances)
    for hand in range(hands):
        keeps[hand] = max(turn.leaves[0, hand], going_on[hand])
    for keep in range(len(plan.more)):
        total = 0.0
        for face in range(_FACES):
            total += keeps[plan.more[keep, face]]
        keeps[hands + keep] = total / _FACES
    if plan.all_dice_serve:
        total = 0.0
        for hand in range(hands):
            total += plan.chances[hand] * max(turn.leaves[-1, hand], going_on[hand])
        keeps[-1] = total


@part
def _pick_keeps(plan: Plan, turn: Turn, throw: int) -> None:
    keeps, going_on, best = turn.keeps[throw], turn.going_on[throw], turn.best_keep[throw]
    going_on[-1], best[-1] = keeps[-1], len(plan.fewer)
    for keep in range(len(plan.fewer) - 1, -1, -1):
        top, source = keeps[keep] if keep >= len(plan.chances) else CLOSED, np.uint16(keep)
        best[keep] = keep
        for die in range(plan.fewer.shape[1]):
            fewer = plan.fewer[keep, die]
            source = fewer if going_on[fewer] > top else source
            top = max(top, going_on[fewer])
        going_on[keep], best[keep] = top, best[source]
