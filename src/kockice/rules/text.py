"""Text as people save it and as it may be shown."""

import json
import re
import unicodedata
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase

_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys("“”„‟«»", '"') | dict.fromkeys("‘’‚‛", "'"))
_FOREIGN_WORD = re.compile(r"[ -~]?[^\x00-\x7f]{1,200}")
# Control codes, line separators, changes of direction and halves of surrogate pairs.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def read_file(path: Path, limit: int) -> bytes:
    """A file's bytes: at most one more than the limit, which is enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(Phrase("core-no-file", path=str(path))) from None
    except (OSError, ValueError) as error:
        if isinstance(error, IsADirectoryError):
            raise InputError(Phrase("core-is-folder", path=str(path))) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(Phrase("core-unreadable-file", path=str(path), cause=cause)) from None


def size_of(saved: str | bytes) -> int:
    return len(saved if isinstance(saved, bytes) else saved.encode(errors="replace"))


def lines_of(saved: str | bytes, *, stripped: bool = True) -> Iterator[str]:
    """The lines, whatever ends them, without stray spaces or a chat's code fences."""
    for each in StringIO(_decode(saved) if isinstance(saved, bytes) else saved, newline=None):
        line = composed(each).removesuffix("\n").strip("\ufeff\u200b")
        line = line.strip() if stripped else line
        yield "" if line[:3] == "```" and re.fullmatch(r"```\w*", line) else line


def composed(text: str) -> str:
    """The text in NFC, a word at a time: a long run of accents takes quadratic time."""
    return _FOREIGN_WORD.sub(lambda word: unicodedata.normalize("NFC", word[0]), text)


def straighten_quotes(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)


def printable(text: str) -> str:
    """The text with everything that could steer a terminal made harmless."""
    return _UNPRINTABLE.sub("\ufffd", text)


def _decode(saved: bytes) -> str:
    try:
        text = saved.decode(json.detect_encoding(saved))  # UTF-8, -16 or -32.
    except UnicodeDecodeError as error:
        line = saved.count(b"\n", 0, error.start) + 1
        raise InputError(Phrase("core-unknown-encoding", line=str(line))) from None
    if "\0" in text:
        raise InputError(Phrase("core-not-text"))
    return text
