"""A rule set as arrays: where each position lies in the table, and where each write leads.

Between turns, all that matters of a column is which boxes are filled, the upper sum while the
bonus is undecided, and whether five alike earn the extra. The table splits that in two:

- the *slot* holds the six *inner* boxes, which include the number boxes, and the upper sum;
- the *row* holds the other boxes as bits. The joker's box has the top two: one is set if it was
  crossed out, the other if it earns the extra.

Sixteen neighbouring slots are the lanes of a vector. A *write* is a box with one of its values.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.rules.boxes import Box
from kockice.rules.dice import FACES, HowThrown, all_alike
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import CLOSED, WIDTH, Lattice, lattice_of
from kockice.solver.turn import serving_chances

Integers = NDArray[np.int32]
Singles = NDArray[np.float32]
Dice = tuple[int, ...]
"""A zero for each die. A tuple's length is part of its type, so Numba compiles for each number."""

INNER = 6
NONE = -1


class Throws(NamedTuple):
    dice: Dice
    most: int  # In a turn.
    keeps: int  # How many the lattice has.
    more: NDArray[np.uint16]  # The lattice's.
    chances: Singles  # Of the hands, on a throw that serves.
    all_dice_serve: bool


class Writes(NamedTuple):
    """Boxes are numbered here with the inner ones first, and the joker's last."""

    box_of_rules: Integers  # [box] is its place among the rules' boxes.
    first: Integers  # [box] is its first write, of no points; the next box's ends its writes.
    points: Singles  # [write]
    bits: Integers  # [write] is what it sets in a position's bits: the row's, then the inner ones.
    filled_bits: Integers  # [box] is filled if any of these is set.
    of_hand: Integers  # [served, hand, box] is a write. `served` has one value if it adds nothing.
    offers: NDArray[np.uint16]  # Pairs of a keep and a write that is open to it; see `_offers`.
    first_offer: NDArray[np.uint32]  # [served, box, stage] is where those offers begin and end.


class Jokers(NamedTuple):
    box: int  # NONE in a game without jokers.
    extra: int
    extra_bit: int
    hands: Integers  # [face - 1] has all its dice alike.
    face_of: Integers  # [hand] is that face less one, or NONE.
    own_box: Integers  # [face - 1] is its number box, or NONE.
    placing: NDArray[np.bool_]  # [face - 1, group, box]: the first group with an open box counts.
    writes: Integers  # [served, face - 1, box], once the face's number box is filled.


class Slots(NamedTuple):
    inner: int  # How many inner boxes there are.
    of_sum: Integers  # [inner bits, upper sum] is a slot. The last sum stands for all above it.
    filled: Integers  # [vector] has the bits of the boxes that are filled in all of its lanes.
    after: Integers  # [inner write, slot] is the slot that it leads to.
    gain: Singles  # [inner write, slot] is its points and any bonus, or CLOSED.


class Layout(NamedTuple):
    writes: Writes
    jokers: Jokers
    slots: Slots
    throws: Throws
    rows: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.slots.after.shape[1]


@lru_cache(maxsize=32)
def layout_of(rules: Rules) -> Layout:
    joker_box = rules.joker.box if rules.joker else None
    boxes = sorted(rules.boxes, key=lambda box: (box is joker_box, box.face is None))
    inner = min(INNER, len(boxes) - bool(rules.joker))
    rows = 1 << (len(boxes) - inner)
    writes = _writes(rules, boxes)
    return Layout(
        writes,
        _jokers(rules, boxes, writes),
        _slots(rules, boxes[:inner], writes),
        _throws(rules),
        rows + rows // 2 if rules.joker else rows,
    )


@lru_cache(maxsize=128)
def scores_of(rules: Rules, how: HowThrown) -> Integers:
    """[hand, box]: the points, jokers aside. Boxes are in the rules' order."""
    return integers([[box.score(hand, how) for box in rules.boxes] for hand in rules.hands])


def _throws(rules: Rules) -> Throws:
    lattice, chances = lattice_of(rules.dice), serving_chances(rules).astype(np.float32)
    keeps, dice = len(lattice.keeps), (0,) * rules.dice
    return Throws(dice, rules.throws, keeps, lattice.more, chances, rules.all_dice_serve)


def _kinds(rules: Rules) -> list[HowThrown]:
    """The ways of throwing that kernels tell apart: plain and, where that pays more, served."""
    pays = any(box.served_bonus for box in rules.boxes)
    return [rules.how(rules.throws), *[rules.how(1)] * pays]


def _writes(rules: Rules, boxes: list[Box]) -> Writes:
    kinds, order = _kinds(rules), [rules.boxes.index(box) for box in boxes]
    scores = np.array([scores_of(rules, how) for how in kinds]).transpose(2, 0, 1)[order]
    # A joker may bring a box its fixed value, which some hand brings it too.
    values = [sorted({0, *each.ravel().tolist()}) for each in scores]
    first = np.cumsum([0, *map(len, values)])
    of_hand = np.stack(
        [first[box] + np.searchsorted(values[box], scores[box]) for box in range(len(boxes))], -1
    )
    filled_bits = 1 << np.arange(len(boxes))
    bits = np.repeat(filled_bits, np.diff(first))
    if rules.joker:
        bits[first[-2] + 1 :] *= 2
        filled_bits[-1] |= bits[-1]
    offers = [
        _offers(lattice_of(rules.dice), of_hand[served, :, box], first[box])
        for served, box in np.ndindex(len(kinds), len(boxes))
    ]
    ends = np.cumsum([0, *(len(stage) for each in offers for stage in each)])
    spans = np.stack([ends[:-1], ends[1:]], -1).reshape(len(kinds), len(boxes), -1, 2)
    return Writes(
        box_of_rules=integers(order),
        first=integers(first),
        points=np.concatenate(values).astype(np.float32),
        bits=integers(bits),
        filled_bits=integers(filled_bits),
        of_hand=integers(of_hand),
        offers=np.concatenate([stage for each in offers for stage in each]).astype(np.uint16),
        first_offer=spans.astype(np.uint32),
    )


def _offers(lattice: Lattice, of_hand: Integers, crossing_out: int) -> tuple[Integers, Integers]:
    """A box's writes in two stages, so that few hands need to be visited one by one.

    A group of dice alike is offered the write that all of its hands reach: that settles boxes
    such as the numbers and the pair. Then each hand that does better is offered its own.
    """
    has_group = _has_group(lattice)
    of_group = np.where(has_group, of_hand, of_hand.max()).min(axis=1)
    by_groups = np.where(has_group, of_group[:, None], crossing_out).max(axis=0)
    groups, hands = np.flatnonzero(of_group > crossing_out), np.flatnonzero(of_hand > by_groups)
    return np.c_[lattice.all_groups[groups], of_group[groups]], np.c_[hands, of_hand[hands]]


@cache
def _has_group(lattice: Lattice) -> NDArray[np.bool_]:
    """[group, hand]"""
    return np.array([[group in own for own in lattice.groups] for group in lattice.all_groups])


def _jokers(rules: Rules, boxes: list[Box], writes: Writes) -> Jokers:
    kinds, joker, none = _kinds(rules), rules.joker, integers([])
    as_joker = np.zeros((len(kinds), len(FACES), len(boxes)), dtype=np.int32)
    if not joker:
        return Jokers(NONE, 0, 0, none, none, none, np.zeros((0, 0, 0), dtype=np.bool_), as_joker)
    own_boxes = [rules.number_box(face) for face in FACES]
    for face, own in zip(FACES, own_boxes, strict=True):
        column = Column.blank(rules).write(joker.box, Score(0)).write(own or joker.box, Score(0))
        for served, box in np.ndindex(len(kinds), len(boxes)):
            points = column.score(boxes[box], (face,) * rules.dice, kinds[served]).points
            first, last = writes.first[box : box + 2]
            as_joker[served, face - 1, box] = first + writes.points[first:last].searchsorted(points)
    placing = [
        [[box in group for box in boxes] for group in rules.joker_placing(face)] for face in FACES
    ]
    return Jokers(
        box=len(boxes) - 1,
        extra=joker.extra,
        extra_bit=int(writes.bits[-1]),
        hands=integers(lattice_of(rules.dice).all_alike),
        face_of=integers([hand[0] - 1 if all_alike(hand) else NONE for hand in rules.hands]),
        own_box=integers([boxes.index(own) if own else NONE for own in own_boxes]),
        placing=np.array(placing),
        writes=as_joker,
    )


def _slots(rules: Rules, boxes: list[Box], writes: Writes) -> Slots:
    at, bonus = (rules.bonus.at, rules.bonus.points) if rules.bonus else (0, 0)
    count = writes.first[len(boxes)]
    bits, points = writes.bits[:count, None], writes.points[:count, None].astype(int)
    numbers = sum(1 << index for index, box in enumerate(boxes) if box.face)
    adds = np.where(bits & numbers, points, 0)

    stand_ins = _stand_ins(boxes, at)
    filled, sums = _in_vectors(stand_ins == np.arange(at + 1))
    slot = np.empty_like(stand_ins, dtype=np.int32)
    slot[filled, sums] = np.arange(len(sums))
    of_sum = np.take_along_axis(slot, stand_ins, axis=1)

    earned = (sums < at) & (sums + adds >= at)
    return Slots(
        inner=len(boxes),
        of_sum=of_sum,
        filled=integers(np.bitwise_and.reduce(filled.reshape(-1, WIDTH), axis=1)),
        after=of_sum[filled | bits, np.minimum(sums + adds, at)],
        gain=np.where(filled & bits, CLOSED, points + bonus * earned).astype(np.float32),
    )


def _stand_ins(boxes: list[Box], at: int) -> NDArray[np.intp]:
    """[inner bits, upper sum]: the sum that stands for all that have the same future.

    Those are the sums that the same throws would bring to the bonus: with only the sixes open,
    58 is as good as 62. Where the bonus is decided, or the sum can't be, `at` stands in.
    """
    adding = [box.values if box.face else (0,) for box in boxes]
    possible = np.eye(1, max(at, sum(map(max, adding))) + 1, dtype=np.bool_)
    for values in adding:
        possible = np.r_[possible, np.any([np.roll(possible, each, 1) for each in values], axis=0)]
    # `enough` counts the sums of the open boxes that would do. Those boxes are the complement
    # of the filled ones, so their bits run the other way.
    enough = possible[::-1, ::-1].cumsum(axis=1)[:, ::-1][:, at:0:-1]
    undecided = possible[:, :at] & (enough > 0)
    future = np.where(undecided, enough, NONE)
    same = undecided[:, :, None] & (future[:, :, None] == future[:, None, :])
    stand_ins = np.where(same, np.arange(at), at).min(axis=2, initial=at)
    return np.pad(stand_ins, ((0, 0), (0, 1)), constant_values=at)


def _in_vectors(positions: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The slots' bits and sums. The fullest come first, and no lane leads to its own vector."""
    filled, sums = np.nonzero(positions)
    counts = np.bitwise_count(filled)
    levels = [np.flatnonzero(counts == count) for count in range(counts.max(), -1, -1)]
    order = np.concatenate([np.resize(level, len(level) + -len(level) % WIDTH) for level in levels])
    return filled[order], sums[order]


def integers(values: object) -> Integers:
    return np.ascontiguousarray(values, dtype=np.int32)
