"""The kinds of column, and reading a sheet's columns as a house rule names them."""

import tomllib
from enum import StrEnum
from functools import cached_property
from importlib.resources import files
from typing import TypeVar

from kockice.rules.errors import RulesError, blaming
from kockice.rules.names import Name, pick
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.phrase import Phrase

Row = TypeVar("Row")

FREE_COLUMNS = range(1, 7)
MOST_COLUMNS = 12


class Kind(StrEnum):
    DOWN = "down"
    FREE = "free"
    UP = "up"
    ANNOUNCED = "announced"
    CALLED = "called"
    SERVED = "served"
    OUTWARD = "outward"
    INWARD = "inward"
    MAXIMUM = "maximum"
    LAST = "last"
    DOUBLE = "double"
    TRIPLE = "triple"

    @cached_property
    def label(self) -> Name:
        return Name.of(**_HEADS[self]["name"])

    @property
    def sign(self) -> Name:
        """What paper sheets have at the column's head. It may take two lines."""
        return Name.of(**dict.fromkeys(_HEADS[self]["name"], _HEADS[self]["sign"]))

    @property
    def weight(self) -> int:
        """How often the column's total counts."""
        return {Kind.DOUBLE: 2, Kind.TRIPLE: 3}.get(self, 1)

    @property
    def stage(self) -> int:
        """The kind's stage. Unless called, a column waits until all of earlier stages are full."""
        return {Kind.CALLED: 1, Kind.LAST: 2}.get(self, 0)

    @property
    def may_repeat(self) -> bool:
        return self not in (Kind.ANNOUNCED, Kind.CALLED, Kind.LAST)

    @property
    def needs_middle(self) -> bool:
        return self in (Kind.OUTWARD, Kind.INWARD)

    def runs(self, rows: tuple[Row, ...], middle: int) -> tuple[tuple[Row, ...], ...]:
        """The first open row of each run is in reach. `middle` is the upper half's length."""
        match self:
            case Kind.DOWN | Kind.LAST:
                return (rows,)
            case Kind.UP:
                return (rows[::-1],)
            case Kind.OUTWARD:
                return rows[:middle][::-1], rows[middle:]
            case Kind.INWARD:
                return rows[:middle], rows[middle:][::-1]
        return tuple((row,) for row in rows)


_HEADS = tomllib.loads((files(__package__) / "column-names.toml").read_text("utf-8"))
KIND_NAMES = {kind.value: (*kind.label.spellings, *OTHER_NAMES["columns"][kind]) for kind in Kind}


def read_columns(typed: str) -> tuple[Kind, ...]:
    """A number of free columns, or a list of kinds."""
    if typed in map(str, FREE_COLUMNS):
        return (Kind.FREE,) * int(typed)
    if not any(map(str.isalpha, typed)):
        ends = {"low": FREE_COLUMNS[0], "high": FREE_COLUMNS[-1]}
        raise RulesError(Phrase("core-rule-range", rule="columns", typed=typed, **ends))
    kinds: list[Kind] = []
    with blaming("core-at-rule", rule="columns"):
        for name in typed.strip(", ").split(","):
            kind = Kind(pick(name.strip(), KIND_NAMES, "core-unknown-kind", RulesError))
            if len(kinds) == MOST_COLUMNS:
                raise RulesError(Phrase("core-many-columns", most=MOST_COLUMNS))
            if kind in kinds and not kind.may_repeat:
                raise RulesError(Phrase("core-kind-twice", kind=kind.value))
            kinds.append(kind)
    return tuple(kinds)


def write_columns(kinds: tuple[Kind, ...]) -> str:
    return (
        str(len(kinds))
        if set(kinds) == {Kind.FREE} and len(kinds) in FREE_COLUMNS
        else ",".join(kinds)
    )
