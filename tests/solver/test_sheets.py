"""Sheets beyond the points table: solved exactly, and learned."""

import json
import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
from support.evaluating import expected_total, is_exact, prospects_of
from support.games import ALL_KINDS, CASES, SMALL_JAMB, random_game, sheet_with_open, simulate
from support.plain_sheet import final_total
from support.plain_solver import random_rules

from kockice import load_rules
from kockice.coach.advice.advice import advise
from kockice.game.moves import Score, Write
from kockice.game.sheet import Sheet
from kockice.game.turnline import write_event
from kockice.game.typed import read_bound, read_position
from kockice.rules.loading import agree, restore_rules
from kockice.solver.memory import Memory
from kockice.solver.sheets import learning, players
from kockice.solver.sheets.codes import codes_of


@pytest.mark.parametrize(
    ("game", "house_rules", "mean"),
    [
        ("jahta", {"columns": 2}, 363.762038),
        ("jamb", {"columns": "down"}, 253.669262),
        ("jamb", {"columns": "up"}, 252.406156),
        ("jamb", {"columns": "down", "dice": 5}, 154.052742),
    ],
)
def test_small_sheets_have_their_known_means(game, house_rules, mean):
    player = players.player_of(load_rules(game, house_rules))
    assert (player.mean, player.error) == (pytest.approx(mean, abs=2e-4), None)


@pytest.mark.parametrize("case", json.loads((CASES / "jamb-endgames.json").read_text()))
def test_every_move_of_a_known_endgame(case):
    sheet = Sheet.of(load_rules("jamb", case["rules"]), case["sheet"].items())
    bound = read_bound(sheet, case["announced"], None)
    advice = advise(read_position(sheet, case["dice"], case["throw"], False, [], bound))
    found = {
        each.move.box if isinstance(each.move, Write) else write_event(each.move): each.expected
        for each in advice.moves
    }
    assert advice.exact
    assert found == pytest.approx(case["moves"], abs=1e-3)


@pytest.mark.parametrize(
    ("game", "house_rules", "boxes"),
    [
        ("jamb", {"columns": "announced,called"}, "full-house/announced full-house/called"),
        ("jamb", {"columns": "served,maximum"}, "straight/served min/maximum"),
        ("jamb", {"announce": "or-served"}, "straight/announced five-of-a-kind/down"),
        ("jahtzee", {"columns": "free,triple"}, "full-house/triple fours/triple"),
    ],
)
def test_endgames_agree_with_a_plain_solver(game, house_rules, boxes):
    smaller = {"dice": 5, "last-throws": 3} if game == "jamb" else {}
    sheet = sheet_with_open(load_rules(game, house_rules | smaller), *boxes.split())
    expected = pytest.approx(final_total(sheet), abs=1e-3)
    assert (expected_total(sheet), prospects_of(sheet).turn.start) == (expected, expected)


@pytest.mark.parametrize(
    ("seed", "columns"),
    [*product([1, 5, 7, 11], ["down,down"]), *product([2, 4, 8, 10], ["free,double"])],
)
def test_generated_sheets_agree_with_a_plain_solver(seed, columns):
    house = {"columns": columns, "big-general": "off"}  # The plain solver knows no outright win.
    rules, rng = agree(random_rules(seed, boxes=4), house), random.Random(seed)
    game = random_game(rules, ["Ana"], seed)
    sheet = Sheet.blank(rules)
    for turn in game.turns[: len(rules.places) - rng.randint(2, 3)]:
        sheet = sheet.write(rules.places[turn.write.box], turn.write.score)
    assert expected_total(sheet) == pytest.approx(final_total(sheet), abs=1e-3)


def test_a_difference_need_not_be_multiplied():
    file = 'base = "jamb"\nrules.dice = 5\nrules.last-throws = 3\ndifference.times = false'
    rules = restore_rules("ours", file, {"columns": "free"})
    sheet = sheet_with_open(rules, "min", "ones")
    assert expected_total(sheet) == pytest.approx(final_total(sheet), abs=1e-3)


def test_the_last_four_boxes_are_exact_however_they_are_tied():
    rules = load_rules("jamb")
    assert is_exact(
        sheet_with_open(rules, "max/free", "min/free", "max/announced", "min/announced")
    )
    assert not is_exact(Sheet.blank(rules))


def test_a_sheet_filled_out_of_order_is_still_weighed():
    rules = load_rules("jamb", {"columns": "down", "dice": 5, "last-throws": 3})
    sheet = sheet_with_open(rules, "twos", "full-house")
    assert expected_total(sheet) == pytest.approx(final_total(sheet), abs=1e-3)


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (load_rules("jamb", {"columns": "down"}), 2000),
        (load_rules("jahta", {"columns": 2}), 4000),
        (agree(SMALL_JAMB, {"columns": "announced,called"}), 6000),
    ],
    ids=["down", "two columns", "calls"],
)
def test_a_short_seeded_run_learns_nearly_perfect_play(rules, games):
    exact = players.exact.solve(rules, players.exact.positions_from(Sheet.blank(rules), 10**6))
    best = exact.to_come(np.zeros(rules.columns, np.int64), -1)
    counted, without_luck, _ = learning.measure(learning.learn(rules, games), 3000)
    assert 0.998 * best < without_luck.mean < best + 4 * without_luck.error
    assert counted.mean == pytest.approx(without_luck.mean, abs=4 * counted.error)


def test_a_learned_player_knows_the_cost_of_blunders_that_it_never_makes():
    rules = agree(SMALL_JAMB, {"columns": "free,triple"})
    blank, net = Sheet.blank(rules), learning.learn(rules, 12_000)
    exact = players.exact.solve(rules, players.all_positions(rules))
    for place in blank.in_reach:
        codes = codes_of(blank.write(place, Score(min(place.values))))
        assert net.to_come(codes, -1) == pytest.approx(exact.to_come(codes, -1), abs=12)


@pytest.mark.parametrize(
    ("game", "columns"), [("jamb", ALL_KINDS), ("jamb", "up,served"), ("jahtzee", "free,triple")]
)
def test_a_learned_player_expects_what_it_makes(game, columns):
    blank = Sheet.blank(load_rules(game, {"columns": columns}))
    players.player_of(blank.rules)
    made = simulate(blank.rules, ["perfect"], 300_000 // blank.rounds_left, seed=1).seats[0].mean
    expected = expected_total(blank), float(prospects_of(blank).turn.start)
    assert expected == pytest.approx((made, made), rel=0.005)


def test_learning_is_the_same_on_any_number_of_cores(monkeypatch):
    rules = load_rules("jamb", {"columns": "free,announced"})
    first = learning.learn(rules, 200).packed
    monkeypatch.setattr("kockice.solver.workers.cores", lambda: 1)
    assert np.array_equal(learning.learn(rules, 200).packed, first)


def test_a_learned_player_comes_back_from_the_disk(monkeypatch):
    rules = load_rules("jamb", {"columns": "free,up"})
    learned = players.player_of(rules)
    monkeypatch.setattr(players, "_in_memory", Memory(64))
    assert np.array_equal(players.cached_player(rules).packed, learned.packed)


@pytest.mark.parametrize(("dice", "least"), [(6, 1656), (5, 1229)])
def test_the_shipped_players_reach_their_means(dice, least):
    player = players.cached_player(load_rules("jamb", {"dice": dice}))
    measured = learning.measure(player.values, 256, seed=1).without_luck
    assert measured.mean > least
    assert measured.mean == pytest.approx(player.mean, abs=4 * measured.error)


@pytest.mark.parametrize("announce", ["first-throw", "or-served"])
def test_compiled_games_are_legal_and_honour_calls(announce):
    columns = "down,announced,called,last,double"
    rules, games = agree(SMALL_JAMB, {"columns": columns, "announce": announce}), []
    seats = simulate(rules, ["perfect", "casual"], 20, seed=0, on_game=[games.append]).seats
    assert any(turn.announced for game in games for turn in game.turns)
    for number, seat in enumerate(seats):
        assert Counter(game.sheets[number].total for game in games) == seat.totals


def test_learning_that_was_broken_off_goes_on_from_its_notes():
    rules, kept, shares = load_rules("jamb", {"columns": "free,announced"}), [None], []
    notes = learning.Notes(lambda: kept[-1], kept.append)

    def break_off(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learning.learn(rules, 2400, progress=break_off, notes=notes)
    resumed = learning.learn(rules, 2400, progress=shares.append, notes=notes)
    assert 0.3 < shares[0] <= 0.52
    means = [
        learning.measure(net, 400).without_luck.mean
        for net in (resumed, learning.learn(rules, 2400))
    ]
    assert means[0] == pytest.approx(means[1], rel=0.02)
