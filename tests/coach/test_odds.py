from collections import Counter
from functools import cache
from itertools import product

import pytest
from support.evaluating import expected_total
from support.games import SMALL_JAMB, sheet_with_open
from support.plain_solver import random_rules

from kockice import Coach, Game, load_rules, read_record
from kockice.coach.study.odds import odds_of
from kockice.game.moves import Write
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.loading import agree
from kockice.solver.memory import Memory


def test_the_published_distribution_of_the_american_game():
    odds = Coach(load_rules("jahtzee", {"joker": "free"})).odds()
    assert odds.exact
    assert sum(odds.totals.values()) == pytest.approx(1, abs=1e-12)
    assert odds.mean == pytest.approx(254.589609, abs=1e-4)
    assert (round(odds.sd, 2), odds.quantile(0.5)) == (59.61, 248)
    assert (round(100 * odds.above(299), 2), round(100 * odds.bonus, 2)) == (14.33, 68.12)
    assert round(Coach(load_rules("jahtzee", {"joker": "off"})).odds().sd, 2) == 39.82


@pytest.mark.parametrize(("game", "mean"), [("general", 162.714555), ("jahta", 169.773889)])
def test_the_mean_is_the_known_one(game, mean):
    odds = Coach(load_rules(game)).odds()
    assert (odds.mean, odds.bonus) == (pytest.approx(mean, abs=1e-4), 0)


def test_a_last_box_has_the_odds_of_the_textbook():
    """Five alike come in 347,897 of 7,558,272 turns, and each die becomes a six in 91 of 216."""
    rules, six = load_rules("jatzi"), 91 / 216
    sheet = sheet_with_open(rules, "five-of-a-kind")
    five = 347_897 / 7_558_272
    assert odds_of(sheet).totals == pytest.approx({sheet.total: 1 - five, sheet.total + 50: five})
    upper = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 10}
    odds = odds_of(sheet_with_open(rules, "sixes", filled=upper))
    assert odds.bonus == pytest.approx(six**5 + 5 * six**4 * (1 - six))


def by_the_engine(sheet):
    """Every throw is tried, and the coach's first move is made."""
    coach, rules = Coach(sheet.rules), sheet.rules

    @cache
    def totals(sheet, dice, throw, all_dice, bound):
        game = Game(rules, ("Ana",), (sheet,)).throw(dice)
        for _ in range(throw - 1):
            game = game.announce(bound) if bound and not game.announced else game
            game = game.keep(() if all_dice else dice[:1]).throw(dice)
        while game.awaits_move:
            game = game.play(coach.advise(game)[0].move)
        return thrown(game.sheet, game.kept, game.throw_number + 1, game.turn.announced)

    @cache
    def thrown(sheet, kept, throw, bound):
        if not sheet.rounds_left:
            return {sheet.total: 1}
        faces = product(range(1, 7), repeat=rules.dice - len(kept))
        hands, chances = Counter(tuple(sorted(kept + each)) for each in faces), Counter()
        for hand, ways in hands.items():
            for total, chance in totals(sheet, hand, throw, not kept, bound).items():
                chances[total] += chance * ways / hands.total()
        return chances

    return thrown(sheet, (), 1, None)


@pytest.mark.parametrize(
    "sheet",
    [
        sheet_with_open(load_rules("jahtzee"), "fours", "large-straight"),
        sheet_with_open(load_rules("jamb", {"dice": 5}), "straight/announced", "five-of-a-kind/up"),
    ],
    ids=["a joker", "an announcement"],
)
def test_an_endgame_is_that_of_playing_every_throw_through_the_engine(sheet):
    odds = odds_of(sheet)
    assert odds.exact
    assert odds.totals == pytest.approx(by_the_engine(sheet), abs=1e-7)


@pytest.mark.parametrize(
    "rules",
    [
        *(random_rules(seed, boxes=3 + seed) for seed in range(6)),
        agree(SMALL_JAMB, {"columns": "down"}),
    ],
)
def test_exact_odds_have_the_solved_mean_under_any_rules(rules):
    odds = odds_of(Sheet.blank(rules))
    assert odds.exact
    assert odds.mean == pytest.approx(expected_total(Sheet.blank(rules)), rel=1e-5)


def test_odds_too_large_to_hold_are_simulated_and_say_so(monkeypatch):
    sheet = sheet_with_open(load_rules("jatzi"), "fives", "sixes", "pair", "chance")
    exact = odds_of(sheet)
    monkeypatch.setattr("kockice.solver.column.totals._MOST_BYTES", 40)
    monkeypatch.setattr("kockice.coach.study.odds._recent", Memory(1))
    simulated = odds_of(sheet)
    assert (simulated.exact, simulated.games) == (False, 100_000)
    assert simulated.mean == pytest.approx(exact.mean, abs=4 * exact.sd / 100_000**0.5)
    assert simulated.bonus == pytest.approx(exact.bonus, abs=0.006)


def test_jamb_is_simulated_from_the_sheet_as_it_stands():
    game = read_record('[Game "jamb"]\n[Player "Ana"]\nAna: ones/down 0\nAna: ones/free 0')
    odds = Coach(game.rules).odds(game)
    assert not odds.exact
    assert odds.mean == pytest.approx(expected_total(game.sheet), abs=4 * odds.sd / odds.games**0.5)
    assert odds.mean < 1600


def test_a_full_sheet_has_its_own_total():
    sheet = sheet_with_open(load_rules("jatzi"), filled={"fives": 25, "sixes": 30})
    assert (odds_of(sheet).totals, odds_of(sheet).bonus) == ({sheet.total: 1}, 1)


def test_an_extra_counts_in_the_column_that_earned_it():
    sheet = sheet_with_open(load_rules("jahtzee", {"columns": "free,triple"}), "chance/free")
    free, triple = (odds_of(sheet.with_extra(100, column)).mean for column in (0, 1))
    assert triple - free == pytest.approx(200)


def test_a_call_binds_the_first_turn():
    rules = agree(SMALL_JAMB, {"columns": "announced,called"})
    sheet = sheet_with_open(rules, "ones/called", "max/called")
    coach, last = Coach(rules), Turn(0, write=Write("max/announced"))
    game = Game(rules, ("Ana",), (sheet,), (last,))
    hands = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5))
    mean = sum(ways * coach.advise(game.throw(hand))[0].expected for hand, ways in hands.items())
    assert coach.odds(game).mean == pytest.approx(mean / 6**5, abs=1e-4)
    assert coach.odds(game).mean < odds_of(sheet).mean - 0.01
