"""Where each position lies in a points table, and where each write leads.

Between turns, all that matters of a column is which boxes are filled, the upper sum while the
bonus is undecided, and which of the watched boxes hold points. The table splits that in two:

- the *slot* holds the six *inner* boxes, which include the number boxes, and the upper sum;
- the *row* holds the other boxes as bits, and a *flag* for each needed box that holds points. The
  joker's box has the top two: one is set if it was crossed out, the other if it earns the extra.

A position's *bits* are the row's, and below them the inner boxes'. Sixteen neighbouring slots are
the lanes of a vector.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.rules.boxes import Box
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import (
    Integers,
    Jokers,
    Singles,
    Throws,
    Writes,
    bonuses_of,
    integers,
    jokers_of,
    needs_of,
    throws_of,
    writes_of,
)
from kockice.solver.kernels.choosing import Moves, placed
from kockice.solver.kernels.compiling import inline, whole
from kockice.solver.lattice import CLOSED, WIDTH, Lattice, lattice_of

INNER = 6


class Bits(NamedTuple):
    of_write: Integers  # [write] is what it sets.
    of_box: Integers  # [box] is filled if any of these is set.
    needs: Integers  # [box] is worth 0 unless this is set.
    flags: Integers  # [a column's `scored`] is what that adds to its boxes' bits if crossed out.
    extra: int  # Five alike earn the extra.


class Offers(NamedTuple):
    pairs: NDArray[np.uint16]  # Each is a hand or a trait, and a write that is open to it.
    spans: NDArray[np.uint32]  # [way, box, stage] is where those pairs begin and end.


class Slots(NamedTuple):
    inner: int  # How many inner boxes there are.
    of_sum: Integers  # [inner bits, upper sum] is a slot. The last sum stands for all above it.
    filled: Integers  # [vector] has the bits of the boxes that are filled in all of its lanes.
    after: Integers  # [write, slot] is the slot that it leads to, up to the last inner write.
    gain: Singles  # [write, slot] is its points and any bonus, or CLOSED.
    earns: NDArray[np.bool_]  # [write, slot] reaches the bonus's first step.


class Layout(NamedTuple):
    writes: Writes
    jokers: Jokers
    throws: Throws
    bits: Bits
    offers: Offers
    slots: Slots
    rows: int
    dice: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.slots.after.shape[1]


@lru_cache(maxsize=32)
def layout_of(rules: Rules) -> Layout:
    writes, jokers = writes_of(rules), jokers_of(rules)
    joker_box = rules.joker.box if rules.joker else None
    by_bit = sorted(rules.boxes, key=lambda box: (box is joker_box, box.face is None))
    first_flag, flags = (len(each) - bool(rules.joker) for each in (by_bit, rules.watched))
    inner = min(INNER, first_flag)
    of_box = integers([1 << by_bit.index(box) + flags * (box is joker_box) for box in rules.boxes])
    extra = int(2 * of_box[jokers.box]) if rules.joker else 0
    flag_of = [*filter(None, [extra]), *(1 << first_flag + flag for flag in range(flags))]
    of_write = of_box[writes.box]
    for box, flag in zip(rules.watched, flag_of, strict=True):
        scores = (writes.box == rules.boxes.index(box)) & (writes.points > 0)
        of_write[scores] = flag if box is joker_box else flag | of_write[scores]
    sums = [0]
    for flag in flag_of:
        sums += [each + (flag >> 1 if flag == extra else flag) for each in sums]
    of_box[jokers.box] |= extra
    rows = 1 << (len(by_bit) + flags - inner)
    return Layout(
        writes,
        jokers,
        throws_of(rules),
        Bits(of_write, of_box, needs_of(rules, flag_of), integers(sums), extra),
        _offers(lattice_of(rules.dice), writes),
        _slots(rules, by_bit[:inner], writes, of_write),
        rows + rows // 2 if rules.joker else rows,
        rules.dice,
    )


@inline
def step(layout: Layout, bits: int, slot: int, write: int) -> tuple[int, int, int]:
    """The row and the slot to which a write leads, and what the total gains, the extra aside."""
    slots, write = layout.slots, allowed_write(layout, bits, write)
    row = (bits | layout.bits.of_write[write]) >> slots.inner
    if write < len(slots.gain):
        return row, whole(slots.after[write, slot]), whole(slots.gain[write, slot])
    return row, slot, whole(layout.writes.points[write])


@inline
def allowed_write(layout: Layout, bits: int, write: int) -> int:
    """The write itself, or a crossing out if its box needs one that holds no points."""
    box = layout.writes.box[write]
    return whole(layout.writes.first[box] if layout.bits.needs[box] & ~bits else write)


@inline
def extra_at(layout: Layout, bits: int) -> int:
    """What a joker earns."""
    return layout.jokers.extra if bits & layout.bits.extra else 0


@inline
def list_writes(layout: Layout, moves: Moves, bits: int, hand: int, way: int) -> int:
    """Fills in `moves.what` with a hand's legal writes, and says how many there are."""
    filled, count = 0, 0
    for box in range(len(layout.bits.of_box)):
        filled |= (bits & layout.bits.of_box[box] != 0) << box
    of_box, reach = placed(layout.writes, layout.jokers, hand, way, filled, ~filled)
    for box in range(len(of_box)):
        moves.what[count] = (
            layout.writes.first[box] if layout.bits.needs[box] & ~bits else of_box[box]
        )
        count += reach >> box & 1
    return count


def _offers(lattice: Lattice, writes: Writes) -> Offers:
    ways, _, boxes = writes.of_hand.shape
    stages = [
        stage
        for way, box in np.ndindex(ways, boxes)
        for stage in _stages(lattice, writes.of_hand[way, :, box], writes.first.item(box))
    ]
    ends = np.cumsum([0, *map(len, stages)])
    spans = np.stack([ends[:-1], ends[1:]], -1).reshape(ways, boxes, -1, 2)
    return Offers(np.concatenate(stages).astype(np.uint16), spans.astype(np.uint32))


def _stages(lattice: Lattice, of_hand: Integers, crossing_out: int) -> tuple[Integers, Integers]:
    """A box's writes in two stages, so that few hands need to be visited one by one.

    A trait is offered the write that all of its hands reach, if that is news to any: this settles
    most boxes. Then each hand that does better is offered its own. Traits follow the hands.
    """
    offered, first, pairs = np.full_like(of_hand, crossing_out), len(of_hand), []
    for has in lattice.traits:
        of_trait = np.where(has, of_hand, of_hand.max()).min(axis=1)
        new = np.flatnonzero((has & (of_trait[:, None] > offered)).any(axis=1))
        offered = np.where(has, of_trait[:, None], offered).max(axis=0).clip(offered)
        pairs.append(np.c_[first + new, of_trait[new]])
        first += len(has)
    hands = np.flatnonzero(of_hand > offered)
    return np.concatenate(pairs), np.c_[hands, of_hand[hands]]


def _slots(rules: Rules, boxes: list[Box], writes: Writes, of_write: Integers) -> Slots:
    bonuses = bonuses_of(rules)
    at = len(bonuses) - 1
    count = max((writes.first[rules.boxes.index(box) + 1] for box in boxes), default=0)
    bits, points = of_write[:count, None] % (1 << len(boxes)), writes.points[:count, None]
    numbers = sum(1 << index for index, box in enumerate(boxes) if box.face)
    adds = np.where(bits & numbers, points, 0)

    stand_ins = _stand_ins(boxes, [at for at, _ in rules.bonus.steps] if rules.bonus else [0])
    filled, sums = _in_vectors(stand_ins == np.arange(at + 1))
    slot = np.empty_like(stand_ins, dtype=np.int32)
    slot[filled, sums] = np.arange(len(sums))
    of_sum = np.take_along_axis(slot, stand_ins, axis=1)

    raised = np.minimum(sums + adds, at)
    gains = points + bonuses[raised] - bonuses[sums]
    return Slots(
        inner=len(boxes),
        of_sum=integers(of_sum),
        filled=integers(np.bitwise_and.reduce(filled.reshape(-1, WIDTH), axis=1)),
        after=integers(of_sum[filled | bits, raised]),
        gain=np.ascontiguousarray(np.where(filled & bits, CLOSED, gains), dtype=np.float32),
        earns=np.ascontiguousarray((bonuses[sums] == 0) & (bonuses[raised] > 0)),
    )


def _stand_ins(boxes: list[Box], marks: list[int]) -> NDArray[np.intp]:
    """[inner bits, upper sum]: the sum that stands for all that have the same future.

    Those are the sums that the same throws would bring to each mark: with only the sixes open,
    58 is as good as 62. Where the bonus is decided, or the sum can't be, the last mark stands in.
    """
    at = marks[-1]
    adding = [box.values if box.face else (0,) for box in boxes]
    possible = np.eye(1, max(at, sum(map(max, adding))) + 1, dtype=np.bool_)
    for values in adding:
        possible = np.r_[possible, np.any([np.roll(possible, each, 1) for each in values], axis=0)]
    # `enough` counts the sums of the open boxes that would do. Those boxes are the complement
    # of the filled ones, so their bits run the other way.
    enough = possible[::-1, ::-1].cumsum(axis=1)[:, ::-1]
    lacking = np.array(marks)[:, None] - np.arange(at)  # [mark, sum]
    future = np.where(lacking > 0, enough[:, lacking.clip(0)], 0)  # [inner bits, mark, sum]
    undecided = possible[:, :at] & future.any(axis=1)
    same = (future[..., :, None] == future[..., None, :]).all(axis=1)
    same &= undecided[:, :, None] & undecided[:, None, :]
    stand_ins = np.where(same, np.arange(at), at).min(axis=2, initial=at)
    return np.pad(stand_ins, ((0, 0), (0, 1)), constant_values=at)


def _in_vectors(positions: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The slots' bits and sums. The fullest come first, and no lane leads to its own vector."""
    filled, sums = np.nonzero(positions)
    counts = np.bitwise_count(filled)
    levels = [np.flatnonzero(counts == count) for count in range(counts.max(), -1, -1)]
    order = np.concatenate([np.resize(level, len(level) + -len(level) % WIDTH) for level in levels])
    return filled[order], sums[order]
