"""How a turn ends after a keep, if it is played on perfectly: the chance of every write."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kockice.coach.moves import SAME_CHANCE
from kockice.coach.prospects import Prospects, prospects_of
from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown, keeps_within
from kockice.rules.ruleset import Place
from kockice.solver.lattice import CLOSED, Floats, Lattice, lattice_of
from kockice.solver.turn import before_throw, serving_chances


@dataclass(frozen=True)
class Ending:
    place: Place
    score: Score
    chance: float
    worth: float
    """The chance of winning where the turn can change that, and else the expected total."""


class Endings:
    """Of one sheet's turn, in the games that go the distance.

    It is played as its moves are ranked: for the win where `chances` are given, then for points.
    """

    def __init__(self, sheet: Sheet, chances: Prospects | None = None) -> None:
        rules = sheet.rules
        self._sheet, self._points = sheet, prospects_of(sheet)
        self._goal = chances or self._points
        self._places, self._lattice = list(rules.places.values()), lattice_of(rules.dice)
        # Each write's worth towards the goal, and its expected total.
        self._writes: dict[tuple[int, Score], tuple[float, float]] = {}
        # [hand, write] is 1 where that is the hand's best write.
        written = {how: self._best_writes(how) for how in rules.hows}
        hands = {how: np.eye(len(self._writes))[written[how]] for how in written}
        # [throw][keep, write] is the chance of ending with that write.
        self._after: dict[int, Floats] = {}
        for throw in reversed(range(1, rules.throws)):
            self._after[throw] = before_throw(rules, throw + 1, hands, serving_chances(rules))
            hands |= {how: self._played_on(how, hands[how]) for how in hands if how.throw == throw}

    def after(self, keep: Hand, throw: int) -> list[Ending]:
        chances = self._after[throw][self._lattice.index[keep]].tolist()
        met = {write: chance for write, chance in zip(self._writes, chances, strict=True) if chance}
        towards_goal, totals = zip(*(self._writes[write] for write in met), strict=True)
        worths = towards_goal if max(towards_goal) - min(towards_goal) > SAME_CHANCE else totals
        return [
            Ending(self._places[place], score, chance, worth)
            for ((place, score), chance), worth in zip(met.items(), worths, strict=True)
        ]

    def _best(self, moves: Callable[[Prospects], Floats]) -> NDArray[np.intp]:
        """Each hand's best of `moves(prospects)[hand]`."""
        worth = moves(self._goal)
        as_good = worth >= worth.max(axis=1, keepdims=True) - SAME_CHANCE
        best: NDArray[np.intp] = np.where(as_good, moves(self._points), CLOSED).argmax(axis=1)
        return best

    def _best_writes(self, how: HowThrown) -> list[int]:
        """Each hand's, numbered in the order in which they are first met."""
        goal, points = self._goal.writes[how], self._points.writes[how]
        chosen = []
        for hand, number in enumerate(self._best(lambda each: each.writes[how]).tolist()):
            place = self._places[number]
            score = self._sheet.score(place, self._lattice.hands[hand], how)
            self._writes[number, score] = float(goal[hand, number]), float(points[hand, number])
            chosen.append((number, score))
        numbers = {write: number for number, write in enumerate(self._writes)}
        return [numbers[write] for write in chosen]

    def _played_on(self, how: HowThrown, stopped: Floats) -> Floats:
        """[hand, write]: a hand is written at once unless a keep is worth more."""

        def moves(prospects: Prospects) -> Floats:
            keeps = np.where(_within(self._lattice), prospects.turn.keeps[how.throw], CLOSED)
            return np.hstack([prospects.writes[how], keeps])

        keep = self._best(moves) - len(self._places)
        return np.where(keep[:, None] < 0, stopped, self._after[how.throw][keep])


def by_prize(endings: list[Ending]) -> list[list[Ending]]:
    """Those that score, grouped by their box in whichever column. The extra is a prize apart."""
    groups = defaultdict(list)
    for ending in endings:
        if ending.score != Score(0):
            groups[None if ending.score.extra else ending.place.box.id].append(ending)
    return list(groups.values())


@cache
def _within(lattice: Lattice) -> NDArray[np.bool_]:
    """[hand, keep]: may the keep be taken from the hand?"""
    within = np.zeros((len(lattice.hands), len(lattice.keeps)), dtype=np.bool_)
    for number, hand in enumerate(lattice.hands):
        within[number, [lattice.index[keep] for keep in keeps_within(hand)]] = True
    return within
