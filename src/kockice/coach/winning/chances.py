"""Each seat's chance of winning at any moment, and the chance after each move of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kockice.coach.prospects import Prospects
from kockice.coach.winning.estimate import estimated_chances, estimated_seats
from kockice.game.game import Game
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.duel.exact import exact_chances
from kockice.solver.duel.whole import whole_duel
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.outcomes import outcomes_of
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class Chances:
    seats: tuple[float, ...]
    """They add up to 1: those who tie share the win."""
    exact: bool


def chances(game: Game) -> Chances:
    if game.finished or len(game.players) == 1:
        return Chances(tuple((rank == 1) / game.ranks.count(1) for rank in game.ranks), exact=True)
    prospects, exact = win_prospects(game.sheet, game.rivals)
    own = min(max(_on_turn(game, prospects), 0.0), 1.0)
    from_mover = [own, *(1 - own) * _shares_of_the_rest(game.sheet, game.rivals, prospects, own)]
    by_seat = dict(zip(game.playing, map(float, from_mover), strict=True))
    return Chances(tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players))), exact)


def win_prospects(sheet: Sheet, rivals: Sequence[Sheet]) -> tuple[Prospects, bool]:
    """The player's chances through a turn, and whether they are exact.

    The rivals are in the order in which they play after it.
    """
    try:
        return _exact(sheet, tuple(rivals)), True
    except _NotSolvedError:
        return estimated_prospects(sheet, tuple(rivals)), False


def prepare(rules: Rules, players: int, progress: Progress | None = None) -> None:
    """Waits for a duel that would else arrive in mid-play, so that a seed gives the same games."""
    duel = whole_duel(rules) if players == 2 else None
    if duel and duel.is_small:
        duel.solve(progress)


class _NotSolvedError(Exception):
    """Unlike an answer, it is not remembered: the duel may be on disk by the next question."""


@lru_cache(maxsize=64)
def _exact(sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
    in_step = len(rivals) == 1 and sheet.rounds_left - rivals[0].rounds_left in (0, 1)
    if in_step and sheet.rules.columns == 1:
        outcomes = outcomes_of(sheet.columns[0])
        if (after := exact_chances(sheet.columns[0], rivals[0].columns[0], outcomes)) is not None:
            return Prospects.solved(sheet.rules, [outcomes.by_hand(after)], big_general=1)
    raise _NotSolvedError


@lru_cache(maxsize=64)
def estimated_prospects(sheet: Sheet, rivals: tuple[Sheet, ...]) -> Prospects:
    """The turn itself is solved exactly, on the estimate of each way in which it can end."""
    columns = []
    for number, column in enumerate(sheet.columns):
        outcomes = outcomes_of(column)
        is_open = len(outcomes.after) > 0
        after = estimated_chances(sheet, rivals, number, outcomes) if is_open else np.empty(0)
        columns.append(outcomes.by_hand(after))
    return Prospects.solved(sheet.rules, columns, big_general=1)


def _on_turn(game: Game, prospects: Prospects) -> float:
    turn, values, index = game.turn, prospects.turn, lattice_of(game.rules.dice).index
    if turn.kept is not None:
        return float(values.keeps[game.how.throw][index[turn.kept]])
    if turn.dice:
        return float(values.hands[game.how][index[turn.dice]])
    return float(values.start)


def _shares_of_the_rest(
    sheet: Sheet, rivals: Sequence[Sheet], prospects: Prospects, own: float
) -> Floats:
    """How the rivals share what the player doesn't win: as after a write that is about as good."""
    if len(rivals) == 1:
        return np.ones(1)
    how = sheet.rules.how(sheet.rules.throws)
    writes = prospects.writes[how]
    no_better = np.where(writes <= max(own, writes[writes > CLOSED].min()), writes, CLOSED)
    hand, number = divmod(int(no_better.argmax()), writes.shape[1])
    place = list(sheet.rules.places.values())[number]
    score = sheet.score(place, sheet.rules.hands[hand], how)
    shares = np.maximum(estimated_seats([*rivals, sheet.write(place, score)])[:-1], 1e-300)
    return shares / float(shares.sum())
