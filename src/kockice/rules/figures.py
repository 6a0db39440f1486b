"""The figures that a box can ask for. Each finds itself in a hand, at its highest."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from kockice.rules.dice import ACE, COUNTED, FACES, Hand, holds
from kockice.rules.house import Lesser, WildAces


@dataclass(frozen=True)
class Number:
    id: str
    face: int

    def find(self, hand: Hand) -> Hand | None:
        return (self.face,) * hand.count(self.face) or None


@dataclass(frozen=True)
class Alike:
    """Groups of equal dice, the largest first: a full house is (3, 2)."""

    id: str
    groups: tuple[int, ...]
    lesser: Lesser

    def find(self, hand: Hand) -> Hand | None:
        often_enough = ({face for face in hand if hand.count(face) >= size} for size in self.groups)
        choices = product(*often_enough)
        found = [self._dice(faces) for faces in choices if self._counts(faces, hand)]
        return max(found, key=sum, default=None)

    def _dice(self, faces: tuple[int, ...]) -> Hand:
        pairs = zip(faces, self.groups, strict=True)
        return tuple(sorted(face for face, size in pairs for _ in range(size)))

    def _counts(self, faces: tuple[int, ...], hand: Hand) -> bool:
        if not holds(hand, self._dice(faces)):
            return False
        if self.lesser is Lesser.ALL:
            return True
        if len(set(faces)) < len(faces):
            return False
        if self.lesser is Lesser.KINDS:
            return True
        exact = tuple(hand.count(face) for face in faces) == self.groups
        return exact and (self.lesser is Lesser.EXACT_COUNT or _groups(hand) == self.groups)


@dataclass(frozen=True)
class Straight:
    """Any one of some runs of faces."""

    id: str
    runs: tuple[Hand, ...]
    wild_aces: WildAces

    def find(self, hand: Hand) -> Hand | None:
        made = [run for run in self.runs if self._aces_fill(run, hand)]
        return max(made, key=sum, default=None)

    def stand_ins(self, hand: Hand) -> Hand:
        """The fewest faces that aces must stand for, in a hand that makes this straight."""
        return min((_gaps(run, hand) for run in self.runs if self._aces_fill(run, hand)), key=len)

    def _aces_fill(self, run: Hand, hand: Hand) -> bool:
        gaps = _gaps(run, hand)
        spare_aces = hand.count(ACE) - (ACE in run and ACE in hand)
        return len(gaps) <= spare_aces and set(gaps) <= _STANDS_FOR[self.wild_aces]


@dataclass(frozen=True)
class Anything:
    id: str

    def find(self, hand: Hand) -> Hand | None:
        return hand


Figure = Number | Alike | Straight | Anything

_NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")
_STANDS_FOR = {WildAces.ANY: set(FACES), WildAces.TWO_OR_SIX: {2, 6}, WildAces.OFF: set()}


def figures(lesser: Lesser, wild_aces: WildAces) -> dict[str, Figure]:
    """Every figure by its id, as these house rules see it."""
    known: list[Figure] = [
        *map(Number, _NUMBERS, FACES),
        Alike("pair", (2,), lesser),
        Alike("two-pairs", (2, 2), lesser),
        Alike("three-of-a-kind", (3,), lesser),
        Alike("four-of-a-kind", (4,), lesser),
        Alike("full-house", (3, 2), lesser),
        Alike("five-of-a-kind", (COUNTED,), lesser),
        Straight("one-to-five", _runs(5)[:1], wild_aces),
        Straight("two-to-six", _runs(5)[1:], wild_aces),
        Straight("four-in-a-row", _runs(4), wild_aces),
        Straight("five-in-a-row", _runs(5), wild_aces),
        Anything("anything"),
    ]
    return {figure.id: figure for figure in known}


def _runs(length: int) -> tuple[Hand, ...]:
    return tuple(tuple(FACES[low : low + length]) for low in range(len(FACES) - length + 1))


def _gaps(run: Hand, hand: Hand) -> Hand:
    return tuple(face for face in run if face not in hand)


def _groups(hand: Hand) -> tuple[int, ...]:
    return tuple(size for _, size in Counter(hand).most_common() if size > 1)
