"""The keys of a score pad: every value that a box can hold, and what a player needs to find it."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from kockice.game.column import joker_values
from kockice.rules.boxes import Box
from kockice.rules.dice import HowThrown
from kockice.rules.ruleset import Rules
from kockice.solver.turn.aiming import aim_at

_MOST_LIKELY = 6
_LEAST_CHANCE = 0.05


@dataclass(frozen=True)
class ValueJson:
    points: int
    likely: bool
    served: bool
    """Only served dice bring it."""
    joker: bool
    """A joker brings it, so it may come with the extra."""


@dataclass(frozen=True)
class _Throwing:
    """What a box's values depend on, which most house rules leave as it is."""

    dice: int
    throws: int
    hows: tuple[HowThrown, ...]
    rules: Rules = field(compare=False)


def values_json(rules: Rules, box: Box) -> list[ValueJson]:
    likely, unserved = _brought(_Throwing(rules.dice, rules.throws, rules.hows, rules), box)
    jokers = joker_values(rules, box)
    return [
        ValueJson(each, each in likely, each not in unserved, each in jokers) for each in box.values
    ]


@lru_cache(maxsize=1024)
def _brought(throwing: _Throwing, box: Box) -> tuple[list[int], set[int]]:
    rules, unserved = throwing.rules, [how for how in throwing.hows if not how.served]
    return _likely(rules, box), {box.score(hand, how) for hand in rules.hands for how in unserved}


def _likely(rules: Rules, box: Box) -> list[int]:
    """A box's likeliest values, in a turn that aims at it alone."""
    values, chances, _ = aim_at(rules, box)
    ranked = np.argsort(-chances, kind="stable")[:_MOST_LIKELY]
    return [
        int(values[at])
        for rank, at in enumerate(ranked)
        if rank < 2 or chances[at] >= _LEAST_CHANCE
    ]
