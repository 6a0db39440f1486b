"""One turn, exactly: from what each final hand is worth to what every keep and throw is worth.

The values may be points, chances of winning or anything else that a player maximises on average.
Their first axis is the hands or the keeps; further axes are solved side by side.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from kockice.rules.dice import HowThrown
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats, Lattice, big_generals, lattice_of, serving_chances

ByHow = Mapping[HowThrown, Floats]
"""Something of each hand, for every way in which the rules let dice come."""


@dataclass(frozen=True, eq=False)
class TurnValues:
    """Throws count from 1; hands and keeps go by their numbers in the lattice."""

    start: Floats
    """The worth before the first throw."""
    keeps: dict[int, Floats]
    """`keeps[throw][keep]` is the worth of keeping those dice after that throw."""
    hands: ByHow
    """The worth of having thrown that hand, and playing on perfectly."""


def solve_turn(
    rules: Rules, written: ByHow, big_general: float | None = None, throws: int | None = None
) -> TurnValues:
    """`written` says what each hand is worth in its best box. Unless told, it is no last turn.

    A Big General is worth `big_general`. If that is None it is left out: a throw that could be
    one is drawn from the other outcomes.
    """
    lattice = lattice_of(rules.dice)
    chances = serving_chances(rules) if big_general is None else lattice.chances
    throws = throws or rules.throws
    hands = {how: worth.copy() for how, worth in written.items() if how.throw <= throws}
    for how in hands:
        if how.served and big_general is not None:
            hands[how][big_generals(rules)] = big_general
    keeps: dict[int, Floats] = {}
    for throw in reversed(range(1, throws)):
        keeps[throw] = before_throw(rules, throw + 1, hands, chances)
        best = _best_keeps(lattice, keeps[throw])
        hands |= {how: np.maximum(hands[how], best) for how in hands if how.throw == throw}
    return TurnValues(mean_of(hands[rules.how(1)], chances), keeps, hands)


def mean_of(hands: Floats, chances: Floats) -> Floats:
    """Hands that can't come are left out, since they may be CLOSED."""
    return np.tensordot(chances[chances > 0], hands[chances > 0], 1)


def before_throw(rules: Rules, throw: int, hands: ByHow, serving: Floats) -> Floats:
    """Each keep's mean over the hands that it may become. `serving` are their chances if served."""
    lattice, plain = lattice_of(rules.dice), hands[rules.how(throw)]
    keeps = np.empty((len(lattice.keeps), *plain.shape[1:]))
    keeps[: len(plain)] = plain
    for span in reversed(lattice.sizes[:-1]):
        more = lattice.more[span.start - len(plain) : span.stop - len(plain)].T
        keeps[span] = keeps[more].sum(axis=0) / len(more)
    if rules.all_dice_serve:
        keeps[-1] = mean_of(hands[rules.how(throw, all_dice=True)], serving)
    return keeps


def _best_keeps(lattice: Lattice, keeps: Floats) -> Floats:
    """For each hand, the most that a keep within it is worth, if it leaves a die to throw."""
    best = keeps.copy()
    for span in lattice.sizes[1:-1]:
        best[span] = np.maximum(best[span], best[lattice.fewer[span].T].max(axis=0))
    within: Floats = best[lattice.fewer[lattice.sizes[-1]].T].max(axis=0)
    return within
