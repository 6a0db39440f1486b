"""Phrases made into sentences, from the Fluent files in catalogues/.

A language has English for the messages that it lacks. Serbian is written in Cyrillic, from which
Latin follows letter by letter. Parsing is slow, so each message is parsed when it is first said.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from kockice.rules.alphabets import LATIN, to_latin
from kockice.rules.names import ENGLISH, Name
from kockice.rules.phrase import Either, Phrase, Whole
from kockice.rules.text import printable
from kockice.words.languages import FOLDERS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_LONGEST_QUOTE = 160
_MESSAGE = re.compile(r"^(([\w-]+) =.*\n?(?:\n* .*\n?)*)", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, message: str, /, **blanks: object) -> str:
        bundle = _bundle_with(self.language, message)
        pattern = bundle.get_message(message).value
        assert pattern is not None
        filled = {name: self._fill(value) for name, value in blanks.items()}
        sentence, errors = bundle.format_pattern(pattern, filled)
        if errors:
            raise errors[0]
        return str(sentence)

    def say(self, said: Phrase | Name) -> str:
        if isinstance(said, Phrase):
            return self(said.id, **dict(said.blanks))
        return said.said_in(self.language)

    def _fill(self, value: object) -> str | float:
        match value:
            case Phrase() | Name():
                return self.say(value)
            case tuple():
                return self._join(value)
            case int():
                return int(value)
            case float():
                return float(value)
        text = printable(str(value))
        return (
            text
            if len(text) <= _LONGEST_QUOTE or isinstance(value, Whole)
            else text[:_LONGEST_QUOTE] + "…"
        )

    def _join(self, items: tuple[object, ...]) -> str:
        *first, last = [str(self._fill(item)) for item in items] or ["—"]
        conjunction = self("core-or" if isinstance(items, Either) else "core-and")
        return f"{', '.join(first)} {conjunction} {last}" if first else last


def catalogue(language: str, subject: str) -> str:
    """The Fluent text of the messages in one English file, as the language has them."""
    return "".join(messages(language)[each] for each in subjects(ENGLISH)[subject])


@cache
def subjects(language: str) -> dict[str, dict[str, str]]:
    """What the language's own folder holds: by file and by id, each message's Fluent text."""
    found = {}
    for file in FOLDERS[language].iterdir():
        if file.name.endswith(".ftl"):
            text = file.read_text("utf-8") + "\n"
            entries = _MESSAGE.findall(to_latin(text) if language == LATIN else text)
            found[file.name.removesuffix(".ftl")] = {key: entry for entry, key in entries}
    return found


@cache
def messages(language: str) -> dict[str, str]:
    """Every message's Fluent text, by its id."""
    files = [*subjects(ENGLISH).values(), *subjects(language).values()]
    return {key: entry for file in files for key, entry in file.items()}


@cache
def _bundle_with(language: str, message: str) -> "FluentBundle":
    """The language's bundle, which now holds the message and those that it refers to."""
    from fluent.runtime import FluentResource

    entry = messages(language)[message]
    referred = (messages(language)[each] for each in _REFERENCE.findall(entry))
    bundle = _bundle(language)
    bundle.add_resource(FluentResource("".join([entry, *referred])))
    return bundle


@cache
def _bundle(language: str) -> "FluentBundle":
    # Fluent and Babel take a tenth of a second to import, which --json need not pay.
    from fluent.runtime import FluentBundle

    return FluentBundle([language], use_isolating=False)
