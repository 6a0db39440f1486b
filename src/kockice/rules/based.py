"""A rule file that names a `base`: its keys are laid over those of a shipped game."""

from collections.abc import Mapping
from typing import Any

from kockice.rules.boxfile import OF_A_WAY, TAME
from kockice.rules.house import WildAces
from kockice.rules.offers import offers_of
from kockice.rules.section import TomlTable

_NOT_INHERITED = ("name", "about", "note")
_IN_PLACE_OF = {
    "figure": ("ways",),
    "ways": (*OF_A_WAY, TAME),
    "steps": ("at", "points"),
    "at": ("steps",),
}
"""The base's keys that go with a key of the file's, for they say the same in other words. Nor
is such a key merged."""


def laid_over(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = _overlaid({k: v for k, v in base.items() if k not in _NOT_INHERITED}, changes)
    if merged.get("boxes"):
        merged["boxes"] = _in_order(TomlTable(merged).section("boxes"))
    if offers_of(TomlTable(merged))[0].get("wild-aces", WildAces.OFF) != WildAces.OFF:
        return merged
    tame = _tame_points(base, changes)
    return _overlaid(merged, {"boxes": tame}) if tame else merged


def _in_order(boxes: TomlTable) -> dict[str, Any]:
    """Each box that names another as `before` moves there."""
    order, unplaced = list(boxes.values), {key: boxes.section(key) for key in boxes.values}
    for key, box in unplaced.items():
        if "before" in box:
            order.remove(key)
            order.insert(order.index(box.choice("before", order)), key)
    return {key: {k: v for k, v in unplaced[key].values.items() if k != "before"} for key in order}


def _tame_points(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Without wild aces the base's `without-wild-aces` points would hide a straight's new ones."""
    boxes = TomlTable(changes).section("boxes").values if changes.get("boxes") else {}
    return {
        key: {TAME: False if isinstance(box["points"], str) else {"points": box["points"]}}
        for key, box in boxes.items()
        if TAME in base["boxes"].get(key, {})
        if isinstance(box, dict) and "points" in box and TAME not in box
    }


def _overlaid(
    base: Mapping[str, Any], changes: Mapping[str, Any], are_ids: bool = False
) -> dict[str, Any]:
    """Tables merge key by key, and `false` takes a key away."""
    replaced = {
        old for key in changes if changes[key] and not are_ids for old in _IN_PLACE_OF.get(key, ())
    }
    merged = {key: value for key, value in base.items() if key not in replaced}
    for key, change in changes.items():
        if change is False and key in base:
            merged.pop(key, None)
        elif (
            isinstance(change, dict)
            and isinstance(merged.get(key), dict)
            and (are_ids or key not in _IN_PLACE_OF)
        ):
            merged[key] = _overlaid(merged[key], change, are_ids=key == "boxes")
        else:
            merged[key] = change
    return merged
