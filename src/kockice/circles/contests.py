"""Same dice for all: each member plays alone, at a sealed table, from one seed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from kockice.circles.results import Result
from kockice.game.game import Game
from kockice.tables.changes import Opened
from kockice.tables.fairness import FairCup, verify_dice
from kockice.tables.table import Seat


@dataclass(frozen=True)
class Contest:
    id: str
    game: str
    definition: str
    house_rules: tuple[tuple[str, str], ...]
    seed: str
    created: float
    tournament: str = ""
    name: str = ""
    closed: bool = False

    @property
    def commitment(self) -> str:
        return FairCup(self.seed).commitment

    def entry(self, name: str, holder: str) -> Opened:
        seats = (Seat(name, holder),)
        rules = self.game, self.definition, self.house_rules
        return Opened(*rules, seats, holder, self.seed, int(time.time()), sealed=True)

    def was_fair(self, games: Sequence[Game]) -> bool:
        """Did every throw in these records follow from the contest's one seed?"""
        return all(
            game.tagged("Seed") == [self.seed]
            and not game.tagged("Salt")
            and verify_dice(game).fair
            for game in games
        )


def ranks_of(entries: Sequence[Result]) -> list[int]:
    """A game left unfinished at the close ranks after the others. A Big General ranks first."""
    merits = [
        (not (each.ended or own.resigned), each.cut_short and not each.ended, own.total)
        for each in entries
        for own in each.players
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def points_of(ranks: Sequence[int]) -> list[float]:
    """A tournament's points: one for playing, one for each entrant behind, half for each level."""
    return [
        1 + sum(other > rank for other in ranks) + (ranks.count(rank) - 1) / 2 for rank in ranks
    ]
