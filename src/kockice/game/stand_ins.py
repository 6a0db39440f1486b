"""The turns in which the computer decided for a person. A record lists them, counted from 1."""

from collections.abc import Collection

from kockice.game.game import Game

_TAG = "StandIn"


def stand_in_tags(turns: Collection[int]) -> list[tuple[str, str]]:
    return [(_TAG, " ".join(str(turn + 1) for turn in sorted(turns)))] if turns else []


def stand_in_turns(game: Game) -> set[int]:
    """Counted from 0."""
    told = set(" ".join(game.tagged(_TAG)).split())
    return {turn for turn in range(len(game.turns) + 1) if str(turn + 1) in told}
