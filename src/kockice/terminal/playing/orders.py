"""The words that ask for something other than a move, in any of the languages."""

from enum import StrEnum
from functools import cache

from kockice.rules.scripts import fold
from kockice.words.catalogue import Words
from kockice.words.languages import Language


class Order(StrEnum):
    THROW = "throw"
    UNDO = "undo"
    HINT = "hint"
    WHY = "why"
    SHEETS = "sheets"
    RULES = "rules"
    HELP = "help"
    QUIT = "quit"


def read_order(typed: str) -> Order | None:
    if typed == "?":
        return Order.HELP
    return _spellings().get(fold(typed)) if typed.isalpha() else None


def order_key(order: Order, words: Words) -> str:
    """One character, so that it is no box's key."""
    return words(f"play-order-{order}").split()[0]


@cache
def _spellings() -> dict[str, Order]:
    return {
        fold(spelling): order
        for language in (Language.ENGLISH, Language.CYRILLIC)
        for order in Order
        for spelling in Words(language)(f"play-order-{order}").split()
    }
