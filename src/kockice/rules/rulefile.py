"""From the keys of a rule file, and the table's house rules, to Rules."""

from collections.abc import Iterable, Mapping
from itertools import pairwise, product
from typing import Any

from kockice.rules.agreement import HouseRules, understand
from kockice.rules.boxes import Box
from kockice.rules.boxfile import TAME, read_boxes
from kockice.rules.dice import FACES
from kockice.rules.errors import RulesError
from kockice.rules.house import ADDITIONS, BOX_VALUES, OFF, UNLESS_OFFERED, JokerRule, WildAces
from kockice.rules.kinds import Kind, read_columns
from kockice.rules.names import Name
from kockice.rules.offers import check_sense, offers_of
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.section import TomlTable
from kockice.rules.sums import SUMMED, Bonus, Difference, Joker, most_in_numbers
from kockice.rules.toml import write_toml

_SUMS_OF_DICE = tuple(range(SUMMED, SUMMED * FACES[-1] + 1))
_MOST_STEPS = 6


def make_rules(game: str, values: Mapping[str, Any], asked: HouseRules) -> Rules:
    file = TomlTable(values)
    own, offers = offers_of(file)
    file.allow(
        "name",
        "about",
        "note",
        "sheet",
        "rules",
        "bonus",
        "joker",
        "difference",
        "boxes",
        "column-names",
    )
    usual = read_boxes(file, own)
    bonus = _bonus(file, usual)
    agreed = own | understand(asked, offers, usual, bonus)
    usual = read_boxes(file, agreed)
    every_box = tuple(
        box if agreed.get(box.id, OFF) == OFF else box.with_house_value(int(agreed[box.id]))
        for box in usual
    )
    boxes = tuple(box for box in every_box if agreed.get(box.id) != OFF)
    own |= {box.id: str(box.house_value) for box in usual}
    usual_amounts = bonus.amounts if bonus else {}
    amounts = {rule: agreed.get(rule, t) for rule, t in usual_amounts.items() if rule not in own}
    own |= {rule: usual_amounts[rule] for rule in amounts}
    kinds = read_columns(agreed["columns"])
    names = _column_names(file, own["columns"]) if agreed["columns"] == own["columns"] else {}
    setting = UNLESS_OFFERED | {rule: agreed[rule] for rule in offers}
    if Kind.ANNOUNCED not in kinds:
        offers.pop("announce", None)
    rules = Rules(
        id=game,
        house_rules=tuple(
            (key, agreed[key]) for key in own if agreed.get(key, own[key]) != own[key]
        ),
        name=file.name("name") or Name.of(en=game),
        about=file.name("about", longest=200),
        note=file.name("note", longest=400),
        shared_sheet="sheet" in file and file.choice("sheet", ["own", "shared"]) == "shared",
        offered=tuple((rule, agreed[rule]) for rule in offers),
        answers=tuple(offers.values()),
        dice=int(setting["dice"]),
        counted=int(setting["counted"]),
        throws=int(setting["throws"]),
        last_throws=int(setting.get("last-throws", setting["throws"])),
        kinds=kinds,
        own_names=names,
        boxes=boxes,
        left_out=tuple(box for box in every_box if box not in boxes),
        bonus=bonus.agreed(amounts) if bonus else None,
        joker=_joker(file, every_box, agreed),
        difference=_difference(file, every_box, boxes),
        worth_more=_worth_more(file.section("boxes"), every_box, agreed),
        definition=write_toml(values),
    )
    check_sense(rules)
    for named, other in product(names, range(rules.columns)):
        if named != other and rules.column_names(named) & rules.column_names(other):
            raise file.section("column-names").mistake(str(named + 1), Phrase("file-same-column"))
    return rules


def _column_names(file: TomlTable, columns: str) -> dict[int, Name]:
    names = file.section("column-names")
    names.allow(*map(str, range(1, len(read_columns(columns)) + 1)))
    return {int(key) - 1: name for key in names.values if (name := names.name(key, longest=20))}


def _worth_more(
    listed: TomlTable, boxes: tuple[Box, ...], agreed: Mapping[str, str]
) -> tuple[tuple[Box, Box], ...]:
    fixed = {box.id: box for box in boxes if box.fixed_value}
    pairs = tuple(
        (box, fixed[key])
        for box in boxes
        for key in listed.section(box.id).section(TAME).choices("above", _others(fixed, box))
        if OFF not in (agreed.get(box.id), agreed.get(key))
    )
    return pairs if agreed.get("wild-aces", WildAces.OFF) == WildAces.OFF else ()


def _others(ids: Iterable[str], box: Box) -> list[str]:
    return [key for key in ids if key != box.id]


def _bonus(file: TomlTable, boxes: tuple[Box, ...]) -> Bonus | None:
    if "bonus" not in file:
        return None
    bonus, most = file.section("bonus"), most_in_numbers(boxes)
    bonus.allow(*(["steps"] if "steps" in bonus else ["at", "points"]))
    if not most:
        raise file.mistake("bonus", Phrase("file-bonus-needs-numbers"))
    if "steps" not in bonus:
        return Bonus(
            ((bonus.number("at", range(1, most + 1)), bonus.number("points", BOX_VALUES)),)
        )
    told = bonus.section("steps")
    if not (
        1 <= len(told.values) <= _MOST_STEPS and {*told.values} <= {*map(str, range(1, most + 1))}
    ):
        raise bonus.mistake("steps", Phrase("file-wants-steps", steps=_MOST_STEPS, most=most))
    steps = tuple(sorted((int(at), told.number(at, BOX_VALUES)) for at in told.values))
    if any(points >= more for (_, points), (_, more) in pairwise(steps)):
        raise bonus.mistake("steps", Phrase("file-steps-rise"))
    return Bonus(steps)


def _joker(file: TomlTable, boxes: tuple[Box, ...], agreed: Mapping[str, str]) -> Joker | None:
    if ("joker" in file) != ("joker" in agreed):
        raise file.mistake("joker", Phrase("file-joker-needs-both"))
    if "joker" not in file:
        return None
    joker = file.section("joker")
    joker.allow("box", "extra", "counts-in")
    own_boxes = {box.id: box for box in boxes if box.wants_five_alike}
    if not own_boxes:
        raise joker.mistake("box", Phrase("file-joker-needs-box"))
    box, extra = own_boxes[joker.choice("box", own_boxes)], joker.number("extra", ADDITIONS)
    named = joker.choices("counts-in", [other.id for other in boxes if other.fixed_value])
    counts_in = tuple(each for each in boxes if each.id in named and agreed.get(each.id) != OFF)
    is_off = agreed["joker"] == JokerRule.OFF or agreed.get(box.id) == OFF
    return None if is_off else Joker(box, extra, counts_in)


def _difference(
    file: TomlTable, boxes: tuple[Box, ...], kept: tuple[Box, ...]
) -> Difference | None:
    if "difference" not in file:
        return None
    if boxes[0].ways[0].counted != SUMMED:
        raise RulesError(Phrase("core-difference-counts-five"))
    told = file.section("difference")
    told.allow("of", "minus", "times")
    numbers = {box.id: box for box in boxes if box.face}
    sums = {box.id: box for box in boxes if box.values == _SUMS_OF_DICE}
    if len(sums) < 2 or ("times" in told and not numbers):
        raise file.mistake("difference", Phrase("file-difference-needs-boxes"))
    high = sums.pop(told.choice("of", sums))
    low = sums[told.choice("minus", sums)]
    difference = Difference(
        high, low, numbers[told.choice("times", numbers)] if "times" in told else None
    )
    if high not in kept and low not in kept:
        return None
    for box in difference.boxes:
        if box not in kept:
            raise RulesError(
                Phrase("core-difference-needs", box=box.name, high=high.name, low=low.name)
            )
    return difference
