"""Every legal move of a position, best first, each with its reasons."""

from dataclasses import dataclass

from kockice.coach.advice.moves import WeighedMove, best_for_points, ranked_moves
from kockice.coach.advice.parts import Part
from kockice.coach.advice.reasons import Reasons
from kockice.game.game import Game
from kockice.game.moves import Announce, Move, Write
from kockice.game.position import Position
from kockice.rules.errors import MoveError
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.solver.evaluators import evaluator_of


@dataclass(frozen=True)
class Advice:
    position: Position
    moves: list[WeighedMove]
    """None at all after a Big General."""
    reasons: Reasons
    win_exact: bool | None
    """None without rivals."""

    @property
    def exact(self) -> bool:
        return evaluator_of(self.position.rules).is_exact(
            self.position.sheet, not self.position.rivals
        )

    @property
    def parts_exact(self) -> bool:
        return self.exact and evaluator_of(self.position.rules).has_exact_sums

    def parts_of(self, weighed: WeighedMove) -> list[Part]:
        return self.reasons.parts.between(weighed, best_for_points(self.moves))

    @property
    def notes(self) -> list[Phrase]:
        if self.position.big_general:
            return [Phrase("coach-note-wins")]
        error = evaluator_of(self.position.rules).error
        notes = {
            "coach-note-columns": not evaluator_of(self.position.rules).is_exact(
                self.position.sheet
            ),
            "coach-note-called": not self.exact
            and Kind.CALLED in self.position.rules.kinds
            and bool(self.position.rivals),
            "coach-note-win": self.win_exact is False,
        }
        return [Phrase(note, error=error) for note, applies in notes.items() if applies]


def advise(position: Position, *, to_win: bool = True) -> Advice:
    """A position's advice. With rivals, moves are ranked and played on for the win."""
    position = position.as_last_throw()
    if not position.legal_moves():
        raise MoveError(Phrase("coach-what-was-announced"))
    if position.big_general:
        return Advice(position, [], Reasons(position, [], None), None)
    rivals = position.rivals if to_win else ()
    chances, win_exact = (
        evaluator_of(position.rules).win_prospects(position.sheet, rivals, position.bound)
        if rivals
        else (None, None)
    )
    moves = ranked_moves(position, chances, win_exact)
    return Advice(position, moves, Reasons(position, moves, chances), win_exact)


def judge(game: Game, typed: Move) -> WeighedMove | None:
    """A move of the player on turn, with its loss. None for one that only a score pad allows."""
    after, played = game.play(typed), typed
    if isinstance(typed, Write):
        played = after.turns[-1].write or typed
    elif isinstance(typed, Announce):
        played = Announce(str(after.turn.announced))
    if played not in game.position.as_last_throw().legal_moves():
        return None
    return next(each for each in advise(game.position).moves if each.move == played)
