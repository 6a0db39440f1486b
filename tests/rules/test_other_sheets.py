"""The words that other houses' sheets need, the ready-made sheets, and a sheet as a code."""

import pytest
from support.games import PLAIN, ROOT, SERVED, random_game

from kockice import KockiceError, load_rules, read_record, write_record
from kockice.game.sheet import Sheet
from kockice.rules.codes import code_of, own_sheet, read_code
from kockice.rules.loading import READY_MADE, restore_rules


def ours(file, **house_rules):
    return restore_rules("ours", file, house_rules)


def points(rules, box, dice, how=PLAIN):
    return rules.place(box).box.score(tuple(sorted(map(int, dice))), how)


@pytest.mark.parametrize(
    ("game", "box", "dice", "worth"),
    [
        ("jamb-croatian", "straight/down", "12345", 35),
        ("jamb-croatian", "straight/down", "23456", 45),
        ("jamb-croatian", "three-of-a-kind/up", "44412", 22),
        ("yatzy", "full-house", "55555", 0),
        ("yacht", "four-of-a-kind", "44446", 16),
        ("generala", "straight", "34561", 20),
        ("generala", "straight", "13345", 0),
        ("generala", "five-of-a-kind", "22222", 50),
    ],
)
def test_what_the_ready_made_sheets_pay(game, box, dice, worth):
    assert points(load_rules(game), box, dice) == worth


def test_the_shapes_of_the_ready_made_jambs():
    assert points(load_rules("jamb-croatian"), "straight/free", "12345", SERVED) == 35
    shapes = [load_rules(f"jamb-{name}") for name in ("12", "block", "croatian")]
    assert [(len(each.boxes), each.columns, each.dice, each.last_throws) for each in shapes] == [
        (12, 4, 6, 5),
        (13, 10, 6, 5),
        (13, 4, 5, 3),
    ]


@pytest.mark.parametrize("game", READY_MADE)
def test_a_ready_made_sheet_is_played_and_recorded(game):
    played = random_game(load_rules(game))
    assert read_record(write_record(played)).sheets == played.sheets


@pytest.mark.parametrize(("first", "double"), [(None, 0), (0, 0), (50, 100)])
def test_a_double_needs_a_first_that_scored(first, double):
    rules = load_rules("generala")
    sheet = Sheet.of(rules, [] if first is None else [("five-of-a-kind", first)])
    assert sheet.columns[0].score(rules.place("double").box, (3,) * 5, PLAIN).points == double


@pytest.mark.parametrize(("sixes", "bonus"), [(18, 0), (24, 30), (30, 50)])
def test_the_highest_step_that_is_reached_counts(sixes, bonus):
    rules = ours("bonus.steps = { 20 = 30, 30 = 50 }\nboxes.sixes = {}")
    assert Sheet.of(rules, [("sixes", sixes)]).total == sixes + bonus


def test_figures_by_groups_and_by_faces():
    rules = ours("""
        boxes.a = { figure = { alike = [2, 2] }, points = "figure", plus = 10 }
        boxes.b = { figure = { faces = ["246", "135"] }, points = "all-dice" }
    """)
    scored = [[points(rules, box, dice) for box in "ab"] for dice in ("22466", "55551", "13355")]
    assert scored == [[26, 20], [0, 0], [26, 17]]


def test_a_new_box_stands_where_it_is_told():
    rules = ours('base = "jamb"\nboxes.two-pairs = { points = "figure", before = "straight" }')
    assert [box.id for box in rules.boxes[8:11]] == ["three-of-a-kind", "two-pairs", "straight"]


def test_house_rules_change_the_bonus_and_take_a_box_off():
    house = {"bonus": 35, "bonus-at": 30, "pair": "off"}
    rules = load_rules("jatzi", house)
    assert "pair" not in rules.places
    assert Sheet.of(rules, [("sixes", 30)]).total == 65
    assert read_record(write_record(random_game(rules))).rules == rules
    assert points(load_rules("jamb", {"full-house": 0}), "full-house/up", "223336") == 13


def test_a_kind_of_column_may_come_twice():
    played = random_game(load_rules("jahta", {"columns": "down,down,free"}))
    assert len(played.rules.places) == 3 * len(played.rules.boxes)
    assert read_record(write_record(played)).sheets == played.sheets


def test_named_columns_are_told_apart():
    rules = ours('base = "jamb"\ncolumn-names = { 1 = "Baka", 2 = "Baba 2" }')
    assert [rules.column_sign(at).said_in("en") for at in range(3)] == ["↓\nBak", "↓↑\nBab", "↑"]
    assert rules.place("ones/baba 2").id == "ones/free"


def test_a_card_cannot_have_a_double_beside_a_crossed_out_first():
    card = '[Game "generala"]\n[Player "Ana"]\n[Order "any"]\nAna: double 100\nAna: Generala '
    assert read_record(card + "50").totals == {"Ana": 150}
    with pytest.raises(KockiceError, match="worth 0 unless"):
        read_record(card + "0")


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("jamb", "ones/dolje", "ones/down"),
        ("jamb", "ones/gore", "ones/up"),
        ("jamb", "ones/slobodno", "ones/free"),
        ("jamb-block", "ones/kontra", "ones/called"),
        ("kniffel", "Dreierpasch", "three-of-a-kind"),
        ("jahtzee", "Brelan", "three-of-a-kind"),
        ("generala", "Escalera", "straight"),
        ("yatzy", "Kåk", "full-house"),
    ],
)
def test_names_from_other_countries(game, typed, meant):
    rules = load_rules(game)
    assert rules.place(typed) == rules.places[meant]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("boxes.a = { figure = { alike = [4, 2] }, points = 5 }", "boxes.a.figure"),
        ('boxes.a = { figure = { faces = ["17"] }, points = 5 }', "boxes.a.figure"),
        ('boxes.pair = { points = 5, needs = "pair" }', "boxes.pair.needs"),
        ("bonus.steps = { 10 = 30, 20 = 5 }\nboxes.sixes = {}", "bonus.steps"),
        ('base = "jamb"\nboxes.pair = { points = 5, before = "kenta" }', "boxes.pair.before"),
        ('base = "jamb"\nrules.columns = ["last", "last"]', "at most one"),
    ],
)
def test_a_mistake_is_named(file, cause):
    with pytest.raises(KockiceError, match=cause):
        ours(file)


def test_a_link_that_was_sent_opens_its_sheet():
    rules = read_code((ROOT / "tests/formats/3/sheet-code.txt").read_text().strip())
    assert (rules.name.said_in("en"), rules.dice, len(rules.boxes)) == ("Bakin jamb", 5, 14)
    assert points(rules, "two-pairs/free", "22556") == 24


def test_a_code_that_was_cut_is_refused():
    code = code_of(own_sheet('base = "jatzi"').definition)
    for length in range(1, len(code)):
        with pytest.raises(KockiceError, match="cut"):
            read_code(code[:length])
