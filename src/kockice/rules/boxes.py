"""A box: a figure, and what it is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import combinations

from kockice.rules.alphabets import fold
from kockice.rules.dice import COUNTED, Hand, HowThrown, all_hands
from kockice.rules.figures import Anything, Figure, Number
from kockice.rules.names import Name
from kockice.rules.nicknames import NICKNAMES


class Sum(StrEnum):
    """Which dice are added up in a box that has no fixed value."""

    FIGURE = "figure"
    ALL_DICE = "all-dice"
    LOWEST_DICE = "lowest-dice"
    """As all the dice, but of six the lowest five are taken."""


@dataclass(frozen=True)
class Box:
    id: str
    name: Name
    figure: Figure
    points: int | Sum
    served_bonus: int = 0
    served_name: Name | None = None
    plus: int = 0
    """What is added to a sum."""
    throw_bonuses: tuple[tuple[int, int], ...] = ()
    """Throws, each with what it adds unless serving pays."""

    def __hash__(self) -> int:
        return hash(self.id)

    def score(self, hand: Hand, how: HowThrown) -> int:
        plain = self._scores[self.counted(hand)]
        return plain and plain + self.plus + self.bonus_for(how)

    def bonus_for(self, how: HowThrown) -> int:
        """What the way in which the dice came adds to a figure."""
        if how.served and self.served_bonus:
            return self.served_bonus
        return dict(self.throw_bonuses).get(how.throw, 0) if self.throw_bonuses else 0

    def counted(self, hand: Hand) -> Hand:
        """The five dice that are worth most here."""
        return hand if len(hand) == COUNTED else _best_five(self.figure, self.points, hand)

    @cached_property
    def face(self) -> int | None:
        """The face that a number box counts. Any other box is a lower box, and has none."""
        return self.figure.face if isinstance(self.figure, Number) else None

    @property
    def takes_any(self) -> bool:
        """Do any dice score here, as in Chance?"""
        return isinstance(self.figure, Anything)

    @property
    def fixed_value(self) -> int | None:
        return self.points if isinstance(self.points, int) else None

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that the box can hold, rising."""
        bonuses = {0, self.served_bonus, *dict(self.throw_bonuses).values()}
        plain = set(self._scores.values())
        return tuple(
            sorted({each and each + self.plus + more for each in plain for more in bonuses})
        )

    @property
    def best_value(self) -> int:
        scoring = [points for points in self.values if points]
        return min(scoring) if self.points is Sum.LOWEST_DICE else max(scoring)

    @property
    def house_value(self) -> int:
        """What a house rule can change: a fixed value, or what is added to a sum. Else 0."""
        return self.fixed_value or self.plus

    def with_house_value(self, value: int) -> "Box":
        return replace(self, points=value) if self.fixed_value else replace(self, plus=value)

    @cached_property
    def _scores(self) -> dict[Hand, int]:
        return _scores_of(self.figure, self.points)


@lru_cache(maxsize=256)
def boxes_by_name(boxes: tuple[Box, ...]) -> dict[str, Box]:
    """The boxes by all that each may be called, folded."""
    nicknames = [(name, box) for box in boxes for name in NICKNAMES.get(box.id, ())]
    names = [(name, box) for box in boxes for name in (*box.name.spellings, box.id)]
    return {fold(name): box for name, box in (*nicknames, *names) if fold(name)}


def names_of(boxes: tuple[Box, ...]) -> dict[str, list[str]]:
    """All that each box may be called, under its id."""
    named = boxes_by_name(boxes).items()
    return {box.id: [name for name, each in named if each.id == box.id] for box in boxes}


@lru_cache(maxsize=1024)
def _scores_of(figure: Figure, points: int | Sum) -> dict[Hand, int]:
    """Shared between rule sets, of which a server holds thousands."""
    scores = dict.fromkeys(all_hands(COUNTED), 0)
    for hand, dice in _hands_with(figure).items():
        counted = dice if points is Sum.FIGURE else hand
        scores[hand] = points if isinstance(points, int) else sum(counted)
    return scores


@lru_cache(maxsize=32_768)
def _best_five(figure: Figure, points: int | Sum, hand: Hand) -> Hand:
    scores, sign = _scores_of(figure, points), -1 if points is Sum.LOWEST_DICE else 1
    return max(
        combinations(hand, COUNTED), key=lambda five: (scores[five] > 0, sign * scores[five])
    )


@cache
def _hands_with(figure: Figure) -> dict[Hand, Hand]:
    return {hand: dice for hand in all_hands(COUNTED) if (dice := figure.find(hand))}
