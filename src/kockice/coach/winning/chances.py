"""Each seat's chance of winning at any moment, and the chance after each move of a turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from kockice.coach.prospects import Prospects
from kockice.coach.winning.estimate import chances_for_totals, estimated_chances, estimated_seats
from kockice.game.game import Game
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place, Rules
from kockice.solver.duel.endgame import awaits_solving, endgame_of
from kockice.solver.duel.exact import exact_chances
from kockice.solver.duel.whole import whole_duel
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.outcomes import outcomes_of
from kockice.solver.points import has_points_table
from kockice.solver.workers import Progress

if TYPE_CHECKING:
    from kockice.solver.sheets.exact import Exact
    from kockice.solver.sheets.net import Net


@dataclass(frozen=True)
class Chances:
    seats: tuple[float, ...]
    """They add up to 1: those who tie share the win."""
    exact: bool


def chances(game: Game) -> Chances:
    if game.finished or len(game.players) == 1:
        return Chances(tuple((rank == 1) / game.ranks.count(1) for rank in game.ranks), exact=True)
    prospects, exact = win_prospects(game.sheet, game.rivals, game.announced or game.called)
    own = min(max(_on_turn(game, prospects), 0.0), 1.0)
    from_mover = [own, *(1 - own) * _shares_of_the_rest(game.sheet, game.rivals, prospects, own)]
    by_seat = dict(zip(game.playing, map(float, from_mover), strict=True))
    return Chances(tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players))), exact)


def win_prospects(
    sheet: Sheet, rivals: Sequence[Sheet], bound: Place | None = None
) -> tuple[Prospects, bool]:
    """The player's chances through a turn, and whether they are exact.

    The rivals are in the order in which they play after it.
    """
    if not has_points_table(sheet.rules):
        from kockice.solver.sheets.values import values_at

        return _of_sheet(values_at(sheet), sheet, tuple(rivals), bound), False
    try:
        return _exact(sheet, tuple(rivals)), True
    except _NotSolvedError:
        return estimated_prospects(sheet, tuple(rivals)), False


def prepare(rules: Rules, players: int, progress: Progress | None = None) -> None:
    """Waits for a duel that would else arrive in mid-play, so that a seed gives the same games."""
    duel = whole_duel(rules) if players == 2 else None
    if duel and duel.is_small:
        duel.solve(progress)


def endgame_to_solve(sheet: Sheet, rivals: Sequence[Sheet]) -> Callable[[], object] | None:
    """The solve that `win_prospects` would begin with, if it needs one."""
    if not _is_duel(sheet, rivals):
        return None
    column, rival = sheet.columns[0], rivals[0].columns[0]
    whole = whole_duel(sheet.rules)
    if (whole and not whole.missing) or not awaits_solving(column, rival):
        return None
    return lambda: endgame_of(column, rival)


def will_be_exact(game: Game) -> bool:
    """Are its chances of winning estimates only until a duel is solved in the background?"""
    whole = whole_duel(game.rules) if len(game.players) == 2 else None
    return bool(whole and whole.is_small and whole.missing)


def _is_duel(sheet: Sheet, rivals: Sequence[Sheet]) -> bool:
    in_step = len(rivals) == 1 and sheet.rounds_left - rivals[0].rounds_left in (0, 1)
    return in_step and has_points_table(sheet.rules)


class _NotSolvedError(Exception):
    """Unlike an answer, it is not remembered: the duel may be on disk by the next question."""


@lru_cache(maxsize=64)
def _exact(sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
    if _is_duel(sheet, rivals):
        outcomes = outcomes_of(sheet.columns[0])
        if (after := exact_chances(sheet.columns[0], rivals[0].columns[0], outcomes)) is not None:
            return Prospects.of_column(sheet.rules, outcomes.by_hand(after), big_general=1)
    raise _NotSolvedError


@lru_cache(maxsize=64)
def estimated_prospects(sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
    """The turn itself is solved exactly, on the estimate of each way in which it can end."""
    outcomes = outcomes_of(sheet.columns[0])
    writes = outcomes.by_hand(estimated_chances(sheet, rivals, outcomes))
    return Prospects.of_column(sheet.rules, writes, big_general=1)


@lru_cache(maxsize=16)
def _of_sheet(
    values: "Exact | Net", sheet: Sheet, rivals: tuple[Sheet, ...], bound: Place | None
) -> Prospects:
    from kockice.solver.sheets.values import totals_after

    writes = chances_for_totals(sheet, rivals, totals_after(values, sheet, bound, alone=False))
    return Prospects.of_sheet(sheet, bound, writes, big_general=1)


def _on_turn(game: Game, prospects: Prospects) -> float:
    turn, values, index = game.turn, prospects.turn, lattice_of(game.rules.dice).index
    worth = CLOSED
    if turn.kept is not None and values.keeps:
        worth = values.keeps[game.how.throw][index[turn.kept]]
    elif turn.dice and game.awaits_move:
        worth = values.hands[game.position.as_last_throw().how][index[turn.dice]]
    # A score pad lets a turn take a course that the rules have no place for.
    return float(worth if worth > CLOSED else values.start)


def _shares_of_the_rest(
    sheet: Sheet, rivals: Sequence[Sheet], prospects: Prospects, own: float
) -> Floats:
    """How the rivals share what the player doesn't win: as after a write that is about as good."""
    if len(rivals) == 1:
        return np.ones(1)
    how = sheet.rules.how(sheet.throws if has_points_table(sheet.rules) else 1)
    writes = prospects.writes[how]
    no_better = np.where(writes <= max(own, writes[writes > CLOSED].min()), writes, CLOSED)
    hand, number = divmod(int(no_better.argmax()), writes.shape[1])
    place = list(sheet.rules.places.values())[number]
    score = sheet.score(place, sheet.rules.hands[hand], how)
    shares = np.maximum(estimated_seats([*rivals, sheet.write(place, score)])[:-1], 1e-300)
    return shares / float(shares.sum())
