"""The keys of a score pad: every value that a box can hold, and what a player needs to find it."""

from dataclasses import dataclass
from functools import lru_cache

from kockice.game.column import joker_values
from kockice.rules.boxes import Box
from kockice.rules.dice import HowThrown, all_hands
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class ValueJson:
    points: int
    served: bool
    """Only served dice bring it."""
    joker: bool
    """A joker brings it, so it may come with the extra."""


def values_json(rules: Rules, box: Box) -> list[ValueJson]:
    unserved = _unserved(rules.dice, tuple(how for how in rules.hows if not how.served), box)
    jokers = joker_values(rules, box)
    return [ValueJson(each, each not in unserved, each in jokers) for each in box.values]


@lru_cache(maxsize=1024)
def _unserved(dice: int, hows: tuple[HowThrown, ...], box: Box) -> set[int]:
    return {box.score(hand, how) for hand in all_hands(dice) for how in hows}
