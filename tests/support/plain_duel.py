"""A duel by plain recursion over the engine's own sheets. It shares nothing with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import numpy as np
from support.games import HANDS, PLAIN, SERVED

from kockice.game.moves import Keep, Score, Write
from kockice.game.position import Position
from kockice.rules.dice import FACES


def keeps_of(hand):
    return {keep for size in range(5) for keep in combinations(hand, size)}


KEEPS = sorted({keep for hand in HANDS for keep in keeps_of(hand)})  # The keep of no dice is first.
MAY_KEEP = np.array([[keep in own for keep in KEEPS] for own in map(keeps_of, HANDS)])


def _throws(keep):
    hands = Counter(tuple(sorted(keep + dice)) for dice in product(FACES, repeat=5 - len(keep)))
    return [hands[hand] / hands.total() for hand in HANDS]


THROWN = np.array([_throws(keep) for keep in KEEPS])  # [keep, hand]


class PlainDuel:
    """Chances are those of the player whose sheet is given first, and whose turn it is."""

    def __init__(self, rules):
        self.rules = rules
        self.known = {}
        self.endings = {}
        self.wins = np.array([rules.wins_outright(hand, SERVED) for hand in HANDS])

    def chance(self, sheet, rival):
        lead = sheet.total - rival.total
        if not sheet.rounds_left:
            return 1 if lead > 0 else 0.5 if lead == 0 else 0
        key = _future(sheet), _future(rival), lead
        if key not in self.known:
            self.known[key] = self._turn(sheet, rival)[0][0]
        return self.known[key]

    def moves(self, sheet, rival, dice, how):
        """The chance after every legal move."""
        writes = [Write(o.box, o.points, o.extra) for o in Position(sheet, dice, how).options()]
        moves = {write: self._after(sheet, rival, write) for write in writes}
        if how.throw < 3:
            keeps = self._turn(sheet, rival)[how.throw]
            moves |= {Keep(keep): keeps[KEEPS.index(keep)] for keep in keeps_of(dice)}
        return moves

    def _after(self, sheet, rival, write):
        return 1 - self.chance(rival, _written(sheet, write))

    def _turn(self, sheet, rival):
        """[throws made][keep]"""
        writes, allowed = self._endings(sheet)
        after = np.array([self._after(sheet, rival, write) for write in writes])
        plain, served = (allowed * after).max(axis=2)
        served[self.wins] = 1
        keeps, going_on = {}, np.zeros(len(HANDS))
        for made in (2, 1, 0):
            keeps[made] = THROWN @ np.maximum(plain, going_on)
            if self.rules.how(made + 1, all_dice=True).served:
                keeps[made][0] = THROWN[0] @ np.maximum(served, going_on)
            going_on = (MAY_KEEP * keeps[made]).max(axis=1)
        return keeps

    def _endings(self, sheet):
        """Every write, and [served, hand, write]: whether the hand may end in it."""
        if (key := _future(sheet)) not in self.endings:
            column = sheet.columns[0]
            offers = [
                [
                    {(box.id, column.score(box, hand, how)) for box in column.allowed_boxes(hand)}
                    for hand in HANDS
                ]
                for how in (PLAIN, SERVED)
            ]
            writes = list(set().union(*offers[0], *offers[1]))
            allowed = [[[write in own for write in writes] for own in each] for each in offers]
            writes = [Write(box, score.points, score.extra) for box, score in writes]
            self.endings[key] = writes, np.array(allowed)
        return self.endings[key]


@cache
def _written(sheet, write):
    return sheet.write(sheet.rules.places[write.box], Score(write.points, write.extra))


def _future(sheet):
    """All of a sheet that bears on what it can still gain."""
    column = sheet.columns[0]
    upper_sum = column.upper_sum if sheet.rules.bonus else 0
    return tuple(points is None for points in column.entries), upper_sum, column.earns_extra
