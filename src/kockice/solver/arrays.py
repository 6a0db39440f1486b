"""A rule set as the arrays that every method of solving reads, derived from the engine.

A *write* is a box with one of its values. A *way* stands for all the ways of throwing that make no
difference to any box; those that serve come last. Boxes are in the rules' order.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.rules.dice import FACES, MOST_DICE, HowThrown, all_alike
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats, lattice_of, serving_chances

Integers = NDArray[np.int32]
Wholes = NDArray[np.int64]
Singles = NDArray[np.float32]

NONE = -1


class Writes(NamedTuple):
    first: Integers  # [box] is its first write, of no points; the next box's ends its writes.
    box: Integers  # [write]
    points: Integers  # [write]
    of_hand: Integers  # [way, hand, box] is a write.


class Jokers(NamedTuple):
    box: int  # NONE in a game without jokers.
    extra: int
    hands: Integers  # [face - 1] has all its dice alike.
    face_of: Integers  # [hand] is its face less one if it can be a joker, or NONE.
    own_box: Integers  # [face - 1] is its number box, or NONE.
    placing: Integers  # [face - 1, group] has boxes' bits. The first group in reach counts.
    writes: Integers  # [way, face - 1, box], once the face's number box is filled.


class Throws(NamedTuple):
    usual: int
    last: int  # In a sheet's last turn.
    way: Integers  # [throw - 1, whether all dice were thrown]
    more: NDArray[np.uint16]  # The lattice's.
    fewer: NDArray[np.uint16]  # The lattice's, equally wide for any number of dice.
    chances: Singles  # Of the hands, on a throw that serves.
    exact_chances: Floats
    all_dice_serve: bool


@lru_cache(maxsize=32)
def writes_of(rules: Rules) -> Writes:
    values = [sorted({0, *box.values}) for box in rules.boxes]
    sizes = list(map(len, values))
    first = np.cumsum([0, *sizes])
    scores = np.array([scores_of(rules, how) for how in ways_of(rules)])
    of_hand = [first[at] + np.searchsorted(own, scores[..., at]) for at, own in enumerate(values)]
    box = np.repeat(np.arange(len(sizes)), sizes)
    return Writes(*map(integers, (first, box, np.concatenate(values), np.stack(of_hand, -1))))


def write_of(writes: Writes, box: int, points: Any) -> Any:
    """The number of the write of these points, which may be an array."""
    first, end = writes.first[box : box + 2]
    return first + writes.points[first:end].searchsorted(points)


@lru_cache(maxsize=32)
def taken_writes(rules: Rules) -> Integers:
    """[way, column, write]: the write that a column's kind makes of it."""
    writes, ways = writes_of(rules), ways_of(rules)
    taken = np.empty((len(ways), rules.columns, len(writes.box)), dtype=np.int32)
    for way, column, write in np.ndindex(taken.shape):
        box, blank = writes.box[write], Column.blank(rules, rules.kinds[column])
        is_taken = blank.taken(rules.boxes[box], writes.points.item(write), ways[way])
        taken[way, column, write] = write if is_taken else writes.first[box]
    return taken


@lru_cache(maxsize=32)
def jokers_of(rules: Rules) -> Jokers:
    joker, boxes, ways = rules.joker, rules.boxes, ways_of(rules)
    own_boxes = [rules.number_box(face) for face in FACES]
    writes = np.zeros((len(ways), len(FACES), len(boxes)), dtype=np.int32)
    for way, face, box in np.ndindex(writes.shape) if joker else ():
        assert joker
        column = Column.blank(rules).write(joker.box, Score(0))
        column = column.write(own_boxes[face] or joker.box, Score(0))
        points = column.unlocked_score(boxes[box], (face + 1,) * rules.dice, ways[way]).points
        writes[way, face, box] = write_of(writes_of(rules), box, points)
    groups = [rules.joker_placing(face) for face in FACES]
    return Jokers(
        box=boxes.index(joker.box) if joker else NONE,
        extra=joker.extra if joker else 0,
        hands=integers(lattice_of(rules.dice).all_alike),
        face_of=integers([h[0] - 1 if joker and all_alike(h) else NONE for h in rules.hands]),
        own_box=integers([boxes.index(own) if own else NONE for own in own_boxes]),
        placing=integers([[sum(1 << boxes.index(b) for b in each) for each in g] for g in groups]),
        writes=writes,
    )


@lru_cache(maxsize=32)
def throws_of(rules: Rules) -> Throws:
    lattice, chances = lattice_of(rules.dice), serving_chances(rules)
    ways = [_effect(rules, how) for how in ways_of(rules)]
    way = [
        [ways.index(_effect(rules, rules.how(throw + 1, all_dice))) for all_dice in (False, True)]
        for throw in range(rules.most_throws)
    ]
    return Throws(
        usual=rules.throws,
        last=rules.last_throws,
        way=integers(way),
        more=lattice.more,
        fewer=lattice.fewer[:, np.arange(MOST_DICE) % rules.dice].copy(),
        chances=chances.astype(np.float32),
        exact_chances=chances,
        all_dice_serve=rules.all_dice_serve,
    )


def ways_of(rules: Rules) -> list[HowThrown]:
    """One way of throwing for each way."""
    hows = sorted(rules.hows, key=lambda how: how.served)
    return list({_effect(rules, how): how for how in hows}.values())


@lru_cache(maxsize=128)
def scores_of(rules: Rules, how: HowThrown) -> Integers:
    """[hand, box]: the points, jokers aside."""
    return integers([[box.score(hand, how) for box in rules.boxes] for hand in rules.hands])


def bonuses_of(rules: Rules) -> Integers:
    """[upper sum]: its bonus. The last sum stands for all above it."""
    return integers(rules.bonus.by_sum if rules.bonus else [0])


def needs_of(rules: Rules, flags: Sequence[int]) -> Integers:
    """[box]: the flag of the watched box that it needs, or 0."""
    by_id = {box.id: flag for box, flag in zip(rules.watched, flags, strict=True)}
    return integers([by_id.get(box.needs or "", 0) for box in rules.boxes])


def wholes(numbers: ArrayLike) -> Wholes:
    """In a browser NumPy's usual integer has 32 bits, and its kernels take only one type."""
    return np.asarray(numbers, dtype=np.int64)


def integers(values: object) -> Integers:
    return np.ascontiguousarray(values, dtype=np.int32)


def _effect(rules: Rules, how: HowThrown) -> tuple[object, ...]:
    spares_announcing = Kind.ANNOUNCED in rules.kinds and rules.served_need_no_announcing
    counts = Kind.SERVED in rules.kinds or spares_announcing
    return how.served and counts, *(box.bonus_for(how) for box in rules.boxes)
