"""The moves of one free column ranked in microseconds, for programs that ask by the million."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from kockice.game.game import Game
from kockice.game.moves import Keep, Move, Write
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Integers
from kockice.solver.column.one_turn import new_workings, rank_moves
from kockice.solver.column.points import points_table
from kockice.solver.kernels.compiling import specialised
from kockice.solver.lattice import Floats, lattice_of


class QuickMoves:
    def __init__(self, rules: Rules) -> None:
        self._table, self._lattice = points_table(rules), lattice_of(rules.dice)
        writes, jokers = self._table.layout.writes, self._table.layout.jokers
        self._moves: list[Move] = [
            Write(rules.boxes[box].id, points, extra)
            for extra in (0, jokers.extra)
            for box, points in zip(writes.box.tolist(), writes.points.tolist(), strict=True)
        ]
        self._moves += map(Keep, self._lattice.keeps)
        self._spare: list[tuple[Callable[..., int], Integers, Floats]] = []
        """The kernel on scratch that no thread is using, and where it puts its answer."""

    def __call__(self, game: Game) -> tuple[Iterable[Move], list[float]]:
        """The legal moves, best first, and the points to come after each."""
        try:
            rank, numbers, to_come = scratch = self._spare.pop()
        except IndexError:
            rank, numbers, to_come = scratch = self._new_scratch()
        (bits, slot), how = self._table.position_of(game.sheet.columns[0]), game.how
        count = rank(bits, slot, self._lattice.index[game.dice], how.throw - 1, how.served)
        ranked = map(self._moves.__getitem__, numbers[:count].tolist()), to_come[:count].tolist()
        self._spare.append(scratch)
        return ranked

    def _new_scratch(self) -> tuple[Callable[..., int], Integers, Floats]:
        layout, most = self._table.layout, len(self._moves)
        answer = np.empty(most, dtype=np.int32), np.empty(most)
        fixed = layout, self._table.values, new_workings(layout), self._lattice.within, *answer
        return partial(specialised(rank_moves, *fixed, 0, 0, 0, 0, False), *fixed), *answer
