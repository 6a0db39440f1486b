"""A slow solver of any sheet, by the engine's legal moves alone, for a player who is alone."""

from collections import Counter
from functools import cache
from itertools import product

from kockice.game.game import call_after
from kockice.game.moves import Announce, Keep
from kockice.game.position import Position, announced_place
from kockice.game.turn import Turn


@cache
def _throws(count):
    times = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, often / 6**count) for dice, often in times.items()]


@cache
def final_total(sheet, called=None):
    return _after_keep(sheet, called, (), 1) if sheet.rounds_left else sheet.total


@cache
def _after_keep(sheet, bound, kept, throw):
    how, thrown = sheet.rules.how(throw, not kept), _throws(sheet.rules.dice - len(kept))
    return sum(p * _best(sheet, bound, tuple(sorted(kept + dice)), how) for dice, p in thrown)


@cache
def _best(sheet, bound, dice, how):
    position = Position(sheet, dice, how, bound=bound)
    return max(worth_of(position, move) for move in position.legal_moves())


def worth_of(position, move):
    sheet, rules = position.sheet, position.rules
    if isinstance(move, Keep):
        return _after_keep(sheet, position.bound, move.dice, position.how.throw + 1)
    if isinstance(move, Announce):
        return _best(sheet, announced_place(rules, move.box), position.dice, position.how)
    after = sheet.write(rules.places[move.box], move.score)
    return final_total(after, call_after(Turn(0, write=move), 0, [after]))
