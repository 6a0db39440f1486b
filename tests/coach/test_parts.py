"""The parts of a move's loss, against counting by hand and against games played out."""

import numpy as np
import pytest
from support.games import random_game
from support.games import sheet_with_open as jamb_with_open
from support.positions import ALL_RULES, decisions, position, sheet_with_open

from kockice import Keep, load_rules
from kockice.coach.advice.advice import advise
from kockice.coach.advice.parts import About
from kockice.coach.study.sample import sample_from
from kockice.game.sheet import Sheet
from kockice.game.typed import read_sheet

JAMB = load_rules("jamb")


def split(at, one, other):
    """By what each is about and its column. A move is its dice to keep, or its box."""
    advice = advise(at)
    moves = {
        each.move.dice if isinstance(each.move, Keep) else each.move.box: each
        for each in advice.moves
    }
    parts = advice.reasons.parts.between(moves[one], moves[other])
    return {(part.about, part.place.column): part.points for part in parts}


@pytest.mark.parametrize("rules", [*ALL_RULES, JAMB], ids=repr)
def test_every_moves_parts_add_up_to_minus_its_loss(rules):
    for game in list(decisions(random_game(rules, ["Ana", "Bojan"], seed=5)))[:: rules.rounds // 2]:
        advice = advise(game.position)
        for move in advice.moves:
            assert sum(part.points for part in advice.parts_of(move)) == pytest.approx(
                -move.loss, abs=1e-4
            )


def test_the_parts_of_two_writes_are_those_of_the_dice():
    upper = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}
    sheet = sheet_with_open("jatzi", "sixes", "chance", **upper)
    # In three throws a die becomes a six with the chance 91/216, and is worth 14/3 in Chance.
    six = 91 / 216
    bonus = 10 * six**3 * (1 - six) ** 2 + 5 * six**4 * (1 - six) + six**5
    assert split(position(sheet, "12366"), "sixes", "chance") == pytest.approx(
        {
            (About.POINTS, 0): 12 - 18,
            (About.BONUS, 0): -50 * bonus,
            (About.BOXES, 0): 5 * 14 / 3 - 30 * six,
        },
        abs=0.1,
    )


def test_ones_that_close_a_difference_are_worth_its_gap():
    filled = {"max/free": 28, "min/free": 8, "sixes/free": 0, "fives/free": 0}
    sheet = jamb_with_open(JAMB, "ones/free", filled=filled)
    # The one more die that is thrown becomes a one with the chance 1/6.
    assert split(
        position(sheet, "112345", throw=4), (1, 1, 2, 3, 4), (1, 1, 2, 3)
    ) == pytest.approx({(About.POINTS, 1): -1 / 6, (About.DIFFERENCE, 1): -20 / 6})


def played_out(sheet, column):
    """The mean bonus and difference of that column, over the solver's games from this sheet."""
    sample = sample_from(sheet)
    high, low, ones = (
        sample.points_in([JAMB.places[f"{box}/{column}"]]) for box in ("max", "min", "ones")
    )
    number = JAMB.column_ids.index(column)
    return sample.bonus_points[:, number].mean(), ((high - low).clip(0) * (low > 0) * ones).mean()


@pytest.mark.parametrize(
    ("written", "dice", "one", "other"),
    [
        ("", "112356", "ones/free", "twos/free"),
        ("ones/free=4", "355666", "max/free", "sixes/free"),
        ("fives/free=15,max/free=27", "112244", "min/free", "fours/free"),
    ],
)
def test_a_columns_bonus_and_difference_are_near_those_of_games_played_out(
    monkeypatch, written, dice, one, other
):
    monkeypatch.setenv("KOCKICE_EFFORT", "0.15")
    at = position(read_sheet(JAMB, written) if written else Sheet.blank(JAMB), dice)
    writes = {write.box: write for write in at.writes()}
    after = [at.sheet.write(JAMB.places[box], writes[box].score) for box in (one, other)]
    counted = np.subtract(*(played_out(sheet, "free") for sheet in after))
    told = split(at, one, other)
    estimated = [told.get((about, 1), 0) for about in (About.BONUS, About.DIFFERENCE)]
    assert estimated == pytest.approx(list(counted), abs=4, rel=0.25)
