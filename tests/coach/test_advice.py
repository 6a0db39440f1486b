from itertools import combinations, pairwise

import pytest
from support.games import random_game
from support.positions import ALL_RULES, decisions, position, sheet_with_open

from kockice import KockiceError, load_rules
from kockice.coach.advice.advice import advise
from kockice.coach.advice.grades import grade_of
from kockice.game.moves import Keep, Write


def expected(position):
    return {move.move: move.expected for move in advise(position).moves}


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_every_legal_move_is_listed_once_best_first(rules):
    for game in decisions(random_game(rules, ["Ana"], seed=3)):
        moves = advise(game.position).moves
        writes = {Write(option.box, option.points, option.extra) for option in game.options()}
        keeps = {Keep(kept) for size in range(5) for kept in combinations(game.dice, size)}
        legal = writes | keeps if game.how.throw < 3 else writes
        assert len(moves) == len(legal)
        assert {move.move for move in moves} == legal
        assert all(first.expected >= second.expected for first, second in pairwise(moves))
        assert [move.loss for move in moves] == [moves[0].expected - m.expected for m in moves]


def test_the_last_box_is_worth_what_arithmetic_says():
    sheet = sheet_with_open("jahta", "chance")
    moves = expected(position(sheet, "12456", throw=1))
    # A die with two throws left is worth 4.25, being kept at 4, 5 or 6 and else worth 3.5.
    assert moves[Keep((5, 6))] == pytest.approx(sheet.total + 11 + 3 * 4.25, abs=1e-4)
    assert moves[Write("chance", 18, 0)] == sheet.total + 18
    assert max(moves, key=moves.get) == Keep((5, 6))


def test_the_expected_total_counts_the_bonus_that_a_write_earns():
    sheet = sheet_with_open("jatzi", "ones", twos=6, threes=9, fours=12, fives=15, sixes=18)
    before = sheet.total
    assert expected(position(sheet, "11156")) == {Write("ones", 3, 0): before + 3 + 50}
    assert expected(position(sheet, "11256")) == {Write("ones", 2, 0): before + 2}


def test_a_forced_joker_has_one_box_and_its_extra():
    sheet = sheet_with_open("jahtzee", "fours", "chance", five_of_a_kind=50)
    assert list(expected(position(sheet, "44444"))) == [Write("fours", 20, 100)]


@pytest.mark.parametrize(
    ("served", "throw", "all_five", "points"),
    [
        ("first-throw", 1, False, 25),
        ("first-throw", 2, True, 20),
        ("all-five", 2, False, 20),
        ("all-five", 3, True, 25),
    ],
)
def test_a_figure_is_served_as_the_table_agreed(served, throw, all_five, points):
    sheet = sheet_with_open(load_rules("general", {"served": served}), "straight")
    assert Write("straight", points, 0) in expected(position(sheet, "23456", throw, all_five))


def test_a_big_general_leaves_no_move():
    advice = advise(position(sheet_with_open("general", "ones"), "66666", throw=1))
    assert advice.moves == []
    assert [note.id for note in advice.notes] == ["coach-note-wins"]


def test_a_write_outranks_a_keep_that_can_change_nothing():
    sheet = sheet_with_open("general", "four-of-a-kind")
    best = advise(position(sheet, "33336", throw=2)).moves[0]
    assert best.move == Write("four-of-a-kind", 40, 0)


def test_two_columns_of_jahta_are_exact():
    rules = load_rules("jahta", {"columns": 2})
    sheet = sheet_with_open(rules, "chance/1", "five-of-a-kind/2")
    advice = advise(position(sheet, "66666"))
    assert advice.exact
    # Alone, Choice brings 70/3 on average, and five alike come in 2,783,176 of 6**10 turns.
    assert {move.move.box: move.expected - sheet.total for move in advice.moves} == pytest.approx(
        {"five-of-a-kind/2": 50 + 70 / 3, "chance/1": 30 + 50 * 2_783_176 / 6**10}, abs=1e-4
    )


@pytest.mark.parametrize(
    ("open_boxes", "throw", "rivals_open", "cause"),
    [
        ((), 1, [], "Every box of this sheet is filled"),
        (("ones",), 4, [], "1, 2 or 3, not 4"),
        (("ones",), 0, [], "1, 2 or 3, not 0"),
        (
            ("ones",),
            1,
            [["ones"], ["ones", "twos"]],
            r"Rival 2: .* \(9\) or one more \(10\), not 8",
        ),
    ],
)
def test_an_impossible_position_is_refused(open_boxes, throw, rivals_open, cause):
    rivals = [sheet_with_open("general", *boxes) for boxes in rivals_open]
    with pytest.raises(KockiceError, match=cause):
        position(sheet_with_open("general", *open_boxes), "12345", throw, rivals=rivals)


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0.05, "best"), (0.06, "good"), (0.5, "inaccuracy"), (2, "mistake"), (5, "blunder")],
)
def test_grades_change_at_their_documented_thresholds(loss, grade):
    assert grade_of(loss) == grade
