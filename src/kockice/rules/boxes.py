"""A box: a figure, and what it is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations

from kockice.rules.alphabets import fold
from kockice.rules.dice import Hand, HowThrown, all_hands
from kockice.rules.figures import Anything, Figure, Number
from kockice.rules.names import Name
from kockice.rules.other_names import OTHER_NAMES


class Sum(StrEnum):
    """Which dice are added up in a box that has no fixed value."""

    FIGURE = "figure"
    ALL_DICE = "all-dice"
    LOWEST_DICE = "lowest-dice"
    """As all the dice, but of six the lowest five are taken."""


@dataclass(frozen=True)
class Way:
    """A figure, and what a box pays for it."""

    figure: Figure
    points: int | Sum
    plus: int | None = None
    """What is added to a sum. A house rule can change it, if the rule file states it."""
    counted: int = 5
    """How many dice count, however many are thrown."""

    def score(self, hand: Hand) -> int:
        """What the dice that count are worth."""
        if not (dice := _hands_with(self.figure, self.counted).get(hand)):
            return 0
        if isinstance(self.points, int):
            return self.points
        return sum(dice if self.points is Sum.FIGURE else hand) + (self.plus or 0)


@dataclass(frozen=True)
class Box:
    id: str
    name: Name
    ways: tuple[Way, ...]
    """The box pays the best of them. Most have one."""
    served_bonus: int = 0
    served_name: Name | None = None
    throw_bonuses: tuple[tuple[int, int], ...] = ()
    """Throws, each with what it adds unless serving pays."""
    needs: str | None = None
    """The id of a box that must hold points in the same column, or else this one is worth 0."""

    def __hash__(self) -> int:
        return hash(self.id)

    def score(self, hand: Hand, how: HowThrown) -> int:
        plain = self._scores[self.counted(hand)]
        return plain and plain + self.bonus_for(how)

    def way_for(self, hand: Hand) -> Way:
        """The way that pays most for these dice. If none pays, the first."""
        counted = self.counted(hand)
        return max(self.ways, key=lambda way: way.score(counted))

    def bonus_for(self, how: HowThrown) -> int:
        """What the way in which the dice came adds to a figure."""
        if how.served and self.served_bonus:
            return self.served_bonus
        return dict(self.throw_bonuses).get(how.throw, 0) if self.throw_bonuses else 0

    def counted(self, hand: Hand) -> Hand:
        """The dice that count: all, or the five that are worth most here."""
        return hand if len(hand) == self.ways[0].counted else _best_five(self.ways, hand)

    @property
    def figure(self) -> Figure | None:
        """None if the box has several ways."""
        return None if self.ways[1:] else self.ways[0].figure

    @cached_property
    def face(self) -> int | None:
        """The face that a number box counts. Any other box is a lower box, and has none."""
        return self.figure.face if isinstance(self.figure, Number) else None

    @property
    def takes_any(self) -> bool:
        """Do any dice score here, as in Chance?"""
        return any(isinstance(way.figure, Anything) for way in self.ways)

    @property
    def wants_five_alike(self) -> bool:
        return self.figure is not None and self.figure.id == "five-of-a-kind"

    @property
    def wants_least(self) -> bool:
        return _wants_least(self.ways)

    @property
    def fixed_value(self) -> int | None:
        points = self.ways[0].points
        return points if self.figure and isinstance(points, int) else None

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that the box can hold, rising."""
        bonuses = {0, self.served_bonus, *dict(self.throw_bonuses).values()}
        plain = {*self._scores.values(), *[0] * bool(self.needs)}
        return tuple(sorted({each and each + more for each in plain for more in bonuses}))

    @property
    def best_value(self) -> int:
        scoring = [points for points in self.values if points]
        return min(scoring) if self.wants_least else max(scoring)

    @property
    def house_value(self) -> int | None:
        """What a house rule can change: a fixed value, or what is added to a sum."""
        return self.fixed_value or (self.ways[0].plus if self.figure else None)

    def with_house_value(self, value: int) -> "Box":
        (way,) = self.ways
        changed = replace(way, points=value) if self.fixed_value else replace(way, plus=value)
        return replace(self, ways=(changed,))

    @cached_property
    def _scores(self) -> dict[Hand, int]:
        return _scores_of(self.ways)


@lru_cache(maxsize=256)
def boxes_by_name(boxes: tuple[Box, ...]) -> dict[str, Box]:
    """The boxes by all that each may be called, folded."""
    nicknames = [(name, box) for box in boxes for name in OTHER_NAMES["boxes"].get(box.id, ())]
    names = [(name, box) for box in boxes for name in (*box.name.spellings, box.id)]
    return {fold(name): box for name, box in (*nicknames, *names) if fold(name)}


def names_of(boxes: tuple[Box, ...]) -> dict[str, list[str]]:
    """All that each box may be called, under its id."""
    named = boxes_by_name(boxes).items()
    return {box.id: [name for name, each in named if each.id == box.id] for box in boxes}


def _wants_least(ways: tuple[Way, ...]) -> bool:
    return ways[0].points is Sum.LOWEST_DICE


@lru_cache(maxsize=1024)
def _scores_of(ways: tuple[Way, ...]) -> dict[Hand, int]:
    """Shared between rule sets, of which a server holds thousands."""
    return {hand: max(way.score(hand) for way in ways) for hand in all_hands(ways[0].counted)}


@lru_cache(maxsize=32_768)
def _best_five(ways: tuple[Way, ...], hand: Hand) -> Hand:
    scores, sign = _scores_of(ways), -1 if _wants_least(ways) else 1
    return max(
        combinations(hand, ways[0].counted),
        key=lambda five: (scores[five] > 0, sign * scores[five]),
    )


@lru_cache(maxsize=256)
def _hands_with(figure: Figure, counted: int) -> dict[Hand, Hand]:
    return {hand: dice for hand in all_hands(counted) if (dice := figure.find(hand))}
