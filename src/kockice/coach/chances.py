"""Each seat's chance of winning at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kockice.game.game import Game
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.duel.whole import whole_duel
from kockice.solver.evaluators import evaluator_of
from kockice.solver.lattice import CLOSED, Floats, lattice_of
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class Chances:
    seats: tuple[float, ...]
    """They add up to 1: those who tie share the win."""
    exact: bool


def chances(game: Game) -> Chances:
    if game.finished or len(game.players) == 1:
        return Chances(tuple((rank == 1) / game.ranks.count(1) for rank in game.ranks), exact=True)
    bound = game.announced or game.called
    prospects, exact = evaluator_of(game.rules).win_prospects(game.sheet, game.rivals, bound)
    own = min(max(_on_turn(game, prospects), 0.0), 1.0)
    from_mover = [own, *(1 - own) * _shares_of_the_rest(game.sheet, game.rivals, prospects, own)]
    by_seat = dict(zip(game.playing, map(float, from_mover), strict=True))
    return Chances(tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players))), exact)


def prepare_duel(rules: Rules, players: int, progress: Progress | None = None) -> None:
    """Waits for a duel that would else arrive in mid-play, so that a seed gives the same games."""
    duel = whole_duel(rules) if players == 2 else None
    if duel and duel.is_small:
        duel.solve(progress)


def will_be_exact(game: Game) -> bool:
    """Are its chances of winning estimates only until a duel is solved in the background?"""
    whole = whole_duel(game.rules) if len(game.players) == 2 else None
    return bool(whole and whole.is_small and whole.missing)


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
    how = sheet.rules.how(1)
    writes = prospects.writes[how]
    no_better = np.where(writes <= max(own, writes[writes > CLOSED].min()), writes, CLOSED)
    hand, number = divmod(int(no_better.argmax()), writes.shape[1])
    place = list(sheet.rules.places.values())[number]
    score = sheet.score(place, sheet.rules.hands[hand], how)
    seats = evaluator_of(sheet.rules).estimated_seats([*rivals, sheet.write(place, score)])
    shares = np.maximum(seats[:-1], 1e-300)
    return shares / float(shares.sum())
