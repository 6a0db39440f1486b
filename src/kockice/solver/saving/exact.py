"""All the standings that can follow one, solved from the full column back."""

import numpy as np

from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Singles, Wholes, wholes
from kockice.solver.column.standings import standings_of
from kockice.solver.saving.turns import solve_turns


def standings_from(rules: Rules, standing: int, most: int) -> list[Wholes] | None:
    """Round by round, each in order. None if they are more than `most`.

    The same boxes with the bonus decided are among them, for what the bonus is worth.
    """
    book = standings_of(rules)
    rounds = [np.unique(wholes([standing, int(book.without_bonus(standing))]))]
    for _ in range(int(book.is_open(rounds[0][0]).sum())):
        after = book.steps(rounds[-1]).after
        rounds.append(np.unique(after[after != NONE]))
        if sum(map(len, rounds)) > most:
            return None
    return rounds


class Exact:
    def __init__(self, rules: Rules, rounds: list[Wholes]) -> None:
        self._book = standings_of(rules)
        full = np.zeros((len(rounds[-1]), rules.most_saved(rules.rounds) + 1), np.float32)
        self._by_open = [(rounds[-1], full)]
        for standings in reversed(rounds[:-1]):
            self._by_open.append((standings, solve_turns(rules, standings, self)))

    def __call__(self, standings: Wholes) -> Singles:
        known, values = self._by_open[int(self._book.is_open(standings[0]).sum())]
        return values[known.searchsorted(standings)]
