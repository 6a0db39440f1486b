"""A rule set as arrays, derived from the engine. A *write* is a box with one of its values."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.rules.dice import COUNTED, FACES, MOST_DICE, HowThrown, all_alike
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.aiming import aim_at
from kockice.solver.cache import key_of
from kockice.solver.lattice import lattice_of
from kockice.solver.layout import NONE, Integers, Singles, integers, scores_of
from kockice.solver.turn import serving_chances

HIGH, LOW, TIMES = 1, 2, 3
"""A box's role in the difference."""


class Rows(NamedTuple):
    first: Integers  # [box] is its first write, of no points; the next box's ends its writes.
    box: Integers  # [write]
    points: Integers  # [write]
    face: Integers  # [box] is 0 for a lower box.
    role: Integers  # [box] is HIGH, LOW, TIMES or 0.
    most_left: Integers  # [filled faces' bits] is the most that the open number boxes can add.
    times_face: int
    bonus_at: int
    bonus: int
    joker_box: int


class Columns(NamedTuple):
    weight: Integers  # [column]
    stage: Integers  # [column]
    before: Integers  # [column, box] has the bits of the boxes that must be filled first.
    holds: NDArray[np.bool_]  # [column, write]
    announced: int
    called: int


class Ways(NamedTuple):
    """A *way* stands for all the ways of throwing that make no difference to any box."""

    of_throw: Integers  # [throw - 1, whether all dice were thrown]
    of_hand: Integers  # [way, hand, box] is a write.
    taken: Integers  # [way, column, write] is what that column makes of the write.
    unannounced: NDArray[np.bool_]  # [way] may go into the announced column without announcing.
    first_scoring: Integers  # [way, hand] is where its writes that score begin in `scoring`.
    scoring: NDArray[np.uint16]


class Throws(NamedTuple):
    """Unlike the layout's it has one type for any number of dice, so kernels compile once."""

    usual: int
    last: int
    more: NDArray[np.uint16]  # The lattice's, and so is the next.
    fewer: NDArray[np.uint16]
    chances: Singles  # Of the hands, on a throw that serves.
    all_dice_serve: bool


class Jokers(NamedTuple):
    extra: int
    face_of: Integers  # [hand] is its face less one if it can be a joker, or NONE.
    own_box: Integers  # [face - 1] has the bit of its number box.
    placing: Integers  # [face - 1, group] has boxes' bits. The first group in reach counts.
    writes: Integers  # [way, face - 1, box], once the face's number box is filled.


class Plan(NamedTuple):
    rows: Rows
    columns: Columns
    ways: Ways
    jokers: Jokers
    throws: Throws

    @property
    def key(self) -> str:
        """The same on every machine, so it leaves out the chances."""
        throws = *self.throws[:-2], self.throws.chances > 0, self.throws.all_dice_serve
        return key_of(*self.rows, *self.columns, *self.ways, *self.jokers, *throws)


class Outlooks(NamedTuple):
    """How an announced turn ends. First throws with the same chances share an outlook."""

    first: Integers  # [box] is its first outlook.
    of_hand: Integers  # [hand, box]
    chances: Singles  # [outlook, write less the box's first]


@lru_cache(maxsize=32)
def plan_of(rules: Rules) -> Plan:
    rows = _rows(rules)
    ways, hows = _ways(rules, rows)
    lattice, chances = lattice_of(rules.dice), serving_chances(rules).astype(np.float32)
    fewer = lattice.fewer[:, np.arange(MOST_DICE) % rules.dice].copy()
    throws = Throws(
        rules.throws, rules.last_throws, lattice.more, fewer, chances, rules.all_dice_serve
    )
    return Plan(rows, _columns(rules, rows), ways, _jokers(rules, rows, hows), throws)


@lru_cache(maxsize=32)
def outlooks_of(rules: Rules) -> Outlooks:
    boxes = rules.boxes if Kind.ANNOUNCED in rules.kinds else ()
    width = int(np.diff(plan_of(rules).rows.first).max())
    of_hand, first, chances = np.zeros((len(rules.hands), len(boxes))), [0], [np.zeros((0, width))]
    for number, box in enumerate(boxes):
        kept, which = np.unique(aim_at(rules, box).after_first_throw, axis=0, return_inverse=True)
        of_hand[:, number] = first[-1] + which.ravel()
        first.append(first[-1] + len(kept))
        chances.append(np.pad(kept, ((0, 0), (0, width - kept.shape[1]))))
    return Outlooks(integers(first), integers(of_hand), np.vstack(chances).astype(np.float32))


def write_of(rows: Rows, box: int, points: int | Integers) -> Integers:
    first, end = rows.first[box : box + 2]
    return np.asarray(first + rows.points[first:end].searchsorted(points), dtype=np.int32)


def _rows(rules: Rules) -> Rows:
    boxes, difference, bonus = rules.boxes, rules.difference, rules.bonus
    values = [sorted({0, *box.values}) for box in boxes]
    roles = dict(zip(difference.boxes, (HIGH, LOW, TIMES), strict=True)) if difference else {}
    faces = [box.face for box in boxes if box.face]
    left = [
        sum(face for face in faces if not bits >> face - 1 & 1) for bits in range(1 << len(FACES))
    ]
    return Rows(
        first=integers(np.cumsum([0, *map(len, values)])),
        box=integers(np.repeat(np.arange(len(boxes)), list(map(len, values)))),
        points=integers(np.concatenate(values)),
        face=integers([box.face or 0 for box in boxes]),
        role=integers([roles.get(box, 0) for box in boxes]),
        most_left=integers(left) * COUNTED,
        times_face=difference.times.face or 1 if difference else 1,
        bonus_at=bonus.at if bonus else 0,
        bonus=bonus.points if bonus else 0,
        joker_box=boxes.index(rules.joker.box) if rules.joker else NONE,
    )


def _columns(rules: Rules, rows: Rows) -> Columns:
    kinds, index = rules.kinds, rules.boxes.index
    before = np.zeros((len(kinds), len(rules.boxes)), dtype=np.int32)
    holds = np.zeros((len(kinds), len(rows.points)), dtype=np.bool_)
    for column, kind in enumerate(kinds):
        for run in rules.runs(kind):
            for step, box in enumerate(run):
                before[column, index(box)] = sum(1 << index(earlier) for earlier in run[:step])
    for place in rules.places.values():
        holds[place.column, write_of(rows, index(place.box), integers(place.values))] = True
    return Columns(
        weight=integers([kind.weight for kind in kinds]),
        stage=integers([kind.stage for kind in kinds]),
        before=before,
        holds=holds,
        announced=kinds.index(Kind.ANNOUNCED) if Kind.ANNOUNCED in kinds else NONE,
        called=kinds.index(Kind.CALLED) if Kind.CALLED in kinds else NONE,
    )


def _ways(rules: Rules, rows: Rows) -> tuple[Ways, list[HowThrown]]:
    """With one way of throwing for each."""

    def effect(how: HowThrown) -> tuple[object, ...]:
        counts = Kind.SERVED in rules.kinds or rules.served_need_no_announcing
        return how.served and counts, *(box.bonus_for(how) for box in rules.boxes)

    alike = {effect(how): how for how in rules.hows}
    hows, boxes = list(alike.values()), range(len(rules.boxes))
    of_throw = [
        [list(alike).index(effect(rules.how(throw + 1, all_dice))) for all_dice in (False, True)]
        for throw in range(rules.most_throws)
    ]
    of_hand = [
        [write_of(rows, box, scores_of(rules, how)[:, box]) for box in boxes] for how in hows
    ]
    writes = list(zip(rows.box.tolist(), rows.points.tolist(), strict=True))
    taken = [
        [
            [
                write_of(rows, box, column.taken(rules.boxes[box], points, how))
                for box, points in writes
            ]
            for column in (Column.blank(rules, kind) for kind in rules.kinds)
        ]
        for how in hows
    ]
    unannounced = np.array([how.served and rules.served_need_no_announcing for how in hows])
    by_hand = integers(np.transpose(of_hand, (0, 2, 1)))
    scores = rows.points[by_hand] > 0
    ends = np.cumsum(scores.sum(axis=2)).reshape(len(hows), -1)
    scoring = integers(np.c_[np.r_[0, ends[:-1, -1]], ends]), by_hand[scores].astype(np.uint16)
    return Ways(integers(of_throw), by_hand, integers(taken), unannounced, *scoring), hows


def _jokers(rules: Rules, rows: Rows, hows: list[HowThrown]) -> Jokers:
    joker, boxes = rules.joker, rules.boxes
    own_boxes = [rules.number_box(face) for face in FACES]
    writes = np.zeros((len(hows), len(FACES), len(boxes)), dtype=np.int32)
    for way, face, box in np.ndindex(writes.shape) if joker else ():
        assert joker
        column = Column.blank(rules).write(joker.box, Score(0))
        column = column.write(own_boxes[face] or joker.box, Score(0))
        points = column.score(boxes[box], (face + 1,) * rules.dice, hows[way]).points
        writes[way, face, box] = write_of(rows, box, points)
    groups = [rules.joker_placing(face) for face in FACES]
    return Jokers(
        extra=joker.extra if joker else 0,
        face_of=integers([h[0] - 1 if joker and all_alike(h) else NONE for h in rules.hands]),
        own_box=integers([1 << boxes.index(own) if own else 0 for own in own_boxes]),
        placing=integers([[sum(1 << boxes.index(b) for b in each) for each in g] for g in groups]),
        writes=writes,
    )
