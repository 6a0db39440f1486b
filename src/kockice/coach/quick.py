"""The moves of one free column ranked in microseconds, for programs that ask by the million."""

from collections.abc import Iterable
from functools import partial
from threading import Lock

import numpy as np

from kockice.game.column import Column
from kockice.game.moves import Keep, Move, Write
from kockice.rules.dice import Hand, HowThrown
from kockice.rules.ruleset import Rules
from kockice.solver.lattice import lattice_of
from kockice.solver.one_turn import new_turn, plan_of, rank_moves
from kockice.solver.points import points_table
from kockice.solver.standings import standings_of


class QuickMoves:
    def __init__(self, rules: Rules) -> None:
        book, lattice, plan = standings_of(rules), lattice_of(rules.dice), plan_of(rules)
        self._table, self._hands = points_table(rules), lattice.index
        self._moves: list[Move] = [
            Write(rules.boxes[box].id, points, extra)
            for extra in (0, rules.joker.extra if rules.joker else 0)
            for box, points in zip(book.box.tolist(), book.points.tolist(), strict=True)
        ]
        self._moves += map(Keep, lattice.keeps)
        most = len(rules.boxes) + lattice.within.shape[1]
        self._numbers, self._to_come = np.empty(most, dtype=np.int32), np.empty(most)
        scratch = new_turn(plan, rules.throws), self._numbers, self._to_come
        self._rank, self._scratch = partial(rank_moves, plan, self._table.values, *scratch), Lock()

    def ranked(
        self, column: Column, dice: Hand, how: HowThrown
    ) -> tuple[Iterable[Move], list[float]]:
        """Best first, and the points to come after each."""
        bits, slot = self._table.position_of(column)
        with self._scratch:
            count = self._rank(bits, slot, self._hands[dice], how.throw - 1, how.served)
            numbers, to_come = self._numbers[:count].tolist(), self._to_come[:count].tolist()
        return map(self._moves.__getitem__, numbers), to_come
