"""What kernels need to know of a whole sheet beside its writes: its sums, and its columns."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.rules.boxfile import MOST_BOXES
from kockice.rules.dice import FACES
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import (
    NONE,
    Integers,
    Jokers,
    Singles,
    Throws,
    Writes,
    bonuses_of,
    integers,
    jokers_of,
    needs_of,
    taken_writes,
    throws_of,
    ways_of,
    write_of,
    writes_of,
)
from kockice.solver.cache import key_of
from kockice.solver.turn.aiming import aim_at

HIGH, LOW, TIMES = 1, 2, 3
"""A box's role in the difference."""
EARNS = 1 << MOST_BOXES
"""In a column's code, the flag of the first watched box: the joker's, if there is one."""


class Sums(NamedTuple):
    """How a column's writes add up."""

    writes: Writes
    face: Integers  # [box] is 0 for a lower box.
    role: Integers  # [box] is HIGH, LOW, TIMES or 0.
    most_left: Integers  # [filled faces' bits] is the most that the open number boxes can add.
    times_face: int  # 0 if the difference is not multiplied.
    bonuses: Integers  # [upper sum]
    flag: Integers  # [box] is what its points set in a code.
    needs: Integers  # [box] is worth 0 without this flag.


class Columns(NamedTuple):
    weight: Integers  # [column]
    stage: Integers  # [column]
    before: Integers  # [column, box] has the bits of the boxes that must be filled first.
    holds: NDArray[np.bool_]  # [column, write]
    announced: int
    called: int


class Ways(NamedTuple):
    taken: Integers  # [way, column, write] is what that column makes of the write.
    unannounced: NDArray[np.bool_]  # [way] may go into the announced column without announcing.
    first_scoring: Integers  # [way, hand] is where its writes that score begin in `scoring`.
    scoring: NDArray[np.uint16]


class SheetLayout(NamedTuple):
    sums: Sums
    columns: Columns
    ways: Ways
    jokers: Jokers
    throws: Throws

    @property
    def key(self) -> str:
        """A name that is the same on every machine, so it leaves out the chances' digits."""
        throws = self.throws
        return key_of(*self[:-1], *throws[:-3], throws.chances > 0, throws.all_dice_serve)


class Outlooks(NamedTuple):
    """How an announced turn ends. First throws with the same chances share an outlook."""

    first: Integers  # [box] is its first outlook.
    of_hand: Integers  # [hand, box]
    chances: Singles  # [outlook, write less the box's first]


@lru_cache(maxsize=32)
def sheet_layout(rules: Rules) -> SheetLayout:
    parts = _sums(rules), _columns(rules), _ways(rules), jokers_of(rules), throws_of(rules)
    return SheetLayout(*parts)


@lru_cache(maxsize=32)
def outlooks_of(rules: Rules) -> Outlooks:
    boxes = rules.boxes if Kind.ANNOUNCED in rules.kinds else ()
    width = int(np.diff(writes_of(rules).first).max())
    of_hand, first, chances = np.zeros((len(rules.hands), len(boxes))), [0], [np.zeros((0, width))]
    for number, box in enumerate(boxes):
        kept, which = np.unique(aim_at(rules, box).after_first_throw, axis=0, return_inverse=True)
        of_hand[:, number] = first[-1] + which.ravel()
        first.append(first[-1] + len(kept))
        chances.append(np.pad(kept, ((0, 0), (0, width - kept.shape[1]))))
    return Outlooks(integers(first), integers(of_hand), np.vstack(chances).astype(np.float32))


def _sums(rules: Rules) -> Sums:
    boxes, difference = rules.boxes, rules.difference
    flags = {box: EARNS << bit for bit, box in enumerate(rules.watched)}
    roles = dict(zip(difference.boxes, (HIGH, LOW, TIMES), strict=False)) if difference else {}
    faces = [box.face for box in boxes if box.face]
    left = [
        sum(face for face in faces if not bits >> face - 1 & 1) for bits in range(1 << len(FACES))
    ]
    return Sums(
        writes=writes_of(rules),
        face=integers([box.face or 0 for box in boxes]),
        role=integers([roles.get(box, 0) for box in boxes]),
        most_left=integers(left) * rules.counted,
        times_face=(difference and difference.times and difference.times.face) or 0,
        bonuses=bonuses_of(rules),
        flag=integers([flags.get(box, 0) for box in boxes]),
        needs=needs_of(rules, list(flags.values())),
    )


def _columns(rules: Rules) -> Columns:
    kinds, index, writes = rules.kinds, rules.boxes.index, writes_of(rules)
    before = np.zeros((len(kinds), len(rules.boxes)), dtype=np.int32)
    holds = np.zeros((len(kinds), len(writes.points)), dtype=np.bool_)
    for column, kind in enumerate(kinds):
        for run in rules.runs(kind):
            for step, box in enumerate(run):
                before[column, index(box)] = sum(1 << index(earlier) for earlier in run[:step])
    for place in rules.places.values():
        holds[place.column, write_of(writes, index(place.box), integers(place.values))] = True
    return Columns(
        weight=integers([kind.weight for kind in kinds]),
        stage=integers([kind.stage for kind in kinds]),
        before=before,
        holds=holds,
        announced=kinds.index(Kind.ANNOUNCED) if Kind.ANNOUNCED in kinds else NONE,
        called=kinds.index(Kind.CALLED) if Kind.CALLED in kinds else NONE,
    )


def _ways(rules: Rules) -> Ways:
    writes, hows = writes_of(rules), ways_of(rules)
    unannounced = np.array([how.served and rules.served_need_no_announcing for how in hows])
    scores = writes.points[writes.of_hand] > 0
    ends = np.cumsum(scores.sum(axis=2)).reshape(len(hows), -1)
    first = integers(np.c_[np.r_[0, ends[:-1, -1]], ends])
    return Ways(taken_writes(rules), unannounced, first, writes.of_hand[scores].astype(np.uint16))
