"""A house's own sheet as a *code*: a short text that holds all its rules, and fits in a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from hashlib import sha256
from typing import Any

from kockice.rules.errors import RulesError
from kockice.rules.loading import restore_rules
from kockice.rules.names import ENGLISH
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.toml import LARGEST_RULE_FILE, read_toml, write_toml

MARK = "~"
"""A code begins with this. An own sheet's id is its name, this, and a digest of its rules."""
_TEXTS = "name", "about", "note", "column-names", "served-name"
_USUAL = b"""\
sheet = 'shared' 'free', 'double', 'triple', 'served', 'called', 'outward', 'inward', 'maximum', \
joker = { box = 'five-of-a-kind', extra = 100, counts-in = ['full-house', 'small-straight', \
wild-aces = 'any', big-general = 'wins', joker = 'forced', announce = 'first-throw' needs = \
'four-in-a-row' 'five-in-a-row' faces = ['12345', '23456'] steps = { \
served-name = { en = 'Served straight', sr = 'Ru\xc4\x8dna kenta' }, \
on-throw = { 2 = 10 }, served = 20
name = 'Jamb'
rules = { lesser = ['kinds', 'all'], served = 'all-five', dice = [6], throws = [3], \
last-throws = [5], columns = ['down', 'free', 'up', 'announced'] }
bonus = { at = 60, points = 30 }
difference = { of = 'max', minus = 'min', times = 'ones' }
boxes.ones = {}
boxes.twos = {}
boxes.threes = {}
boxes.fours = {}
boxes.fives = {}
boxes.sixes = {}
boxes.max = { figure = 'anything', points = 'all-dice' }
boxes.min = { figure = 'anything', points = 'lowest-dice' }
boxes.chance boxes.large-straight boxes.small-straight boxes.pair boxes.two-pairs
boxes.three-of-a-kind = { points = 'figure', plus = 20 }
boxes.straight = { ways = [{ figure = 'one-to-five', points = 35 }, { figure = 'two-to-six', \
boxes.full-house = { points = 'figure', plus = 30 }
boxes.four-of-a-kind = { points = 'figure', plus = 40 }
boxes.five-of-a-kind = { name = { en = 'Jamb', sr = 'Jamb' }, points = 'figure', plus = 50 }"""
"""Zlib's dictionary. Links that were sent depend on every byte, so it never changes."""


def own_sheet(rule_file: str, name: str = "Kockice") -> Rules:
    """A rule file's rules, with an id that is the same wherever they travel.

    `name` is for a file that has none.
    """
    rules = restore_rules(name, rule_file, {})
    if "name" not in (values := read_toml(rules.definition)):
        rules = restore_rules(name, write_toml({"name": rules.id, **values}), {})
    game = f"{rules.name.said_in(ENGLISH)[:32]} {MARK}{digest_of_sheet(rules.definition)[:6]}"
    return restore_rules(game, rules.definition, {})


@lru_cache(maxsize=256)
def digest_of_sheet(definition: str) -> str:
    """Of all but the texts, so that a sheet's games still compare after anything is renamed."""

    def wordless(table: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in table.items() if key not in _TEXTS}

    values = wordless(read_toml(definition))
    values["boxes"] = {key: wordless(box) for key, box in values["boxes"].items()}
    return sha256(write_toml(values).encode()).hexdigest()[:16]


def is_own(game_id: str) -> bool:
    return f" {MARK}" in game_id


def reference_to(rules: Rules) -> str:
    """What a request names these rules' game by: an own sheet's code, and else the id."""
    return code_of(rules.definition) if is_own(rules.id) else rules.id


@lru_cache(maxsize=256)
def code_of(definition: str) -> str:
    packer = zlib.compressobj(9, zdict=_USUAL)
    packed = packer.compress(definition.encode()) + packer.flush()
    return MARK + urlsafe_b64encode(packed).decode().rstrip("=")


def read_code(code: str) -> Rules:
    """Zlib's checksum tells a code that was cut or altered."""
    unpacker = zlib.decompressobj(zdict=_USUAL)
    try:
        packed = urlsafe_b64decode(code.removeprefix(MARK) + "==")
        definition = unpacker.decompress(packed, LARGEST_RULE_FILE).decode()
    except (ValueError, zlib.error):
        definition = ""
    if not (definition and unpacker.eof):
        raise RulesError(Phrase("core-not-a-code"))
    return own_sheet(definition)
