"""The languages, and which one a person asks for."""

import locale
import os
import re
import sys
from enum import StrEnum

from kockice.rules.errors import InputError
from kockice.rules.phrase import Either, Phrase


class Language(StrEnum):
    ENGLISH = "en"
    LATIN = "sr-Latn"
    CYRILLIC = "sr-Cyrl"


_READ_SERBIAN = ("hr", "bs", "cnr", "sh", "croatian", "bosnian")
"""Those who speak these are better served by Serbian, in Latin letters, than by English."""


def match_language(tag: str) -> Language | None:
    """From a tag such as sr-Latn-RS or a locale such as sr_RS@latin. Bare Serbian is Cyrillic."""
    language, *details = re.split(r"[-_.@ ()]+", tag.strip().lower())
    if language in ("sr", "serbian"):
        return Language.LATIN if {"latn", "latin"} & set(details) else Language.CYRILLIC
    if language in _READ_SERBIAN:
        return Language.CYRILLIC if {"cyrl", "cyrillic"} & set(details) else Language.LATIN
    return Language.ENGLISH if language in ("en", "english") else None


def read_language(tag: str) -> Language:
    if language := match_language(tag):
        return language
    raise InputError(Phrase("core-unknown-language", typed=tag, known=Either(Language)))


def system_language() -> Language:
    """The first that we speak of the system's languages, asked in gettext's order."""
    settings = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    tags = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]
    if sys.platform == "win32":
        tags.append(locale.getlocale()[0] or "")
    return next(filter(None, map(match_language, tags)), Language.ENGLISH)
