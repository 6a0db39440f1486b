"""Why one move beats another, in sentences that name the largest causes."""

from collections.abc import Iterator
from dataclasses import dataclass

from kockice.coach.advice.moves import WeighedMove
from kockice.coach.advice.parts import About, Cause, Part, Parts
from kockice.coach.percent import percent
from kockice.game.described import describe, place_name
from kockice.game.moves import Write
from kockice.rules.phrase import Phrase
from kockice.solver.arrays import writes_of
from kockice.solver.evaluators import evaluator_of

_WORTH_TELLING = 1 / 3
"""As a share of the largest."""
_TRIFLE = 1 / 6
"""As a share of the cause that it is part of."""
_ROUGH = 3
"""From so many points on, a figure has no decimal, unless only that tells it from another."""


@dataclass(frozen=True)
class Comparison:
    """The sentences are about `own`. What speaks against their verdict is told last, if at all."""

    parts: Parts
    own: WeighedMove
    other: WeighedMove

    def __iter__(self) -> Iterator[Phrase]:
        if not (causes := self.parts.causes(self.own, self.other)):
            return
        first, *rest = causes
        if self.own.expected > self.other.expected:
            move = describe(self.other.move, self.parts.position.rules)
            yield Phrase("coach-why-better", move=move, why=self._clause(first))
        else:
            yield Phrase("coach-why-worse", why=self._clause(first))
        size = abs(first.points)
        large = [
            cause
            for cause in rest
            if abs(cause.points) > _WORTH_TELLING * size
            or any(abs(part.points) > size for part in cause.parts)
        ]
        also = [cause for cause in large if cause.points * first.points > 0][:1]
        yield from (Phrase("coach-why-also", why=self._clause(cause)) for cause in also)
        told = size + sum(abs(cause.points) for cause in also)
        for cause in large[-1:]:
            if cause.points * first.points < 0 and round(abs(cause.points)) < round(told):
                yield Phrase("coach-why-less", why=self._clause(cause))

    def _clause(self, cause: Cause) -> Phrase:
        *minor, major = sorted(cause.parts, key=lambda part: abs(part.points))
        if not minor or abs(minor[0].points) < _TRIFLE * abs(cause.points):
            return self._told(major, fine=False, detailed=True)
        fine = abs(cause.points) < 1.5
        clauses = {"minor": self._told(minor[0], fine), "major": self._told(major, fine, True)}
        agree = minor[0].points * major.points > 0
        return Phrase("coach-why-and" if agree else "coach-why-but", **clauses)

    def _told(self, part: Part, fine: bool, detailed: bool = False) -> Phrase:
        rules, size = self.parts.position.rules, abs(part.points)
        way = "gains" if part.points > 0 else "loses"
        points = max(round(size, int(fine or size < _ROUGH)), 0.1)
        clause = Phrase(f"coach-why-{part.about}", way=way, points=points)
        if part.about in (About.POINTS, About.BOXES):
            # The place is where one of the two ends: that which scores there, or uses it up.
            is_own = (part.about is About.POINTS) == (part.points > 0)
            is_sure = isinstance((self.own if is_own else self.other).move, Write)
            message = f"coach-why-{part.about}-{'sure' if is_sure else 'likely'}"
            return (
                Phrase(message, clause=clause, way=way, box=place_name(part.place, rules))
                if detailed
                else clause
            )
        if rules.columns > 1:
            column = rules.column_name(part.place.column)
            clause = Phrase("coach-why-in", clause=clause, column=column)
        detail = self._of_bonus if part.about is About.BONUS else self._of_difference
        return detail(part, clause) or clause

    def _of_bonus(self, part: Part, clause: Phrase) -> Phrase | None:
        bonus = self.parts.position.rules.bonus
        assert bonus
        whole = bonus.points * part.place.kind.weight
        own, other = (
            self._chance(self.parts.bonus_after(each, part.place.column) / whole)
            for each in (self.own, self.other)
        )
        if bonus.steps[1:] or own == other:
            return None
        return Phrase("coach-why-bonus-chance", clause=clause, own=own, other=other)

    def _chance(self, share: float) -> Phrase:
        """An estimate is told in tens, and is not certain for being rounded."""
        chance = min(max(round(share, 3), 0), 1)
        if chance in (0, 1) or evaluator_of(self.parts.position.rules).has_exact_sums:
            return percent(chance)
        return percent(min(max(round(chance, 1), 0.05), 0.95))

    def _of_difference(self, part: Part, clause: Phrase) -> Phrase | None:
        """A point's worth is the slope between two values that the box can well take."""
        rules, box = self.parts.position.rules, part.place.box
        assert rules.difference
        writes, row = writes_of(rules), rules.boxes.index(box)
        scoring = range(writes.first[row] + 1, writes.first[row + 1])
        at = list(scoring[-2:] if box == rules.difference.high else scoring[:2])
        if len(at) < 2 or box not in rules.difference.boxes or not rules.difference.times:
            return None
        rise = self.parts.sums.difference[part.place.column, at]
        worth = round(
            abs(float((rise[1] - rise[0]) / (writes.points[at[1]] - writes.points[at[0]])))
        )
        message = "coach-why-times" if box.face else "coach-why-gap"
        return Phrase(message, clause=clause, box=box.name, worth=worth) if worth else None
