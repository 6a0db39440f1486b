"""The lines above a record's tags. Only one that looks like no turn is passed over as a title."""

import re
from difflib import get_close_matches

from kockice.game.game import Game
from kockice.game.turnline import CROSSED_OUT, EXTRA_NAMES, TOTAL_NAMES
from kockice.rules.alphabets import fold
from kockice.rules.boxes import boxes_by_name
from kockice.rules.dice import in_digits

_LONGEST_NAME_IN_WORDS = 4


def looks_like_a_turn(game: Game, line: str) -> bool:
    """Has the line two of a player, a throw, and a box with its points? Typos are allowed."""
    text = in_digits(line[:200]).partition("#")[0]
    words = [fold(word) for word in re.findall(r"[^\W\d]+|\d+", text)]
    players = [fold(name.split()[0]) for name in game.players]
    player = bool(words and get_close_matches(words[0], players, cutoff=0.6))
    throw = re.search(rf"(?<![\d.])(?:[1-6][ ,-]?){{{game.rules.dice}}}(?![\d.]\d)", text)
    scored = re.search(rf"\d|\s{CROSSED_OUT}$", text)
    if player and (throw or _is_only_an_entry(game, text)):
        return True
    return bool(scored and (player or throw or ":" in text) and _has_box(game, words[1:], text))


def _is_only_an_entry(game: Game, text: str) -> bool:
    """A colon, a box, and after it nothing but points."""
    entry = re.sub(
        rf"(\s({CROSSED_OUT}|[\d\s+-]+))?[\s.,;!]*$", "", text.partition(":")[2], count=1
    )
    return fold(entry.partition("/")[0]) in {*boxes_by_name(game.rules.boxes), *TOTAL_NAMES}


def _has_box(game: Game, words: list[str], text: str) -> bool:
    """A box named like a game, as in "Friday: Jatzi 3", needs points that it can hold."""
    boxes = boxes_by_name(game.rules.boxes)
    numbers = set(map(int, re.findall(r"\d+", text))) or {0}
    names = [
        name for name, box in boxes.items() if not box.wants_five_alike or numbers & set(box.values)
    ]
    runs = {
        "".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_NAME_IN_WORDS + 1)
    }
    letters = "".join(filter(str.isalpha, words))[:40]
    return bool(runs & {*names, *EXTRA_NAMES} or get_close_matches(letters, names, cutoff=0.8))
