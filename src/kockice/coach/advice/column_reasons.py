"""What a write or an announcement does to its column."""

from collections.abc import Iterator

from kockice.coach.percent import percent
from kockice.game.column import Column
from kockice.game.described import place_name
from kockice.game.moves import Announce, Score
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.boxes import Box
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place
from kockice.solver.lattice import lattice_of
from kockice.solver.turn.aiming import aim_at


def of_announcing(position: Position, move: Announce) -> Iterator[Phrase]:
    rules, place = position.rules, announced_place(position.rules, move.box)
    aim, name = aim_at(rules, place.box, throws=position.sheet.throws), place_name(place, rules)
    chances = aim.after_first_throw[lattice_of(rules.dice).index[position.dice]]
    yield Phrase("coach-reason-announced", box=name, points=float(chances @ aim.values))
    if chances[0]:
        yield Phrase("coach-reason-announced-risk", box=name, chance=percent(float(chances[0])))
    if position.must_announce:
        yield Phrase("coach-reason-must-announce")


def of_write(sheet: Sheet, place: Place, score: Score) -> Iterator[Phrase]:
    column, joker = sheet.columns[place.column], sheet.rules.joker
    after = column.write(place.box, score)
    if bonus := after.bonus - column.bonus:
        yield Phrase("coach-reason-bonus-earned", bonus=bonus)
    if told := _of_difference(column, place.box, score.points):
        yield told
    if joker and joker.extra and after.open_boxes and after.earns_extra > column.earns_extra:
        yield Phrase("coach-reason-opens-extra", points=score.points, extra=joker.extra)
    opened = [box.name for box in after.next_boxes if box not in column.next_boxes]
    if opened and len(sheet.columns) > 1:
        yield Phrase("coach-reason-moves-on", box=Either(opened))


def _of_difference(column: Column, box: Box, points: int) -> Phrase | None:
    difference = column.rules.difference
    if not difference or box not in difference.boxes:
        return None
    high, low, *multiplier = (column.filled.get(each.id) for each in difference.boxes)
    times = multiplier[0] if multiplier else 1
    names = {"high": difference.high.name, "low": difference.low.name}
    if 0 in (high, low, times) or (high and low and high <= low):
        return None if box.face else Phrase("coach-reason-difference-gone")
    if not points:
        return Phrase("coach-reason-difference-lost")
    if [high, low, times].count(None) == 1:
        made = {"high": high or points, "low": low or points, "times": times or points}
        worth = max(made["high"] - made["low"], 0) * made["times"]
        message = "coach-reason-difference" if multiplier else "coach-reason-span"
        return Phrase(message, points=worth, **made)
    if not difference.times:
        return Phrase("coach-reason-span-open", **names)
    names["times"] = difference.times.name
    if count := points if box.face else times:
        return Phrase("coach-reason-difference-times", count=count, **names)
    return Phrase("coach-reason-difference-open", **names)
