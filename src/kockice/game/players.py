"""Who may sit at a table: how many, and under what names."""

import unicodedata
from collections.abc import Sequence

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.text import composed, printable

MOST_PLAYERS = 12
LONGEST_NAME = 40
_INVISIBLE = {"Cf", "Mn", "Me", "Zs"}


def read_name(typed: str) -> str:
    """The name without stray spaces. Any text will do that can be seen and fits on a line."""
    name = " ".join(composed(typed.replace("\u200b", "")).split())
    if len(name) > LONGEST_NAME:
        raise InputError(Phrase("core-long-name", longest=LONGEST_NAME))
    if all(unicodedata.category(letter) in _INVISIBLE for letter in name):
        raise InputError(Phrase("core-empty-name"))
    if printable(name) != name:
        raise InputError(Phrase("core-unprintable-name", name=name))
    return name


def read_players(typed: Sequence[str]) -> tuple[str, ...]:
    if isinstance(typed, str) or not 1 <= len(typed) <= MOST_PLAYERS:
        raise InputError(Phrase("core-player-count", most=MOST_PLAYERS))
    names = tuple(map(read_name, typed))
    for seat, name in enumerate(names):
        if name.casefold() in (other.casefold() for other in names[:seat]):
            raise InputError(Phrase("core-same-name", name=name))
    return names
