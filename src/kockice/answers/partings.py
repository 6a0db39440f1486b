"""Where games with the same dice parted, as plain data."""

from collections import defaultdict
from collections.abc import Mapping

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.game.described import describe
from kockice.game.game import Game
from kockice.game.turn import Turn
from kockice.words.catalogue import Words


class WayJson(TypedDict):
    names: list[str]
    keeps: list[list[int]]
    dice: list[int]
    write: str


class PartingJson(TypedDict):
    round: int
    dice: list[int]
    ways: list[WayJson]


def partings_json(games: Mapping[str, Game], words: Words) -> list[PartingJson]:
    return [
        {
            "round": number,
            "dice": list(next(iter(ways)).throws[0]),
            "ways": [
                {
                    "names": names,
                    "keeps": list(map(list, turn.keeps)),
                    "dice": list(turn.dice),
                    "write": words.say(describe(turn.write, games[names[0]].rules)),
                }
                for turn, names in ways.items()
                if turn.write
            ],
        }
        for number, ways in _partings(games).items()
    ]


def _partings(games: Mapping[str, Game]) -> dict[int, dict[Turn, list[str]]]:
    """The rounds in which the players did not all do the same: each turn played, and by whom."""
    rounds = defaultdict[int, dict[Turn, list[str]]](dict)
    for name, game in games.items():
        for number, turn in enumerate(game.turns, start=1):
            rounds[number].setdefault(turn, []).append(name)
    return {number: ways for number, ways in sorted(rounds.items()) if len(ways) > 1}
