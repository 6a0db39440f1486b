"""The words that a player types, other than boxes. A whole word may be in any language."""

import re
from enum import StrEnum
from functools import cache

from kockice.rules.alphabets import fold
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES


class Order(StrEnum):
    """Asks for something other than a keep or a write."""

    THROW = "throw"
    UNDO = "undo"
    HINT = "hint"
    WHY = "why"
    SHEETS = "sheets"
    RULES = "rules"
    REMATCH = "rematch"
    HELP = "help"
    QUIT = "quit"


class Verb(StrEnum):
    """May stand before a move, which means the same without it: keep 33, write sixes."""

    KEEP = "keep"
    ANNOUNCE = "announce"
    WRITE = "write"


def read_order(typed: str, words: Words) -> Order | None:
    if typed == "?":
        return Order.HELP
    return _orders(words).get(fold(typed)) if typed.isalpha() else None


def order_key(order: Order, words: Words) -> str:
    """An order's key, which is one character so that it is no box's key."""
    return words(f"play-order-{order}").split()[0]


def split_verb(typed: str) -> tuple[Verb | None, str]:
    if (parts := re.fullmatch(r"([^\W\d_]+)(?: |$|(?=\d))(.*)", typed)) and (
        verb := _verbs().get(fold(parts[1]))
    ):
        return verb, parts[2]
    return None, typed


@cache
def _orders(shown: Words) -> dict[str, Order]:
    """The orders' words. Keys are English or those shown: in English b is a typo, not baci."""
    return {
        fold(spelling): order
        for language in LANGUAGES
        for order in Order
        for spelling in Words(language)(f"play-order-{order}").split()
        if len(spelling) > 1 or language in ("en", shown.language)
    }


@cache
def _verbs() -> dict[str, Verb]:
    return {
        fold(spelling): verb
        for language in LANGUAGES
        for verb in Verb
        for spelling in Words(language)(f"play-verb-{verb}").split()
    }
