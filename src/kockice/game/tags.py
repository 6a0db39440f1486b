"""The tags at the head of a record: [Player "Ana"]."""

import re
from dataclasses import dataclass

from kockice.rules.text import printable

_QUOTE = "[\"“”„‟«»'‘’]"
_OPENING = rf"\[\s*(?P<name>\w[\w-]*(?: \w+)?)\s*{_QUOTE}"
_TAG = re.compile(rf"{_OPENING}(?P<value>.*){_QUOTE}\s*\]")
_TAG_AND_COMMENT = re.compile(rf"{_OPENING}(?P<value>(?:\\.|[^\\])*?){_QUOTE}\s*\]\s*#.*")
_AS_WRITTEN = re.compile(r'\[\w[\w-]* "(?:\\.|[^"\\])*"\]')
_NEXT = rf"\[\s*\w[\w-]{{0,40}}(?: \w{{1,40}})?\s*{_QUOTE}"
_BETWEEN = re.compile(rf"(?<=[\"“”„‟«»'‘’\s]\])[\s,;]{{0,9}}(?={_NEXT})")


@dataclass(frozen=True)
class Tag:
    name: str
    value: str
    line: int
    as_typed: bool = False
    """The tag is not as we write one, so a quote in its value may be meant to end it."""


def write_tag(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", value)
    return f'[{name} "{escaped}"]'


def read_tags(text: str, line: int, *, commented: bool = False) -> list[Tag]:
    """The tags of one line, or none if it holds anything else."""
    typed = not _AS_WRITTEN.fullmatch(text)
    *parts, last = [text] if not typed else _BETWEEN.split(text)
    found = [*map(_TAG.fullmatch, parts), (_TAG_AND_COMMENT if commented else _TAG).fullmatch(last)]
    tags = [Tag(each["name"], _unescaped(each["value"]), line, typed) for each in found if each]
    return tags if len(tags) == len(found) else []


def _unescaped(value: str) -> str:
    return printable(re.sub(r'\\(["\\“”])', r"\1", value).replace("\t", " "))
