"""Dice, hands, and how people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import NamedTuple

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase

Hand = tuple[int, ...]
"""Faces in rising order: all the dice, or the few that are kept."""

ACE = 1
FACES = range(1, 7)
MOST_DICE = 6


class HowThrown(NamedTuple):
    """How the dice on the table came: with which throw, counted from 1, and whether it serves."""

    throw: int
    served: bool


_SEPARATORS = re.compile(r"[\s,;\-‐‑–—]")
_PICTURES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", "\ufe0e\ufe0f")


def in_digits(text: str) -> str:
    """The text with any pictures of dice as their numbers."""
    return text.translate(_PICTURES)


def read_dice(dice: str | Iterable[int]) -> Hand:
    """Any number of dice, as numbers or as typed: 112, 1 1 2, 1,1,2, 1-1-2 or ⚀⚀⚁."""
    marks = (
        _SEPARATORS.sub("", in_digits(dice))
        if isinstance(dice, str)
        else [str(die) for die in dice]
    )
    faces = {str(face): face for face in FACES}
    for mark in marks:
        if mark not in faces:
            raise InputError(Phrase("core-not-a-face", typed=mark))
    return tuple(sorted(faces[mark] for mark in marks))


@cache
def all_hands(dice: int) -> tuple[Hand, ...]:
    return tuple(combinations_with_replacement(FACES, dice))


@cache
def keeps_within(hand: Hand) -> tuple[Hand, ...]:
    """The different keeps that leave a die to throw, the largest first."""
    sizes = reversed(range(len(hand)))
    return tuple(dict.fromkeys(keep for size in sizes for keep in combinations(hand, size)))


def faces_from(random: Random) -> Iterator[int]:
    # Of Random's methods only random() is promised to repeat itself in later Pythons.
    while True:
        yield FACES[int(random.random() * len(FACES))]


def spell(dice: Hand, between: str = "") -> str:
    return between.join(map(str, dice))


def holds(hand: Hand, dice: Hand) -> bool:
    return all(hand.count(face) >= dice.count(face) for face in dice)


def without(hand: Hand, dice: Hand) -> Hand:
    return tuple((Counter(hand) - Counter(dice)).elements())


def all_alike(hand: Hand) -> bool:
    return bool(hand) and hand[0] == hand[-1]
