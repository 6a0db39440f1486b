"""A sheet with its sums, and what dice would bring on it, as plain data."""

from functools import lru_cache

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.game.column import Column
from kockice.game.moves import Write
from kockice.game.position import Position, option_of
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown
from kockice.rules.kinds import Kind
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.reasons import served_name
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words


class ScoreJson(TypedDict):
    points: int
    extra: int


class WriteJson(ScoreJson):
    box: str


class OptionJson(WriteJson):
    why: str
    served: str | None


class ColumnJson(TypedDict):
    upper: int
    bonus: int
    extra: int
    earns_extra: bool
    total: int
    missing: int
    reachable: bool
    rising: bool
    """The bonus, or a higher step of it, can still be earned."""
    ahead: int
    difference: int | None
    figures: int


class SheetJson(TypedDict):
    boxes: dict[str, int]
    bonus: int
    total: int
    columns: list[ColumnJson]
    early: list[str]
    """The open boxes whose column's order has not come to them."""


def write_json(write: Write) -> WriteJson:
    points, extra = write.score
    return {"box": write.box, "points": points, "extra": extra}


def options_json(position: Position, words: Words) -> list[OptionJson]:
    rules, dice, how = position.rules, position.dice, position.how
    return [
        _option(rules, write, dice, how, position.sheet.is_locked(write.box), words)
        for write in position.writes()
    ]


@lru_cache(maxsize=16_384)
def _option(
    rules: Rules, write: Write, dice: Hand, how: HowThrown, is_locked: bool, words: Words
) -> OptionJson:
    box, option = rules.places[write.box].box, option_of(rules, write, dice, how, is_locked)
    paid = how.served and box.served_bonus and box.served_bonus < option.points
    served = _said(served_name(box), words) if paid else None
    return {**write_json(write), "why": _said(option.why, words), "served": served}


@lru_cache(maxsize=4096)
def _said(phrase: Phrase | Name, words: Words) -> str:
    return words.say(phrase)


def sheet_json(sheet: Sheet) -> SheetJson:
    columns = list(map(column_json, sheet.columns))
    in_reach = set(sheet.in_reach)
    early = [
        each.id
        for each in sheet.open_places
        if each not in in_reach and each.kind is not Kind.CALLED
    ]
    return {
        "boxes": sheet.boxes,
        "bonus": sheet.bonus,
        "total": sheet.total,
        "columns": columns,
        "early": early,
    }


def column_json(column: Column) -> ColumnJson:
    upper, bonus = column.upper_sum, column.rules.bonus
    return {
        "upper": upper,
        "bonus": column.bonus,
        "extra": column.extra,
        "earns_extra": column.earns_extra,
        "total": column.total,
        "missing": max(bonus.next_at(upper) - upper, 0) if bonus else 0,
        "reachable": column.most_bonus > 0,
        "rising": column.plays_for_bonus,
        "ahead": column.ahead,
        "difference": column.difference,
        "figures": column.figures_sum,
    }
