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
"""From so many points on, an exact figure has no decimal. An estimate never has one."""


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
        size = told = abs(first.points)
        against = abs(rest[-1].points) if rest and rest[-1].points * first.points < 0 else 0
        for place, cause in enumerate(each for each in rest if each.points * first.points > 0):
            if told <= against or (not place and abs(cause.points) > _WORTH_TELLING * size):
                yield Phrase("coach-why-also", why=self._on_balance(cause))
                told += abs(cause.points)
        if _WORTH_TELLING * size < against < told:
            yield Phrase("coach-why-less", why=self._on_balance(rest[-1]))

    def _clause(self, cause: Cause) -> Phrase:
        """What decides comes first, for a hint has little room."""
        *minor, major = sorted(cause.parts, key=lambda part: abs(part.points))
        if not minor or abs(minor[0].points) < _TRIFLE * abs(cause.points):
            return self._told(major)
        agree = minor[0].points * major.points > 0
        if not agree and self._figure(minor[0].points) == self._figure(major.points):
            return self._on_balance(cause)
        clauses = {"major": self._told(major), "minor": self._bare(minor[0])}
        return Phrase("coach-why-and" if agree else "coach-why-but", **clauses)

    def _on_balance(self, cause: Cause) -> Phrase:
        major = max(cause.parts, key=lambda part: part.points * cause.points)
        if len(cause.parts) == 1:
            return self._told(major)
        box = place_name(major.place, self.parts.position.rules)
        way = "gains" if cause.points > 0 else "loses"
        return Phrase("coach-why-balance", way=way, points=self._figure(cause.points), box=box)

    def _figure(self, points: float) -> float:
        if abs(points) < _ROUGH and evaluator_of(self.parts.position.rules).has_exact_sums:
            return max(round(abs(points), 1), 0.1)
        return max(round(abs(points)), 1)

    def _bare(self, part: Part) -> Phrase:
        way = "gains" if part.points > 0 else "loses"
        return Phrase(f"coach-why-{part.about}", way=way, points=self._figure(part.points))

    def _told(self, part: Part) -> Phrase:
        rules, clause = self.parts.position.rules, self._bare(part)
        if part.about in (About.POINTS, About.BOXES):
            # The place is where one of the two ends: that which scores there, or uses it up.
            is_own = (part.about is About.POINTS) == (part.points > 0)
            is_sure = isinstance((self.own if is_own else self.other).move, Write)
            message = f"coach-why-{part.about}-{'sure' if is_sure else 'likely'}"
            way = "gains" if part.points > 0 else "loses"
            return Phrase(message, clause=clause, way=way, box=place_name(part.place, rules))
        if part.about is About.SAVED:
            each = self.parts.one_saved
            return Phrase("coach-why-each-saved", clause=clause, worth=each) if each else clause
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
        is_misleading = abs((own - other) * whole - part.points) > 1
        if (
            bonus.steps[1:]
            or self.parts.position.rules.saves_throws
            or is_misleading
            or percent(own) == percent(other)
        ):
            return None
        chances = {"own": percent(own), "other": percent(other)}
        return Phrase("coach-why-bonus-chance", clause=clause, **chances)

    def _chance(self, share: float) -> float:
        """An estimate is told in fives, and is not certain for being rounded."""
        chance = min(max(round(share, 3), 0), 1)
        if chance in (0, 1) or evaluator_of(self.parts.position.rules).has_exact_sums:
            return chance
        return min(max(round(20 * chance), 1), 19) / 20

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
