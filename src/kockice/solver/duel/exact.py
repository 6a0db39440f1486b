"""The exact chance after each way of ending a turn, wherever it can be had without a wait."""

from kockice.game.column import Column
from kockice.solver.duel.background import solve_in_background
from kockice.solver.duel.endgame import Endgame, endgame_of
from kockice.solver.duel.whole import WholeDuel, whole_duel
from kockice.solver.lattice import Floats
from kockice.solver.outcomes import Outcomes
from kockice.solver.standings import standings_of


def exact_chances(column: Column, rival: Column, outcomes: Outcomes) -> Floats | None:
    """The player's, for each of the column's outcomes. The rival moves next, if at all."""
    whole = whole_duel(column.rules)
    is_last_turn = not rival.open_boxes
    if whole and not is_last_turn and whole.plan.holds(column, rival):
        if (chances := chances_in(whole, column, rival, outcomes)) is not None:
            return chances
        solve_in_background(whole)
    endgame = endgame_of(column, rival)
    return chances_in(endgame, column, rival, outcomes) if endgame else None


def chances_in(
    duel: WholeDuel | Endgame, column: Column, rival: Column, outcomes: Outcomes
) -> Floats | None:
    """For a duel that holds the position."""
    turns = len(column.open_boxes) + len(rival.open_boxes) - 1
    ply = duel.plan.ply(turns)
    mover = int(ply.mover.standings.searchsorted(standings_of(rival.rules).of(rival)))
    waiters = ply.waiter.standings.searchsorted(outcomes.after)
    return duel.chances(turns, mover, waiters, column.total + outcomes.gain - rival.total)
