"""The 462 keeps of up to five dice, numbered, and the ways from one to another.

The 252 hands come first, so a hand has the same number as the keep of all its dice. Smaller
keeps follow, down to the keep of no dice, which is the last.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement, groupby
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import DICE, FACES, HANDS, THROWS, Hand

Floats = NDArray[np.float64]

RETHROWS = THROWS - 1
CLOSED = float("-inf")  # The value of a move that is not allowed.
WIDTH = 16  # The lanes of a vector: so many positions go through the lattice at once.

KEEPS: tuple[Hand, ...] = HANDS + tuple(
    keep for size in reversed(range(DICE)) for keep in combinations_with_replacement(FACES, size)
)
INDEX = {keep: index for index, keep in enumerate(KEEPS)}

N_KEEPS = len(KEEPS)
N_HANDS = len(HANDS)
NOTHING = INDEX[()]


def keeps_within(hand: Hand) -> list[Hand]:
    """The different keeps of none to four of a hand's dice, the largest first."""
    keeps = {keep for size in range(len(hand)) for keep in combinations(hand, size)}
    return sorted(keeps, key=INDEX.__getitem__)


def _with_one_more(keep: Hand) -> list[int]:
    return [INDEX[tuple(sorted((*keep, face)))] for face in FACES]


def _with_one_fewer(keep: Hand) -> list[int]:
    """Five numbers, for a table's sake: the first is repeated where there are fewer."""
    fewer = sorted({INDEX[keep[:die] + keep[die + 1 :]] for die in range(len(keep))})
    return fewer + fewer[:1] * (DICE - len(fewer))


def _ways(hand: Hand) -> int:
    return factorial(DICE) // prod(factorial(count) for count in Counter(hand).values())


# MORE[keep - N_HANDS, face - 1] is the keep with one die more.
MORE = np.array([_with_one_more(keep) for keep in KEEPS[N_HANDS:]], dtype=np.uint16)
# FEWER[keep] are the keeps with one die fewer; the keep of no dice has no row.
FEWER = np.array([_with_one_fewer(keep) for keep in KEEPS[:NOTHING]], dtype=np.uint16)
# SIZES[n] spans the keeps of n dice.
SIZES = tuple(slice(INDEX[(1,) * size], INDEX[(6,) * size] + 1) for size in range(DICE + 1))
# WAYS[hand] counts the throws of five dice, out of 7,776, that give the hand.
WAYS = np.array([_ways(hand) for hand in HANDS])
CHANCES: Floats = WAYS / WAYS.sum()
# GROUPS[hand] are the keeps of all its dice of one face: 22255 has 222 and 55.
GROUPS = tuple([INDEX[tuple(dice)] for _, dice in groupby(hand)] for hand in HANDS)
ALIKE = np.array(sorted({group for groups in GROUPS for group in groups}))
FIVE_ALIKE = np.array([INDEX[(face,) * DICE] for face in FACES])
