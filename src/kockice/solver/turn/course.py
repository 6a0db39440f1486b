"""The course of a turn in which every hand takes its best move, in games that go the distance."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import HowThrown
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import CLOSED, Floats, lattice_of, serving_chances
from kockice.solver.turn.prospects import Prospects
from kockice.solver.turn.values import ByHow, before_throw

SAME_CHANCE = 2e-5
"""Chances of winning that are closer than this differ by the rounding of stored tables alone."""


class Course:
    """A turn that is played for the win where `chances` are given, and then for `points`."""

    def __init__(self, rules: Rules, points: Prospects, chances: Prospects | None = None) -> None:
        self.rules, self.points, self.goal = rules, points, chances or points

    def places(self, how: HowThrown) -> NDArray[np.intp]:
        """[hand]: the number of the place in which it is best written."""
        return self._best(lambda each: each.writes[how])

    def follow(self, written: ByHow) -> tuple[ByHow, dict[int, Floats]]:
        """The mean of `written[how][hand]` at the turn's end, for each hand and for each keep.

        The turn is followed through the throws that `written` has, and nothing is announced.
        """
        hands, keeps, serving = dict(written), dict[int, Floats](), serving_chances(self.rules)
        for throw in sorted({how.throw - 1 for how in written} & {*self.goal.turn.keeps})[::-1]:
            keeps[throw] = before_throw(self.rules, throw + 1, hands, serving)
            for how in (how for how in written if how.throw == throw):
                hands[how] = self._played_on(how, written[how], keeps[throw])
        return hands, keeps

    def first_throws(self) -> dict[str | None, Floats]:
        """The chance of each first throw, by the box that it announces, if any."""
        first, announcing = self.rules.how(1), self.points.announcing
        moves = self._moves(self.points, first)
        places = self.points.writes[first].shape[1]
        best = np.column_stack([moves[:, :places], *announcing.values(), moves[:, places:]]).argmax(
            axis=1
        )
        serving = serving_chances(self.rules)
        by_box = [(box, serving * (best == move)) for move, box in enumerate(announcing, places)]
        return dict([(None, serving - sum(chances for _, chances in by_box)), *by_box])

    def facing(self, how: HowThrown) -> Floats:
        """[hand]: the chance of coming to it in this way, with nothing announced."""
        marks = np.eye(len(self.rules.hands))
        cut_short = {
            each: marks * (each == how) for each in self.rules.hows if each.throw <= how.throw
        }
        first = self.first_throws()[None] if how.throw > 1 else serving_chances(self.rules)
        return first @ self.follow(cut_short)[0][self.rules.how(1)]

    def _played_on(self, how: HowThrown, written: Floats, keeps: Floats) -> Floats:
        """A hand is written at once, unless a keep is worth more."""
        within, places = lattice_of(self.rules.dice).within, self.goal.writes[how].shape[1]
        best = self._best(lambda each: self._moves(each, how))
        kept = within[np.arange(len(best)), np.maximum(best - places, 0)]
        return np.where(best[:, None] < places, written, keeps[kept])

    def _moves(self, prospects: Prospects, how: HowThrown) -> Floats:
        """[hand, move]: the worth of its writes, and then of its keeps."""
        keeps = prospects.turn.keeps.get(how.throw)
        within = [] if keeps is None else [keeps[lattice_of(self.rules.dice).within]]
        return np.hstack([prospects.writes[how], *within])

    def _best(self, moves: Callable[[Prospects], Floats]) -> NDArray[np.intp]:
        """Each hand's best of `moves(prospects)[hand]`."""
        worth = moves(self.goal)
        if self.goal is not self.points:
            as_good = worth >= worth.max(axis=1, keepdims=True) - SAME_CHANCE
            worth = np.where(as_good, moves(self.points), CLOSED)
        best: NDArray[np.intp] = worth.argmax(axis=1)
        return best
