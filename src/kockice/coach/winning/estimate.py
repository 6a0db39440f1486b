"""The chance of winning, from the spread of each player's final total.

Sheets are given in the order in which they move next.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.polynomial.legendre import leggauss

from kockice.coach.winning.columns import FEW, final_total, mean_of, swing_of
from kockice.coach.winning.spread import spreads
from kockice.game.column import Column
from kockice.game.players import MOST_PLAYERS
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place, Rules
from kockice.solver.lattice import CLOSED, Floats
from kockice.solver.outcomes import Outcomes
from kockice.solver.points import has_points_table
from kockice.solver.standings import standings_of
from kockice.solver.turn import ByHow, big_general_chance

_NODES, _WEIGHTS = leggauss(MOST_PLAYERS // 2)  # Exact for a product with a factor for each rival.


def estimated_seats(sheets: Sequence[Sheet]) -> Floats:
    """Each sheet's chance, between two turns."""
    totals = list(map(_total, sheets))
    on_points = [
        total @ _share_by_total(totals[:seat] + totals[seat + 1 :], len(total))
        for seat, total in enumerate(totals)
    ]
    outright = _outright(sheets[0].rules, [sheet.rounds_left for sheet in sheets])
    return outright + (1 - float(outright.sum())) * np.array(on_points, dtype=np.float64)


def estimated_chances(sheet: Sheet, rivals: Sequence[Sheet], outcomes: Outcomes) -> Floats:
    """The player's, for each outcome of a turn in one free column."""
    standings, places = np.unique(outcomes.after, return_inverse=True)
    to_come = spreads(sheet.rules, standings)[places]
    totals = (sheet.total + outcomes.gain)[:, None] + np.arange(to_come.shape[1])
    shares = _share_by_total(list(map(_total, rivals)), totals.max() + 1)
    return _with_outright(sheet, rivals, (to_come * shares[totals]).sum(axis=1))


def chances_for_totals(sheet: Sheet, rivals: Sequence[Sheet], totals: ByHow) -> ByHow:
    """On any other sheet: from the expected total after each write, the chance of winning."""
    theirs, is_late = list(map(_total, rivals)), sheet.rounds_left <= FEW + 1
    shares = _share_by_total(theirs, max(map(len, theirs)) + 1)

    def curve(without: Place) -> tuple[Floats, Floats]:
        """Expected totals, and the chance with each."""
        rest = swing_of(sheet, (place for place in sheet.open_places if place != without))
        padded = np.r_[np.zeros(len(rest)), shares, np.ones(len(rest))]
        chances = _with_outright(sheet, rivals, np.correlate(padded, rest))
        return np.arange(len(chances), dtype=np.float64) + (mean_of(rest) - len(rest)), chances

    curves = {place.id: curve(place) for place in sheet.open_places[: None if is_late else 1]}
    usual, known = curves[sheet.open_places[0].id], dict[int, Floats]()
    for each in totals.values():
        if id(each) not in known:
            known[id(each)] = chances = np.full_like(each, CLOSED)
            for number, key in enumerate(sheet.rules.places):
                if each[0, number] > CLOSED:
                    chances[:, number] = np.interp(each[:, number], *curves.get(key, usual))
    return {how: known[id(each)] for how, each in totals.items()}


def _with_outright(sheet: Sheet, rivals: Sequence[Sheet], on_points: Floats) -> Floats:
    """The player's chances after this turn, with everybody's of a Big General."""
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


def _total(sheet: Sheet) -> Floats:
    """[total]: the chance that the sheet ends with it."""
    return _column_total(sheet.columns[0]) if has_points_table(sheet.rules) else final_total(sheet)


@lru_cache(maxsize=256)
def _column_total(column: Column) -> Floats:
    standing = np.array([standings_of(column.rules).of(column)])
    return np.pad(spreads(column.rules, standing)[0], (column.total, 0))
