from random import Random

import pytest
from support.games import CASES

from kockice import Game, KockiceError, load_rules, read_record, write_record
from kockice.game.typed import read_how, read_sheet, write_sheet
from kockice.rules.loading import restore_rules

MAXI = load_rules("maxi-yatzy")
HEADING = '[Game "maxi-yatzy"]\n[Player "Ana"]\n\n'


def turn(throws, box):
    return f"Ana: {' () '.join(['123456'] * throws)} {box}\n"


@pytest.mark.parametrize(
    ("dice", "scores"),
    [
        ("666666", {"sixes": 36, "five-of-a-kind": 30, "six-of-a-kind": 100, "castle": 0}),
        ("666666", {"pair": 12, "two-pairs": 0, "three-pairs": 0, "tower": 0, "chance": 36}),
        ("224466", {"pair": 12, "two-pairs": 20, "three-pairs": 24, "full-house": 0}),
        ("333555", {"castle": 24, "full-house": 21, "three-of-a-kind": 15, "two-pairs": 16}),
        ("222266", {"tower": 20, "full-house": 18, "four-of-a-kind": 8, "three-pairs": 0}),
        ("123456", {"small-straight": 15, "large-straight": 20, "full-straight": 21}),
    ],
)
def test_all_six_dice_count(dice, scores):
    options = Game.start(MAXI, ["Ana"]).throw(dice).options()
    assert {each.box: each.points for each in options if each.box in scores} == scores


def test_unused_throws_are_saved_spent_and_saved_again():
    game = read_record(HEADING + turn(1, "ones") + turn(2, "twos"))
    assert (game.sheet.saved, game.sheet.throws) == (3, 6)
    assert read_sheet(MAXI, write_sheet(game.sheet)) == game.sheet
    assert read_record(write_record(game) + turn(5, "threes")).sheet.saved == 1
    with pytest.raises(KockiceError, match=r"Line 6: .* none is saved"):
        read_record(write_record(game) + turn(7, "threes"))


def test_the_longest_turn_is_written_and_read():
    *first, last = MAXI.places
    record = HEADING + "".join(turn(1, box) for box in first) + turn(3 + 2 * 19, last)
    assert read_record(write_record(read_record(record))).finished


def test_a_turn_without_its_throws_may_have_saved_two():
    assert read_record(f"{HEADING}Ana: ones 3\n{turn(5, 'twos')}").sheet.saved == 0
    with pytest.raises(KockiceError, match="none is saved"):
        read_record(f"{HEADING}Ana: ones 3\n{turn(6, 'twos')}")


def test_each_player_saves_their_own_and_undo_gives_them_back():
    game = Game.start(MAXI, ["Ana", "Bojan"]).throw_with(Random(1)).write("chance")
    assert [sheet.saved for sheet in game.sheets] == [2, 0]
    assert game.undo().sheets[0].saved == 0


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: load_rules("maxi-yatzy", {"columns": "free,announced"}), "announced column"),
        (
            lambda: load_rules(CASES / "six-saved.toml", {"counted": 5}),
            "asks for 6 dice, and only 5",
        ),
        (
            lambda: restore_rules("x", 'base = "jatzi"\nrules.counted = 6', {}),
            "where six are thrown",
        ),
        (lambda: read_sheet(MAXI, "").with_saved(-1), "at most 0 throws"),
        (lambda: read_how(read_sheet(MAXI, ""), 4), "began with 0 saved"),
        (lambda: restore_rules("x", 'base = "jamb"\nrules.counted = 6', {}), "five dice count"),
        (lambda: read_sheet(MAXI, "ones=3,*3"), "at most 2 throws"),
        (lambda: read_sheet(load_rules("jatzi"), "ones=3,*1"), "not saved in this game"),
    ],
)
def test_what_makes_no_sense_is_refused(make, says):
    with pytest.raises(KockiceError, match=says):
        make()
