"""The house rules that are a choice among named values. A rule file says which it offers."""

from collections.abc import Iterable
from enum import StrEnum


class Lesser(StrEnum):
    """May a bigger figure be written as a smaller one?"""

    ALL = "all"
    KINDS = "kinds"
    EXACT_COUNT = "exact-count"
    NONE = "none"


class WildAces(StrEnum):
    """What an ace may stand for in a straight."""

    ANY = "any"
    TWO_OR_SIX = "two-or-six"
    OFF = "off"


class Served(StrEnum):
    """Which throws serve."""

    FIRST_THROW = "first-throw"
    ALL_FIVE = "all-five"


class BigGeneral(StrEnum):
    """What five alike do when served."""

    WINS = "wins"
    OFF = "off"


class JokerRule(StrEnum):
    """Where five alike may go once their own box is filled."""

    FORCED = "forced"
    FREE = "free"
    OFF = "off"


class Announcing(StrEnum):
    """What may be written in the announced column."""

    FIRST_THROW = "first-throw"
    OR_SERVED = "or-served"


class Saving(StrEnum):
    """Are the throws that a turn leaves unused kept for later turns?"""

    ON = "on"
    OFF = "off"


_USUAL: dict[str, StrEnum] = {
    "lesser": Lesser.KINDS,
    "wild-aces": WildAces.OFF,
    "served": Served.FIRST_THROW,
    "big-general": BigGeneral.OFF,
    "joker": JokerRule.OFF,
    "announce": Announcing.FIRST_THROW,
    "saved-throws": Saving.OFF,
}
COUNTS = {
    "dice": range(5, 7),
    "counted": range(5, 7),
    "throws": range(2, 6),
    "last-throws": range(2, 6),
}
"""The house rules that are a number. Unless offered, a last turn has the throws of any other."""
UNLESS_OFFERED: dict[str, str] = {"dice": "5", "counted": "5", "throws": "3", **_USUAL}
CHOICES = (*COUNTS, *_USUAL)
HOUSE_RULES = (*CHOICES, "columns")
BOX_VALUES = range(1, 201)
ADDITIONS = range(BOX_VALUES.stop)
OFF = "off"
"""As the value of a box, it takes the box off the sheet."""
_ALSO_SPELT = {Served.ALL_FIVE.value: ("all-dice",)}


def values_of(rule: str) -> tuple[str, ...]:
    return tuple(map(str, COUNTS[rule] if rule in COUNTS else type(_USUAL[rule])))


def with_spellings(values: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {value: _ALSO_SPELT.get(value, ()) for value in values}
