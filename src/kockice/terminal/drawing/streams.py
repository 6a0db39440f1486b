"""Standard streams that never fail over a character, whatever their encoding."""

import codecs
import io
import sys
import unicodedata

from kockice.rules.alphabets import to_latin

_STAND_INS = str.maketrans(
    "●•·─━│╭╮╰╯┌┐└┘┼┬┴├┤—–−×„“”‘’›→…█▌đĐ",
    'oo.--|+++++++++++++---x"""\'\'>>~##dD',
)


def prepare_streams() -> None:
    codecs.register_error("kockice", _nearest_ascii)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kockice")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Шестице become Sestice, and a die's pips become o."""
    assert isinstance(error, UnicodeEncodeError)
    latin = to_latin(error.object[error.start : error.end]).translate(_STAND_INS)
    letters = [unicodedata.normalize("NFKD", letter)[0] for letter in latin]
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end
