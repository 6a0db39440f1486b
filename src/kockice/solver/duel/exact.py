"""The exact chance after each way of ending a turn, wherever it can be had without a wait."""

from collections.abc import Callable, Sequence

from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.solver.column.outcomes import Outcomes
from kockice.solver.column.points import has_points_table
from kockice.solver.column.standings import standings_of
from kockice.solver.duel.background import solve_in_background
from kockice.solver.duel.endgame import Endgame, awaits_solving, endgame_of
from kockice.solver.duel.whole import WholeDuel, whole_duel
from kockice.solver.lattice import Floats


def exact_chances(sheet: Sheet, rivals: Sequence[Sheet], outcomes: Outcomes) -> Floats | None:
    """The player's chance after each outcome of a turn, if it is a duel and solved."""
    if not _is_duel(sheet, rivals):
        return None
    column, rival = sheet.columns[0], rivals[0].columns[0]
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
    """The chance after each outcome, from a duel that holds the position."""
    turns = len(column.open_boxes) + len(rival.open_boxes) - 1
    ply = duel.plan.ply(turns)
    mover = int(ply.mover.standings.searchsorted(standings_of(rival.rules).of(rival)))
    waiters = ply.waiter.standings.searchsorted(outcomes.after)
    return duel.chances(turns, mover, waiters, column.total + outcomes.gain - rival.total)


def endgame_to_solve(sheet: Sheet, rivals: Sequence[Sheet]) -> Callable[[], object] | None:
    """The solve that `exact_chances` would begin with, if it needs one."""
    if not _is_duel(sheet, rivals):
        return None
    column, rival = sheet.columns[0], rivals[0].columns[0]
    whole = whole_duel(sheet.rules)
    if (whole and not whole.missing) or not awaits_solving(column, rival):
        return None
    return lambda: endgame_of(column, rival)


def _is_duel(sheet: Sheet, rivals: Sequence[Sheet]) -> bool:
    in_step = len(rivals) == 1 and sheet.rounds_left - rivals[0].rounds_left in (0, 1)
    return in_step and has_points_table(sheet.rules)
