import numpy as np
import pytest

from kockice import load_rules
from kockice.solver.lattice import lattice_of
from kockice.solver.turn.values import solve_turn

INDEX = lattice_of(5).index
NONE = np.zeros(252)
ALIKE = np.isin(np.arange(252), lattice_of(5).all_alike).astype(float)


def solved(rules, plain, served, **more):
    return solve_turn(rules, {how: served if how.served else plain for how in rules.hows}, **more)


def test_the_chance_of_five_alike_in_three_throws():
    turn = solved(load_rules("jatzi"), ALIKE, ALIKE)
    assert turn.start == pytest.approx(347897 / 7558272)
    assert turn.keeps[2][INDEX[4, 4, 4, 4]] == pytest.approx(1 / 6)
    assert turn.hands[1, True][INDEX[2, 4, 4, 4, 4]] == pytest.approx(11 / 36)


@pytest.mark.parametrize(("served", "tries"), [("first-throw", 1), ("all-five", 3)])
def test_a_big_general_is_worth_what_it_is_told_or_left_out(served, tries):
    rules = load_rules("general", {"served": served})
    turn = solved(rules, NONE, NONE, big_general=1)
    assert turn.start == pytest.approx(1 - (1295 / 1296) ** tries)
    assert turn.keeps[2][INDEX[()]] == pytest.approx((tries > 1) / 1296)
    assert solved(rules, NONE, ALIKE).start == 0


def test_further_axes_are_solved_side_by_side():
    leaves = np.stack([ALIKE, NONE + 7], axis=1)
    start = solved(load_rules("jatzi"), leaves, leaves).start
    assert start == pytest.approx([347897 / 7558272, 7])
