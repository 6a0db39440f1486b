"""What every move of a sheet's next turn is worth, at every moment of that turn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from kockice.game.moves import Announce, Keep, Move
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Place
from kockice.solver.lattice import CLOSED, Floats, lattice_of, serving_chances
from kockice.solver.turn.values import ByHow, TurnValues, mean_of, solve_turn
from kockice.solver.turn.writes import allowed, writes_in

Key = TypeVar("Key")


@dataclass(frozen=True, eq=False)
class Prospects:
    """The worth may be expected totals or chances of winning."""

    writes: ByHow
    """`writes[how][hand, place]`, with CLOSED where the hand may not be written."""
    turn: TurnValues
    announcing: dict[str, Floats]
    """`announcing[box][hand]`, after the first throw."""
    saving: ByHow | None = None
    """What of each of `writes` is owed to the throws that it saves."""

    @classmethod
    def of(
        cls, sheet: Sheet, bound: Place | None, worth: Floats, big_general: float | None = None
    ) -> "Prospects":
        """Prospects from `worth[with the extra, column, write]`, and the engine's legal writes.

        Where throws are saved, `worth` has one more axis in front: the throws that are left.
        """
        rules, first = sheet.rules, Position(sheet, (), sheet.rules.how(1), bound=bound)
        hows = [how for how in rules.hows if how.throw <= sheet.throws]
        places = first.announcements()
        numbers = [list(rules.places).index(place.id) for place in places]
        writes, turns, saving = {}, {}, {}
        by_left = worth if worth.ndim > 3 else [worth] * sheet.throws
        for how in hows:
            made = writes_in(sheet, how)
            anywhere = by_left[sheet.throws - how.throw].take(made)
            if worth.ndim > 3:
                is_open = anywhere > CLOSED
                saving[how] = np.subtract(anywhere, worth[0].take(made), 0.0 * made, where=is_open)
            writes[how] = np.where(allowed(replace(first, how=how)), anywhere, CLOSED)
            turns[how] = np.column_stack([writes[how].max(axis=1), anywhere[:, numbers]])
        all_turns = solve_turn(rules, turns, big_general, sheet.throws)
        hands = {how: each[:, 0] for how, each in all_turns.hands.items()}
        keeps = {throw: each[:, 0] for throw, each in all_turns.keeps.items()}
        opening = all_turns.hands[first.how]
        hands[first.how] = opening[:, first.must_announce :].max(axis=1)
        chances = serving_chances(rules) if big_general is None else lattice_of(rules.dice).chances
        turn = TurnValues(
            mean_of(hands[first.how], chances), {} if first.must_announce else keeps, hands
        )
        announcing = {at.box.id: opening[:, 1 + n] for n, at in enumerate(places)}
        return cls(writes, turn, announcing, saving or None)

    def told_as(self, rising: Callable[[Floats], Floats]) -> "Prospects":
        """The same turn on another scale, on which no move changes its rank."""

        def told(worths: Mapping[Key, Floats]) -> dict[Key, Floats]:
            return {key: np.where(it > CLOSED, rising(it), CLOSED) for key, it in worths.items()}

        turn = TurnValues(rising(self.turn.start), told(self.turn.keeps), told(self.turn.hands))
        return Prospects(told(self.writes), turn, told(self.announcing))

    def of_moves(self, position: Position) -> dict[Move, float]:
        """Writes come first, so that a keep which can change nothing never outranks one."""
        rules, index = position.rules, lattice_of(position.rules.dice).index
        hand = index[position.dice]
        by_box = dict(zip(rules.places, self.writes[position.how][hand].tolist(), strict=True))

        def worth(move: Move) -> float:
            if isinstance(move, Keep):
                return float(self.turn.keeps[position.how.throw][index[move.dice]])
            if isinstance(move, Announce):
                return float(self.announcing[move.box][hand])
            return float(by_box[move.box])

        return {move: worth(move) for move in position.legal_moves()}
