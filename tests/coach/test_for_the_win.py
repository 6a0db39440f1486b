"""The last turn of a game of Jahta, whose chances can be counted by hand."""

from itertools import accumulate
from random import Random

import pytest
from support.games import random_game
from support.positions import position, sheet_with_open

from kockice import Game, load_rules, say
from kockice.coach.advice.advice import advise, judge
from kockice.coach.opponents.bots import choose
from kockice.coach.review.review import review
from kockice.coach.review.verdict import notes
from kockice.game.moves import Keep, Write


def last_turn(behind):
    """Bojan has only Choice left, and has thrown 5 5 6 6 6 with one throw to go."""
    game = Game.start(load_rules("jahta"), ["Ana", "Bojan"])
    for box in game.rules.places:
        if box != "chance":
            game = game.write(box, 0).write(box, 0)
    return game.write("chance", behind).throw("12346").keep("6").throw("55666")


def test_behind_the_gamble_is_ranked_first_and_says_what_it_gives_up():
    advice = advise(last_turn(behind=29).position)
    best = advice.moves[0]
    assert advice.win_exact
    # Only a six draws level, and a tie counts half.
    assert (best.move, best.grade) == (Keep((5, 6, 6, 6)), "for-the-win")
    assert (best.win, best.loss) == pytest.approx((1 / 12, 1.5), abs=1e-4)
    assert say(advice.reasons.of(best)[0]) == (
        "It gives up 1.5 points for the win: "
        "a chance of 8.33%, against 0% after the best move for points."
    )
    wins = [move.win for move in advice.moves]
    assert wins == sorted(wins, reverse=True)


def test_the_champion_gambles_where_the_perfect_player_does_not():
    game = last_turn(behind=29)
    assert choose("champion", game, Random()) == Keep((5, 6, 6, 6))
    assert choose("perfect", game, Random()) == Write("chance", 28, 0)


def test_in_a_won_game_points_decide():
    game = last_turn(behind=5)
    assert choose("champion", game, Random()) == Write("chance", 28, 0)
    assert judge(game, Keep((6, 6, 6))).grade == "mistake"


def test_a_review_calls_no_better_way_to_win_a_mistake_and_skill_still_counts_its_points():
    result = review(last_turn(behind=29).keep("666").throw("66666").write("chance"))
    bojan = result.accounts[1]
    (sacrifice,) = bojan.sacrifices
    assert sacrifice.played.loss == pytest.approx(3, abs=1e-4)
    assert sacrifice.to_win.move == Keep((5, 6, 6, 6))
    assert sacrifice not in bojan.slips
    assert bojan.skill == pytest.approx(-sum(each.played.loss for each in bojan.decisions))
    assert "Bojan gave up 3.0 points for the win" in " ".join(map(say, notes(result)))
    assert result.wins[-1] == [0, 1]
    assert [sum(moment) for moment in result.wins] == pytest.approx([1] * 25)


def test_a_joker_is_advised_against_a_rival():
    open_boxes = ["ones", "twos", "threes", "fives", "sixes", "large-straight", "chance"]
    sheet = sheet_with_open("jahtzee", *open_boxes, five_of_a_kind=50)
    advice = advise(position(sheet, "44444", rivals=[sheet]))
    assert advice.moves[0].move == Write("large-straight", 40, 100)
    assert 0.9 < advice.moves[0].win <= 1


@pytest.mark.parametrize("game", ["jatzi", "jamb"])
def test_an_estimated_gain_excuses_a_loss_only_beyond_its_error(game):
    """Three players never have an exact chance."""
    played = random_game(load_rules(game), players=["Ana", "Bojan", "Cveta"])
    moments = accumulate(played.events, Game.play, initial=played.replayed(()))
    positions, slight = [each.position for each in moments if each.awaits_move], 0
    for each in positions[-60::2]:
        moves = advise(each).moves
        usual = min(moves, key=lambda move: move.loss)
        for move in (move for move in moves if move.grade != "best"):
            gain = move.win - usual.win
            slight += 0 < gain < 0.017
            assert abs(gain - 0.02) < 0.003 or (move.grade == "for-the-win") == (gain > 0.02)
    assert slight
