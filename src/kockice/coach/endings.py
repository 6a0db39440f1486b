"""How a turn ends after a keep, if it is played on perfectly: the chance of every write."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kockice.coach.moves import SAME_CHANCE
from kockice.coach.prospects import Prospects, prospects_at
from kockice.game.moves import Score
from kockice.game.position import Position
from kockice.rules.dice import Hand, HowThrown
from kockice.rules.ruleset import Place
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.outcomes import scores_in
from kockice.solver.turn import before_throw, serving_chances

_SCORES = 1 << 12  # More than a box's points. Each place has twice as many numbers for its writes.


@dataclass(frozen=True)
class Ending:
    place: Place
    score: Score
    chance: float
    worth: float
    """The chance of winning where the turn can change that, and else the expected total."""


class Endings:
    """Of a position's turn, in the games that go the distance.

    It is played as its moves are ranked: for the win where `chances` are given, then for points.
    """

    def __init__(self, position: Position, chances: Prospects | None = None) -> None:
        rules, self._sheet, self._now = position.rules, position.sheet, position.how.throw
        self._points = prospects_at(position)
        self._goal, self._lattice = chances or self._points, lattice_of(rules.dice)
        hows = [how for how in self._points.writes if how.throw > self._now]
        numbers, goals, totals = map(
            np.concatenate, zip(*map(self._best_writes, hows), strict=True)
        )
        met, first, which = np.unique(numbers, return_index=True, return_inverse=True)
        self._writes = list(map(self._write_of, met.tolist()))
        self._worths = np.array([goals[first], totals[first]])
        # [hand, write] is the chance that the turn ends with that write.
        hands = dict(zip(hows, np.eye(len(met))[which.reshape(len(hows), -1)], strict=True))
        for throw in reversed(range(self._now, position.sheet.throws)):
            self._after = before_throw(rules, throw + 1, hands, serving_chances(rules))
            hands |= {how: self._played_on(how, hands[how]) for how in hows if how.throw == throw}

    def after(self, keep: Hand) -> list[Ending]:
        chances = self._after[self._lattice.index[keep]]
        met = np.flatnonzero(chances)
        towards_goal, totals = self._worths[:, met]
        worths = towards_goal if np.ptp(towards_goal) > SAME_CHANCE else totals
        figures = zip(met.tolist(), chances[met].tolist(), worths.tolist(), strict=True)
        return [Ending(*self._writes[write], chance, worth) for write, chance, worth in figures]

    def _best(self, moves: Callable[[Prospects], Floats]) -> NDArray[np.intp]:
        """Each hand's best of `moves(prospects)[hand]`."""
        worth = moves(self._goal)
        if self._goal is not self._points:
            as_good = worth >= worth.max(axis=1, keepdims=True) - SAME_CHANCE
            worth = np.where(as_good, moves(self._points), CLOSED)
        best: NDArray[np.intp] = worth.argmax(axis=1)
        return best

    def _best_writes(self, how: HowThrown) -> tuple[NDArray[np.intp], Floats, Floats]:
        """Each hand's as a number, with its worth towards the goal and its expected total."""
        places = self._best(lambda each: each.writes[how])
        chosen = np.arange(len(places)), places
        points, extras = scores_in(self._sheet, how)
        numbers = (2 * places + (extras[chosen] > 0)) * _SCORES + points[chosen]
        return numbers, self._goal.writes[how][chosen], self._points.writes[how][chosen]

    def _write_of(self, number: int) -> tuple[Place, Score]:
        rules, (place, with_extra) = self._sheet.rules, divmod(number // _SCORES, 2)
        extra = rules.joker.extra if rules.joker and with_extra else 0
        return list(rules.places.values())[place], Score(number % _SCORES, extra)

    def _played_on(self, how: HowThrown, stopped: Floats) -> Floats:
        """[hand, write]: a hand is written at once unless a keep is worth more."""
        within, places = self._lattice.within, self._sheet.rules.rounds
        best = self._best(lambda each: np.c_[each.writes[how], each.turn.keeps[how.throw][within]])
        keeps = within[np.arange(len(best)), np.maximum(best - places, 0)]
        return np.where(best[:, None] < places, stopped, self._after[keeps])


def by_prize(endings: list[Ending]) -> list[list[Ending]]:
    """Those that score, grouped by their box in whichever column. The extra is a prize apart."""
    groups = defaultdict(list)
    for ending in endings:
        if ending.score != Score(0):
            groups[None if ending.score.extra else ending.place.box.id].append(ending)
    return list(groups.values())
