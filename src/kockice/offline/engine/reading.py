"""Plain JSON as bodies and changes. A server has Pydantic for this, which is too heavy a start."""

import json
from typing import Any

from cattrs import Converter

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Change

_converter = Converter(detailed_validation=False)
_converter.register_structure_hook(str | int | list[str], lambda house_rule, _: house_rule)


def read(shape: Any, value: object, name: str) -> Any:
    """The value in that shape. `name` is for the refusal."""
    try:
        return _converter.structure(value, shape)
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(Phrase("server-wrong-field", field=name, cause=str(error))) from None


def read_line(line: str) -> tuple[Change, float]:
    """A line of a table's log holds a change, and when it was made."""
    change, made = json.loads(line)
    return read(Change, change, "change"), float(made)


def write_line(change: Change, made: float) -> str:
    return json.dumps([change, made], separators=(",", ":"), default=_told) + "\n"


def _told(part: Any) -> dict[str, object]:
    return {name: getattr(part, name) for name in part.__dataclass_fields__}


def prepare_reading(*shapes: Any) -> None:
    """The first reading of a shape writes code for it."""
    for shape in shapes:
        _converter.get_structure_hook(shape)
