"""The dice games General, Jahta, Jatzi, Američki Jamb and Jamb.

The names in `__all__`, with the members that docs/python.md lists, are the public API.
Every module below this one but `gym` is private, and may change in any release.
"""

from kockice.coach.coach import Coach
from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.record import read_record, write_record
from kockice.rules.errors import InputError, KockiceError, MoveError, RecordError, RulesError
from kockice.rules.loading import load_rules
from kockice.rules.phrase import Phrase as _Phrase
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words as _Words
from kockice.words.languages import read_language as _read_language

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
    """An option's `why`, a move's reason or an error's `phrase` in a language such as "sr-Latn"."""
    return _Words(_read_language(language)).say(phrase)


KockiceError._wording = say
