"""Reading a sheet as people type it: ones=3,pair=0."""

import re

from kockice.game.sheet import Sheet
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


def read_sheet(rules: Rules, typed: str) -> Sheet:
    """Extras for further five alike are given as a part of their own: +100."""
    entries, extra = [], 0
    for part in filter(None, map(str.strip, typed.split(","))):
        box, _, points = (side.strip() for side in part.rpartition("="))
        if box and re.fullmatch(r"-?\d{1,9}", points):
            entries.append((box, int(points)))
        elif re.fullmatch(r"\+\d{1,9}", part):
            extra += int(part)
        else:
            raise InputError(Phrase("core-not-an-entry", typed=part))
    return Sheet.of(rules, entries, extra)


def write_sheet(sheet: Sheet) -> str:
    parts = [f"{box}={points}" for box, points in sheet.boxes.items()]
    return ",".join([*parts, f"+{sheet.extra}"] if sheet.extra else parts)
