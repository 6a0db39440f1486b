"""Every move's value in the American game, against the yatzy-solver package."""

import random

import pytest
import yatzy_solver
from support.plain_solver import random_column

from kockice import load_rules
from kockice.rules.dice import HANDS, THROWS, spell
from kockice.solver.lattice import CLOSED, INDEX, keeps_within
from kockice.solver.points import points_table


def in_their_words(column, hand, throw):
    filled = ",".join(column.filled).replace("-", "_") or "-"
    situation = f"dice {spell(hand, ' ')} | rolls {THROWS - throw}"
    situation += f" | upper {min(column.upper_sum, 63)} | filled {filled}"
    five = column.filled.get("five-of-a-kind")
    return situation if five is None else f"{situation} | five_of_a_kind {five}"


def our_values(table, column, hand, throw):
    writes = zip(column.rules.boxes, table.writes(column, False)[INDEX[hand]], strict=True)
    values = {f"score {box.id.replace('-', '_')}": v for box, v in writes if v != CLOSED}
    if throw < THROWS:
        keeps = table.turn(column).keeps[throw]
        values |= {f"keep {spell(k, ' ') or '-'}": keeps[INDEX[k]] for k in keeps_within(hand)}
    return values


def test_every_move_has_the_same_value():
    rules, rng = load_rules("jahtzee"), random.Random(7)
    table = points_table(rules)
    peer = yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
    jokers = 0
    for _ in range(3000):
        column, throw = random_column(rules, rng, rng.randint(1, 13)), rng.randint(1, THROWS)
        hand = (rng.randint(1, 6),) * 5 if rng.random() < 0.4 else rng.choice(HANDS)
        situation = in_their_words(column, hand, throw)
        theirs = pytest.approx(dict(peer.option_values(situation)), abs=1e-4)
        assert our_values(table, column, hand, throw) == theirs, situation
        jokers += column.is_joker(hand)
    assert jokers > 400
