"""The tags at the head of a record: [Player "Ana"]."""

import re
from dataclasses import dataclass

from kockice.rules.text import printable

_QUOTE = "[\"“”„‟«»'‘’]"
_OPENING = rf"\[\s*(?P<name>\w[\w-]*)\s*{_QUOTE}"
_TAG = re.compile(rf"{_OPENING}(?P<value>.*){_QUOTE}\s*\]")
_TAG_AND_COMMENT = re.compile(rf"{_OPENING}(?P<value>(?:\\.|[^\\])*?){_QUOTE}\s*\]\s*#.*")


@dataclass(frozen=True)
class Tag:
    name: str
    value: str
    line: int


def write_tag(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", value)
    return f'[{name} "{escaped}"]'


def read_tag(text: str, line: int, *, commented: bool = False) -> Tag | None:
    parts = (_TAG_AND_COMMENT if commented else _TAG).fullmatch(text)
    if parts is None:
        return None
    value = re.sub(r'\\(["\\“”])', r"\1", parts["value"])
    return Tag(parts["name"], printable(value.replace("\t", " ")), line)
