"""One turn, exactly: from what each final hand is worth to what every keep and throw is worth.

The values may be points, chances of winning or anything else that a player maximises on average.
Their first axis is the hands or the keeps; further axes are solved side by side.
"""

from dataclasses import dataclass

import numpy as np

from kockice.rules.dice import DICE, HANDS, THROWS
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import (
    CHANCES,
    FEWER,
    MORE,
    N_HANDS,
    N_KEEPS,
    NOTHING,
    SIZES,
    WAYS,
    Floats,
)


@dataclass(frozen=True, eq=False)
class TurnValues:
    """Throws count from 1; hands and keeps go by their numbers in the lattice."""

    start: Floats
    """Before the first throw."""
    keeps: dict[int, Floats]
    """`keeps[throw][keep]`: of keeping those dice after that throw, which is not the last."""
    hands: dict[tuple[int, bool], Floats]
    """`hands[throw, served][hand]`: of having thrown that hand, and playing on perfectly."""


def all_five_serve(rules: Rules) -> bool:
    return rules.serves(THROWS, kept=())


def big_generals(rules: Rules) -> list[int]:
    """The hands that win the game when served."""
    return [index for index, hand in enumerate(HANDS) if rules.wins_outright(hand, served=True)]


def serving_chances(rules: Rules) -> Floats:
    """The hands' chances on a throw that serves, in the games that go the distance."""
    ways = WAYS.copy()
    ways[big_generals(rules)] = 0
    chances: Floats = ways / ways.sum()
    return chances


def solve_turn(
    rules: Rules, plain: Floats, served: Floats, big_general: float | None = None
) -> TurnValues:
    """`plain` and `served` say what each hand is worth in its best box.

    A Big General is worth `big_general`. If that is None it is left out: a throw that could be
    one is drawn from the other outcomes.
    """
    chances = serving_chances(rules) if big_general is None else CHANCES
    if big_general is not None:
        served = served.copy()
        served[big_generals(rules)] = big_general
    keeps: dict[int, Floats] = {}
    hands = {(THROWS, False): plain, (THROWS, True): served}
    for throw in reversed(range(1, THROWS)):
        keeps[throw] = keep_means(hands[throw + 1, False])
        if all_five_serve(rules):
            keeps[throw][NOTHING] = np.tensordot(chances, hands[throw + 1, True], 1)
        best = _best_keeps(keeps[throw])
        hands[throw, False], hands[throw, True] = np.maximum(plain, best), np.maximum(served, best)
    return TurnValues(np.tensordot(chances, hands[1, True], 1), keeps, hands)


def keep_means(hands: Floats) -> Floats:
    """Each keep's mean over the hands that it may become: that of the six with one die more."""
    keeps = np.empty((N_KEEPS, *hands.shape[1:]))
    keeps[:N_HANDS] = hands
    for span in reversed(SIZES[:DICE]):
        more = MORE[span.start - N_HANDS : span.stop - N_HANDS].T
        keeps[span] = keeps[more].sum(axis=0) / len(more)
    return keeps


def _best_keeps(keeps: Floats) -> Floats:
    """For each hand, the most that a keep of none to four of its dice is worth."""
    best = keeps.copy()
    for span in SIZES[1:DICE]:
        best[span] = np.maximum(best[span], best[FEWER[span].T].max(axis=0))
    within: Floats = best[FEWER[:N_HANDS].T].max(axis=0)
    return within
