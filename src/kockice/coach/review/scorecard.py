"""What one seat's decisions gave away over many games."""

from typing import NamedTuple

from kockice.coach.advice.advice import advise
from kockice.coach.advice.parts import Parts
from kockice.coach.coach import Coach
from kockice.coach.percent import ROUNDING
from kockice.coach.review.slips import Costs, Slip, slip_of
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.position import Position


class Mistake(NamedTuple):
    position: Position
    played: Move
    best: Move
    loss: float


class Scorecard:
    def __init__(self, coach: Coach, seat: int) -> None:
        self.coach, self._seat = coach, seat
        self.losses: list[float] = []
        """One for each game."""
        self.of_whole_games: list[float] = []
        """The same without those that a Big General ended, which the rest leaves out too."""
        self.costs = Costs()
        self.worst: dict[Slip, Mistake] = {}

    def add(self, game: Game) -> None:
        moment, slips = game.replayed(()), []
        for event in game.events:
            if moment.seat == self._seat and isinstance(event, Move):
                moves = self.coach.advise(moment)
                loss = next(each.loss for each in moves if each.move == event)
                if loss > ROUNDING:
                    slips.append(Mistake(moment.position, event, moves[0].move, loss))
            moment = moment.play(event)
        self.losses.append(sum((slip.loss for slip in slips), 0.0))
        if not game.big_general:
            self.of_whole_games.append(self.losses[-1])
            for slip in slips:
                self._count(slip)

    def _count(self, slip: Mistake) -> None:
        weighed = {each.move: each for each in advise(slip.position, to_win=False).moves}
        kind = slip_of(Parts(slip.position), weighed[slip.played], weighed[slip.best])
        self.costs.add(kind, slip.loss)
        self.worst[kind] = max(self.worst.get(kind, slip), slip, key=lambda each: each.loss)
