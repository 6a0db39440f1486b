"""The learned player: its strength, and its speed beside yatzy-solver and Jatzi."""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from solver import PEER_SOLVES, peer

from kockice import Game, load_rules
from kockice.answers.advice import advice_json
from kockice.coach.advice.advice import advise
from kockice.coach.advice.moves import ranked_moves
from kockice.coach.opponents.simulation import simulate
from kockice.game.position import Position
from kockice.rules.dice import faces_from
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.sheets import learning, players
from kockice.words.catalogue import Words

JAMB, FIVE_DICE, JATZI = load_rules("jamb"), load_rules("jamb", {"dice": 5}), load_rules("jatzi")
MAXI = load_rules("maxi-yatzy")
FIXED = load_rules(Path(__file__).parents[1] / "examples" / "jamb-fixed-straights.toml")
SMALL = [load_rules("jamb", {"columns": "down"}), load_rules("jahta", {"columns": 2})]
PUBLISHED = 1722.09
SHIPPED_GAMES = {JAMB: 200_000, FIVE_DICE: 200_000, MAXI: 600_000}


def name_of(rules: Rules) -> str:
    return " ".join([rules.id, *map("=".join, rules.house_rules)])


def strength(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        theirs = peer(PEER_SOLVES, folder, "yatzy-scandinavian").seconds
    print(f"yatzy-solver solves Yatzy in {theirs:.1f} s. The published mean with fixed straights,")
    print(f"which is not measured here, is {PUBLISHED}.")
    for rules in (FIXED, JAMB, FIVE_DICE, MAXI):
        player, seconds = players.solve(rules)
        print(f"{name_of(rules)}: learned in {seconds:.1f} s, {seconds / theirs:.2f} of that")
        show_mean("  from nothing", player, games if rules is FIXED else games // 5)
        if players.shipped_file(rules).is_file():
            show_mean("  as shipped", players.player_of(rules), games // 5)


def show_mean(label: str, player: players.Player, games: int) -> None:
    counted, without_luck, _ = learning.measure(player.values, games, seed=1)
    figures = [f"{each.mean:.2f} ± {each.error:.2f}" for each in (counted, without_luck)]
    print(f"{label}, {games:,} games: counted {figures[0]}, without luck {figures[1]}", flush=True)


def method() -> None:
    for rules in SMALL:
        best, learned = players.player_of(rules), players.learned(rules, players.games_for(rules))
        short = 100 * (1 - learned.mean / best.mean)
        print(f"{name_of(rules)}: {learned.mean:.2f} ± {learned.error:.2f}, {short:.3f}% short")


def decisions(rules: Rules, games: int) -> list[Position]:
    random, found = Random(0), []
    for _ in range(games):
        game = Game.start(rules, ["1"])
        while not game.finished:
            game = game.throw(rules.thrown(game.turn.kept or (), faces_from(random)))
            while game.awaits_move:
                found.append(game.position)
                game = game.play(ranked_moves(game.position)[0].move)
    return found


def speed(jamb: list[Position]) -> None:
    rates, hints, words = [], [], Words("en")
    for rules, games, positions in (
        (JATZI, 200_000, decisions(JATZI, 4)),
        (JAMB, 4000, jamb[:150]),
    ):
        simulate(Game.start(rules, ["1"]), ["perfect"], 1)
        started = time.perf_counter()
        simulate(Game.start(rules, ["1"]), ["perfect"], games)
        rates.append(games / (time.perf_counter() - started))
        times = []
        for position in positions:
            started = time.perf_counter()
            advice_json(advise(position), words)
            times.append(time.perf_counter() - started)
        hints.append(1000 * median(times))
    print(f"games/s: Jatzi {rates[0]:,.0f}, Jamb {rates[1]:,.0f}: {rates[0] / rates[1]:.0f} to 1")
    print(
        f"a hint: Jatzi {hints[0]:.1f} ms, Jamb {hints[1]:.1f} ms: {hints[1] / hints[0]:.1f} to 1"
    )


def ship() -> None:
    for stale in players.SHIPPED.glob("*.npz"):
        stale.unlink()
    for rules, games in SHIPPED_GAMES.items():
        player = players.learned(rules, games)
        np.savez_compressed(players.shipped_file(rules), player=player.packed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="to measure with; 0 for none")
    parser.add_argument("--ship", action="store_true", help="make the shipped players again")
    asked = parser.parse_args()
    if asked.ship:
        return ship()
    for rules in (JAMB, JATZI):
        evaluator_of(rules).prepare()
    positions = decisions(JAMB, 20)
    speed(positions)
    if asked.games:
        method()
        strength(asked.games)
    return None


if __name__ == "__main__":
    main()
