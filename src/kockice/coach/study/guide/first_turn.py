"""What a guide learns from the first turn, in which the dice are all that a reader needs to see."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from kockice.coach.advice.moves import WeighedMove, ranked_moves
from kockice.coach.advice.natural import natural_move
from kockice.coach.study.guide.topic import Said, Topic, in_a_cell, tenths
from kockice.coach.study.sample import Sample
from kockice.game.described import describe
from kockice.game.moves import Keep, Move, Score, Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.turn.course import Course

_CHEAPEST, _TRAPS = 5, 10
_COMMON = 1 / 500  # The chance that a first turn comes to that hand with that throw.
_MOST_ALIKE = 3  # Traps whose natural moves, or whose best ones, go for the same thing.


class _Trap(NamedTuple):
    position: Position
    chance: float
    natural: WeighedMove
    best: WeighedMove


def giving_up(sample: Sample) -> Topic | None:
    blank, rules = sample.sheet, sample.sheet.rules
    expected_total = evaluator_of(rules).expected_total
    choice = {(place.box, place.kind): place for place in reversed(blank.in_reach)}.values()
    costs = {
        place: expected_total(blank) - expected_total(blank.write(place, Score(0)))
        for place in choice
        if 0 in place.values
    }
    if len(costs) < 2:
        return None
    heads = [Phrase(f"guide-head-{head}") for head in ("box", "cost", "crossed")]
    table: list[list[Said]] = [[*heads]]
    for place in sorted(costs, key=costs.__getitem__)[:_CHEAPEST]:
        alike = [other for other in rules.places_of(place.box) if other.kind is place.kind]
        crossed = in_a_cell((sample.points_in(alike) == 0).mean())
        table.append(
            [place.name if rules.has_kinds else place.box.name, tenths(costs[place]), crossed]
        )
    dearest = max(costs, key=costs.__getitem__)
    claim = Phrase("guide-giving-up-claim", dearest=dearest.name, cost=costs[dearest])
    return Topic("giving-up", [claim], table)


def traps(blank: Sheet) -> Topic | None:
    """Rare throws, and those much like another, only fill up the list."""
    ranked = sorted(_traps(blank), key=lambda trap: (trap.chance < _COMMON, -trap.natural.loss))
    varied, pairs, aims = [], set[tuple[object, object]](), Counter[object]()
    for trap in ranked:
        pair = _aim(blank.rules, trap.natural.move), _aim(blank.rules, trap.best.move)
        if pair not in pairs and all(aims[aim] < _MOST_ALIKE for aim in enumerate(pair)):
            varied.append(trap)
            pairs.add(pair)
            aims.update(enumerate(pair))
    chosen = list(dict.fromkeys([*varied, *ranked]))[:_TRAPS]
    chosen.sort(key=lambda trap: -trap.natural.loss)
    throws = [(trap.position.dice, _told(trap)) for trap in chosen]
    return Topic("traps", [Phrase("guide-traps-claim")], throws=throws) if throws else None


def _traps(blank: Sheet) -> Iterator[_Trap]:
    rules = blank.rules
    course = Course(rules, evaluator_of(rules).prospects(blank))
    for how in map(rules.how, range(1, blank.throws + 1)):
        for hand, chance in zip(rules.hands, course.facing(how).tolist(), strict=True):
            position = Position(blank, hand, how)
            moves = ranked_moves(position) if chance else []
            if moves and (natural := natural_move(position, moves)) and not natural.grade.is_right:
                yield _Trap(position, chance, natural, moves[0])


def _aim(rules: Rules, move: Move) -> object:
    """The face that it goes for, or else its figure."""
    if isinstance(move, Keep):
        return max(move.dice, key=move.dice.count) if len({*move.dice}) < len(move.dice) else move
    box = (rules.place if isinstance(move, Write) else partial(announced_place, rules))(
        move.box
    ).box
    return box.face or box.id


def _told(trap: _Trap) -> Phrase:
    natural, best = (describe(each.move, trap.position.rules) for each in (trap.natural, trap.best))
    throw, loss = trap.position.how.throw, trap.natural.loss
    return Phrase("guide-traps-throw", throw=throw, natural=natural, best=best, loss=loss)
