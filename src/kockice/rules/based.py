"""A rule file that names a `base`: its keys are laid over those of a shipped game."""

from collections.abc import Mapping
from typing import Any

from kockice.rules.house import WildAces
from kockice.rules.offers import offers_of
from kockice.rules.rulefile import TAME
from kockice.rules.section import TomlTable

_NOT_INHERITED = ("name", "about", "note")


def laid_over(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = _overlaid({k: v for k, v in base.items() if k not in _NOT_INHERITED}, changes)
    if offers_of(TomlTable(merged))[0].get("wild-aces", WildAces.OFF) != WildAces.OFF:
        return merged
    tame = _tame_points(base, changes)
    return _overlaid(merged, {"boxes": tame}) if tame else merged


def _tame_points(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Without wild aces the base's `without-wild-aces` points would hide a straight's new ones."""
    boxes = TomlTable(changes).section("boxes").values if changes.get("boxes") else {}
    return {
        key: {TAME: False if isinstance(box["points"], str) else {"points": box["points"]}}
        for key, box in boxes.items()
        if TAME in base["boxes"].get(key, {})
        if isinstance(box, dict) and "points" in box and TAME not in box
    }


def _overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, and `false` takes a key away."""
    merged = dict(base)
    for key, change in changes.items():
        if change is False and key in merged:
            del merged[key]
        elif isinstance(change, dict) and isinstance(merged.get(key), dict):
            merged[key] = _overlaid(merged[key], change)
        else:
            merged[key] = change
    return merged
