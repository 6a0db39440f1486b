from itertools import product

import pytest
from support.games import HANDS, PLAIN, rows

from kockice import Game, load_rules, say
from kockice.rules.agreement import read_house_rules


def option(rules, dice, box, throw=3):
    game = Game.start(rules, ["Ana"]).throw(dice, only_last=throw > 1)
    return next(option for option in game.options() if option.box == box)


def hands_scoring(rules, box):
    return {hand for hand in HANDS if rules.place(box).box.score(hand, PLAIN)}


@pytest.mark.parametrize("case", rows("hands.csv"), ids=lambda case: case["why"])
def test_hands_that_dice_programs_get_wrong(case):
    rules = load_rules(case["game"], read_house_rules(case["rule"].split()))
    assert option(rules, case["dice"], case["box"], int(case["throw"])).points == int(
        case["points"]
    )


@pytest.mark.parametrize(
    ("lesser", "points"),
    [
        ("all", [25, 16, 12, 9]),
        ("kinds", [0, 0, 12, 9]),
        ("exact-count", [0, 0, 0, 9]),
        ("none", [0, 0, 0, 0]),
    ],
)
def test_a_bigger_figure_as_a_smaller_one(lesser, points):
    rules = load_rules("jatzi", {"lesser": lesser})
    cases = {
        "55555": "full-house",
        "44442": "two-pairs",
        "66621": "pair",
        "33355": "three-of-a-kind",
    }
    assert [option(rules, dice, box).points for dice, box in cases.items()] == points


@pytest.mark.parametrize(
    ("aces", "stands_for"), [("any", range(1, 7)), ("two-or-six", (1, 2, 6)), ("off", (1,))]
)
def test_a_straight_is_one_that_some_reading_of_the_aces_makes(aces, stands_for):
    def is_straight(hand):
        readings = product(*(stands_for if die == 1 else [die] for die in hand))
        return any(sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]) for dice in readings)

    rules = load_rules("general", {"wild-aces": aces})
    assert hands_scoring(rules, "straight") == set(filter(is_straight, HANDS))


def test_wild_aces_make_32_straights():
    assert len(hands_scoring(load_rules("general"), "straight")) == 32


def test_the_american_straights_are_any_four_or_five_in_a_row():
    rules = load_rules("jahtzee")
    fours = [{1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}]
    expected = {hand for hand in HANDS if any(run <= set(hand) for run in fours)}
    assert hands_scoring(rules, "small-straight") == expected
    assert hands_scoring(rules, "large-straight") == {(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)}


def test_serving_adds_five_to_a_house_value():
    rules = load_rules("general", {"full-house": 33})
    assert option(rules, "22555", "full-house", throw=1).points == 38


@pytest.mark.parametrize(
    ("game", "dice", "box", "english", "serbian"),
    [
        (
            "general",
            "11126",
            "straight",
            "the three aces stand for 3, 4 and 5",
            "tri keca menjaju 3, 4 i 5",
        ),
        ("general", "11345", "straight", "an ace stands for 2", "kec menja 2"),
        (
            "general",
            "33333",
            "full-house",
            "needs two different faces",
            "traži dva različita broja",
        ),
        ("jahta", "55552", "four-of-a-kind", "all five dice count", "sabira se svih pet kockica"),
        ("jahta", "23456", "small-straight", "needs 1-2-3-4-5", "traži 1-2-3-4-5"),
        (
            "jatzi",
            "22661",
            "pair",
            "the higher pair; only 6+6 count",
            "veći par; sabira se samo 6+6",
        ),
    ],
)
def test_a_score_says_why(game, dice, box, english, serbian):
    why = option(load_rules(game), dice, box).why
    assert (say(why), say(why, "sr-Latn")) == (english, serbian)
