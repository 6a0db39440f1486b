"""The kinds of column, and reading a sheet's columns as a house rule names them."""

from enum import StrEnum
from typing import TypeVar

from kockice.rules.errors import RulesError, blaming
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Phrase

Row = TypeVar("Row")

FREE_COLUMNS = range(1, 7)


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

    @property
    def label(self) -> Name:
        return _HEADS[self][0]

    @property
    def sign(self) -> Name:
        """What paper sheets have at the column's head. It may take two lines."""
        return Name.of(en=_HEADS[self][1], sr=_HEADS[self][1])

    @property
    def weight(self) -> int:
        """How often the column's total counts."""
        return {Kind.DOUBLE: 2, Kind.TRIPLE: 3}.get(self, 1)

    @property
    def stage(self) -> int:
        """The kind's stage. Unless called, a column waits until all of earlier stages are full."""
        return {Kind.CALLED: 1, Kind.LAST: 2}.get(self, 0)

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


_HEADS = {
    Kind.DOWN: (Name.of(en="Down", sr="Nadole"), "↓"),
    Kind.FREE: (Name.of(en="Free", sr="Slobodna"), "↓↑"),
    Kind.UP: (Name.of(en="Up", sr="Nagore"), "↑"),
    Kind.ANNOUNCED: (Name.of(en="Announced", sr="Najava"), "N"),
    Kind.CALLED: (Name.of(en="Called", sr="Dirigovana"), "D"),
    Kind.SERVED: (Name.of(en="Served", sr="Ručna"), "R"),
    Kind.OUTWARD: (Name.of(en="Outward", sr="Od sredine"), "↑\n↓"),
    Kind.INWARD: (Name.of(en="Inward", sr="Ka sredini"), "↓\n↑"),
    Kind.MAXIMUM: (Name.of(en="Maximum", sr="Maksimalna"), "M"),
    Kind.LAST: (Name.of(en="Last", sr="Obavezna"), "O"),
    Kind.DOUBLE: (Name.of(en="Double", sr="Dupla"), "×2"),
    Kind.TRIPLE: (Name.of(en="Triple", sr="Trostruka"), "×3"),
}
KIND_NAMES = {kind.value: kind.label.spellings for kind in Kind}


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
            if kind in kinds:
                raise RulesError(Phrase("core-kind-twice", kind=kind.value))
            kinds.append(kind)
    return tuple(kinds)


def write_columns(kinds: tuple[Kind, ...]) -> str:
    return str(len(kinds)) if set(kinds) == {Kind.FREE} else ",".join(kinds)
