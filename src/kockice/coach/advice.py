"""Every legal move of a position, best first, each with its reasons."""

from dataclasses import dataclass

from kockice.coach.moves import Move, ranked_moves
from kockice.coach.position import Position
from kockice.coach.prospects import is_exact, prospects_of
from kockice.coach.reasons import Reasons
from kockice.rules.phrase import Phrase


@dataclass(frozen=True)
class Advice:
    position: Position
    moves: list[Move]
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
    moves = [] if position.big_general else ranked_moves(position)
    return Advice(position, moves, Reasons(position, prospects_of(position.sheet), moves), None)
