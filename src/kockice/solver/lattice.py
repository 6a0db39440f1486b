"""All the keeps of so many dice, numbered, and the ways from one to another.

The hands come first, so a hand has the same number as the keep of all its dice. Smaller keeps
follow, down to the keep of no dice, which is the last. Five dice have 252 hands and 462 keeps.
"""

from collections import Counter
from functools import cache, cached_property
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import FACES, Hand, all_hands, keeps_within
from kockice.rules.ruleset import Rules

Floats = NDArray[np.float64]

CLOSED = float("-inf")  # The value of a move that is not allowed.
WIDTH = 16  # The lanes of a vector: so many positions go through the lattice at once.


class Lattice:
    def __init__(self, dice: int) -> None:
        self.hands = hands = all_hands(dice)
        self.keeps = keeps = [keep for size in range(dice, -1, -1) for keep in all_hands(size)]
        self.index = index = {keep: number for number, keep in enumerate(keeps)}
        # sizes[n] spans the keeps of n dice.
        self.sizes = [slice(index[(1,) * n], index[(6,) * n] + 1) for n in range(dice + 1)]
        # more[keep - len(hands), face - 1] is the keep with one die more.
        self.more = np.array(list(map(self._one_more, keeps[len(hands) :])), dtype=np.uint16)
        # fewer[keep] are the keeps with one die fewer. The keep of no dice has no row.
        self.fewer = np.array(list(map(self._one_fewer, keeps[:-1])), dtype=np.uint16)
        self.chances: Floats = np.array(list(map(_ways, hands))) / len(FACES) ** dice
        self.all_alike = np.array([index[(face,) * dice] for face in FACES])

    @cached_property
    def within(self) -> NDArray[np.int32]:
        """[hand, n] are the keeps that leave a die to throw, padded with that of no dice."""
        rows = [[self.index[keep] for keep in keeps_within(hand)] for hand in self.hands]
        width = max(map(len, rows))
        return np.array([row + row[-1:] * (width - len(row)) for row in rows], dtype=np.int32)

    @cached_property
    def traits(self) -> list[NDArray[np.bool_]]:
        """What boxes look for in a hand, as [trait, hand] for each kind.

        The kinds are a group of all the dice of one face, the sum, and two groups of two or more.
        """
        counts = np.array([[hand.count(face) for face in FACES] for hand in self.hands])
        groups = [count == size for count in counts.T for size in range(1, len(self.sizes))]
        alike = _same(counts * (counts > 1))
        two_groups = alike[(alike @ ((counts > 1).sum(axis=1) == 2)) & (alike.sum(axis=1) > 1)]
        return [np.array(groups), _same(counts @ FACES), two_groups]

    def _one_more(self, keep: Hand) -> list[int]:
        return [self.index[tuple(sorted((*keep, face)))] for face in FACES]

    def _one_fewer(self, keep: Hand) -> list[int]:
        """The first is repeated, so that all rows have the same length."""
        fewer = sorted({self.index[keep[:die] + keep[die + 1 :]] for die in range(len(keep))})
        return fewer + fewer[:1] * (len(self.hands[0]) - len(fewer))


lattice_of = cache(Lattice)


def big_generals(rules: Rules) -> list[int]:
    """The hands that win the game when served."""
    return lattice_of(rules.dice).all_alike.tolist() if rules.big_general else []


def big_general_chance(rules: Rules) -> float:
    """The chance of a Big General on one throw that serves."""
    return float(lattice_of(rules.dice).chances[big_generals(rules)].sum())


def serving_chances(rules: Rules) -> Floats:
    """The hands' chances on a throw that serves, in the games that go the distance."""
    chances = lattice_of(rules.dice).chances / (1 - big_general_chance(rules))
    chances[big_generals(rules)] = 0
    return chances


def _same(of_hand: NDArray[np.int64]) -> NDArray[np.bool_]:
    kinds = np.unique(of_hand, axis=0, return_inverse=True)[1]
    return np.equal.outer(np.arange(kinds.max() + 1), kinds)


def _ways(hand: Hand) -> int:
    return factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
