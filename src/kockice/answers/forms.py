"""The form of a table's state, as /openapi.json describes it."""

from typing import Literal

# Pydantic takes no other TypedDict before Python 3.12.
from typing_extensions import TypedDict


class Worth(TypedDict):
    points: int
    extra: int


class Entry(Worth):
    box: str


class LastEntry(Entry):
    dice: tuple[int, ...]
    served: bool


class OptionState(Entry):
    why: str
    served: str | None


class ColumnState(TypedDict):
    upper: int
    bonus: int
    extra: int
    total: int
    missing: int
    reachable: bool
    ahead: int


class SheetState(TypedDict):
    boxes: dict[str, int]
    bonus: int
    total: int
    columns: list[ColumnState]


class PlayerState(SheetState):
    name: str | None
    rank: int
    open: bool
    bot: str | None
    away: bool
    served: list[str]
    last: LastEntry | None


class TurnState(TypedDict):
    seat: int
    throw: int
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    served: bool
    can_throw: bool
    joker: str | None


class LastChange(TypedDict):
    kind: str
    seat: int | None


class CorrectionState(TypedDict):
    seat: int
    was: Entry
    now: Entry


class SaltState(TypedDict):
    turn: int
    salt: str


class Throws(TypedDict):
    throws: tuple[tuple[int, ...], ...]
    keeps: tuple[tuple[int, ...], ...]


class Fairness(TypedDict):
    commitment: str
    salts: list[SaltState]
    seed: str | None
    turns: list[Throws]


class State(TypedDict):
    id: str
    version: int
    game: str
    finished: bool
    winners: tuple[str, ...]
    players: list[PlayerState]
    turn: TurnState
    begun: bool
    dice: Literal["virtual", "real"]
    hints: bool
    tutor: float | None
    round: int
    rounds: int
    big_general: int | None
    rematch: str | None
    undo: int | None
    created: int
    options: list[OptionState]
    values: dict[str, list[Worth]]
    last: LastChange
    corrections: list[CorrectionState]
    fairness: Fairness | None
