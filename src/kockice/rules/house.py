"""The house rules that are a choice among named values. A rule file says which it offers."""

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


UNLESS_OFFERED: dict[str, StrEnum] = {
    "lesser": Lesser.KINDS,
    "wild-aces": WildAces.OFF,
    "served": Served.FIRST_THROW,
    "big-general": BigGeneral.OFF,
    "joker": JokerRule.OFF,
}
HOUSE_RULES = (*UNLESS_OFFERED, "columns")
COLUMNS = range(1, 7)
BOX_VALUES = range(1, 201)


def values_of(rule: str) -> list[str]:
    return [value.value for value in type(UNLESS_OFFERED[rule])]
