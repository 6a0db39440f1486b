"""The languages, one for each folder of catalogues/, and which one a person asks for."""

import locale
import os
import re
import sys
from importlib.resources import files

from kockice.rules.alphabets import CYRILLIC, LATIN, tags_of
from kockice.rules.errors import InputError
from kockice.rules.names import ENGLISH
from kockice.rules.phrase import Either, Phrase

FOLDERS = {
    tag: folder
    for folder in sorted((files(__package__) / "catalogues").iterdir(), key=str)
    if folder.is_dir()
    for tag in tags_of(folder.name)
}
LANGUAGES = tuple(FOLDERS)
"""Tags such as "en" and "sr-Latn"."""

_READ_SERBIAN = ("hr", "bs", "cnr", "sh", "croatian", "bosnian")
"""Those who speak these are better served by Serbian, in Latin letters, than by English."""


def match_language(tag: str) -> str | None:
    """The language of a tag or a locale, such as sr_RS@latin. Bare Serbian is Cyrillic."""
    language, *details = re.split(r"[-_.@ ()]+", tag.strip().lower())
    if language in ("sr", "serbian"):
        return LATIN if {"latn", "latin"} & set(details) else CYRILLIC
    if language in _READ_SERBIAN:
        return CYRILLIC if {"cyrl", "cyrillic"} & set(details) else LATIN
    language = locale.locale_alias.get(language, language).partition("_")[0]  # Windows: "english"
    return language if language in LANGUAGES else None


def read_language(tag: str) -> str:
    if language := match_language(tag):
        return language
    raise InputError(Phrase("core-unknown-language", typed=tag, known=Either(LANGUAGES)))


def system_language() -> str:
    """The first that we speak of the system's languages, asked in gettext's order."""
    settings = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    tags = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]
    if sys.platform == "win32":
        tags.append(locale.getlocale()[0] or "")
    return next(filter(None, map(match_language, tags)), ENGLISH)
