"""The dice games General, Jahta, Jatzi, Američki Jamb and Jamb.

The names in `__all__`, with the members that docs/python.md lists, are the public API.
Every module below this one but `gym` is private, and may change in any release.
"""

from typing import TYPE_CHECKING

from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.record import read_record, write_record
from kockice.rules.errors import InputError, KockiceError, MoveError, RecordError, RulesError
from kockice.rules.loading import load_rules
from kockice.rules.phrase import Phrase as _Phrase
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words as _Words
from kockice.words.languages import read_language as _read_language

if TYPE_CHECKING:
    from kockice.coach.coach import Coach

__all__ = [
    "Announce",
    "Coach",
    "Game",
    "InputError",
    "Keep",
    "KockiceError",
    "Move",
    "MoveError",
    "RecordError",
    "Rules",
    "RulesError",
    "Write",
    "load_rules",
    "read_record",
    "say",
    "write_record",
]


def say(phrase: _Phrase, language: str = "en") -> str:
    """An option's `why`, a move's reason or an error's `phrase` in "en", "sr-Latn" or "sr-Cyrl"."""
    return _Words(_read_language(language)).say(phrase)


def __getattr__(name: str) -> "type[Coach]":
    """The coach needs NumPy, which is slow to import, so it comes only when it is asked for."""
    if name != "Coach":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from kockice.coach.coach import Coach

    return Coach


KockiceError._wording = say
