"""TOML in and out. What goes out has one short line for each key, to fit a record's tags."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from kockice.rules.errors import RulesError
from kockice.rules.phrase import Phrase
from kockice.rules.text import lines_of, size_of, straighten_quotes

LARGEST_RULE_FILE = 64 * 1024
# tomllib takes quadratic time over a dotted key, and recurses into nested values.
_LONGEST_LINE = 2000
_MOST_DOTS = 50


def read_toml(saved: str | bytes) -> dict[str, Any]:
    """A title above the first key changes nothing, and neither do a word processor's quotes."""
    if size_of(saved) > LARGEST_RULE_FILE:
        raise RulesError(Phrase("file-too-large"))
    lines = _without_title(list(lines_of(saved)))
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise RulesError(Phrase("file-long-line", line=str(number), longest=_LONGEST_LINE))
        if not line.startswith("#") and len(re.findall(r"\.[^.]", line)) > _MOST_DOTS:
            raise RulesError(Phrase("file-many-dots", line=str(number), most=_MOST_DOTS))
    try:
        return _parse("\n".join(lines))
    except RulesError:
        return _parse("\n".join(map(_retyped, lines)))


def write_toml(values: Mapping[str, Any]) -> str:
    lines = [f"{key} = {_inline(value)}" for key, value in values.items() if key != "boxes"]
    lines += [f"boxes.{key} = {_inline(box)}" for key, box in values["boxes"].items()]
    return "\n".join(lines)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        typed = text.split("\n")[line - 1]
        raise RulesError(Phrase("file-not-toml", line=str(line), typed=typed)) from None


def _retyped(line: str) -> str:
    """The line with plain spaces and quotes, unless it is good TOML as it stands."""
    try:
        _parse(line)
    except RulesError:
        return straighten_quotes(line).replace("\u00a0", " ")
    return line


def _without_title(lines: list[str]) -> list[str]:
    """Blanked rather than dropped, so that lines keep their numbers."""
    for first, line in enumerate(lines):
        if line.startswith("[") or ("=" in line.strip("=") and not line.startswith("#")):
            return [""] * first + lines[first:]
        if re.match(r"(base|name|about|note|sheet)\b", line):
            break
    return lines


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(inner)}" for key, inner in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str) and "'" not in value:
        return f"'{value}'"
    return json.dumps(value, ensure_ascii=False)
