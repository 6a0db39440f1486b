"""What a guide learns from the first turn, in which the dice are all that a reader needs to see."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from kockice.coach.course import Course
from kockice.coach.guide.topic import Said, Topic, in_a_cell, tenths
from kockice.coach.moves import WeighedMove, describe, ranked_moves
from kockice.coach.natural import natural_move
from kockice.coach.percent import percent
from kockice.coach.prospects import expected_total, prospects_of
from kockice.coach.sample import Sample
from kockice.game.moves import Announce, Move, Score, Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules
from kockice.solver.turn import serving_chances

_CHEAPEST, _TRAPS = 5, 10
_COMMON = 1 / 500  # The chance that a first turn comes to that hand with that throw.
_MOST_ALIKE = 3  # Traps with the same natural move, or the same best one.


class _Trap(NamedTuple):
    position: Position
    chance: float
    natural: WeighedMove
    best: WeighedMove


def giving_up(sample: Sample) -> Topic | None:
    blank, rules = sample.sheet, sample.sheet.rules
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


def announcing(blank: Sheet) -> Topic | None:
    """For each box, the throw with which announcing it gains most, given how often it comes."""
    rules, throws = blank.rules, defaultdict[Place, list[tuple[float, float, Hand]]](list)
    if Kind.ANNOUNCED not in rules.kinds or blank.must_announce:
        return None
    for hand, chance in zip(rules.hands, serving_chances(rules).tolist(), strict=True):
        best, *others = ranked_moves(Position(blank, hand, rules.how(1)))
        if chance and (place := _announced_by(rules, best.move)):
            gain = next(each.loss for each in others if not _announced_by(rules, each.move))
            throws[place].append((chance, gain, hand))
    shares = {at: sum(each[0] for each in throws[at]) for at in blank.open_places if at in throws}
    shown = []
    for place, share in shares.items():
        _, gain, hand = max(throws[place], key=lambda each: each[0] * each[1])
        said = Phrase("guide-announcing-throw", box=place.box.name, share=percent(share), gain=gain)
        shown.append((hand, said))
    claim = Phrase("guide-announcing-claim", share=percent(sum(shares.values())))
    return Topic("announcing", [claim], throws=shown)


def traps(blank: Sheet) -> Topic | None:
    """Rare throws, and those much like another, only fill up the list."""
    ranked = sorted(_traps(blank), key=lambda trap: (trap.chance < _COMMON, -trap.natural.loss))
    varied, pairs, aims = [], set[tuple[object, object]](), Counter[object]()
    for trap in ranked:
        pair = _aim(trap.natural.move), _aim(trap.best.move)
        if pair not in pairs and all(aims[aim] < _MOST_ALIKE for aim in enumerate(pair)):
            varied.append(trap)
            pairs.add(pair)
            aims.update(enumerate(pair))
    chosen = list(dict.fromkeys([*varied, *ranked]))[:_TRAPS]
    chosen.sort(key=lambda trap: -trap.natural.loss)
    throws = [(trap.position.dice, _told(trap)) for trap in chosen]
    return Topic("traps", [Phrase("guide-traps-claim")], throws=throws) if throws else None


def _announced_by(rules: Rules, move: Move) -> Place | None:
    """A write there after the first throw is itself an announcement."""
    if isinstance(move, Announce):
        return announced_place(rules, move.box)
    place = rules.places[move.box] if isinstance(move, Write) else None
    return place if place and place.kind is Kind.ANNOUNCED else None


def _traps(blank: Sheet) -> Iterator[_Trap]:
    rules, met = blank.rules, Course(blank, None, partial(prospects_of, blank)).hands
    for how in (how for how in met if how == rules.how(how.throw)):
        for hand, chance in zip(rules.hands, met[how].tolist(), strict=True):
            position = Position(blank, hand, how)
            moves = ranked_moves(position) if chance else []
            if moves and (natural := natural_move(position, moves)) and not natural.grade.is_right:
                yield _Trap(position, chance, natural, moves[0])


def _aim(move: Move) -> object:
    return move.box if isinstance(move, Write) else move


def _told(trap: _Trap) -> Phrase:
    natural, best = (describe(each.move, trap.position.rules) for each in (trap.natural, trap.best))
    throw, loss = trap.position.how.throw, trap.natural.loss
    return Phrase("guide-traps-throw", throw=throw, natural=natural, best=best, loss=loss)
