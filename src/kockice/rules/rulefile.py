"""From the keys of a rule file, and the table's house rules, to Rules."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import Any

from kockice.rules.agreement import HouseRules, understand
from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, Sum
from kockice.rules.dice import COUNTED, FACES
from kockice.rules.figures import Figure, Number, Straight, figures
from kockice.rules.house import (
    BOX_VALUES,
    COUNTS,
    HOUSE_RULES,
    UNLESS_OFFERED,
    JokerRule,
    Lesser,
    WildAces,
)
from kockice.rules.kinds import Kind, read_columns
from kockice.rules.names import Name
from kockice.rules.offers import check_sense, offers_of
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Bonus, Difference, Joker, Rules
from kockice.rules.section import TomlTable
from kockice.rules.toml import write_toml

MOST_BOXES = 20
_BOX_ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
TAME = "without-wild-aces"
_SUMS_OF_DICE = tuple(range(COUNTED, COUNTED * FACES[-1] + 1))


def make_rules(game: str, values: Mapping[str, Any], asked: HouseRules) -> Rules:
    file = TomlTable(values)
    own, offers = offers_of(file)
    file.allow("name", "about", "note", "sheet", "rules", "bonus", "joker", "difference", "boxes")
    agreed = own | understand(asked, offers, _boxes(file, own))
    usual = _boxes(file, agreed)
    valued = {box.id: str(box.house_value) for box in usual if box.house_value}
    boxes = tuple(
        box.with_house_value(int(agreed[box.id])) if box.id in agreed and box.id in valued else box
        for box in usual
    )
    own, kinds = own | valued, read_columns(agreed["columns"])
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
        throws=int(setting["throws"]),
        last_throws=int(setting.get("last-throws", setting["throws"])),
        kinds=kinds,
        boxes=boxes,
        bonus=_bonus(file, boxes),
        joker=_joker(file, boxes, agreed),
        difference=_difference(file, boxes),
        worth_more=_worth_more(file.section("boxes"), boxes, agreed),
        definition=write_toml(values),
    )
    check_sense(rules)
    return rules


def _boxes(file: TomlTable, agreed: Mapping[str, str]) -> tuple[Box, ...]:
    listed = file.section("boxes")
    if not 1 <= len(listed.values) <= MOST_BOXES:
        raise file.mistake("boxes", Phrase("file-box-count", most=MOST_BOXES))
    setting = {**UNLESS_OFFERED, **agreed}
    known = figures(Lesser(setting["lesser"]), WildAces(setting["wild-aces"]))
    boxes: list[Box] = []
    for key in listed.values:
        _check_id(key, listed, known, file.section("rules"))
        box = _box(key, listed.section(key), known)
        for other in boxes:
            if _called(box) & _called(other):
                raise listed.mistake(key, Phrase("file-same-name", other=other.id))
            if box.face and box.face == other.face:
                raise listed.mistake(key, Phrase("file-same-face", other=other.id))
        boxes.append(box)
    return tuple(boxes)


def _check_id(key: str, listed: TomlTable, known: Mapping[str, Figure], rules: TomlTable) -> None:
    """A box with no figure, and an id much like another's, was meant to change that other."""
    if key not in known and "figure" not in listed.section(key):
        others = takewhile(lambda other: other != key, listed.values)
        if near := get_close_matches(key, list(others), n=1, cutoff=0.8):
            raise listed.mistake(key, Phrase("file-misspelled-box", meant=near[0]))
    # The first release let a box have these ids, and a file that doesn't use the rule still may.
    taken = [rule for rule in HOUSE_RULES if rule in rules or rule not in (*COUNTS, "announce")]
    if not _BOX_ID.fullmatch(key) or fold(key) in map(fold, taken):
        raise listed.mistake(key, Phrase("file-box-id"))


def _box(key: str, box: TomlTable, known: Mapping[str, Figure]) -> Box:
    figure = known[key if key in known and "figure" not in box else box.choice("figure", known)]
    name = box.name("name") or _usual_names().name(key) or Name.of(en=key)
    if isinstance(figure, Number):
        box.allow("name", "figure")
        return Box(key, name, figure, Sum.FIGURE)
    keys = ["name", "figure", "points", "plus", "served", "served-name", "on-throw"]
    box.allow(*keys, *[TAME] * isinstance(figure, Straight))
    points: int | Sum
    if isinstance(box.values.get("points"), str):
        points = Sum(box.choice("points", [way.value for way in Sum], "file-unknown-points"))
    else:
        points = box.number("points", BOX_VALUES)
    if isinstance(figure, Straight) and TAME in box:
        box.section(TAME).allow("points", "above")
        tame_points = box.section(TAME).number("points", BOX_VALUES)
        points = tame_points if figure.wild_aces is WildAces.OFF else points
    served = box.number("served", range(BOX_VALUES.stop)) if "served" in box else 0
    plus = box.number("plus", BOX_VALUES) if "plus" in box else 0
    if plus and isinstance(points, int):
        raise box.mistake("plus", Phrase("file-plus-needs-sum"))
    return Box(key, name, figure, points, served, box.name("served-name"), plus, _on_throws(box))


def _on_throws(box: TomlTable) -> tuple[tuple[int, int], ...]:
    throws = box.section("on-throw")
    throws.allow(*map(str, COUNTS["throws"]))
    return tuple((int(throw), throws.number(throw, BOX_VALUES)) for throw in throws.values)


@lru_cache(maxsize=1024)
def _called(box: Box) -> set[str]:
    return {fold(name) for name in (box.id, *box.name.spellings)} - {""}


def _worth_more(
    listed: TomlTable, boxes: tuple[Box, ...], agreed: Mapping[str, str]
) -> tuple[tuple[Box, Box], ...]:
    fixed = {box.id: box for box in boxes if box.fixed_value}
    pairs = tuple(
        (box, fixed[key])
        for box in boxes
        for key in listed.section(box.id).section(TAME).choices("above", _others(fixed, box))
    )
    return pairs if agreed.get("wild-aces", WildAces.OFF) == WildAces.OFF else ()


def _others(ids: Iterable[str], box: Box) -> list[str]:
    return [key for key in ids if key != box.id]


def _bonus(file: TomlTable, boxes: tuple[Box, ...]) -> Bonus | None:
    if "bonus" not in file:
        return None
    bonus = file.section("bonus")
    bonus.allow("at", "points")
    most = COUNTED * sum(box.face or 0 for box in boxes)
    if not most:
        raise file.mistake("bonus", Phrase("file-bonus-needs-numbers"))
    return Bonus(bonus.number("at", range(1, most + 1)), bonus.number("points", BOX_VALUES))


def _joker(file: TomlTable, boxes: tuple[Box, ...], agreed: Mapping[str, str]) -> Joker | None:
    if ("joker" in file) != ("joker" in agreed):
        raise file.mistake("joker", Phrase("file-joker-needs-both"))
    if "joker" not in file:
        return None
    joker = file.section("joker")
    joker.allow("box", "extra", "counts-in")
    own_boxes = {box.id: box for box in boxes if box.figure.id == "five-of-a-kind"}
    if not own_boxes:
        raise joker.mistake("box", Phrase("file-joker-needs-box"))
    box = own_boxes[joker.choice("box", own_boxes)]
    extra = joker.number("extra", range(BOX_VALUES.stop))
    named = joker.choices("counts-in", [other.id for other in boxes if other.fixed_value])
    counts_in = tuple(other for other in boxes if other.id in named)
    return None if agreed["joker"] == JokerRule.OFF else Joker(box, extra, counts_in)


def _difference(file: TomlTable, boxes: tuple[Box, ...]) -> Difference | None:
    if "difference" not in file:
        return None
    difference = file.section("difference")
    difference.allow("of", "minus", "times")
    numbers = {box.id: box for box in boxes if box.face}
    sums = {box.id: box for box in boxes if box.values == _SUMS_OF_DICE}
    if len(sums) < 2 or not numbers:
        raise file.mistake("difference", Phrase("file-difference-needs-boxes"))
    high = sums.pop(difference.choice("of", sums))
    low = sums[difference.choice("minus", sums)]
    return Difference(high, low, numbers[difference.choice("times", numbers)])


@cache
def _usual_names() -> TomlTable:
    return TomlTable(tomllib.loads((files(__package__) / "box-names.toml").read_text("utf-8")))
