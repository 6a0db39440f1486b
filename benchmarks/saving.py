"""Maxi Yatzy's fitted player: its mean, and the error of the losses that it tells.

    python benchmarks/saving.py [--ship]

The error is of each write within two points of the best, in its own games with seven to
eleven open boxes, which are solved exactly beside it. --ship first fits the shipped player anew.
"""

import sys

import numpy as np

from kockice import load_rules
from kockice.game.sheet import Sheet
from kockice.solver.arrays import NONE
from kockice.solver.column.layout import layout_of
from kockice.solver.column.standings import standings_of
from kockice.solver.kernels.choosing import best_style
from kockice.solver.saving import players
from kockice.solver.saving.exact import Exact, standings_from
from kockice.solver.saving.fitted import fit
from kockice.solver.saving.playing import play_games
from kockice.solver.saving.turns import Values

RULES, EXACT_MEAN = load_rules("maxi-yatzy"), 496.63326
SHIPPED_GAMES, MEASURED_GAMES, POSITIONS = 6000, 3072, 30


def measure(name: str, values: Values) -> None:
    book, random = standings_of(RULES), np.random.default_rng(1)
    batch, means = play_games(Sheet.blank(RULES), values, best_style(6), MEASURED_GAMES, random)
    errors: list[float] = []
    for game, writes in enumerate(batch.writes[:POSITIONS]):
        standing = np.array([book.of(Sheet.blank(RULES).columns[0])])
        for write in writes[: RULES.rounds - 7 - game % 5]:
            standing = book.steps(standing).after[:, write]
        exact = Exact(RULES, standings_from(RULES, standing.item(), 10**6) or [])
        (after,), (gain,) = book.steps(standing)
        for of_hand in random.choice(layout_of(RULES).writes.of_hand[0], 50):
            made, left = of_hand[after[of_hand] != NONE], random.integers(10)
            told, true = (gain[made] + each(after[made])[:, left] for each in (values, exact))
            loss, true_loss = told.max() - told, true[told.argmax()] - true
            errors += np.abs(loss - true_loss)[(loss > 0) & (loss < 2)].tolist()
    mean, error = means.mean(), means.std() / np.sqrt(len(means))
    print(f"{name}: {mean:.2f} ± {error:.2f}, {1 - mean / EXACT_MEAN:.2%} under the exact mean")
    print(f"  95% of {len(errors)} small losses are off by under {np.quantile(errors, 0.95):.2f}")


if __name__ == "__main__":
    if "--ship" in sys.argv:
        for stale in players.SHIPPED.glob("*.npz"):
            stale.unlink()
        weights = fit(RULES, SHIPPED_GAMES, lambda _: None).packed
        np.savez_compressed(players.shipped_file(RULES), weights=weights)
    measure("shipped", players.whole_values(RULES))
    measure("fitted here", fit(RULES, 1000, lambda _: None))
