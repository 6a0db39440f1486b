"""The opponent that plays to win."""

from kockice.coach.moves import Action, ranked_moves
from kockice.coach.position import Position
from kockice.coach.winning.chances import EQUAL
from kockice.rules.ruleset import Rules
from kockice.solver.duel.whole import whole_duel
from kockice.solver.workers import Progress


def champion_move(position: Position) -> Action:
    """The best chance of winning. Where that leaves a choice, as in a won game, the most points."""
    moves = ranked_moves(position)
    best = max(move.win or 0 for move in moves)
    as_good = [move for move in moves if (move.win or 0) >= best - EQUAL]
    return min(as_good, key=lambda move: move.loss).action


def prepare(rules: Rules, players: int, progress: Progress | None = None) -> None:
    """Waits for a duel that would else arrive in mid-play, so that a seed gives the same games."""
    duel = whole_duel(rules) if players == 2 else None
    if duel and duel.is_small:
        duel.solve(progress)
