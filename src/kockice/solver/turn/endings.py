"""How a sheet's turn ends if it is played on perfectly: the chance of every write."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from kockice.game.moves import Score
from kockice.game.position import announced_place
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown
from kockice.rules.ruleset import Place
from kockice.solver.arrays import Integers, jokers_of, writes_of
from kockice.solver.lattice import Floats, lattice_of
from kockice.solver.turn.course import SAME_CHANCE, Course
from kockice.solver.turn.prospects import Prospects
from kockice.solver.turn.writes import writes_in


class Ending(NamedTuple):
    place: Place
    score: Score
    chance: float
    worth: float
    """The chance of winning where the turn can change that, and else the expected total."""


class Endings:
    """The endings of the throws that follow the throw `since`."""

    def __init__(self, sheet: Sheet, course: Course, since: int) -> None:
        self._sheet, self._course, self._since = sheet, course, since
        hows = [how for how in course.points.writes if how.throw > since]
        writes, goals, totals, saving = map(
            np.concatenate, zip(*map(self._best_writes, hows), strict=True)
        )
        met, first, which = np.unique(writes, return_index=True, return_inverse=True)
        self.writes, self.totals = met, (totals - saving)[first]
        """The writes that can end the turn, numbered as by `writes_in`, and their totals with
        no throw saved."""
        self._worths = np.array([goals[first], self.totals])
        marks = np.column_stack([np.eye(len(met))[which], saving])
        written = dict(zip(hows, marks.reshape(len(hows), -1, len(met) + 1), strict=True))
        self._hands, self._keeps = course.follow(written)

    def after(self, keep: Hand) -> list[Ending]:
        return self._listed(self.chances_after(keep))

    def chances_after(self, keep: Hand) -> Floats:
        """Of each of `writes`."""
        return self._after(keep)[:-1]

    def saving_after(self, keep: Hand) -> float:
        """What the throws that are left in the end are worth, on average."""
        return float(self._after(keep)[-1])

    def _after(self, keep: Hand) -> Floats:
        means: Floats = self._keeps[self._since][lattice_of(self._sheet.rules.dice).index[keep]]
        return means

    def of_first_throws(self, chances: Floats) -> list[Ending]:
        return self._listed(chances @ self._hands[self._sheet.rules.how(1)][:, :-1])

    def _listed(self, chances: Floats) -> list[Ending]:
        met = np.flatnonzero(chances)
        towards_goal, totals = self._worths[:, met]
        worths = towards_goal if np.ptp(towards_goal) > SAME_CHANCE else totals
        figures = zip(
            self.writes[met].tolist(), chances[met].tolist(), worths.tolist(), strict=True
        )
        return [Ending(*self._entry_of(write), chance, worth) for write, chance, worth in figures]

    def _best_writes(self, how: HowThrown) -> tuple[Integers, Floats, Floats, Floats]:
        """Each hand's best write, with its worth towards the goal, its total, and its saving."""
        course, places = self._course, self._course.places(how)
        chosen = np.arange(len(places)), places
        worths = course.goal.writes[how][chosen], course.points.writes[how][chosen]
        saving = (
            course.points.saving[how][chosen] if course.points.saving else np.zeros(len(places))
        )
        return writes_in(self._sheet, how)[chosen], *worths, saving

    def _entry_of(self, number: int) -> tuple[Place, Score]:
        rules, writes = self._sheet.rules, writes_of(self._sheet.rules)
        columns, write = divmod(number, len(writes.box))
        with_extra, column = divmod(columns, rules.columns)
        place = rules.places_of(rules.boxes[writes.box[write]])[column]
        return place, Score(writes.points.item(write), with_extra * jokers_of(rules).extra)


def endings_of_turn(
    sheet: Sheet, called: Place | None, prospects: Callable[[Place | None], Prospects]
) -> Iterator[Ending]:
    """The endings of a whole turn. `prospects` are the turn's, bound to a box or not."""
    rules = sheet.rules
    for box, chances in Course(rules, prospects(called)).first_throws().items():
        if chances.any():
            course = Course(rules, prospects(announced_place(rules, box) if box else called))
            yield from Endings(sheet, course, since=0).of_first_throws(chances)
