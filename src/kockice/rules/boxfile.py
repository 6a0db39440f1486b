"""From the [boxes] of a rule file to boxes."""

import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, Sum, Way
from kockice.rules.figures import NAMED, NUMBERS, Faces, Figure, Figures, Number, dice_in
from kockice.rules.house import (
    ADDITIONS,
    BOX_VALUES,
    COUNTS,
    HOUSE_RULES,
    UNLESS_OFFERED,
    Lesser,
    WildAces,
)
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.section import TomlTable

MOST_BOXES, MOST_NEEDED, MOST_WAYS = 20, 3, 6
TAME = "without-wild-aces"
OF_A_WAY = ("figure", "points", "plus")
_MOST_SETS = 12
_BOX_ID = re.compile(r"[a-z][a-z0-9-]{0,39}")


def read_boxes(file: TomlTable, agreed: Mapping[str, str]) -> tuple[Box, ...]:
    listed = file.section("boxes")
    if not 1 <= len(listed.values) <= MOST_BOXES:
        raise file.mistake("boxes", Phrase("file-box-count", most=MOST_BOXES))
    setting = {**UNLESS_OFFERED, **agreed}
    figures = Figures(
        Lesser(setting["lesser"]), WildAces(setting["wild-aces"]), int(setting["counted"])
    )
    boxes: list[Box] = []
    for key in listed.values:
        _check_id(key, listed, file.section("rules"))
        box = _box(key, listed, figures)
        for other in boxes:
            if _called(box) & _called(other):
                is_renamed = "name" in listed.section(other.id) and "name" not in listed.section(
                    key
                )
                blamed, first = (other.id, key) if is_renamed else (key, other.id)
                raise listed.mistake(blamed, Phrase("file-same-name", other=first))
            if box.face and box.face == other.face:
                raise listed.mistake(key, Phrase("file-same-face", other=other.id))
        boxes.append(box)
    _check_needs({box.id: box.needs for box in boxes if box.needs}, listed)
    return tuple(boxes)


@cache
def usual_names() -> TomlTable:
    return TomlTable(tomllib.loads((files(__package__) / "box-names.toml").read_text("utf-8")))


def _check_id(key: str, listed: TomlTable, rules: TomlTable) -> None:
    """A box with no figure, and an id much like another's, was meant to change that other."""
    if key not in NAMED and not {"figure", "ways"} & {*listed.section(key).values}:
        others = takewhile(lambda other: other != key, listed.values)
        if near := get_close_matches(key, list(others), n=1, cutoff=0.8):
            raise listed.mistake(key, Phrase("file-misspelled-box", meant=near[0]))
    # The first release let a box have these ids, and a file that doesn't use the rule still may.
    later = (*COUNTS, "announce", "saved-throws")
    taken = [rule for rule in HOUSE_RULES if rule in rules or rule not in later]
    if not _BOX_ID.fullmatch(key) or fold(key) in map(fold, taken):
        raise listed.mistake(key, Phrase("file-box-id"))


def _box(key: str, listed: TomlTable, figures: Figures) -> Box:
    box = listed.section(key)
    name = box.name("name") or usual_names().name(key) or Name.of(en=key)
    keys = "name", "served", "served-name", "on-throw", "needs"
    if "ways" in box:
        box.allow(*keys, "ways")
        ways = tuple(_one_of_several(way, figures) for way in box.sections("ways", MOST_WAYS))
    elif isinstance(figure := _figure(box, figures, key), Number):
        box.allow("name", "figure")
        return Box(key, name, (Way(figure, Sum.FIGURE, counted=figures.counted),))
    else:
        box.allow(*keys, *OF_A_WAY, *[TAME] * isinstance(figure, Faces))
        ways = (_way(box, figure, figures.counted),)
    served = box.number("served", ADDITIONS) if "served" in box else 0
    needs = box.choice("needs", listed.values) if "needs" in box else None
    return Box(key, name, ways, served, box.name("served-name"), _on_throws(box), needs)


def _one_of_several(way: TomlTable, figures: Figures) -> Way:
    way.allow(*OF_A_WAY)
    made = _way(way, _figure(way, figures), figures.counted)
    if made.figure.id in NUMBERS or made.points is Sum.LOWEST_DICE:
        raise way.mistake(
            "points" if made.figure.id not in NUMBERS else "figure", Phrase("file-only-way")
        )
    return made


def _way(way: TomlTable, figure: Figure, counted: int) -> Way:
    if (dice := dice_in(figure)) > counted:
        raise way.mistake("figure", Phrase("file-too-many-dice", dice=dice, counted=counted))
    points: int | Sum
    if isinstance(way.values.get("points"), str):
        points = Sum(way.choice("points", [each.value for each in Sum], "file-unknown-points"))
    else:
        points = way.number("points", BOX_VALUES)
    if isinstance(figure, Faces) and TAME in way:
        way.section(TAME).allow("points", "above")
        tame_points = way.section(TAME).number("points", BOX_VALUES)
        points = tame_points if figure.wild_aces is WildAces.OFF else points
    plus = way.number("plus", ADDITIONS) if "plus" in way else None
    if plus and isinstance(points, int):
        raise way.mistake("plus", Phrase("file-plus-needs-sum"))
    return Way(figure, points, plus, counted)


def _figure(way: TomlTable, figures: Figures, box_id: str = "") -> Figure:
    if not isinstance(way.values.get("figure"), dict):
        is_unsaid = box_id in NAMED and "figure" not in way
        return figures.named(box_id if is_unsaid else way.choice("figure", NAMED))
    told = way.section("figure")
    told.allow("alike", "faces")
    match told.values:
        case {"alike": [*sizes], **others} if sizes and not others:
            if all(type(size) is int and size > 1 for size in sizes):
                return figures.alike(sizes)
        case {"faces": [*sets], **others} if 1 <= len(sets) <= _MOST_SETS and not others:
            hands = [re.sub("[ ,-]", "", str(each)) for each in sets]
            if all(re.fullmatch("[1-6]+", hand) for hand in hands):
                return figures.faces(tuple(map(int, hand)) for hand in hands)
    raise way.mistake("figure", Phrase("file-wants-figure", most=_MOST_SETS))


def _on_throws(box: TomlTable) -> tuple[tuple[int, int], ...]:
    throws = box.section("on-throw")
    throws.allow(*map(str, COUNTS["throws"]))
    return tuple((int(throw), throws.number(throw, BOX_VALUES)) for throw in throws.values)


def _check_needs(needs: dict[str, str], listed: TomlTable) -> None:
    """Each box that is needed doubles the positions to solve."""
    needed: set[str] = set()
    for key, other in needs.items():
        needed.add(other)
        if len(needed) > MOST_NEEDED:
            raise listed.section(key).mistake("needs", Phrase("file-many-needed", most=MOST_NEEDED))
        for _ in needs:
            if other == key:
                raise listed.section(key).mistake("needs", Phrase("file-needs-itself"))
            other = needs.get(other, "")


@lru_cache(maxsize=1024)
def _called(box: Box) -> set[str]:
    return {fold(name) for name in (box.id, *box.name.spellings)} - {""}
