"""What one sheet, and each way of ending its next turn, is worth."""

from functools import lru_cache

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.dice import HowThrown
from kockice.rules.ruleset import Place
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.layout import NONE, integers
from kockice.solver.sheets import exact
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.exact import Exact
from kockice.solver.sheets.net import Net
from kockice.solver.sheets.plan import plan_of, write_of
from kockice.solver.sheets.players import all_positions, cached_player, hasty_net, player_of
from kockice.solver.sheets.turn import NEVER
from kockice.solver.turn import ByHow

ALWAYS_EXACT = 4
"""So many open boxes. More are solved too if they make few enough positions."""
_MOST_OPEN, _CHEAP = 8, 400


def values_at(sheet: Sheet) -> Exact | Net:
    """Never waits for long learning: until that is done, a hasty net stands in."""
    rules = sheet.rules
    player = cached_player(rules) or (all_positions(rules) and player_of(rules))
    whole = player.values if player else None
    if isinstance(whole, Exact) and whole.has(codes_of(sheet)):
        return whole
    return _endgame(sheet) or (whole if isinstance(whole, Net) else hasty_net(rules))


def to_come(sheet: Sheet) -> float:
    return values_at(sheet).to_come(codes_of(sheet), NONE) if sheet.rounds_left else 0.0


def totals_after(values: Exact | Net, sheet: Sheet, bound: Place | None, alone: bool) -> ByHow:
    """[hand, place]: the expected total after writing there, in every box that is in reach."""
    rules, plan = sheet.rules, plan_of(sheet.rules)
    is_called = bound and bound.column == plan.columns.called
    calls = integers([rules.boxes.index(bound.box) if bound and is_called else NONE])
    to_gain = np.full((1, *plan.columns.holds.shape), NEVER, dtype=np.float32)
    values.weigh(codes_of(sheet)[None], calls, alone, to_gain)
    totals = np.where(to_gain[0] > NEVER / 2, sheet.total + to_gain[0].astype(np.float64), CLOSED)
    by_way: dict[int, Floats] = {}
    by_how = {}
    for how in rules.hows:
        if (way := plan.ways.of_throw[how.throw - 1, int(how.served)]) not in by_way:
            taken = np.take_along_axis(totals, plan.ways.taken[way], axis=1)
            by_way[way] = np.hstack(list(taken[:, plan.ways.of_hand[way]]))
            _place_jokers(sheet, how, totals, by_way[way])
        by_how[how] = by_way[way]
    return by_how


def _place_jokers(sheet: Sheet, how: HowThrown, totals: Floats, by_hand: Floats) -> None:
    rules, rows = sheet.rules, plan_of(sheet.rules).rows
    for number, place in enumerate(rules.places.values()):
        for hand in (
            lattice_of(rules.dice).all_alike if sheet.columns[place.column].takes_jokers else ()
        ):
            points, extra = sheet.score(place, rules.hands[hand], how)
            write = write_of(rows, number % len(rules.boxes), points)
            by_hand[hand, number] = totals[place.column, write] + extra * place.kind.weight


@lru_cache(maxsize=256)
def _endgame(sheet: Sheet) -> Exact | None:
    if sheet.rounds_left > _MOST_OPEN:
        return None
    positions = exact.positions_from(sheet, 10**6 if sheet.rounds_left <= ALWAYS_EXACT else _CHEAP)
    return positions and exact.solve(sheet.rules, positions)
