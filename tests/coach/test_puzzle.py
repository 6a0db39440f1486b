from datetime import date

import pytest

from kockice import RulesError, load_rules
from kockice.coach.advice.advice import advise
from kockice.coach.study.puzzle import puzzle_of
from kockice.rules.loading import SHIPPED, restore_rules

DAYS = [date(2027, 1, day) for day in (1, 2, 3)]


@pytest.mark.parametrize("game", SHIPPED)
def test_each_day_has_its_own_puzzle_with_one_right_answer(game):
    puzzles = [puzzle_of(load_rules(game), day) for day in DAYS]
    assert len({puzzle.position for puzzle in puzzles}) == len(DAYS)
    for puzzle in puzzles:
        moves = advise(puzzle.position).moves
        assert [move for move in moves if move.loss < 0.5] == [puzzle.best]
        assert puzzle.natural in moves
        assert 2 <= puzzle.natural.loss < 10


def test_a_puzzle_follows_from_the_game_and_the_day_alone():
    first = puzzle_of(load_rules("jatzi"), DAYS[0])
    puzzle_of.cache_clear()
    assert puzzle_of(load_rules("jatzi"), DAYS[0]) == first


def test_rules_without_a_real_decision_have_no_puzzle():
    with pytest.raises(RulesError, match="no puzzle"):
        puzzle_of(restore_rules("tiny", "boxes.sixes = {}", {}), DAYS[0])
