"""Recorded cases, example rule files, and games played at random."""

import csv
import random
from pathlib import Path

from kockice import Game
from kockice.coach.opponents import simulation
from kockice.game.sheet import Sheet
from kockice.rules.dice import HowThrown, all_hands
from kockice.rules.loading import restore_rules

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
ALL_KINDS = "down,free,up,announced,called,served,outward,inward,maximum,last,double,triple"
SMALL_JAMB = restore_rules(
    "small",
    """
    rules = { last-throws = 4, served = "all-dice" }
    bonus = { at = 3, points = 9 }
    difference = { of = "max", minus = "min", times = "ones" }
    boxes.ones = {}
    boxes.max = { figure = "anything", points = "all-dice" }
    boxes.min = { figure = "anything", points = "lowest-dice" }
    """,
    {},
)
HANDS = all_hands(5)
PLAIN, SERVED = HowThrown(3, served=False), HowThrown(1, served=True)


def rows(name):
    with (CASES / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def random_step(game, rng):
    """The game one throw or move later."""
    kept, dice = game.turn.kept, game.rules.dice
    if not game.dice or kept is not None:
        kept = kept or ()
        return game.throw([*kept, *(rng.randint(1, 6) for _ in range(dice - len(kept)))])
    position = game.position
    if (places := position.announcements()) and (position.must_announce or rng.random() < 0.2):
        return game.announce(rng.choice(places).box.id)
    if game.can_throw and rng.random() < 0.7:
        return game.keep(rng.sample(game.dice, rng.randint(0, dice - 1)))
    return game.write(rng.choice(game.options()).box)


def sheet_with_open(rules, *boxes, filled=None):
    """All other boxes hold what `filled` says, or else their middle value."""
    entries = {key: at.values[len(at.values) // 2] for key, at in rules.places.items()}
    entries |= filled or {}
    return Sheet.of(rules, [each for each in entries.items() if each[0] not in boxes])


def random_game(rules, players=("Ana", "Bojan"), seed=0):
    rng = random.Random(seed)
    game = Game.start(rules, players)
    while not game.finished:
        game = random_step(game, rng)
    return game


def seated(rules, seats):
    return Game.start(rules, [str(seat) for seat in range(len(seats))])


def simulate(rules, levels, games, seed=None, on_game=()):
    return simulation.simulate(seated(rules, levels), levels, games, seed, on_game=on_game)
