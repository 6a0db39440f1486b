"""The short labels of a narrow sheet's rows, as paper blocks have them."""

import tomllib
from functools import cache
from importlib.resources import files

from kockice.rules.boxes import Box
from kockice.rules.boxfile import usual_names
from kockice.rules.section import TomlTable
from kockice.words.catalogue import Words

_LONGEST = 8


def short_label(box: Box, words: Words) -> str:
    name, usual = words.say(box.name), usual_names().name(box.id)
    if usual and name == words.say(usual):
        if box.face:
            return str(box.face)
        if short := _short_names().name(box.id):
            return words.say(short)
    if len(name) <= _LONGEST:
        return name
    *first, last = name.split()
    initials = "".join(f"{word[0]}." for word in first[:2])
    room = _LONGEST - len(initials)
    return initials + (last if len(last) <= room else f"{last[: room - 2]}.")


@cache
def _short_names() -> TomlTable:
    return TomlTable(
        tomllib.loads((files("kockice.rules") / "short-names.toml").read_text("utf-8"))
    )
