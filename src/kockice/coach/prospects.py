"""The total that a sheet can expect, between turns and at every moment of its next turn.

One free column has its points table. Only other sheets import `sheets`, which needs Numba.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Place, Rules
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.outcomes import outcomes_of
from kockice.solver.points import has_points_table, points_table
from kockice.solver.standings import standings_of
from kockice.solver.turn import ByHow, TurnValues, mean_of, serving_chances, solve_turn

if TYPE_CHECKING:
    from kockice.solver.sheets.exact import Exact
    from kockice.solver.sheets.net import Net


@dataclass(frozen=True, eq=False)
class Prospects:
    """What a turn's moves are worth, as expected totals or as chances of winning."""

    writes: ByHow
    """`writes[how][hand, place]`, with CLOSED where the hand may not be written."""
    turn: TurnValues
    announcing: dict[str, Floats]
    """`announcing[box][hand]`, after the first throw."""

    @classmethod
    def of_column(
        cls, rules: Rules, writes: ByHow, big_general: float | None = None
    ) -> "Prospects":
        """For one free column, from what its legal writes are worth."""
        best = {how: worth.max(axis=1) for how, worth in writes.items()}
        return cls(writes, solve_turn(rules, best, big_general), {})

    @classmethod
    def of_sheet(
        cls, sheet: Sheet, bound: Place | None, worth: ByHow, big_general: float | None = None
    ) -> "Prospects":
        """From what each box in reach would be worth. The engine says which may be written when."""
        rules, first = sheet.rules, Position(sheet, (), sheet.rules.how(1), bound=bound)
        hows = [how for how in rules.hows if how.throw <= sheet.throws]
        writes = {how: _allowed(replace(first, how=how), worth[how]) for how in hows}
        places = first.announcements()
        numbers = [list(rules.places).index(place.id) for place in places]
        turns = {how: np.c_[writes[how].max(axis=1), worth[how][:, numbers]] for how in hows}
        all_turns = solve_turn(rules, turns, big_general, sheet.throws)
        hands = {how: each[:, 0] for how, each in all_turns.hands.items()}
        keeps = {throw: each[:, 0] for throw, each in all_turns.keeps.items()}
        opening = all_turns.hands[first.how]
        hands[first.how] = opening[:, first.must_announce :].max(axis=1)
        chances = serving_chances(rules) if big_general is None else lattice_of(rules.dice).chances
        turn = TurnValues(
            mean_of(hands[first.how], chances), {} if first.must_announce else keeps, hands
        )
        return cls(writes, turn, {at.box.id: opening[:, 1 + n] for n, at in enumerate(places)})


def is_exact(sheet: Sheet, alone: bool = True) -> bool:
    """In company a call comes from a rival, whose play is not foreseen."""
    if has_points_table(sheet.rules):
        return True
    from kockice.solver.sheets.exact import Exact
    from kockice.solver.sheets.values import values_at

    may_be_called = not alone and any(place.kind is Kind.CALLED for place in sheet.open_places)
    return isinstance(values_at(sheet), Exact) and not may_be_called


def par_of(rules: Rules) -> float:
    """The perfect player's mean, or a learned player's as it was measured."""
    if has_points_table(rules):
        return points_table(rules).expected
    from kockice.solver.sheets.players import player_of

    return player_of(rules).mean


def expected_total(sheet: Sheet) -> float:
    """Between turns."""
    if has_points_table(sheet.rules):
        return sheet.total + points_table(sheet.rules).to_come(sheet.columns[0])
    from kockice.solver.sheets.values import to_come

    return sheet.total + to_come(sheet)


def prospects_at(position: Position) -> Prospects:
    return prospects_of(position.sheet, position.bound, not position.rivals)


def prospects_of(sheet: Sheet, bound: Place | None = None, alone: bool = True) -> Prospects:
    """For a sheet with an open box."""
    if has_points_table(sheet.rules):
        return _of_column(sheet)
    from kockice.solver.sheets.values import values_at

    return _of_sheet(values_at(sheet), sheet, bound, alone)


@lru_cache(maxsize=32)
def _of_column(sheet: Sheet) -> Prospects:
    rules, outcomes = sheet.rules, outcomes_of(sheet.columns[0])
    to_come = points_table(rules).to_come_at(*standings_of(rules).parts(outcomes.after))
    return Prospects.of_column(rules, outcomes.by_hand(sheet.total + outcomes.gain + to_come))


@lru_cache(maxsize=16)
def _of_sheet(values: "Exact | Net", sheet: Sheet, bound: Place | None, alone: bool) -> Prospects:
    from kockice.solver.sheets.values import totals_after

    return Prospects.of_sheet(sheet, bound, totals_after(values, sheet, bound, alone))


def _allowed(position: Position, worth: Floats) -> Floats:
    """[hand, place]. The position's own dice are not looked at."""
    sheet, rules, places = position.sheet, position.rules, position.places()

    def only(allowed: list[Place], among: Floats) -> Floats:
        ids = {place.id for place in allowed}
        return np.where([key in ids for key in rules.places], among, CLOSED)

    writes = only(places, worth)
    for hand in lattice_of(rules.dice).all_alike if rules.joker else ():
        writes[hand] = only(sheet.allowed_places(rules.hands[hand], places), worth[hand])
    return writes
