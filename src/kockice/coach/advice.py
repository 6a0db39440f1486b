"""Every legal move of a position, best first, each with its reasons."""

from dataclasses import dataclass

from kockice.coach.moves import WeighedMove, ranked_moves
from kockice.coach.prospects import is_exact
from kockice.coach.reasons import Reasons
from kockice.coach.winning.chances import win_prospects
from kockice.game.game import Game
from kockice.game.moves import Keep, Move
from kockice.game.position import Position
from kockice.rules.phrase import Phrase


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
        return is_exact(self.position.rules)

    @property
    def notes(self) -> list[Phrase]:
        if self.position.big_general:
            return [Phrase("coach-note-wins")]
        notes = {"coach-note-columns": not self.exact, "coach-note-win": self.win_exact is False}
        return [Phrase(note) for note, applies in notes.items() if applies]


def advise(position: Position) -> Advice:
    """With rivals the moves are ranked, and the turn is played on, for the chance of winning."""
    if position.big_general:
        return Advice(position, [], Reasons(position, [], None), None)
    rivals = position.rivals
    chances, win_exact = win_prospects(position.sheet, rivals) if rivals else (None, None)
    moves = ranked_moves(position, chances)
    return Advice(position, moves, Reasons(position, moves, chances), win_exact)


def judge(game: Game, typed: Move) -> WeighedMove:
    """A move that the player on turn may make, with its loss and its grade."""
    after = game.play(typed)
    played = typed if isinstance(typed, Keep) else after.turns[-1].write
    return next(each for each in advise(game.position).moves if each.move == played)
