"""The opponents' choice of a move. They know the dice on the table and nothing of those to come."""

from math import exp
from random import Random

from kockice.coach.advice.advice import advise
from kockice.coach.advice.moves import WeighedMove, ranked_moves
from kockice.coach.opponents.levels import CLOSE_CALL, LEVELS, Level, is_plausible
from kockice.game.game import Game
from kockice.game.moves import Keep, Move, Write
from kockice.game.position import Position


def choose(level: str, game: Game, rng: Random) -> Move:
    """An opponent's move, in a game with dice on the table."""
    style, position = LEVELS[level], game.position
    moves = advise(position).moves if style.to_win else ranked_moves(position)
    if not style.temperature:
        return moves[0].move
    tempting = tempting_moves(style, position, moves)
    weights = [exp(-move.loss / style.temperature) for move in tempting]
    return rng.choices(tempting, weights)[0].move


def tempting_moves(level: Level, position: Position, moves: list[WeighedMove]) -> list[WeighedMove]:
    """The best of these ranked moves, and those that a person might prefer to it."""
    best, *others = moves
    last_throw = not (position.keeps() or position.must_announce)
    most_loss = level.most_loss if last_throw else min(level.most_loss, CLOSE_CALL * moves[-1].loss)
    may_cross_out = last_throw and _crosses_out(best.move)

    def tempts(move: Move) -> bool:
        if isinstance(move, Keep):
            return is_plausible(position.dice, move.dice)
        return may_cross_out or not _crosses_out(move)

    return [best, *(each for each in others if each.loss <= most_loss and tempts(each.move))]


def _crosses_out(move: Move) -> bool:
    return isinstance(move, Write) and not move.points
