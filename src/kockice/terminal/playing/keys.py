"""Two letters for each box, taken from its name: fh for Full house, si for Sixes."""

from collections.abc import Iterator, Mapping
from itertools import product
from string import ascii_lowercase

from kockice.rules.alphabets import fold
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words


def box_keys(rules: Rules, words: Words) -> dict[str, str]:
    """Each box's key, by its id. None is another box's key or name, in either script.

    Nor does it begin another's one-word name: who types ke may mean Kečevi or Kenta.
    """
    keys: dict[str, str] = {}
    for box in rules.boxes:
        others = [other for other in rules.boxes if other is not box]
        names = [name for other in others for name in (other.id, *other.name.spellings)]
        shown = [words.say(other.name) for other in others]
        beginnings = [name[:2] for name in shown if " " not in name]
        taken = {fold(name) for name in (*names, *beginnings, *keys.values())}
        keys[box.id] = next(key for key in _ideas(words.say(box.name)) if fold(key) not in taken)
    return keys


def place_key(rules: Rules, box: str, keys: Mapping[str, str]) -> str:
    """A place's key, with the column's number where there are several: fh2."""
    place = rules.places[box]
    return keys[place.box.id] + (str(place.column + 1) if rules.columns > 1 else "")


def _ideas(name: str) -> Iterator[str]:
    """The first and last words' initials, the first letter with a later one, or any two."""
    parts = ["".join(filter(_is_typable, part)) for part in name.lower().split()]
    if parts := [part for part in parts if part]:
        first, *later = list("".join(parts))
        initial = [parts[-1][0]] if len(parts) > 1 else []
        yield from (first + letter for letter in (*initial, *later))
    yield from map("".join, product(ascii_lowercase, repeat=2))


def _is_typable(letter: str) -> bool:
    return fold(letter).isascii() and fold(letter).isalpha()
