"""The points solver and the simulation beside their peers, each run as a process, in turns.

    python benchmarks/solver.py [--delta COMMAND] [--maxiyatzy COMMAND] [--rounds N]

Needs a Unix, for the peak memory of a child. Times are medians over the rounds.
"""

import argparse
import json
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

KOCKICE = [str(Path(sys.executable).with_name("kockice"))]
NORDIC = ["jatzi", "--rule", "lesser=kinds"]
MAXI = ["maxi-yatzy", "--rule", "saved-throws=off", "--rule", "bonus=50", "--rule", "bonus-at=75"]
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+fma"}

PEER_SOLVES = """
import sys, time, yatzy_solver
variant, started = yatzy_solver.Variant(sys.argv[1]), time.perf_counter()
yatzy_solver.Solver.build(variant)
print(time.perf_counter() - started)
"""
PEER_PLAYS = """
import sys, time, yatzy_solver
solver = yatzy_solver.Solver.build(yatzy_solver.Variant(sys.argv[1]))
started = time.perf_counter()
solver.simulate(int(sys.argv[2]))
print(time.perf_counter() - started)
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    """Of the work alone, as the program tells them."""
    process_seconds: float
    megabytes: float


Contestants = dict[str, Callable[[], Run]]


def run(command: list[str], told: Callable[[str], float] | None, folder: str, **env: str) -> Run:
    started = time.perf_counter()
    settings = os.environ | {"KOCKICE_HOME": folder} | env
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=folder, env=settings, text=True
    ) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"This failed: {shlex.join(command)}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(told(output) if told else seconds, seconds, megabytes)


def solve(game: list[str], folder: str, **env: str) -> Run:
    command = [*KOCKICE, "solve", *game, "--no-cache", "--json"]
    return run(command, lambda output: json.loads(output)["seconds"], folder, **env)


def solve_cold(game: list[str], folder: str) -> Run:
    return solve(game, folder, NUMBA_CACHE_DIR=tempfile.mkdtemp(dir=folder))


def simulate(game: list[str], games: int, folder: str) -> Run:
    command = [*KOCKICE, "simulate", *game, "--bot", "perfect", "--games", str(games), "--json"]
    return run(command, None, folder)


def peer(script: str, folder: str, *arguments: str) -> Run:
    return run([sys.executable, "-c", script, *arguments], float, folder)


def delta(command: str, folder: str) -> Run:
    def told(output: str) -> float:
        if "LOADED CACHED TABLE" in output:
            sys.exit("Delta Yatzy loaded its table and solved nothing: give it --force.")
        return float(re.search(r"Total computation time: ([\d.]+)", output)[1])

    return run(shlex.split(command), told, folder)


def in_turns(contestants: Contestants, rounds: int) -> dict[str, Run]:
    runs = [{name: start() for name, start in contestants.items()} for _ in range(rounds)]
    return {
        name: Run(
            median(each[name].seconds for each in runs),
            median(each[name].process_seconds for each in runs),
            max(each[name].megabytes for each in runs),
        )
        for name in contestants
    }


def compare_solves(title: str, contestants: Contestants, rounds: int) -> None:
    results = in_turns(contestants, rounds)
    ours = results["Kockice"].seconds
    print(f"\n{title:36} {'solving':>9} {'ratio':>7} {'process':>9} {'memory':>8}")
    for name, result in results.items():
        print(
            f"{name:36} {result.seconds:7.3f} s {result.seconds / ours:7.1f}"
            f" {result.process_seconds:7.2f} s {result.megabytes:5.0f} MB",
            flush=True,
        )


def compare_games(folder: str, rounds: int) -> None:
    """Our rate is over the whole process, start-up included; the peer's is of its playing alone."""
    games = {"yatzy-solver": 20_000, "Kockice": 1_000_000, "Kockice, fewer games": 100_000}
    contestants = {name: partial(simulate, NORDIC, count, folder) for name, count in games.items()}
    contestants["yatzy-solver"] = partial(
        peer, PEER_PLAYS, folder, "yatzy-scandinavian", str(games["yatzy-solver"])
    )
    results = in_turns(contestants, rounds)
    rates = {name: games[name] / result.seconds for name, result in results.items()}
    print(
        f"\n{'Perfect games of Jatzi':24} {'games':>10} {'a second':>10} {'ratio':>7} {'memory':>8}"
    )
    for name, rate in rates.items():
        print(
            f"{name:24} {games[name]:10,} {rate:10,.0f} {rate / rates['yatzy-solver']:7.1f}"
            f" {results[name].megabytes:5.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--delta", help="the command that makes Delta Yatzy solve afresh")
    parser.add_argument("--maxiyatzy", help="the command that makes that peer solve: minutes")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        simulate(NORDIC, 1, folder)  # Compiles both kernels, if that is still to be done.
        nordic: Contestants = {"Kockice": partial(solve, NORDIC, folder)}
        if platform.machine() == "x86_64":
            nordic["Kockice, AVX2"] = partial(solve, NORDIC, folder, NUMBA_CACHE_DIR=folder, **AVX2)
            nordic["Kockice, AVX2"]()
        nordic["Kockice, cold (compiling first)"] = partial(solve_cold, NORDIC, folder)
        if asked.delta:
            nordic["Delta Yatzy"] = partial(delta, asked.delta, folder)
        nordic["yatzy-solver"] = partial(peer, PEER_SOLVES, folder, "yatzy-scandinavian")
        compare_solves("Jatzi, lesser=kinds", nordic, asked.rounds)
        american: Contestants = {
            "Kockice": partial(solve, ["jahtzee"], folder),
            "yatzy-solver": partial(peer, PEER_SOLVES, folder, "american+forced-joker"),
        }
        compare_solves("Američki Jamb", american, asked.rounds)
        compare_games(folder, asked.rounds)
        if asked.maxiyatzy:
            solve(MAXI, folder)  # Compiles for six dice.
            maxi: Contestants = {
                "Kockice": partial(solve, MAXI, folder),
                "maxiyatzy": partial(run, shlex.split(asked.maxiyatzy), None, folder),
                "Kockice, again": partial(solve, MAXI, folder),
                "Kockice, with saved throws": partial(solve, MAXI[:1], folder),
            }
            compare_solves("Maxi Yatzy, bonus 50 at 75", maxi, 1)


if __name__ == "__main__":
    main()
