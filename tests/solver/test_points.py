import random

import numpy as np
import pytest
from support.evaluating import prospects_of
from support.games import CASES, EXAMPLES, PLAIN, SERVED
from support.plain_solver import PlainSolver, random_column, random_rules, with_dice

from kockice import load_rules
from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.rulefile import make_rules
from kockice.solver.column import solving
from kockice.solver.column.layout import layout_of
from kockice.solver.column.points import bonus_chance, points_table, solve, table_bytes

KNOWN_MEANS = [
    ("general", {}, 162.714555),
    ("general", {"wild-aces": "off"}, 174.776126),
    ("jahta", {}, 169.773889),
    ("jatzi", {}, 248.674883),
    ("jatzi", {"lesser": "kinds"}, 248.439989),
    ("jahtzee", {}, 254.587729),
    ("jahtzee", {"joker": "free"}, 254.589609),
    ("jahtzee", {"joker": "off"}, 245.870775),
    ("yatzy", {}, 248.439989),
    ("generala", {}, 162.053509),
    (CASES / "generala.toml", {}, 162.053509),
    (CASES / "steps-and-ways.toml", {}, 80.553129),
    (EXAMPLES / "twelve-box-yacht.toml", {}, 191.774369),
]


@pytest.mark.parametrize(("game", "house_rules", "mean"), KNOWN_MEANS)
def test_the_known_means(game, house_rules, mean):
    assert points_table(load_rules(game, house_rules)).expected == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize("seed", range(24))
def test_small_games_agree_with_a_plain_solver(seed):
    rules = random_rules(seed, boxes=1 + seed % 4)
    expected = PlainSolver(rules).to_come(Column.blank(rules))
    assert solve(rules)[0].expected == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("seed", range(24))
def test_endings_of_larger_games_agree_with_a_plain_solver(seed):
    rules, rng = random_rules(seed, boxes=6 + seed // 3), random.Random(seed)
    table, plain = solve(rules)[0], PlainSolver(rules)
    for open_boxes in (0, 1, 2, 3):
        column = random_column(rules, rng, open_boxes)
        assert table.to_come(column) == pytest.approx(plain.to_come(column), abs=1e-4)
    writes = prospects_of(Sheet(rules, (column,))).writes
    for how, written in zip((PLAIN, SERVED), plain.written(column), strict=True):
        assert writes[how].max(axis=1) - column.total == pytest.approx(written, abs=1e-4)


@pytest.mark.parametrize("seed", range(12))
def test_each_value_is_that_of_the_turn_which_follows(seed):
    rules, rng = random_rules(seed, boxes=12), random.Random(seed)
    table = solve(rules)[0]
    for open_boxes in range(1, 13):
        column = random_column(rules, rng, open_boxes)
        start = prospects_of(Sheet(rules, (column,))).turn.start
        assert start - column.total == pytest.approx(table.to_come(column), abs=1e-4)


def test_one_compiled_kernel_serves_every_rule_set_of_five_dice():
    solving.prepare(layout_of(load_rules("jatzi")))
    compiled = len(solving._solve_rows.signatures)
    for seed in range(12):
        solving.prepare(layout_of(random_rules(seed, boxes=1 + seed)))
    assert len(solving._solve_rows.signatures) == compiled


@pytest.mark.parametrize(("seed", "dice", "throws"), [(1, 6, 3), (2, 6, 2), (3, 5, 4), (5, 6, 5)])
def test_the_numbers_of_dice_and_of_throws_are_those_of_the_rules(seed, dice, throws):
    rules = with_dice(random_rules(seed, boxes=3), dice, throws)
    expected = pytest.approx(PlainSolver(rules).to_come(Column.blank(rules)), abs=1e-4)
    assert solve(rules)[0].expected == expected
    assert prospects_of(Sheet.blank(rules)).turn.start == expected


def test_twenty_boxes_of_chance_bring_twenty_times_one():
    boxes = {f"box-{n}": {"figure": "anything", "points": "all-dice"} for n in range(20)}
    table = solve(make_rules("chances", {"boxes": boxes}, {}))[0]
    # A die is kept from 5 up after the first throw and from 4 up after the second: 14/3 a die.
    assert table.expected == pytest.approx(20 * 5 * 14 / 3, abs=1e-4)


def test_arrays_of_positions_are_looked_up_like_columns():
    rules, rng = load_rules("jahtzee"), random.Random(0)
    table = points_table(rules)
    columns = [random_column(rules, rng, rng.randint(0, 13)) for _ in range(100)]
    filled = [sum(1 << n for n, p in enumerate(c.entries) if p is not None) for c in columns]
    sums, scored = [c.upper_sum for c in columns], [c.scored for c in columns]
    assert list(table.to_come_at(filled, sums, scored)) == list(map(table.to_come, columns))


def test_a_tables_size_is_known_beforehand():
    rules = load_rules("jatzi")
    assert table_bytes(rules) == points_table(rules).values.nbytes < 16e6


def test_progress_rises_to_the_end():
    reports = []
    solve(load_rules("jahta"), reports.append)
    assert (reports[0], reports[-1]) == (0, 1)
    assert np.all(np.diff(reports) >= 0)


def column_needing_sixes(rules, upper_sum):
    points = {"threes": upper_sum - 45, "fours": 20, "fives": 25}
    column = Column.blank(rules)
    for box in rules.boxes:
        if box.id != "sixes":
            column = column.write(box, Score(points.get(box.id, 0)))
    return column


@pytest.mark.parametrize(("upper_sum", "sixes"), [(45, 3), (51, 2), (54, 2), (57, 1)])
def test_the_chance_of_the_bonus_in_the_last_turn(upper_sum, sixes):
    rules, six = load_rules("jatzi"), 1 - (5 / 6) ** 3
    ways = [1, 5, 10, 10, 5, 1]
    enough = sum(ways[n] * six**n * (1 - six) ** (5 - n) for n in range(sixes, 6))
    chance = bonus_chance(rules, column_needing_sixes(rules, upper_sum))
    assert chance == pytest.approx(enough, abs=0.002)


def test_a_bonus_that_is_decided_is_sure_or_impossible():
    jatzi, jahta = load_rules("jatzi"), load_rules("jahta")
    earned = column_needing_sixes(jatzi, 60).write(jatzi.number_box(6), Score(6))
    missed = column_needing_sixes(jatzi, 45).write(jatzi.number_box(6), Score(6))
    assert (bonus_chance(jatzi, earned), bonus_chance(jatzi, missed)) == (1, 0)
    assert bonus_chance(jahta, Column.blank(jahta)) == 0
