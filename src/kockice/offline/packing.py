"""All the games' variants in one small file."""

from importlib.resources import files
from pathlib import Path

import numpy as np
from pydantic_core import to_json, to_jsonable_python

from kockice.offline.variants import variants_of
from kockice.rules.ruleset import Rules
from kockice.solver.cache import Cache, key_of

_ON_DISK = Cache("pads", most_bytes=8 << 20)


def packed_games(games: tuple[Rules, ...]) -> bytes:
    """Compiling takes seconds, so the file is kept for as long as the games and the code last."""
    package = Path(str(files("kockice")))
    code = sorted(path for ending in ("py", "ftl") for path in package.rglob(f"*.{ending}"))
    key = key_of(*map(Path.read_bytes, code), *((game.id, game.definition) for game in games))
    if (kept := _ON_DISK.load(key, np.uint8)) is not None:
        return kept.tobytes()
    packed = _packed(games)
    _ON_DISK.save(key, np.frombuffer(packed, np.uint8))
    return packed


def _packed(games: tuple[Rules, ...]) -> bytes:
    """Variants are much alike, so each part stands once, and others name it by its place."""
    places: dict[object, int] = {}
    parts: list[object] = []

    def place_of(part: object) -> int:
        key: object = type(part), part
        if isinstance(part, dict):
            part = {name: place_of(value) for name, value in part.items()}
            key = dict, *part.items()
        elif isinstance(part, list):
            part = list(map(place_of, part))
            key = list, *part
        if places.setdefault(key, len(parts)) == len(parts):
            parts.append(part)
        return places[key]

    place_of([_variants(game) for game in games])
    return to_json(parts)


def _variants(game: Rules) -> list[object]:
    return [{"id": key_of(to_json(each)), **to_jsonable_python(each)} for each in variants_of(game)]
