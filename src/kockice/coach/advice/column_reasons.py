"""The reasons that speak Jamb: which column, whether to announce, and the difference."""

from collections.abc import Iterator

from kockice.coach.advice.moves import WeighedMove, advised
from kockice.coach.percent import percent
from kockice.game.column import Column
from kockice.game.described import describe
from kockice.game.moves import Announce, Write
from kockice.game.position import Position, announced_place
from kockice.rules.boxes import Box
from kockice.rules.phrase import Either, Phrase
from kockice.solver.lattice import lattice_of
from kockice.solver.turn.aiming import aim_at

_WORTH_TELLING = 0.1


def of_announcing(
    position: Position, moves: list[WeighedMove], weighed: WeighedMove
) -> Iterator[Phrase]:
    assert isinstance(weighed.move, Announce)
    rules, box = position.rules, announced_place(position.rules, weighed.move.box).box
    aim = aim_at(rules, box, throws=position.sheet.throws)
    chances = aim.after_first_throw[lattice_of(rules.dice).index[position.dice]]
    yield Phrase("coach-reason-announced", points=float(chances @ aim.values))
    if chances[0]:
        yield Phrase("coach-reason-announced-risk", chance=percent(float(chances[0])))
    if weighed is advised(moves) and position.must_announce:
        yield Phrase("coach-reason-must-announce")


def against_others(
    position: Position, moves: list[WeighedMove], best: WeighedMove
) -> Iterator[Phrase]:
    others = [each for each in moves if each is not best]
    announces = isinstance(best.move, Announce)
    other = next((each for each in others if isinstance(each.move, Announce) != announces), None)
    if other and not position.must_announce and (loss := other.loss - best.loss) > _WORTH_TELLING:
        message = "coach-reason-announcing" if announces else "coach-reason-not-announcing"
        yield Phrase(message, move=describe(other.move, position.rules), loss=loss)
    if isinstance(best.move, Write) and position.rules.has_kinds:
        yield from _which_column(position, best.move, best.loss, others)


def of_difference(column: Column, box: Box, points: int) -> Phrase | None:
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


def of_pace(after: Column) -> Phrase:
    assert after.rules.bonus
    if not after.plays_for_bonus:
        return Phrase("coach-reason-bonus-settled" if after.bonus else "coach-reason-bonus-lost")
    missing, ahead = after.rules.bonus.next_at(after.upper_sum) - after.upper_sum, after.ahead
    pace = "ahead" if ahead > 0 else "behind" if ahead else "even"
    return Phrase("coach-reason-pace", missing=missing, pace=pace, by=abs(ahead))


def _which_column(
    position: Position, write: Write, loss: float, others: list[WeighedMove]
) -> Iterator[Phrase]:
    places = position.rules.places
    place = places[write.box]
    column = position.sheet.columns[place.column]
    opened = [
        box
        for box in column.write(place.box, write.score).next_boxes
        if box not in column.next_boxes
    ]
    if opened and len(position.sheet.columns) > 1:
        yield Phrase(
            "coach-reason-moves-on",
            kind=position.rules.column_name(place.column),
            box=Either(box.name for box in opened),
        )
    for other in others:
        if isinstance(other.move, Write) and (instead := places[other.move.box]).box == place.box:
            if other.loss - loss > _WORTH_TELLING:
                yield Phrase(
                    "coach-reason-column",
                    kind=position.rules.column_name(instead.column),
                    loss=other.loss - loss,
                )
            return
