"""The figures that a box can ask for. Each finds itself in a hand, at its highest."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from kockice.rules.dice import ACE, FACES, Hand, holds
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
class Faces:
    """Any one of some sets of faces. Where no face is repeated in them, it is a straight."""

    id: str
    runs: tuple[Hand, ...]
    wild_aces: WildAces

    def find(self, hand: Hand) -> Hand | None:
        made = [run for run in self.runs if self._aces_fill(run, hand)]
        return max(made, key=sum, default=None)

    def stand_ins(self, hand: Hand) -> Hand:
        """The fewest faces that aces must stand for, in a hand that makes this figure."""
        return min((_gaps(run, hand) for run in self.runs if self._aces_fill(run, hand)), key=len)

    def _aces_fill(self, run: Hand, hand: Hand) -> bool:
        if len(set(run)) < len(run):
            return holds(hand, run)
        gaps = _gaps(run, hand)
        spare_aces = hand.count(ACE) - (ACE in run and ACE in hand)
        return len(gaps) <= spare_aces and set(gaps) <= _STANDS_FOR[self.wild_aces]


@dataclass(frozen=True)
class Anything:
    id: str

    def find(self, hand: Hand) -> Hand | None:
        return hand


Figure = Number | Alike | Faces | Anything

NUMBERS = dict(zip(("ones", "twos", "threes", "fours", "fives", "sixes"), FACES, strict=True))
_GROUPS = {
    "pair": (2,),
    "two-pairs": (2, 2),
    "three-of-a-kind": (3,),
    "four-of-a-kind": (4,),
    "full-house": (3, 2),
    "five-of-a-kind": (5,),
    "three-pairs": (2, 2, 2),
    "castle": (3, 3),
    "tower": (4, 2),
    "six-of-a-kind": (6,),
}
_RUNS = {
    "one-to-five": ((1, 2, 3, 4, 5),),
    "two-to-six": ((2, 3, 4, 5, 6),),
    "four-in-a-row": ((1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6)),
    "five-in-a-row": ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)),
    "one-to-six": ((1, 2, 3, 4, 5, 6),),
}
NAMED = (*NUMBERS, *_GROUPS, *_RUNS, "anything")
_STANDS_FOR = {WildAces.ANY: set(FACES), WildAces.TWO_OR_SIX: {2, 6}, WildAces.OFF: set()}


@dataclass(frozen=True)
class Figures:
    """Makes figures as these house rules see them. One that has no name has an empty id."""

    lesser: Lesser
    wild_aces: WildAces
    counted: int

    def named(self, name: str) -> Figure:
        if name in _GROUPS or name in _RUNS:
            return self.alike(_GROUPS[name]) if name in _GROUPS else self.faces(_RUNS[name])
        return Number(name, NUMBERS[name]) if name in NUMBERS else Anything(name)

    def alike(self, sizes: Iterable[int]) -> Alike:
        groups = tuple(sorted(sizes, reverse=True))
        return Alike(_name_of(groups, _GROUPS), groups, self.lesser)

    def faces(self, hands: Iterable[Hand]) -> Faces:
        runs = tuple(dict.fromkeys(tuple(sorted(hand)) for hand in hands))
        return Faces(_name_of(tuple(sorted(runs)), _RUNS), runs, self.wild_aces)


def dice_in(figure: Figure) -> int:
    """How many it takes."""
    if isinstance(figure, Alike):
        return sum(figure.groups)
    return max(map(len, figure.runs)) if isinstance(figure, Faces) else 1


def _name_of(parts: object, named: Mapping[str, object]) -> str:
    return next((name for name, own in named.items() if own == parts), "")


def _gaps(run: Hand, hand: Hand) -> Hand:
    return tuple(face for face in run if face not in hand)


def _groups(hand: Hand) -> tuple[int, ...]:
    return tuple(size for _, size in Counter(hand).most_common() if size > 1)
