"""The course of a whole turn under perfect play: the chance of each throw and of each write."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from kockice.coach.prospects import Prospects
from kockice.game.moves import Score
from kockice.game.position import announced_place
from kockice.game.sheet import Sheet
from kockice.rules.dice import FACES, HowThrown
from kockice.rules.ruleset import Place
from kockice.solver.lattice import Floats, lattice_of
from kockice.solver.outcomes import scores_in
from kockice.solver.turn import serving_chances


class Course:
    """In the games that go the distance. `prospects` are the turn's, bound to a box or not."""

    def __init__(
        self, sheet: Sheet, called: Place | None, prospects: Callable[[Place | None], Prospects]
    ) -> None:
        self._sheet, self._prospects = sheet, prospects
        self._lattice = lattice_of(sheet.rules.dice)
        self.endings = defaultdict[tuple[Place, Score], float](float)
        self.hands = self._follow(called, serving_chances(sheet.rules))
        """The chance of facing each hand with nothing announced."""

    def _follow(self, bound: Place | None, first: Floats) -> dict[HowThrown, Floats]:
        rules, prospects = self._sheet.rules, self._prospects(bound)
        hands = {rules.how(1): first}
        for throw in range(1, self._sheet.throws + 1):
            hows = [how for how in hands if how.throw == throw]
            kept = np.sum([self._decide(prospects, how, hands[how]) for how in hows], axis=0)
            if not kept.any():
                break
            if rules.all_dice_serve:
                hands[rules.how(throw + 1, all_dice=True)] = kept[-1] * serving_chances(rules)
                kept[-1] = 0
            hands[rules.how(throw + 1)] = self._thrown(kept)
        return hands

    def _decide(self, prospects: Prospects, how: HowThrown, chances: Floats) -> Floats:
        """Notes the writes, follows the announcements, and gives the chance of each keep."""
        rules, within = self._sheet.rules, self._lattice.within
        announcing = prospects.announcing if how.throw == 1 else {}
        keeps = (
            [prospects.turn.keeps[how.throw][within]] if how.throw in prospects.turn.keeps else []
        )
        best = np.column_stack([prospects.writes[how], *announcing.values(), *keeps]).argmax(axis=1)
        places, (points, extras) = list(rules.places.values()), scores_in(self._sheet, how)
        for hand in np.flatnonzero((best < len(places)) & (chances > 0)):
            score = Score(points.item(hand, best[hand]), extras.item(hand, best[hand]))
            self.endings[places[best[hand]], score] += chances.item(hand)
        for move, box in enumerate(announcing, start=len(places)):
            if (announced := chances * (best == move)).any():
                self._follow(announced_place(rules, box), announced)
        going_on = np.flatnonzero(best >= len(places) + len(announcing))
        kept = within[going_on, best[going_on] - len(places) - len(announcing)]
        return np.bincount(kept, chances[going_on], len(self._lattice.keeps)).astype(np.float64)

    def _thrown(self, kept: Floats) -> Floats:
        """From the keeps' chances, the hands': each keep becomes six with one die more."""
        hands = len(self._lattice.hands)
        for span in self._lattice.sizes[:-1]:
            more = self._lattice.more[span.start - hands : span.stop - hands]
            kept += np.bincount(more.ravel(), kept[span].repeat(len(FACES)), len(kept)) / len(FACES)
        return kept[:hands]
