"""Recorded cases, example rule files, and games played at random."""

import csv
import random
from pathlib import Path

from kockice import Game
from kockice.rules.dice import HowThrown, all_hands

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
HANDS = all_hands(5)
PLAIN, SERVED = HowThrown(3, served=False), HowThrown(1, served=True)


def rows(name):
    with (CASES / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def random_step(game, rng):
    """The game one throw, keep or write later."""
    kept = game.turn.kept
    if not game.dice or kept is not None:
        kept = kept or ()
        return game.throw([*kept, *(rng.randint(1, 6) for _ in range(5 - len(kept)))])
    if game.how.throw < 3 and rng.random() < 0.7:
        return game.keep(rng.sample(game.dice, rng.randint(0, 4)))
    return game.write(rng.choice(game.options()).box)


def random_game(rules, players=("Ana", "Bojan"), seed=0):
    rng = random.Random(seed)
    game = Game.start(rules, players)
    while not game.finished:
        game = random_step(game, rng)
    return game
