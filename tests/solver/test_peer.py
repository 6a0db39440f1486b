"""Every move's value in the American game, against the yatzy-solver package."""

import random

import pytest
import yatzy_solver
from support.plain_solver import random_column

from kockice import load_rules
from kockice.coach.advice.moves import ranked_moves
from kockice.game.moves import Keep
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.dice import spell


def in_their_words(column, hand, throw):
    filled = ",".join(column.filled).replace("-", "_") or "-"
    situation = f"dice {spell(hand, ' ')} | rolls {3 - throw}"
    situation += f" | upper {min(column.upper_sum, 63)} | filled {filled}"
    five = column.filled.get("five-of-a-kind")
    return situation if five is None else f"{situation} | five_of_a_kind {five}"


def our_values(column, hand, throw):
    position = Position(Sheet(column.rules, (column,)), hand, column.rules.how(throw))
    return {their_name(each.move): each.expected - column.total for each in ranked_moves(position)}


def their_name(move):
    if isinstance(move, Keep):
        return f"keep {spell(move.dice, ' ') or '-'}"
    return f"score {move.box.replace('-', '_')}"


def test_every_move_has_the_same_value():
    rules, rng = load_rules("jahtzee"), random.Random(7)
    peer = yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
    jokers = 0
    for _ in range(3000):
        column, throw = random_column(rules, rng, rng.randint(1, 13)), rng.randint(1, 3)
        hand = (rng.randint(1, 6),) * 5 if rng.random() < 0.4 else rng.choice(rules.hands)
        situation = in_their_words(column, hand, throw)
        theirs = pytest.approx(dict(peer.option_values(situation)), abs=1e-4)
        assert our_values(column, hand, throw) == theirs, situation
        jokers += column.is_joker(hand)
    assert jokers > 400
