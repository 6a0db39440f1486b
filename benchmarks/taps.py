"""How many taps a turn of Jamb takes on the page, for a player who follows the coach."""

from collections import Counter
from random import Random

from kockice import Coach, Game, load_rules
from kockice.game.moves import Keep, Throw
from kockice.game.turn import Turn
from kockice.rules.dice import FACES

GAMES = 20


def taps_in(turn: Turn, long_press: bool) -> int:
    """Each throw, announcement and write is one, and crossing out asks once more.

    Kept dice stay kept. A long press keeps all of a face, or lets it go if all of it is kept.
    """
    assert turn.write
    taps, before = (
        len(turn.throws) + bool(turn.announced) + 1 + (not turn.write.points),
        Counter[int](),
    )
    for dice, keep in zip(turn.throws, map(Counter, turn.keeps), strict=False):
        for face, lying in Counter(dice).items():
            by_press = 1 + (keep[face] if before[face] == lying else lying - keep[face])
            singly = abs(keep[face] - before[face])
            taps += min(singly, by_press) if long_press else singly
        before = keep
    return taps


def played(coach: Coach, game: Game, dice: Random) -> Game:
    while not game.finished:
        move = coach.advise(game)[0].move if game.dice else Keep(())
        game = game.play(move) if game.dice else game
        if isinstance(move, Keep):
            game = game.play(Throw(game.rules.thrown(move.dice, iter(dice.choices(FACES, k=6)))))
    return game


if __name__ == "__main__":
    rules = load_rules("jamb")
    games = [
        played(Coach(rules), Game.start(rules, ["Ana"]), Random(seed)) for seed in range(GAMES)
    ]
    turns = [turn for game in games for turn in game.turns]
    for label, long_press in (("with taps alone", False), ("with the long press", True)):
        print(
            f"{label}: {sum(taps_in(turn, long_press) for turn in turns) / len(turns):.2f} a turn"
        )
