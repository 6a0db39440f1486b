"""The opponents' choice of a move. They know the dice on the table and nothing of those to come."""

from math import exp
from random import Random

from kockice.coach.advice import advise
from kockice.coach.levels import CLOSE_CALL, LEVELS, Level, is_plausible
from kockice.coach.moves import Action, Move, ranked_moves
from kockice.coach.position import Position
from kockice.game.game import Game
from kockice.game.turn import Keep, Write
from kockice.rules.dice import THROWS


def choose(level: str, game: Game, rng: Random) -> Action:
    """For a game with dice on the table."""
    style, position = LEVELS[level], Position.of(game)
    moves = advise(position).moves if style.to_win else ranked_moves(position)
    if not style.temperature:
        return moves[0].action
    tempting = tempting_moves(style, position, moves)
    weights = [exp(-move.loss / style.temperature) for move in tempting]
    return rng.choices(tempting, weights)[0].action


def tempting_moves(level: Level, position: Position, moves: list[Move]) -> list[Move]:
    """The best of these ranked moves, and those that a person might prefer to it."""
    best, *others = moves
    last_throw = position.throw == THROWS
    most_loss = level.most_loss if last_throw else min(level.most_loss, CLOSE_CALL * moves[-1].loss)
    may_cross_out = last_throw and _crosses_out(best.action)

    def tempts(action: Action) -> bool:
        if isinstance(action, Keep):
            return is_plausible(position.dice, action.dice)
        return may_cross_out or not _crosses_out(action)

    return [best, *(move for move in others if move.loss <= most_loss and tempts(move.action))]


def _crosses_out(action: Action) -> bool:
    return isinstance(action, Write) and not action.points
