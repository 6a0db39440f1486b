"""Where one move's worth differs from another's: in parts that add up."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kockice.coach.advice.moves import WeighedMove
from kockice.game.described import in_column
from kockice.game.moves import Announce, Keep, Move
from kockice.game.position import Position, announced_place
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules
from kockice.solver.arrays import Integers, integers, jokers_of, write_of, writes_of
from kockice.solver.evaluators import evaluator_of
from kockice.solver.lattice import Floats, lattice_of
from kockice.solver.results import SumsAfter
from kockice.solver.turn.aiming import aim_at
from kockice.solver.turn.course import Course
from kockice.solver.turn.endings import Endings

_NOTHING = 1e-6


class About(StrEnum):
    POINTS = "points"
    BONUS = "bonus"
    DIFFERENCE = "difference"
    SAVED = "saved"
    """The throws that are saved after the turn."""
    BOXES = "boxes"
    """What the boxes left open will bring: all that the others leave."""


_TRADED = About.POINTS, About.BOXES


class Part(NamedTuple):
    about: About
    points: float
    place: Place
    """Where most of it lies. A bonus and a difference lie wholly in that place's column."""


class Cause(NamedTuple):
    """A bonus, a difference, or the points with the boxes: a rich score uses up a rich box."""

    points: float
    parts: list[Part]

    @property
    def about(self) -> About:
        return max(self.parts, key=lambda part: part.points * self.points).about


class Parts:
    """Splits the moves of one position, each played on perfectly for points."""

    def __init__(self, position: Position) -> None:
        self.position, self._evaluator = position, evaluator_of(position.rules)
        self._places = list(position.rules.places.values())
        self._known: dict[Move, Floats] = {}
        self._between: dict[tuple[Move, Move], list[Part]] = {}

    def between(self, one: WeighedMove, other: WeighedMove) -> list[Part]:
        """They add up to the first move's expected total, less the other's."""
        if (pair := (one.move, other.move)) not in self._between:
            self._between[pair] = list(self._parts(self._of(one) - self._of(other)))
        return self._between[pair]

    def causes(self, one: WeighedMove, other: WeighedMove) -> list[Cause]:
        """Those that speak most for the move with the higher total come first."""
        parts = self.between(one, other)
        traded = [part for part in parts if part.about in _TRADED]
        groups = [[part] for part in parts if part.about not in _TRADED] + [traded] * bool(traded)
        causes = [Cause(sum(part.points for part in group), group) for group in groups]
        return sorted(causes, key=lambda cause: cause.points, reverse=one.expected > other.expected)

    def bonus_after(self, weighed: WeighedMove, column: int) -> float:
        """What that column's bonus can expect."""
        by_column = self._of(weighed)[1].reshape(self.position.rules.columns, -1)
        return float(self.sums.bonus[column, -1] + by_column[column].sum())

    def saving_of(self, place: Place) -> float:
        """What the throws are worth that a write there would save now."""
        position = self.position
        if not (saving := self._evaluator.prospects_at(position).saving):
            return 0
        hand = lattice_of(position.rules.dice).index[position.dice]
        return saving[position.how].item(hand, self._places.index(place))

    @property
    def one_saved(self) -> int:
        """About what each throw that is left is worth in a later turn."""
        position, left = self.position, self.position.sheet.throws - self.position.how.throw
        worths = [self.saving_of(place) for place in position.places()]
        return round(float(np.mean(worths)) / left) if left else 0

    @cached_property
    def sums(self) -> SumsAfter:
        return self._evaluator.sums_after(self.position.sheet)

    @cached_property
    def endings(self) -> Endings:
        position = self.position
        course = Course(position.rules, self._evaluator.prospects_at(position))
        return Endings(position.sheet, course, since=position.how.throw)

    def _parts(self, by_place: Floats) -> Iterator[Part]:
        for about, own in zip(About, by_place, strict=True):
            rows = own.reshape(1 if about in _TRADED else self.position.rules.columns, -1)
            sums = rows.sum(axis=1)
            mostly = (rows * sums[:, None]).argmax(axis=1).tolist()
            for row, points in enumerate(sums.tolist()):
                if abs(points) > _NOTHING:
                    yield Part(about, points, self._places[row * rows.shape[1] + mostly[row]])

    def _of(self, weighed: WeighedMove) -> Floats:
        """[about, place]: what the move adds to the expected total, by where its turn ends."""
        if weighed.move not in self._known:
            self._known[weighed.move] = self._split(weighed)
        return self._known[weighed.move]

    def _split(self, weighed: WeighedMove) -> Floats:
        move, position, rules = weighed.move, self.position, self.position.rules
        if isinstance(move, Keep):
            split = self._of_endings @ self.endings.chances_after(move.dice)
            return _with_saving(split, self.endings.saving_after(move.dice))
        if isinstance(move, Announce):
            place, has_extra = announced_place(rules, move.box), False
            aim = aim_at(rules, place.box, throws=position.sheet.throws)
            points = aim.values
            chances = aim.after_first_throw[lattice_of(rules.dice).index[position.dice]]
        else:
            place, has_extra = rules.places[move.box], bool(move.extra)
            points, chances = [move.score.points], np.ones(1)
        writes, column = writes_of(rules), place.column + rules.columns * has_extra
        own = write_of(writes, rules.boxes.index(place.box), integers(points))
        numbers: Integers = column * len(writes.box) + own
        saving = self.saving_of(place)
        return _with_saving(self._of_writes(numbers, weighed.expected - saving) @ chances, saving)

    @cached_property
    def _of_endings(self) -> Floats:
        return self._of_writes(self.endings.writes, self.endings.totals)

    def _of_writes(self, numbers: Integers, totals: Floats | float) -> Floats:
        """[about, place, write] for these writes, after which such totals are expected."""
        rules, writes = self.position.rules, writes_of(self.position.rules)
        split = np.zeros((len(About), len(self._places), len(numbers)))
        column, write = np.divmod(numbers % (rules.columns * len(writes.box)), len(writes.box))
        places, parts = column * len(rules.boxes) + writes.box[write], self._named[:, numbers]
        split[:-1, places, range(len(numbers))] = parts
        split[-1, places, range(len(numbers))] = totals - self._before - parts.sum(axis=0)
        return split

    @cached_property
    def _before(self) -> float:
        return float(self._evaluator.prospects_at(self.position).turn.start)

    @cached_property
    def _named(self) -> Floats:
        """[about, write], without the boxes. Writes are numbered as `writes_in` does."""
        rules, writes = self.position.rules, writes_of(self.position.rules)
        apart = rules.difference.boxes[:2] if rules.difference else ()
        points = writes.points * np.array([box not in apart for box in rules.boxes])[writes.box]
        weights = np.array([[kind.weight] for kind in rules.kinds])
        sums = [each[:, :-1] - each[:, -1:] for each in self.sums]
        both = [
            [weights * (points + extra), *sums, 0 * sums[0]]
            for extra in (0, jokers_of(rules).extra)
        ]
        return np.array(both).swapaxes(0, 1).reshape(len(About) - 1, -1)


def _with_saving(split: Floats, saving: float) -> Floats:
    split[list(About).index(About.SAVED), 0] = saving
    return split


def name_of(about: About, column: int, rules: Rules) -> Phrase | Name:
    return in_column(Phrase(f"coach-part-{about}"), column, rules)
