"""Two opponents against each other on paired dice, through the engine, from both seats.

    python benchmarks/champion.py GAME [--rival LEVEL] [--pairs N] [--rule KEY=VALUE]

Each pair of games has the same dice in each seat, and the champion takes one seat after the other.
Beside the share of games won stands the same share less the luck of the throws. A throw's luck is
what it adds to the chance of winning. Its mean is zero even where that chance is an estimate, so
taking it away leaves the result unbiased and removes most of its noise.
"""

import argparse
import random

import numpy as np

from kockice import Game, Rules, load_rules
from kockice.coach.chances import chances, prepare_duel
from kockice.coach.opponents.bots import choose
from kockice.rules.agreement import read_house_rules
from kockice.rules.dice import FACES


def play(rules: Rules, levels: tuple[str, str], seed: int) -> tuple[float, float]:
    """The first seat's share of the win, and the luck that it had."""
    dice = (
        np.random.default_rng(seed)
        .choice(FACES, (2 * rules.rounds, rules.throws, rules.dice))
        .tolist()
    )
    game, whims, luck = Game.start(rules, ["first", "second"]), random.Random(seed), 0.0
    while not game.finished:
        kept, before = game.turn.kept or (), chances(game).seats[0]
        game = game.throw([*kept, *dice[len(game.turns)][game.how.throw][len(kept) :]])
        luck += chances(game).seats[0] - before
        if not game.finished:
            game = game.play(choose(levels[game.seat], game, whims))
    return chances(game).seats[0], luck


def report(name: str, games: np.ndarray) -> None:
    """`games` has a row of the champion's share and luck for each game, or each pair."""
    figures = [games[:, 0], games[:, 0] - games[:, 1]]
    cells = [f"{each.mean():7.2%} ± {each.std(ddof=1) / len(each) ** 0.5:5.2%}" for each in figures]
    print(f"{name:12} {cells[0]:>18} {cells[1]:>18}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--rival", default="perfect")
    parser.add_argument("--pairs", type=int, default=500)
    asked = parser.parse_args()
    rules, seeds = load_rules(asked.game, read_house_rules(asked.rule)), range(asked.pairs)
    prepare_duel(rules, players=2)
    first = np.array([play(rules, ("champion", asked.rival), seed) for seed in seeds])
    second = (1, 0) - np.array([play(rules, (asked.rival, "champion"), seed) for seed in seeds])
    print(f"{'champion':12} {'wins':>18} {'less luck':>18}")
    report("first seat", first)
    report("second seat", second)
    report("both", (first + second) / 2)


if __name__ == "__main__":
    main()
