"""The moves of one free column ranked in microseconds, for programs that ask by the million."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from kockice.game.game import Game
from kockice.game.moves import Keep, Move, Write
from kockice.rules.ruleset import Rules
from kockice.solver.column.one_turn import new_workings, rank_moves
from kockice.solver.column.points import points_table
from kockice.solver.lattice import lattice_of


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
        self._spare: list[Any] = []
        """Scratch that no thread is using."""

    def __call__(self, game: Game) -> tuple[Iterable[Move], list[float]]:
        """The legal moves, best first, and the points to come after each."""
        table, how, hand = self._table, game.how, self._lattice.index[game.dice]
        position = table.position_of(game.sheet.columns[0])
        try:
            scratch = self._spare.pop()
        except IndexError:
            most = len(self._moves)
            scratch = (
                new_workings(table.layout),
                self._lattice.within,
                np.empty(most, np.int32),
                np.empty(most),
            )
        count = rank_moves(
            table.layout, table.values, *scratch, *position, hand, how.throw - 1, how.served
        )  # type: ignore[call-arg]
        numbers, to_come = scratch[-2][:count].tolist(), scratch[-1][:count].tolist()
        self._spare.append(scratch)
        return map(self._moves.__getitem__, numbers), to_come
