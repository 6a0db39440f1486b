"""The turns in which the computer decided for a person. A record lists them, counted from 1."""

from kockice.game.game import Game

_TAG = "StandIn"


def stand_in_tags(game: Game) -> list[tuple[str, str]]:
    turns = [str(at) for at, turn in enumerate((*game.turns, game.turn), start=1) if turn.stand_in]
    return [(_TAG, " ".join(turns))] if turns else []


def stand_in_turns(game: Game) -> set[int]:
    """The numbers of those turns, counted from 0."""
    told = set(" ".join(game.tagged(_TAG)).split())
    return {turn for turn in range(len(game.turns) + 1) if str(turn + 1) in told}
