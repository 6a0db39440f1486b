"""Endgames and whole duels against plain recursion."""

import random
from itertools import combinations

import pytest
from support.duels import FAR_APART, JOKERS, SERVED, late_sheet, small_rules
from support.evaluating import win_prospects
from support.games import random_step
from support.plain_duel import PlainDuel

from kockice import Game, load_rules
from kockice.game.sheet import Sheet
from kockice.game.typed import read_position
from kockice.solver.duel.endgame import endgame_plan
from kockice.solver.duel.whole import whole_duel

DICE = [(1, 1, 1, 1, 1), (4, 4, 4, 4, 4), (2, 2, 3, 3, 3), (1, 2, 3, 4, 6), (2, 6, 6, 6, 6)]

# A game and its house rules, then each sheet's open boxes and unusual points.
ENDGAMES = [
    ("general", {}, ("sixes straight", {}), ("ones full-house", {"twos": 8})),
    ("general", {}, ("twos five-of-a-kind four-of-a-kind", {}), ("fours straight", {})),
    (
        "general",
        {"served": "all-five", "wild-aces": "off"},
        ("straight four-of-a-kind", {"ones": 0}),
        ("full-house threes", {"straight": 50}),
    ),
    ("general", {"served": "all-five"}, ("ones twos", {}), ("ones twos", {"straight": 25})),
    ("general", {"big-general": "off"}, ("five-of-a-kind", {}), ("straight", {})),
    ("jahta", {}, ("chance small-straight", {}), ("fives five-of-a-kind", {})),
    ("jahta", {"lesser": "all"}, ("full-house ones", {}), ("four-of-a-kind", {})),
    ("jahta", {}, ("sixes", {}), ("", {})),
    ("jatzi", {}, ("fours pair", {"ones": 2}), ("twos threes", {"sixes": 24})),
    ("jatzi", {"lesser": "none"}, ("sixes two-pairs", {}), ("chance", {"ones": 2})),
    (
        "jahtzee",
        {},
        ("fours large-straight", {"five_of_a_kind": 50}),
        ("five-of-a-kind ones", {"full_house": 25}),
    ),
    (
        "jahtzee",
        {"joker": "free"},
        ("ones full-house", {"five_of_a_kind": 50}),
        ("twos small-straight", {"five_of_a_kind": 50}),
    ),
    (
        "jahtzee",
        {},
        ("twos threes", {"five_of_a_kind": 0, "large_straight": 40}),
        ("full-house", {"five_of_a_kind": 50, "sixes": 0}),
    ),
    (
        "jahtzee",
        {},
        ("five-of-a-kind full-house", {"chance": 30, "large_straight": 40}),
        ("ones", {"five_of_a_kind": 50, "extra": 100, "sixes": 0}),
    ),
    ("jahtzee", {"joker": "off"}, ("fours full-house", {}), ("five-of-a-kind ones", {})),
]


def assert_moves_agree(plain, position, within):
    prospects, exact = win_prospects(position.sheet, position.rivals)
    sheets = position.sheet, *position.rivals
    expected = plain.moves(*sheets, position.dice, position.how)
    assert exact
    assert prospects.turn.start == pytest.approx(plain.chance(*sheets), abs=within)
    assert prospects.of_moves(position) == pytest.approx(expected, abs=within)


@pytest.mark.parametrize(("game", "house", "own", "other"), ENDGAMES)
def test_an_endgame_gives_every_move_its_chance(game, house, own, other):
    rules = load_rules(game, house)
    sheet, rival = (late_sheet(rules, boxes, **points) for boxes, points in (own, other))
    plain = PlainDuel(rules)
    assert 0.001 < plain.chance(sheet, rival) < 0.999
    for dice in DICE:
        for throw, all_five in [(1, True), (2, False), (2, True), (3, False), (3, True)]:
            position = read_position(sheet, dice, throw, all_five, [rival])
            if not position.big_general:
                assert_moves_agree(plain, position, within=2e-6)


@pytest.mark.parametrize("definition", [SERVED, JOKERS, FAR_APART], ids=["served", "jokers", "far"])
def test_a_whole_duel_is_right_from_disk(definition, monkeypatch, tmp_path):
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path))
    rules = small_rules(definition)
    plain, blank = PlainDuel(rules), Sheet.blank(rules)
    assert whole_duel(rules).solve()[0] == pytest.approx(plain.chance(blank, blank), abs=1e-5)

    rng = random.Random(6)
    for _ in range(25):
        game = Game.start(rules, ["Ana", "Bojan"])
        while not (game := random_step(game, rng)).finished:
            if game.options():
                assert_moves_agree(plain, game.position, within=1e-5)


def test_a_game_lost_on_points_is_still_open_to_a_big_general():
    rules = load_rules("general")
    sheet = late_sheet(rules, "ones twos")
    rival = late_sheet(rules, "ones twos", five_of_a_kind=60)
    served = 6 / 6**5
    prospects, _ = win_prospects(sheet, [rival])
    assert prospects.turn.start == pytest.approx(served + (1 - served) ** 2 * served, abs=1e-6)


@pytest.mark.parametrize(
    ("game", "house", "rounds"),
    [
        ("general", {}, 7),
        ("general", {"straight": 200, "full-house": 200, "five-of-a-kind": 200}, 7),
        ("jahta", {}, 7),
        ("jatzi", {}, 3),
        ("jahtzee", {}, 3),
    ],
)
def test_the_last_rounds_are_an_endgame_whichever_boxes_are_open(game, house, rounds):
    rules = load_rules(game, house)
    for boxes in list(combinations([box.id for box in rules.boxes], rounds))[:120]:
        column = late_sheet(rules, " ".join(boxes)).columns[0]
        assert endgame_plan(column, column)
