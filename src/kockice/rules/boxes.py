"""A box: a figure, and what it is worth."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import combinations

from kockice.rules.alphabets import fold
from kockice.rules.dice import COUNTED, Hand, HowThrown, all_hands
from kockice.rules.figures import Figure, Number
from kockice.rules.names import Name
from kockice.rules.nicknames import NICKNAMES


class Sum(StrEnum):
    """Which dice are added up in a box that has no fixed value."""

    FIGURE = "figure"
    ALL_DICE = "all-dice"


@dataclass(frozen=True)
class Box:
    id: str
    name: Name
    figure: Figure
    points: int | Sum
    served_bonus: int = 0
    served_name: Name | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    def score(self, hand: Hand, how: HowThrown) -> int:
        plain = self._scores[self.counted(hand)]
        return plain + self.served_bonus if how.served and plain else plain

    def counted(self, hand: Hand) -> Hand:
        """The five dice that are worth most here."""
        if len(hand) == COUNTED:
            return hand
        return max(combinations(hand, COUNTED), key=self._scores.__getitem__)

    @cached_property
    def face(self) -> int | None:
        """The face that a number box counts. Any other box is a lower box, and has none."""
        return self.figure.face if isinstance(self.figure, Number) else None

    @property
    def fixed_value(self) -> int | None:
        return self.points if isinstance(self.points, int) else None

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that the box can hold, rising."""
        plain = set(self._scores.values())
        return tuple(sorted(plain | {points + self.served_bonus for points in plain if points}))

    @cached_property
    def _scores(self) -> dict[Hand, int]:
        return _scores_of(self.figure, self.points)


@lru_cache(maxsize=256)
def boxes_by_name(boxes: tuple[Box, ...]) -> dict[str, Box]:
    """By all that each may be called, folded."""
    nicknames = [(name, box) for box in boxes for name in NICKNAMES.get(box.id, ())]
    names = [(name, box) for box in boxes for name in (*box.name.spellings, box.id)]
    return {fold(name): box for name, box in (*nicknames, *names) if fold(name)}


def names_of(boxes: tuple[Box, ...]) -> dict[str, list[str]]:
    """The same, under each box's id."""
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


@cache
def _hands_with(figure: Figure) -> dict[Hand, Hand]:
    return {hand: dice for hand in all_hands(COUNTED) if (dice := figure.find(hand))}
