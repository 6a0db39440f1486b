"""The estimate: its spreads, its sharing of ties, and how near it comes to the exact chance."""

import random
from itertools import product
from math import comb

import numpy as np
import pytest
from support.duels import late_sheet, small_rules
from support.evaluating import estimated_prospects, estimated_seats, win_prospects
from support.games import EXAMPLES, PLAIN, random_step

from kockice import Game, load_rules
from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.solver.column.outcomes import outcomes_of
from kockice.solver.column.points import points_table
from kockice.solver.column.spread import spreads
from kockice.solver.column.standings import standings_of
from kockice.solver.duel.endgame import endgame_of
from kockice.solver.duel.exact import chances_in
from kockice.solver.turn.prospects import Prospects

ONE_FACE = 1 - (5 / 6) ** 3  # That a die shows a certain face within three throws.
COUNTS = [comb(5, n) * ONE_FACE**n * (1 - ONE_FACE) ** (5 - n) for n in range(6)]
NO_LUCK = '[boxes]\nones = {}\nfree = { figure = "anything", points = 9 }'


def spread_of(column):
    return spreads(column.rules, np.array([standings_of(column.rules).of(column)]))[0]


@pytest.mark.parametrize(
    "rules",
    [
        load_rules("general", {"served": "all-five"}),
        load_rules("jahta"),
        load_rules("jatzi"),
        load_rules("jahtzee"),
        load_rules(EXAMPLES / "twelve-box-yacht.toml"),
        small_rules(NO_LUCK),
    ],
    ids=lambda rules: rules.id,
)
def test_a_spread_is_a_distribution_with_the_tables_mean(rules):
    rng = random.Random(3)
    for _ in range(6):
        column = Column.blank(rules)
        for box in rng.sample(rules.boxes, len(rules.boxes)):
            column = column.write(box, Score(rng.choice(box.values)))
            spread = spread_of(column)
            assert spread.min() > -1e-12
            assert spread.sum() == pytest.approx(1)
            mean = spread @ np.arange(len(spread))
            assert mean == pytest.approx(points_table(rules).to_come(column), abs=0.25)


def test_a_game_with_a_bonus_is_spread_as_widely_as_it_is_in_play():
    """Perfect play pays for its bonus in other boxes, so it is likelier than its worth suggests."""
    spread = spread_of(Column.blank(load_rules("jatzi", {"lesser": "kinds"})))
    points = np.arange(len(spread))
    deviation = np.sqrt(spread @ points**2 - (spread @ points) ** 2)
    assert deviation == pytest.approx(38.5, abs=1)  # Published by Delta Yatzy.


def test_the_last_number_box_has_its_true_spread_with_the_bonus():
    column = late_sheet(load_rules("jatzi"), "fours").columns[0]  # Three fours earn the bonus.
    assert spread_of(column)[[0, 4, 8, 62, 66, 70]] == pytest.approx(COUNTS, abs=1e-3)


def test_three_players_share_ties_as_the_rules_do():
    rules = load_rules("jahta")
    sheets = [late_sheet(rules, "ones", chance=chance) for chance in (20, 21, 19)]
    expected = np.zeros(3)
    for ones in product(range(6), repeat=3):
        totals = np.array([sheet.total for sheet in sheets]) + ones
        winners = totals == totals.max()
        expected += np.prod([COUNTS[count] for count in ones]) * winners / winners.sum()
    assert estimated_seats(sheets) == pytest.approx(expected, abs=1e-3)


def test_equal_sheets_have_equal_chances_but_for_the_first_big_general():
    assert estimated_seats([Sheet.blank(load_rules("jatzi"))] * 12) == pytest.approx([1 / 12] * 12)
    first, second = estimated_seats([Sheet.blank(load_rules("general"))] * 2)
    served = 1 / 1296
    assert first - second == pytest.approx(
        sum(served**2 * (1 - served) ** (2 * n) for n in range(10))
    )


def test_full_columns_count_as_points_already_won():
    one, two = load_rules("jahta"), load_rules("jahta", {"columns": 2})
    alone = [late_sheet(one, "sixes full-house"), late_sheet(one, "fives chance", ones=5)]
    full = [(f"{box}/1", points) for box, points in late_sheet(one, "").boxes.items()]
    beside = [
        Sheet.of(two, full + [(f"{box}/2", points) for box, points in sheet.boxes.items()])
        for sheet in alone
    ]
    expected = estimated_prospects(alone[0], (alone[1],)).turn.start
    assert 0.1 < expected < 0.9
    assert win_prospects(beside[0], [beside[1]])[0].turn.start == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize(
    ("game", "rounds"), [("general", 5), ("jahta", 5), ("jatzi", 3), ("jahtzee", 3)]
)
def test_the_estimate_stays_near_the_exact_chance_where_it_is_worst(game, rounds):
    """That is late in a game, on the odd sheets that random moves leave."""
    rules, rng, errors = load_rules(game), random.Random(1), []
    while len(errors) < 12:
        table = Game.start(rules, ["Ana", "Bojan"])
        while table.sheet.rounds_left > rounds and not table.finished:
            table = random_step(table, rng)
        if not table.finished:
            errors.append(abs(_estimated(*table.sheets) - _exact(*table.sheets)).mean())
    assert 0 < np.mean(errors) < 0.035


def _estimated(sheet, rival):
    writes = estimated_prospects(sheet, (rival,)).writes[PLAIN]
    return writes[np.isfinite(writes)]


def _exact(sheet, rival):
    columns = sheet.columns[0], rival.columns[0]
    outcomes = outcomes_of(columns[0])
    chances = outcomes.by_write(chances_in(endgame_of(*columns), *columns, outcomes))
    writes = Prospects.of(sheet, None, chances).writes[PLAIN]
    return writes[np.isfinite(writes)]
