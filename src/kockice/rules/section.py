"""One table of a rule file, read key by key so that every mistake names its key."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kockice.rules.errors import RulesError, blaming
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Either, Phrase
from kockice.rules.text import printable

_LANGUAGE = re.compile("[a-z]{2,3}")


@dataclass(frozen=True)
class TomlTable:
    values: Mapping[str, Any]
    path: str = ""

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def mistake(self, key: str, cause: Phrase) -> RulesError:
        return RulesError(Phrase("file-at-key", key=self.path + key, cause=cause))

    def allow(self, *keys: str) -> None:
        for key in self.values:
            if key not in keys:
                meant = self._pick(key, key, keys, "file-unknown-key")
                raise self.mistake(key, Phrase("file-spell-key", meant=meant))

    def section(self, key: str) -> "TomlTable":
        """The table under this key; an empty one where the key is left out."""
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            raise self.mistake(key, Phrase("file-wants-table", heading=self.path + key))
        return TomlTable(values, f"{self.path}{key}.")

    def sections(self, key: str, most: int) -> list["TomlTable"]:
        """The tables in the list under this key."""
        listed = self._required(key)
        if not (isinstance(listed, list) and 1 <= len(listed) <= most):
            raise self.mistake(key, Phrase("file-wants-tables", most=most))
        numbered = TomlTable(
            {str(n): each for n, each in enumerate(listed, 1)}, f"{self.path}{key}."
        )
        return list(map(numbered.section, numbered.values))

    def number(self, key: str, allowed: range) -> int:
        value = self._required(key)
        if type(value) is not int or value not in allowed:
            raise self.mistake(key, Phrase("file-wants-number", low=allowed[0], high=allowed[-1]))
        return value

    def choice(self, key: str, allowed: Iterable[str], unknown: str = "file-unknown-value") -> str:
        if not isinstance(value := self.values.get(key), str):
            complaint = "file-wants-choice" if key in self else "file-missing-choice"
            raise self.mistake(key, Phrase(complaint, known=Either(allowed)))
        return self._pick(key, value, allowed, unknown)

    def offer(self, key: str, allowed: Mapping[str, Iterable[str]]) -> list[str]:
        """One of the values, or a list of them. Numbers are given as text."""
        value = self.values[key]
        listed = value if isinstance(value, list) and value else [value]
        if not all(type(each) in (str, int) for each in listed):
            raise self.mistake(key, Phrase("file-wants-choice", known=Either(allowed)))
        with blaming("file-at-key", key=self.path + key):
            picked = (pick(str(each), allowed, "file-unknown-value", RulesError) for each in listed)
            return list(dict.fromkeys(picked))

    def choices(self, key: str, allowed: Iterable[str]) -> list[str]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise self.mistake(key, Phrase("file-wants-list"))
        return [self._pick(key, value, allowed, "file-unknown-value") for value in values]

    def name(self, key: str, longest: int = 40) -> Name | None:
        """One text for every language, or a table of `en` and any others."""
        if key not in self:
            return None
        if not isinstance(self.values[key], dict):
            return Name.of(en=self._text(key, longest))
        languages = self.section(key)
        languages.allow("en", *filter(_LANGUAGE.fullmatch, languages.values))
        texts = {each: languages._text(each, longest) for each in ("en", *languages.values)}
        return Name.of(**texts)

    def _text(self, key: str, longest: int) -> str:
        text = self._required(key)
        if not isinstance(text, str) or not text.strip() or printable(text)[:longest] != text:
            raise self.mistake(key, Phrase("file-wants-text", longest=longest))
        return text

    def _required(self, key: str) -> Any:
        if key not in self:
            raise self.mistake(key, Phrase("file-missing-key"))
        return self.values[key]

    def _pick(self, key: str, typed: str, known: Iterable[str], unknown: str) -> str:
        with blaming("file-at-key", key=self.path + key):
            return pick(typed, dict.fromkeys(known, ()), unknown, RulesError)
