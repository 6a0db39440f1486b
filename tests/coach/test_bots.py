from collections import Counter
from math import exp
from random import Random

import pytest
from support.games import random_game
from support.positions import ALL_RULES, decisions, position, sheet_with_open

from kockice import Game, InputError, MoveError, load_rules
from kockice.coach.advice.moves import ranked_moves
from kockice.coach.opponents.bots import choose, tempting_moves
from kockice.coach.opponents.levels import LEVELS, is_plausible, read_level
from kockice.game.moves import Keep, Write


def tempting(position):
    return [m.move for m in tempting_moves(LEVELS["beginner"], position, ranked_moves(position))]


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_legal_moves_that_lose_no_more_than_its_limit(rules, level):
    rng = Random(1)
    for game in decisions(random_game(rules, ["Ana"], seed=2)):
        move = choose(level, game, rng)
        assert game.play(move) != game
        losses = {move.move: move.loss for move in ranked_moves(game.position)}
        assert losses[move] <= LEVELS[level].most_loss


def test_a_slip_is_as_likely_as_its_loss_says():
    game = Game.start(load_rules("jahta"), ["Ana"]).throw("22366", only_last=True)
    rng, level = Random(1), LEVELS["casual"]
    chosen = Counter(choose("casual", game, rng) for _ in range(2000))
    best, second, *_ = ranked_moves(game.position)
    ratio = chosen[second.move] / chosen[best.move]
    assert ratio == pytest.approx(exp(-second.loss / level.temperature), rel=0.2)


def test_a_beginner_does_nothing_absurd_when_little_is_at_stake():
    sheet = sheet_with_open("jahta", "five-of-a-kind")
    assert tempting(position(sheet, "12335", throw=1)) == [Keep((3, 3))]


def test_a_beginner_crosses_nothing_out_where_scoring_is_best():
    sheet = sheet_with_open("jahta", "ones", "five-of-a-kind")
    assert tempting(position(sheet, "11345")) == [Write("ones", 2, 0)]


@pytest.mark.parametrize(
    ("keep", "plausible"),
    [
        ((), True),
        ((3, 3), True),
        ((3, 3, 6), True),
        ((3, 5, 6), True),
        ((3,), False),
        ((1, 3, 3, 6), False),
    ],
)
def test_people_keep_whole_groups_or_different_dice(keep, plausible):
    assert is_plausible((1, 3, 3, 5, 6), keep) is plausible


def test_an_opponent_needs_dice_on_the_table():
    with pytest.raises(MoveError, match="Throw"):
        choose("perfect", Game.start(load_rules("jahta"), ["Ana"]), Random(1))


def test_a_level_is_read_in_any_case_and_a_near_miss_gets_a_suggestion():
    assert read_level("Expert") == "expert"
    with pytest.raises(InputError, match=r"no opponent “begginer”.*beginner\?"):
        read_level("begginer")
