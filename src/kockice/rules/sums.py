"""What a column earns beside its boxes: the bonus, the joker's extra and the difference."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kockice.rules.boxes import Box
from kockice.rules.errors import RulesError
from kockice.rules.phrase import Phrase

SUMMED = 5
"""A difference is between sums of so many dice."""


@dataclass(frozen=True)
class Bonus:
    """Earned by a column's number boxes. Of its steps, the highest that they reach counts."""

    steps: tuple[tuple[int, int], ...]
    """Each is a sum and its points, and both rise. Most bonuses have one."""

    @property
    def at(self) -> int:
        """The least sum that earns anything."""
        return self.steps[0][0]

    @property
    def points(self) -> int:
        """What the least sum earns."""
        return self.steps[0][1]

    @cached_property
    def by_sum(self) -> tuple[int, ...]:
        """The points for each sum, up to that of the highest step."""
        sums = range(self.steps[-1][0] + 1)
        return tuple(max((p for at, p in self.steps if at <= each), default=0) for each in sums)

    def points_for(self, upper_sum: int) -> int:
        return self.by_sum[min(upper_sum, len(self.by_sum) - 1)]

    def next_at(self, upper_sum: int) -> int:
        """The sum of the next step, or else of the highest."""
        return next((at for at, _ in self.steps if at > upper_sum), self.steps[-1][0])

    @property
    def amounts(self) -> dict[str, str]:
        """The house rules, which are about the first step."""
        return {"bonus": str(self.points), "bonus-at": str(self.at)}

    def agreed(self, amounts: Mapping[str, str]) -> "Bonus | None":
        """A first step of no points is none."""
        told = {**self.amounts, **amounts}
        first = int(told["bonus-at"]), int(told["bonus"])
        steps = (first, *self.steps[1:]) if first[1] else self.steps[1:]
        if any(one[0] >= other[0] or one[1] >= other[1] for one, other in pairwise(steps)):
            raise RulesError(Phrase("core-steps-rise", at=steps[1][0], points=steps[1][1]))
        return Bonus(steps) if steps else None


@dataclass(frozen=True)
class Joker:
    """What five alike become once `box` is filled.

    They earn `extra` unless that box was crossed out. If the number box of their face is
    filled too, they are worth the full value of the boxes in `counts_in`.
    """

    box: Box
    extra: int
    counts_in: tuple[Box, ...]


@dataclass(frozen=True)
class Difference:
    """(`high` − `low`), maybe × `times`, never below 0. The first two count in no other way."""

    high: Box
    low: Box
    times: Box | None

    @property
    def boxes(self) -> tuple[Box, ...]:
        return (self.high, self.low, self.times) if self.times else (self.high, self.low)

    @property
    def formula(self) -> Phrase:
        span = Phrase("core-span", high=self.high.name, low=self.low.name)
        return Phrase("core-span-times", span=span, times=self.times.name) if self.times else span


def most_in_numbers(boxes: Iterable[Box]) -> int:
    """The most that the number boxes among these can hold."""
    return sum(box.values[-1] for box in boxes if box.face)
