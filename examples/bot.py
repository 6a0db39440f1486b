"""A bot of your own. Try: kockice simulate jatzi --bot examples/bot.py:bot --games 200"""

from kockice import Game, Keep, Move, Write

GOOD_ENOUGH = 20


def bot(game: Game) -> Move:
    """Write anything rich. Else keep the commonest face, and at the end take the most points."""
    moves = game.legal_moves()
    writes = [move for move in moves if isinstance(move, Write)]
    richest = max(writes, key=lambda write: write.points or 0)
    face = max(game.dice, key=lambda face: (game.dice.count(face), face))
    keep = Keep((face,) * game.dice.count(face))
    if keep in moves and (richest.points or 0) < GOOD_ENOUGH:
        return keep
    return richest
