"""Finding rules: among the shipped games, in a rule file, or as they were stored."""

import os
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from kockice.rules.agreement import HouseRules, as_text
from kockice.rules.based import laid_over
from kockice.rules.errors import KockiceError, RulesError
from kockice.rules.names import ENGLISH, pick
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.phrase import Phrase
from kockice.rules.rulefile import make_rules
from kockice.rules.ruleset import Rules
from kockice.rules.section import TomlTable
from kockice.rules.text import printable, read_file
from kockice.rules.toml import LARGEST_RULE_FILE, read_toml

SHIPPED = ("general", "jahta", "jatzi", "jahtzee", "jamb", "maxi-yatzy")
READY_MADE = {
    **dict.fromkeys(("jamb-12", "jamb-block", "jamb-croatian"), "jamb"),
    **{"yatzy": "jatzi", "yacht": "jahta", "kniffel": "jahtzee", "generala": "general"},
}
"""Other houses' sheets, each with the game that it is based on."""
ALL_SHIPPED = (*SHIPPED, *READY_MADE)
_LONGEST_ID = 40
_REWORDED = {
    "388e486e2332ba17": "general",
    "c8ef9f6daeab2726": "jahta",
    "90f1e183434743f4": "jahtzee",
}
"""Shipped games as the first release stored them, by digest. Only their wording has changed."""


def load_rules(game: str | os.PathLike[str], house_rules: HouseRules | None = None) -> Rules:
    """A shipped game by its id or name, or a rule file by its path, with these house rules."""
    if isinstance(game, str) and not _is_path(game):
        return shipped_rules(game, house_rules)
    path = Path(game)
    saved = read_file(path, LARGEST_RULE_FILE)
    try:
        rules = make_rules(_game_id(path.stem), _with_base(read_toml(saved)), {})
    except KockiceError as error:
        raise RulesError(Phrase("core-in-file", path=str(path), cause=error.phrase)) from None
    return agree(rules, house_rules or {})


def shipped_rules(game: str, house_rules: HouseRules | None = None) -> Rules:
    """A shipped game's rules. No path is opened, so the name may come from anybody."""
    if game not in ALL_SHIPPED:
        names = {key: names_of_game(_shipped(key)) for key in ALL_SHIPPED}
        game = pick(game, names, "core-unknown-game", RulesError)
    return agree(_shipped(game), house_rules or {})


def names_of_game(rules: Rules) -> tuple[str, ...]:
    return *rules.name.spellings, *OTHER_NAMES["games"].get(rules.id, ())


def restore_rules(game: str, definition: str, house_rules: HouseRules) -> Rules:
    """The rules that had this id, definition and house rules. Opens no path either."""
    asked = tuple((key, as_text(value)) for key, value in house_rules.items())
    return _restore(_game_id(game), definition, asked)


def agree(rules: Rules, house_rules: HouseRules) -> Rules:
    """The same game with these house rules on top of those already agreed."""
    if not house_rules:
        return rules
    return restore_rules(rules.id, rules.definition, {**dict(rules.house_rules), **house_rules})


def is_shipped(rules: Rules) -> bool:
    return rules.id in ALL_SHIPPED and rules.definition == _shipped(rules.id).definition


@lru_cache(maxsize=256)
def _restore(game: str, definition: str, asked: tuple[tuple[str, str], ...]) -> Rules:
    values, digest = read_toml(definition), sha256(definition.encode(errors="replace")).hexdigest()
    if game in ALL_SHIPPED:
        today = read_toml(_shipped(game).definition)
        if _REWORDED.get(digest[:16]) == game or _lacks_only_languages(values, today):
            values = today
    return make_rules(game, _with_base(values), dict(asked))


def _lacks_only_languages(stored: object, today: object) -> bool:
    """A game that was stored before a language came is still the shipped one."""
    if not (isinstance(stored, dict) and isinstance(today, dict)):
        return stored == today
    if ENGLISH in today:
        return ENGLISH in stored and stored.items() <= today.items()
    same_keys = list(stored) == list(today)
    return same_keys and all(map(_lacks_only_languages, stored.values(), today.values()))


@cache
def _shipped(game: str) -> Rules:
    file = files(__package__) / "games" / f"{game}.toml"
    return make_rules(game, _with_base(read_toml(file.read_bytes())), {})


def _is_path(game: str) -> bool:
    if game.lower() in ALL_SHIPPED:
        return False
    # Unlike Path.exists, os.path.exists takes any text, however long.
    return bool(set(game) & set("./\\")) or os.path.exists(game)  # noqa: PTH110


def _game_id(name: str) -> str:
    return " ".join(printable(name)[:_LONGEST_ID].split()) or "rules"


def _with_base(values: dict[str, Any]) -> dict[str, Any]:
    """A file that names a base is that game with the file's keys laid over it."""
    if "base" not in values:
        return values
    base = read_toml(_shipped(TomlTable(values).choice("base", ALL_SHIPPED)).definition)
    return laid_over(base, {key: value for key, value in values.items() if key != "base"})
