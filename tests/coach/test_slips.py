import pytest

from kockice import Announce, Game, Keep, RulesError, Write, load_rules
from kockice.coach.advice.moves import ranked_moves
from kockice.coach.advice.parts import Parts
from kockice.coach.review.slips import Slip, slip_of
from kockice.coach.study.puzzle import practice_of


@pytest.mark.parametrize(
    ("game", "dice", "played", "best", "kind"),
    [
        ("jatzi", "23456", Keep((6,)), "large-straight", "figure"),
        ("jahta", "33336", Keep(()), Keep((3, 3, 3, 3)), "figure"),
        ("jahta", "12446", Keep((1,)), Keep((4, 4)), "keep-points"),
        ("jamb", "111246", Keep((1, 1, 1, 2)), Keep((1, 1, 1)), "keep-difference"),
        ("jatzi", "12446", "pair", Keep((4, 4)), "stopping"),
        ("jatzi", "12446", "chance", Keep((4, 4)), "chance"),
        ("jahta", "12446", "chance", "ones", "chance"),
        ("jatzi", "12446", "sixes", "ones", "bonus"),
        ("jatzi", "16666", "four-of-a-kind", "sixes", "bonus"),
        ("jahta", "12446", "sixes", "ones", "box"),
        ("jatzi", "22666", "twos", "full-house", "box"),
        ("jatzi", "12446", "full-house", "small-straight", "crossing-out"),
        ("jamb", "111256", "ones/free", "ones/down", "column"),
        ("jamb", "455666", "max/free", Keep((6, 6, 6)), "stopping"),
        ("jamb", "455666", Keep((6, 6, 6)), Announce("sixes"), "announcing"),
    ],
)
def test_a_slip_is_told_by_what_was_played_and_what_was_best(game, dice, played, best, kind):
    position = Game.start(load_rules(game), ["Ana"]).throw(dice).position
    moves = {m.move.box if isinstance(m.move, Write) else m.move: m for m in ranked_moves(position)}
    assert slip_of(Parts(position), moves[played], moves[best]) == kind


@pytest.mark.parametrize("kind", Slip)
def test_each_kind_has_puzzles_with_one_right_answer(kind):
    rules = next(filter(kind.occurs_in, map(load_rules, ("jatzi", "jamb", "maxi-yatzy"))))
    puzzles = [practice_of(rules, kind, number) for number in (1, 2)]
    assert puzzles[0].position != puzzles[1].position
    for puzzle in puzzles:
        assert [move for move in ranked_moves(puzzle.position) if move.loss < 0.5] == [puzzle.best]
        assert slip_of(Parts(puzzle.position), puzzle.natural, puzzle.best) is kind


def test_a_game_without_a_bonus_has_no_puzzle_of_it():
    with pytest.raises(RulesError, match="Giving up the bonus"):
        practice_of(load_rules("general"), Slip.BONUS, 1)
