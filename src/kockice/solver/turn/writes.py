"""The engine's writes on a sheet, as arrays for all hands at once."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.dice import HowThrown
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Integers, integers, taken_writes, throws_of, write_of, writes_of
from kockice.solver.lattice import lattice_of


def writes_in(sheet: Sheet, how: HowThrown) -> Integers:
    """[hand, place]: the write that the dice would make there, open or not.

    Writes are numbered through all columns, and then once more with the extra.
    """
    rules, known = sheet.rules, writes_of(sheet.rules)
    writes = _plain_writes(rules, throws_of(rules).way.item(how.throw - 1, int(how.served)))
    for number, place in enumerate(rules.places.values()):
        if place.box.needs and sheet.is_locked(place.id):
            writes = writes.copy()
            writes[:, number] = (
                place.column * len(known.box) + known.first[number % len(rules.boxes)]
            )
    for hand in _jokers(sheet):
        writes = writes.copy()
        for number, place in enumerate(rules.places.values()):
            points, extra = sheet.score(place, rules.hands[hand], how)
            column = place.column + rules.columns * bool(extra)
            write = write_of(known, number % len(rules.boxes), points)
            writes[hand, number] = column * len(known.box) + write
    return writes


def allowed(position: Position) -> NDArray[np.bool_]:
    """[hand, place]: may the turn end there now? The position's own dice are not looked at."""
    sheet, rules, places = position.sheet, position.rules, position.places()
    ids = {place.id for place in places}
    may = np.tile([key in ids for key in rules.places], (len(rules.hands), 1))
    for hand in _jokers(sheet):
        ids = {place.id for place in sheet.allowed_places(rules.hands[hand], places)}
        may[hand] = [key in ids for key in rules.places]
    return may


def _jokers(sheet: Sheet) -> list[int]:
    """The hands that are a joker in some column."""
    takes_jokers = any(column.takes_jokers for column in sheet.columns)
    return lattice_of(sheet.rules.dice).all_alike.tolist() if takes_jokers else []


@lru_cache(maxsize=128)
def _plain_writes(rules: Rules, way: int) -> Integers:
    known = writes_of(rules)
    taken = taken_writes(rules)[way] + len(known.box) * np.arange(rules.columns)[:, None]
    return integers(np.hstack(list(taken[:, known.of_hand[way]])))
