import re

import pytest
from support.evaluating import endings_at, win_prospects
from support.games import random_game
from support.positions import ALL_RULES, decisions, position, sheet_with_open

from kockice import load_rules, say
from kockice.coach.advice.advice import advise
from kockice.coach.advice.reasons import percent
from kockice.game.moves import Keep
from kockice.game.sheet import Sheet


def reasons(position):
    advice = advise(position)
    return " ".join(say(reason) for reason in advice.reasons.of(advice.moves[0]))


@pytest.mark.parametrize(("throw", "chance", "risk"), [(2, 33, 67), (1, 56, 44)])
def test_an_open_straight_comes_one_time_in_three_on_each_throw(throw, chance, risk):
    sheet = sheet_with_open("jahtzee", "large-straight")
    assert reasons(position(sheet, "23455", throw)).endswith(
        f"The chance is {chance}% for 40 in Large straight. "
        f"The risk of crossing out a box is {risk}%, most often Large straight."
    )


def test_the_chance_of_the_bonus_is_that_of_the_dice_it_needs():
    sheet = sheet_with_open("jatzi", "sixes", ones=3, twos=6, threes=9, fours=12, fives=15)
    # One six or more among three dice is 1 - (5/6)**3. Three or more among five is 276 of 7,776.
    advice = advise(position(sheet, "12366", throw=2))
    again = next(each for each in advice.moves if each.move == Keep(()))
    assert [say(reason) for reason in advice.reasons.of(again)] == [
        "Against the best move, it loses 19 on the bonus, which is then 4% likely instead of 42%.",
        "It also scores 10 less this turn, mostly by missing Sixes.",
    ]


def test_a_write_says_which_better_scoring_box_it_saves():
    # Choice is worth 23⅓ as the last box, and the Yacht 4.6% of 50.
    sheet = sheet_with_open("jahta", "chance", "five-of-a-kind")
    assert reasons(position(sheet, "11234")) == (
        "Against “Write 11 in Choice”, it leaves boxes worth 21 more for later, "
        "as it saves Choice, though it scores 11 less this turn."
    )


def test_in_jamb_the_ones_multiply_and_every_reason_names_a_column():
    rules = load_rules("jamb")
    advice = advise(position(Sheet.blank(rules), "111246", throw=1))
    said = {each.move: [say(reason) for reason in advice.reasons.of(each)] for each in advice.moves}
    for move in (Keep((1, 1, 1)), Keep(())):
        assert "difference in Down, where each point in Ones multiplies a gap" in " ".join(
            said[move]
        )
    for game in list(decisions(random_game(rules, ["Ana"], seed=2)))[::9]:
        advice = advise(game.position)
        for reason in (reason for each in advice.moves for reason in advice.reasons.of(each)):
            assert re.search("Down|Free|Up|Announced", say(reason))


@pytest.mark.parametrize("game", ["jatzi", "jamb"])
def test_only_the_last_sentence_speaks_for_a_worse_move_and_a_large_cause_is_never_left_out(game):
    for state in list(decisions(random_game(load_rules(game), ["Ana"], seed=3)))[::5]:
        advice = advise(state.position)
        for move in (each for each in advice.moves[:8] if not each.grade.is_right):
            first, *rest = (say(reason) for reason in advice.reasons.of(move))
            assert re.match(r"Against the best move, it (loses|[\w ]+ [\d.]+ less)", first)
            assert not any(re.match(r"It also .*(gains| more )", each) for each in rest)
            largest, *_, against = [*advice.reasons.parts.causes(move, advice.moves[0])] * 2
            if against.points > -largest.points / 3 and len(rest) < 3:
                assert rest[-1].startswith("A smaller matter")


def test_a_write_that_earns_the_bonus_says_so():
    sheet = sheet_with_open("jatzi", "ones", "pair", twos=6, threes=9, fours=12, fives=15, sixes=18)
    assert reasons(position(sheet, "11156")).endswith("That earns the bonus of 50.")


def test_a_write_says_what_a_better_scoring_number_box_would_do_to_the_bonus():
    upper = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}
    sheet = sheet_with_open("jatzi", "sixes", "five-of-a-kind", **upper)
    said = reasons(position(sheet, "12366"))
    assert re.search("on the bonus, which is then 3[56]% likely instead of 0%", said)  # 35.5%


def test_five_alike_that_open_the_way_to_extras_are_not_said_to_take_points_off():
    said = reasons(position(Sheet.blank(load_rules("jahtzee")), "44444"))
    assert said.endswith("It brings 50, and every further five alike then earn 100 extra.")


def test_a_keep_for_the_extra_names_it_even_where_its_box_would_hold_nothing():
    sheet = sheet_with_open("jahtzee", "ones", five_of_a_kind=50)
    assert reasons(position(sheet, "44442", throw=2)).endswith(
        "The chances are 17% for a joker with 100 extra and 17% for 1 in Ones. "
        "The risk of crossing out a box is 67%, most often Ones."
    )


@pytest.mark.parametrize("ahead", [True, False])
def test_in_a_decided_game_the_reasons_are_those_of_playing_for_points(ahead):
    open_boxes = ["ones", "twos", "sixes"]
    poor = sheet_with_open("jahta", *open_boxes)
    rich = sheet_with_open("jahta", *open_boxes, five_of_a_kind=50, large_straight=30)
    own, rival = (rich, poor) if ahead else (poor, rich)
    # Each of the two dice becomes a six with the chance 11/36.
    said = reasons(position(own, "34666", throw=1, rivals=[rival]))
    assert said.endswith("The turn then ends with about 22 in Sixes.")


def test_a_throw_for_the_big_general_says_so():
    rules = load_rules("general", {"served": "all-five"})
    own = sheet_with_open(rules, "five-of-a-kind")
    rival = sheet_with_open(rules, five_of_a_kind=60, straight=20)
    said = reasons(position(own, "55552", throw=2, rivals=[rival]))
    assert "a chance of 0.08%, against 0%" in said
    assert said.startswith("One throw in 1,296 is a Big General")


def test_stopping_early_says_what_throwing_again_would_lose():
    sheet = sheet_with_open("jahta", "large-straight")
    assert "it scores 25 more this turn" in reasons(position(sheet, "23456", throw=2))


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_endings_of_a_keep_average_to_its_expected_total(rules):
    for game in list(decisions(random_game(rules, ["Ana"], seed=5)))[::4]:
        endings = endings_at(game.position) if game.can_throw else None
        for move in advise(game.position).moves:
            if isinstance(move.move, Keep):
                ends = endings.after(move.move.dice)
                assert sum(end.chance for end in ends) == pytest.approx(1)
                assert sum(end.chance * end.worth for end in ends) == pytest.approx(move.expected)


def test_against_a_rival_the_endings_of_a_keep_average_to_its_chance_of_winning():
    own = sheet_with_open("jahta", "fours", "full-house", "large-straight")
    rival = sheet_with_open("jahta", "ones", "sixes", "chance")
    endings = endings_at(position(own, "23446", throw=1), win_prospects(own, [rival])[0])
    for move in advise(position(own, "23446", throw=1, rivals=[rival])).moves:
        if isinstance(move.move, Keep):
            mean = sum(end.chance * end.worth for end in endings.after(move.move.dice))
            assert mean == pytest.approx(move.win, abs=1e-4)


@pytest.mark.parametrize("language", ["en", "es", "sr-Latn", "sr-Cyrl"])
@pytest.mark.parametrize("game", ["general", "jatzi"])
def test_every_move_has_a_reason_in_every_language(game, language):
    advice = advise(position(Sheet.blank(load_rules(game)), "13356", throw=1))
    for move in advice.moves:
        said = [say(reason, language) for reason in advice.reasons.of(move)]
        assert said
        assert all(sentence.endswith(".") for sentence in said)


@pytest.mark.parametrize(
    ("chance", "said"), [(0, "0%"), (0.001, "under 1%"), (0.998, "over 99%"), (1, "100%")]
)
def test_only_a_certainty_is_called_one(chance, said):
    assert say(percent(chance)) == said
