"""The chance of winning, from the spread of each player's final total.

Sheets are given in the order in which they move next.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np
from numpy.polynomial.legendre import leggauss

from kockice.coach.winning.spread import spreads
from kockice.game.column import Column
from kockice.game.players import MOST_PLAYERS
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats
from kockice.solver.outcomes import Outcomes
from kockice.solver.standings import standings_of
from kockice.solver.turn import big_general_chance

_NODES, _WEIGHTS = leggauss(MOST_PLAYERS // 2)  # Exact for a product with a factor for each rival.


def estimated_seats(sheets: Sequence[Sheet]) -> Floats:
    """Each sheet's chance, between two turns."""
    totals = [_total(sheet.columns) for sheet in sheets]
    on_points = [
        total @ _share_by_total(totals[:seat] + totals[seat + 1 :], len(total))
        for seat, total in enumerate(totals)
    ]
    outright = _outright(sheets[0].rules, [sheet.rounds_left for sheet in sheets])
    return outright + (1 - float(outright.sum())) * np.array(on_points, dtype=np.float64)


def estimated_chances(
    sheet: Sheet, rivals: Sequence[Sheet], column: int, outcomes: Outcomes
) -> Floats:
    """The player's, for each outcome of a turn that ends in that column."""
    standings, places = np.unique(outcomes.after, return_inverse=True)
    to_come = spreads(sheet.rules, standings)[places]
    totals = (sheet.columns[column].total + outcomes.gain)[:, None] + np.arange(to_come.shape[1])

    rest = _total(sheet.columns[:column] + sheet.columns[column + 1 :])
    shares = _share_by_total([_total(rival.columns) for rival in rivals], totals.max() + len(rest))
    on_points = (to_come * np.correlate(shares, rest)[totals]).sum(axis=1)

    rounds = [*(rival.rounds_left for rival in rivals), sheet.rounds_left - 1]
    outright = _outright(sheet.rules, rounds)
    chances: Floats = np.clip(outright[-1] + (1 - outright.sum()) * on_points, 0, 1)
    return chances


def _share_by_total(rivals: Sequence[Floats], length: int) -> Floats:
    """[total]: the share of first place that it brings, against rivals with these spreads.

    A tie is as good as a lot drawn between 0 and 1: one's own lot t beats a tied rival's with a
    chance of t, and the share is the mean over t.
    """
    lots = (_NODES[:, None] + 1) / 2
    beats_all = np.ones((len(lots), length))
    for rival in rivals:
        equal = np.pad(rival, (0, length))[:length]
        beats_all *= np.cumsum(equal) - (1 - lots) * equal
    shares: Floats = _WEIGHTS / 2 @ beats_all
    return shares


def _outright(rules: Rules, rounds_left: Sequence[int]) -> Floats:
    """Each seat's chance of a Big General on a first throw, before anybody else has one."""
    each = big_general_chance(rules)
    moves = np.arange(max(rounds_left))[:, None] < rounds_left  # [round, seat]
    turns_before = np.cumsum(moves).reshape(moves.shape) - 1
    chances: Floats = (moves * each * (1 - each) ** turns_before).sum(axis=0)
    return chances


@lru_cache(maxsize=128)
def _total(columns: tuple[Column, ...]) -> Floats:
    """[total]: the chance that these columns end with it, each played as if it were alone."""
    return reduce(np.convolve, map(_column_total, columns), np.ones(1))


@lru_cache(maxsize=256)
def _column_total(column: Column) -> Floats:
    standing = np.array([standings_of(column.rules).of(column)])
    return np.pad(spreads(column.rules, standing)[0], (column.total, 0))
