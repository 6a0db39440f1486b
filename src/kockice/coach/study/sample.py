"""A sample of perfect games, for what can't be worked out exactly."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kockice.coach.opponents.batches import play_batches
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.arrays import bonuses_of
from kockice.solver.evaluators import evaluator_of
from kockice.solver.results import Numbers
from kockice.solver.workers import Progress


@dataclass(frozen=True, eq=False)
class Sample:
    """The games that go the distance, played on from a sheet."""

    sheet: Sheet
    totals: Numbers  # [game]
    points: Numbers  # [game, place], those of the sheet itself too.
    rounds: Numbers  # [game, place] is when it was written.
    first_throws: Numbers  # [game, place] is the hand with which that turn began.

    def points_in(self, places: Iterable[Place]) -> Numbers:
        return self.points[:, self._numbers(places)]

    def rounds_of(self, places: Iterable[Place]) -> Numbers:
        return self.rounds[:, self._numbers(places)]

    def first_throws_of(self, places: Iterable[Place]) -> Numbers:
        return self.first_throws[:, self._numbers(places)]

    def number_places(self, column: int) -> list[Place]:
        places = self.sheet.rules.places.values()
        return [place for place in places if place.column == column and place.box.face]

    @property
    def bonus_points(self) -> Numbers:
        """[game, column]"""
        rules, bonuses = self.sheet.rules, bonuses_of(self.sheet.rules)
        sums = [self.points_in(self.number_places(at)).sum(axis=1) for at in range(rules.columns)]
        points: Numbers = bonuses[np.minimum(np.transpose(sums), len(bonuses) - 1)]
        return points

    @property
    def bonuses(self) -> NDArray[np.bool_]:
        """[game, column]: was any earned?"""
        return self.bonus_points > 0

    def _numbers(self, places: Iterable[Place]) -> list[int]:
        return [list(self.sheet.rules.places).index(place.id) for place in places]


def sample_from(
    sheet: Sheet, progress: Progress | None = None, called: Place | None = None
) -> Sample:
    """Always with the same dice, so that the same question gets the same answer."""
    games, parts, played = evaluator_of(sheet.rules).sample_size(sheet), [], 0
    for (batch,) in play_batches(sheet, ["perfect"], games, seed=0, called=called):
        whole = ~batch.outright.any(axis=1)
        places, written = batch.entries(batch.writes[whole])
        points, rounds, hands = np.zeros((3, len(places), sheet.rules.rounds), dtype=np.int16)
        points[:] = [sheet.boxes.get(place, 0) for place in sheet.rules.places]
        np.put_along_axis(points, places, written, axis=1)
        np.put_along_axis(rounds, places, np.arange(sheet.rounds_left), axis=1)
        np.put_along_axis(hands, places, batch.hands[whole, :, 0], axis=1)
        parts.append((sheet.total + batch.gains[whole].sum(axis=1), points, rounds, hands))
        played += len(batch.writes)
        if progress:
            progress(played / games)
    return Sample(sheet, *map(np.concatenate, zip(*parts, strict=True)))
