"""How a turn ends after a keep, if it is played on perfectly: the chance of every write."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kockice.coach.prospects import Prospects
from kockice.game.column import Score
from kockice.game.sheet import Sheet
from kockice.rules.dice import HANDS, THROWS, Hand
from kockice.rules.ruleset import Place
from kockice.solver.lattice import INDEX, N_HANDS, N_KEEPS, NOTHING, Floats, keeps_within
from kockice.solver.turn import all_five_serve, keep_means, serving_chances


@dataclass(frozen=True)
class Ending:
    place: Place
    score: Score
    chance: float
    worth: float
    """In the measure of the prospects: an expected total, or a chance of winning."""


class Endings:
    """Of one sheet's turn, in the games that go the distance."""

    def __init__(self, sheet: Sheet, prospects: Prospects) -> None:
        self._sheet, self._prospects = sheet, prospects
        self._places = list(sheet.rules.places.values())
        self._writes: dict[tuple[int, Score], float] = {}
        # [hand, write] is 1 where that is the hand's best write.
        written = {served: self._best_writes(served) for served in (False, True)}
        stops = {served: np.eye(len(self._writes))[written[served]] for served in written}
        self._after = {THROWS - 1: self._after_keeps(stops)}
        for throw in reversed(range(2, THROWS)):
            hands = {served: self._played_on(throw, served, stops[served]) for served in stops}
            self._after[throw - 1] = self._after_keeps(hands)

    def after(self, keep: Hand, throw: int) -> list[Ending]:
        chances = self._after[throw][INDEX[keep]].tolist()
        return [
            Ending(self._places[place], score, chance, worth)
            for ((place, score), worth), chance in zip(self._writes.items(), chances, strict=True)
            if chance
        ]

    def _best_writes(self, served: bool) -> list[int]:
        """Each hand's, numbered in the order in which they are first met."""
        values = self._prospects.writes[served]
        chosen = []
        for hand, number in enumerate(values.argmax(axis=1).tolist()):
            place = self._places[number]
            score = self._sheet.columns[place.column].score(place.box, HANDS[hand], served)
            self._writes[number, score] = float(values[hand, number])
            chosen.append((number, score))
        numbers = {write: number for number, write in enumerate(self._writes)}
        return [numbers[write] for write in chosen]

    def _after_keeps(self, hands: dict[bool, Floats]) -> Floats:
        """[keep, write], from the same for the hands of the next throw."""
        keeps = keep_means(hands[False])
        if all_five_serve(self._sheet.rules):
            keeps[NOTHING] = serving_chances(self._sheet.rules) @ hands[True]
        return keeps

    def _played_on(self, throw: int, served: bool, stopped: Floats) -> Floats:
        """[hand, write]: a hand is written at once unless a keep is worth more."""
        values = np.where(_within(), self._prospects.turn.keeps[throw], -np.inf)
        stops = self._prospects.writes[served].max(axis=1) >= values.max(axis=1)
        return np.where(stops[:, None], stopped, self._after[throw][values.argmax(axis=1)])


def by_box(endings: list[Ending]) -> list[list[Ending]]:
    """Those that score, grouped by their box, whichever column it is in."""
    groups = defaultdict(list)
    for ending in endings:
        if ending.score.points:
            groups[ending.place.box.id].append(ending)
    return list(groups.values())


@cache
def _within() -> NDArray[np.bool_]:
    """[hand, keep]: may the keep be taken from the hand?"""
    within = np.zeros((N_HANDS, N_KEEPS), dtype=np.bool_)
    for number, hand in enumerate(HANDS):
        within[number, [INDEX[keep] for keep in keeps_within(hand)]] = True
    return within
