"""Advice and odds beside their peers.

    python benchmarks/library.py [--delta "PATH/yatzy-density --theta 0 --oracle"] [--rounds N]

Delta Yatzy's command runs in the current folder, where its table and its oracle must lie.
"""

import argparse
import re
import shlex
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import yatzy_solver
from solver import KOCKICE, NORDIC, Run, in_turns, run

from kockice import Coach, Game, load_rules

GAMES = 200


def positions(coach: Coach) -> list[Game]:
    """Those of perfect games, made anew so that nothing has been asked of them yet."""
    random, found = Random(1), []
    for _ in range(GAMES):
        game = Game.start(coach.rules, ["1"])
        while not game.finished:
            found.append(game.throw_with(Random(seed := random.random())))
            game = game.throw_with(Random(seed))
            game = game.play(coach.advise(game)[0].move)
    return found


def in_their_words(game: Game) -> str:
    (column,) = game.sheet.columns
    parts = [
        f"dice {' '.join(map(str, game.dice))} | rolls {3 - game.throw_number}",
        f"upper {min(column.upper_sum, 63)}",
        f"filled {','.join(column.filled).replace('-', '_') or '-'}",
    ]
    five = column.filled.get("five-of-a-kind")
    return " | ".join(parts if five is None else [*parts, f"five_of_a_kind {five}"])


def microseconds(ask: Callable[..., object], questions: Sequence[object]) -> float:
    started = time.perf_counter()
    for question in questions:
        ask(question)
    return (time.perf_counter() - started) / len(questions) * 1e6


def compare_advice(rounds: int) -> None:
    coach = Coach(load_rules("jahtzee"))
    peer = yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
    theirs = list(map(in_their_words, positions(coach)))
    contestants = {
        "yatzy-solver, every move": lambda: microseconds(peer.option_values, theirs),
        "yatzy-solver, the best alone": lambda: microseconds(peer.best_action, theirs),
        "Kockice, every move": lambda: microseconds(coach.advise, positions(coach)),
    }
    runs = [[measure() for measure in contestants.values()] for _ in range(rounds)]
    medians = list(map(median, zip(*runs, strict=True)))
    print(f"{'Advice in Američki Jamb':32} {'a position':>10} {'ratio':>7}")
    for name, each in zip(contestants, medians, strict=True):
        print(f"{name:32} {each:7.1f} µs {each / medians[0]:7.1f}", flush=True)


def odds() -> Run:
    """In an empty cache, so the process solves the game too."""
    with tempfile.TemporaryDirectory() as folder:
        return run([*KOCKICE, "odds", *NORDIC, "--json"], None, folder)


def delta(command: str) -> Run:
    def told(output: str) -> float:
        return float(re.search(r"Density evolution complete.* ([\d.]+)s", output)[1])

    return run(shlex.split(command), told, str(Path.cwd()))


def compare_odds(command: str | None, rounds: int) -> None:
    odds()  # Compiles the kernels, if that is still to be done.
    contestants = {"Kockice": odds, **({"Delta Yatzy": partial(delta, command)} if command else {})}
    results = in_turns(contestants, rounds)
    print(f"{'Odds of Jatzi, lesser=kinds':32} {'working':>10} {'ratio':>7} {'process':>9} memory")
    for name, each in results.items():
        print(
            f"{name:32} {each.seconds:8.2f} s {each.seconds / results['Kockice'].seconds:7.1f}"
            f" {each.process_seconds:7.2f} s {each.megabytes:4.0f} MB"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--delta", help="the command with which Delta Yatzy works out its odds")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    compare_odds(asked.delta, asked.rounds)  # First: a child's peak memory includes its parent's.
    print()
    compare_advice(asked.rounds)
