"""The chance of winning, from the spread of each player's final total.

Sheets are given in the order in which they move next.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.legendre import leggauss

from kockice.game.players import MOST_PLAYERS
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import Floats, big_general_chance

_NODES, _WEIGHTS = leggauss(MOST_PLAYERS // 2)  # Exact for a product with a factor for each rival.


@dataclass(frozen=True)
class Rivals:
    """What a player is up against once the turn on `own` sheet is over."""

    own: Sheet
    sheets: Sequence[Sheet]
    totals: Sequence[Floats]
    """For each, the chance of every final total."""

    def shares(self, highest: int) -> Floats:
        """[total]: the share of first place that it brings, up to one that beats them all."""
        return _share_by_total(self.totals, max(highest, *map(len, self.totals)) + 1)

    def with_outright(self, on_points: Floats) -> Floats:
        """The player's chances, with everybody's chance of a Big General."""
        rounds = [*(sheet.rounds_left for sheet in self.sheets), self.own.rounds_left - 1]
        outright = _outright(self.own.rules, rounds)
        chances: Floats = np.clip(outright[-1] + (1 - outright.sum()) * on_points, 0, 1)
        return chances


def chances_of_seats(sheets: Sequence[Sheet], totals: list[Floats]) -> Floats:
    """Each sheet's chance, between two turns, from the chances of its final totals."""
    on_points = [
        total @ _share_by_total(totals[:seat] + totals[seat + 1 :], len(total))
        for seat, total in enumerate(totals)
    ]
    outright = _outright(sheets[0].rules, [sheet.rounds_left for sheet in sheets])
    return outright + (1 - float(outright.sum())) * np.array(on_points, dtype=np.float64)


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
