"""Whose win a game is, wherever wins are added up."""

from kockice.game.game import Game
from kockice.game.stand_ins import stand_in_turns


def stood_in(game: Game) -> set[int]:
    """The seats for which the computer decided in some turn."""
    turns = (*game.turns, game.turn)
    return {turns[at].seat for at in stand_in_turns(game)}


def is_undecided(game: Game) -> bool:
    """A game is nobody's win if it was ended early, or a stand-in finished it for somebody."""
    last_turns = {turn.seat: at for at, turn in enumerate((*game.turns, game.turn)) if turn.events}
    return game.ended or not stand_in_turns(game).isdisjoint(last_turns.values())


def wins_of(game: Game) -> list[float]:
    """Each seat's share of the win. A tie splits it, and a player alone has beaten nobody."""
    if not game.finished or len(game.players) == 1 or is_undecided(game):
        return [0.0] * len(game.players)
    ranks, helped = game.ranks, stood_in(game)
    return [(rank == 1 and seat not in helped) / ranks.count(1) for seat, rank in enumerate(ranks)]
