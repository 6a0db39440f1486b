"""The engine's legal writes in a column, as arrays for all hands at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.layout import NONE, scores_of
from kockice.solver.standings import Wholes, standings_of
from kockice.solver.turn import ByHow


class Outcomes(NamedTuple):
    """All the ways in which a turn can end in a column."""

    after: Wholes  # [outcome] is a standing.
    gain: Wholes  # [outcome] is all that the total gains.
    of_hand: dict[HowThrown, Wholes]  # [hand, box] is an outcome, or NONE where it isn't allowed.

    def by_hand(self, worth: Floats) -> ByHow:
        """[hand, box], from what each outcome is worth."""
        or_closed = np.append(worth, CLOSED)
        return {how: or_closed[outcomes] for how, outcomes in self.of_hand.items()}


def outcomes_of(column: Column) -> Outcomes:
    rules, book = column.rules, standings_of(column.rules)
    allowed = {box.id for box in column.allowed_boxes(())}
    writes = np.where([box.id in allowed for box in rules.boxes], _plain_writes(rules), NONE)
    for hand in lattice_of(rules.dice).all_alike if column.takes_jokers else ():
        writes[:, hand] = [_joker_writes(column, rules.hands[hand], how) for how in rules.hows]

    is_used = np.bincount(writes[writes != NONE], minlength=1) > 0
    numbers = np.append(np.cumsum(is_used) - 1, NONE)
    with_extra, write = np.divmod(np.flatnonzero(is_used), len(book.points))
    standing = np.array([book.of(column)])
    after, gain = (each[0, write] for each in book.steps(standing))
    of_hand = dict(zip(rules.hows, numbers[writes], strict=True))
    return Outcomes(after, gain + with_extra * book.extra(standing), of_hand)


def scores_in(sheet: Sheet, how: HowThrown) -> tuple[Wholes, Wholes]:
    """[hand, place]: the points and the extra that the dice would bring, open or not."""
    rules = sheet.rules
    points = np.hstack([_points_in(rules, kind, how) for kind in rules.kinds])
    extras = np.zeros_like(points)
    for number, place in enumerate(rules.places.values() if rules.joker else ()):
        for hand in (
            lattice_of(rules.dice).all_alike if sheet.columns[place.column].takes_jokers else ()
        ):
            points[hand, number], extras[hand, number] = sheet.score(place, rules.hands[hand], how)
    return points, extras


@lru_cache(maxsize=256)
def _points_in(rules: Rules, kind: Kind, how: HowThrown) -> Wholes:
    column, boxes = Column.blank(rules, kind), rules.boxes
    rows = scores_of(rules, how).tolist()
    return np.array(
        [[column.taken(*each, how) for each in zip(boxes, row, strict=True)] for row in rows]
    )


@lru_cache(maxsize=32)
def _plain_writes(rules: Rules) -> Wholes:
    """[how, hand, box]"""
    book, scores = standings_of(rules), np.array([scores_of(rules, how) for how in rules.hows])
    return np.stack([book.write(box, scores[..., box]) for box in range(len(rules.boxes))], -1)


def _joker_writes(column: Column, hand: Hand, how: HowThrown) -> list[int]:
    """[box]. A write with the extra is numbered on from the last of those without."""
    boxes, book = column.rules.boxes, standings_of(column.rules)
    writes = [NONE] * len(boxes)
    for box in column.allowed_boxes(hand):
        number, (points, extra) = boxes.index(box), column.score(box, hand, how)
        writes[number] = book.write(number, points) + len(book.points) * bool(extra)
    return writes
