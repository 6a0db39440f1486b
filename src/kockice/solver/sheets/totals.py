"""The exact chance of every total on any sheet that has few positions left."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from kockice.game.game import call_after
from kockice.game.moves import Write
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Place
from kockice.solver.results import ToCome
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.exact import Exact, positions_from
from kockice.solver.sheets.values import totals_after, values_at
from kockice.solver.turn.endings import endings_of_turn
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import Progress

_MOST_POSITIONS = 2500  # Each takes some milliseconds.


@dataclass
class _Way:
    """A sheet that stands for all with the same future, and the chance of each gain on the way."""

    sheet: Sheet
    called: Place | None
    gains: dict[int, float] = field(default_factory=lambda: defaultdict(float))


def to_come(sheet: Sheet, called: Place | None, progress: Progress | None) -> ToCome | None:
    """The odds of a player alone. None if too many positions are left."""
    values = values_at(sheet)
    announcements = sum(place.kind is Kind.ANNOUNCED for place in sheet.open_places)
    most = _MOST_POSITIONS // max(announcements - 1, 1)
    if not (isinstance(values, Exact) and positions_from(sheet, most)):
        return None
    ways, bonuses = [_Way(sheet, called, {0: 1.0})], 0.0
    for done in range(sheet.rounds_left):
        later: dict[tuple[int, Place | None], _Way] = {}
        bonuses += sum(_hand_on(values, way, later) for way in ways)
        ways = list(later.values())
        if progress:
            progress((done + 1) / sheet.rounds_left)
    gains, chances = zip(*(each for way in ways for each in way.gains.items()), strict=True)
    return ToCome(np.bincount(gains, chances).astype(np.float64), bonuses)


def _hand_on(values: Exact, way: _Way, later: dict[tuple[int, Place | None], _Way]) -> float:
    """Gives the chance of coming this way and earning a bonus in the turn."""
    sheet, earning = way.sheet, 0.0

    def prospects(bound: Place | None) -> Prospects:
        return Prospects.of(sheet, bound, totals_after(values, sheet, bound, alone=True))

    for place, score, chance, _ in endings_of_turn(sheet, way.called, prospects):
        after = sheet.write(place, score)
        called = call_after(Turn(0, write=Write(place.id)), 0, [after])
        there = later.setdefault((values.number_of(codes_of(after)), called), _Way(after, called))
        gain = after.total - sheet.total
        for gained, so_far in way.gains.items():
            there.gains[gained + gain] += so_far * chance
        earning += chance * (
            after.columns[place.column].bonus > sheet.columns[place.column].bonus == 0
        )
    return earning * sum(way.gains.values())
