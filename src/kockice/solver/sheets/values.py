"""What one sheet, and each way of ending its next turn, is worth."""

from functools import lru_cache

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.arrays import NONE, integers
from kockice.solver.lattice import CLOSED, Floats
from kockice.solver.sheets import exact
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.exact import Exact
from kockice.solver.sheets.layout import sheet_layout
from kockice.solver.sheets.net import Net
from kockice.solver.sheets.players import all_positions, cached_player, hasty_net, player_of
from kockice.solver.sheets.turn import NEVER, new_worth

ALWAYS_EXACT = 4
"""So many open boxes. More are solved too if they make few enough positions."""
_MOST_OPEN, _CHEAP = 8, 400


def values_at(sheet: Sheet) -> Exact | Net:
    """The best values that a sheet has now. Until long learning is done, a hasty net's."""
    rules = sheet.rules
    player = cached_player(rules) or (all_positions(rules) and player_of(rules))
    whole = player.values if player else None
    if isinstance(whole, Exact) and whole.has(codes_of(sheet)):
        return whole
    return _endgame(sheet) or (whole if isinstance(whole, Net) else hasty_net(rules))


def to_come(sheet: Sheet) -> float:
    return (
        values_at(sheet).to_come(codes_of(sheet), NONE, sheet.saved) if sheet.rounds_left else 0.0
    )


def totals_after(values: Exact | Net, sheet: Sheet, bound: Place | None, alone: bool) -> Floats:
    """The expected total after each write that is in reach, as `Prospects.of` takes it."""
    rules, layout = sheet.rules, sheet_layout(sheet.rules)
    is_called = bound and bound.column == layout.columns.called
    calls = integers([rules.boxes.index(bound.box) if bound and is_called else NONE])
    (to_gain,) = worth = new_worth(rules, 1, sheet.throws)
    values.weigh(codes_of(sheet)[None], calls, integers([sheet.throws]), alone, worth)
    totals = np.where(to_gain > NEVER / 2, sheet.total + to_gain.astype(np.float64), CLOSED)
    both = np.stack([totals, totals + layout.jokers.extra * layout.columns.weight[:, None]], 1)
    return both if rules.saves_throws else both[0]


@lru_cache(maxsize=256)
def _endgame(sheet: Sheet) -> Exact | None:
    if sheet.rounds_left > _MOST_OPEN:
        return None
    positions = exact.positions_from(sheet, 10**6 if sheet.rounds_left <= ALWAYS_EXACT else _CHEAP)
    return positions and exact.solve(sheet.rules, positions, saved=sheet.saved)
