"""The time, memory and disk that duels take, beside yatzy-solver's solve of one-player Jatzi.

    python benchmarks/duel.py [--rounds N] [--jahta]

Each whole duel is a process with an empty cache. `--jahta` adds that game, which takes minutes.
Needs a Unix, for the peak memory of a child. Times are medians over the rounds.
"""

import argparse
import json
import tempfile
import time
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median

from solver import KOCKICE, PEER_SOLVES, Run, in_turns, peer, run

from kockice import Rules, load_rules
from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.solver.duel.endgame import endgame_plan, solve_endgame

LARGEST = ["straight=200", "full-house=200", "four-of-a-kind=200", "five-of-a-kind=200"]
GENERALS = {
    "General": [],
    "General, all-five, no wild aces": ["served=all-five", "wild-aces=off"],
    "General, every figure 200": ["served=all-five", *LARGEST],
}
ENDGAMES = {"general": 7, "jahta": 7, "jatzi": 3, "jahtzee": 3}
UPPER_DICE = 3  # In each filled number box, which keeps a bonus undecided.


def whole(name: str, game: str, house_rules: list[str], disk: dict[str, float]) -> Run:
    flags = [flag for rule in house_rules for flag in ("--rule", rule)]
    with tempfile.TemporaryDirectory() as folder:
        command = [*KOCKICE, "solve", game, *flags, "--duel", "--json"]
        result = run(command, lambda output: json.loads(output)["seconds"], folder)
        disk[name] = sum(path.stat().st_size for path in Path(folder).rglob("*.*")) / 1e6
    return result


def hardest_ending(rules: Rules, rounds: int) -> Column:
    """Of all the ways to leave so many boxes open, the one that takes the most work."""
    columns = []
    for still_open in combinations(rules.boxes, rounds):
        column = Column.blank(rules)
        for box in rules.boxes:
            if box not in still_open:
                column = column.write(box, Score(UPPER_DICE * (box.face or 0) or box.values[-1]))
        columns.append(column)
    return max(columns, key=lambda column: sum(endgame_plan(column, column).work))


def endgame_seconds(column: Column) -> float:
    started = time.perf_counter()
    solve_endgame(endgame_plan(column, column))
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--jahta", action="store_true")
    asked = parser.parse_args()

    disk = {"yatzy-solver": 0.0}
    duels = {name: partial(whole, name, "general", own, disk) for name, own in GENERALS.items()}
    if asked.jahta:
        duels["Jahta"] = partial(whole, "Jahta", "jahta", [], disk)
    baseline = partial(peer, PEER_SOLVES, tempfile.gettempdir(), "yatzy-scandinavian")
    results = in_turns({"yatzy-solver": baseline, **duels}, asked.rounds)
    unit = results["yatzy-solver"].seconds

    print(f"{'':34} {'solving':>9} {'ratio':>7} {'process':>9} {'memory':>8} {'disk':>8}")
    for name, result in results.items():
        print(
            f"{name:34} {result.seconds:7.2f} s {result.seconds / unit:7.3f}"
            f" {result.process_seconds:7.1f} s {result.megabytes:5.0f} MB {disk[name]:5.0f} MB"
        )
    for game, last in ENDGAMES.items():
        column = hardest_ending(load_rules(game), last)
        endgame_seconds(column)  # Loads the kernel.
        seconds = median(endgame_seconds(column) for _ in range(asked.rounds))
        print(f"{f'{game}, last {last} rounds':34} {seconds:7.2f} s {seconds / unit:7.3f}")


if __name__ == "__main__":
    main()
