"""Dice, hands, and how people type them."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase

Hand = tuple[int, ...]
"""Faces in rising order: all the dice, or the few that are kept."""

DICE = 5
THROWS = 3
ACE = 1
FACES = range(1, 7)
HANDS: tuple[Hand, ...] = tuple(combinations_with_replacement(FACES, DICE))

_SEPARATORS = re.compile(r"[\s,;\-‐‑–—]")


def read_dice(dice: str | Iterable[int]) -> Hand:
    """Any number of dice, as numbers or as typed: 112, 1 1 2, 1,1,2 or 1-1-2."""
    marks = _SEPARATORS.sub("", dice) if isinstance(dice, str) else [str(die) for die in dice]
    faces = {str(face): face for face in FACES}
    for mark in marks:
        if mark not in faces:
            raise InputError(Phrase("core-not-a-face", typed=mark))
    return tuple(sorted(faces[mark] for mark in marks))


def read_hand(dice: str | Iterable[int]) -> Hand:
    hand = read_dice(dice)
    if len(hand) != DICE:
        raise InputError(Phrase("core-not-five-dice", count=len(hand)))
    return hand


def spell(dice: Hand, between: str = "") -> str:
    return between.join(map(str, dice))


def holds(hand: Hand, dice: Hand) -> bool:
    return all(hand.count(face) >= dice.count(face) for face in dice)


def without(hand: Hand, dice: Hand) -> Hand:
    return tuple((Counter(hand) - Counter(dice)).elements())


def all_alike(hand: Hand) -> bool:
    return len(hand) == DICE and hand[0] == hand[-1]
