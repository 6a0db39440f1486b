"""Phrases made into sentences, from the Fluent files in catalogues/.

A message's id begins with the name of its file, which is read when first needed.
Serbian is written in Cyrillic, from which Latin follows letter by letter.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from kockice.rules.alphabets import to_latin
from kockice.rules.names import Name
from kockice.rules.phrase import Either, Phrase, Whole
from kockice.rules.text import printable
from kockice.words.languages import Language

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Words:
    language: Language

    def __call__(self, message: str, /, **blanks: object) -> str:
        bundle = _bundle(self.language, message.partition("-")[0])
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
        if self.language is Language.ENGLISH:
            return said.english
        return said.latin if self.language is Language.LATIN else said.cyrillic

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


def source(language: Language, topic: str) -> str:
    """One catalogue's Fluent text."""
    folder = "en" if language is Language.ENGLISH else "sr"
    text = (files(__package__) / "catalogues" / folder / f"{topic}.ftl").read_text("utf-8")
    return to_latin(text) if language is Language.LATIN else text


@cache
def _bundle(language: Language, topic: str) -> "FluentBundle":
    # Fluent and Babel take a tenth of a second to import, which --json need not pay.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language.value], use_isolating=False)
    bundle.add_resource(FluentResource(source(language, topic)))
    return bundle
