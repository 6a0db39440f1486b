from datetime import date, datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support.circles import card
from support.games import random_game
from support.spreadsheets import ANA, BOJAN, LABELS, LOG, as_csv, as_ods, as_xlsx, grid

from kockice import KockiceError, load_rules, read_record, say, write_record
from kockice.game.files.reading import read_games

YATZY = load_rules("yatzy")
RIGHT = {"Ana": 234, "Bojan": 204}
HEADING = '[Game "yatzy"]\n[Player "Ana"]\n[Player "Bojan"]\n\n'


def read(file, rules=YATZY, **settled):
    findings = read_games(file.encode() if isinstance(file, str) else file, rules, settled)
    findings.check_settled()
    return findings


def totals(file, **settled):
    return [found.game.totals for found in read(file, **settled).games]


def test_a_total_is_a_whole_result_and_is_written_back():
    game = read_record(text := f"{HEADING}Ana: total 241\nBojan: total 198\n")
    assert (game.finished, game.winners, game.sheets[0].boxes) == (True, ("Ana",), {})
    assert write_record(game) == text
    assert not read_record(f"{HEADING}Ana: Ukupno 241").finished


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Ana: total 375", "Line 5: .* The most is 374"),
        ("Ana: total 241\nAna: ones 3", "Line 6: .* not both"),
        ("Ana: ones 3\nAna: total 241", "Line 5: .* not both"),
        ("Ana: total 241\nAna: total 240", "Line 6: .* not both"),
    ],
)
def test_a_total_that_cannot_be_is_refused(lines, says):
    with pytest.raises(KockiceError, match=says):
        read_record(HEADING + lines)


@pytest.mark.parametrize("delimiter", ";,\t")
def test_a_grid_with_a_title_sums_a_blank_and_an_absent_player(delimiter):
    head, *rows = grid(
        ("Total", 234, 204), ("Place", 1, 2), **{"Four of a kind": ("Carré", 20, "")}
    )
    rows.insert(6, ["Gornji deo, s bonusom", 113, 56])
    file = as_csv(
        [["Sunday, 31/01/2026"], [*head, "Vesna"], *([*row, 0] for row in rows)], delimiter
    )
    (found,) = read(file).games
    assert (found.game.totals, found.day) == (RIGHT, date(2026, 1, 31))
    assert list(map(say, found.notes)) == [
        "Vesna has no points, and is left out.",
        "Cell C13: Four of a kind is blank for Bojan, and counts as 0.",
    ]


def test_a_log_has_a_game_in_each_row():
    games = read(f"Our games\n\n{LOG}Average,229,209,219\n").games
    assert [(each.day.day, *each.game.winners) for each in games] == [
        (1, "Ana"),
        (1, "Bojan"),
        (8, "Ana"),
    ]
    assert [len(each.game.players) for each in games] == [2, 3, 2]


@pytest.mark.parametrize("saved", [as_xlsx, as_ods])
def test_a_workbook_has_a_game_on_each_tab(saved):
    blank = [["", "Ana", "Bojan"], *([label] for label in LABELS)]
    only_totals = [*blank, ["Total", 241, 198]]
    tabs = {"1.3.2026": grid(), "Blank": blank, "Short": only_totals, "Notes": [["Cake", 2]]}
    findings = read(saved(tabs))
    assert [(each.game.totals, each.day) for each in findings.games] == [
        (RIGHT, date(2026, 3, 1)),
        ({"Ana": 241, "Bojan": 198}, None),
    ]
    assert ["Blank" in say(findings.notes[0]), "Notes" in say(findings.notes[1])] == [True, True]


def test_a_workbooks_own_dates_are_in_no_doubt():
    (found,) = read(as_xlsx({"Log": [["When", "Ana"], [datetime(2026, 2, 1), 200]]})).games
    assert found.day == date(2026, 2, 1)


@pytest.mark.parametrize(
    ("rows", "says", "settled", "ana"),
    [
        (
            grid(Chance=("Whatever", 21, 23)),
            "cell A15: The row “Whatever”",
            {"row:whatever": "chance"},
            234,
        ),
        (grid(("Cakes", 5, 7)), "cell A17: The row “Cakes”", {"row:cakes": "no-box"}, 234),
        (grid(("Total", 244, 204)), "cell B17: .* 244, .* 234", {"total": "boxes"}, 234),
        (grid(("Total", 244, 204)), "cell B17: .* 244, .* 234", {"total": "total"}, 244),
        (grid(("Total", 235, 204), Twos=("Twos", 7, 4)), "cell B3: ", {"boxes": "total"}, 235),
        (grid(("Played", "01/02/2026")), "cell B17: .* swapped", {"order": "month"}, 234),
    ],
)
def test_a_doubt_is_refused_by_its_cell_and_settled_once_for_all_tabs(rows, says, settled, ana):
    file = as_xlsx({"First": rows, "Second": rows})
    with pytest.raises(KockiceError, match=f"^Tab “First”, {says}"):
        read(file)
    assert totals(file, **settled) == [{"Ana": ana, "Bojan": 204}] * 2


@pytest.mark.parametrize(("other", "month"), [("13/02/2026", 2), ("02/13/2026", 1)])
def test_one_plain_date_tells_how_to_read_the_others(other, month):
    assert read(f"Date;Ana\n01/02/2026;200\n{other};210").games[0].day.month == month


@pytest.mark.parametrize(
    "day", ["1 Mar 2026", "March 1, 2026", "1. март 2026.", "1 de marzo de 2026", "46082", "1.3.26"]
)
def test_dates_and_numbers_as_a_spreadsheet_may_show_them(day):
    (found,) = read(f"Date;Ana;Bojan;Winner\n{day};2.41E+02;198,00;Ana").games
    assert (found.day, found.game.totals) == (date(2026, 3, 1), {"Ana": 241, "Bojan": 198})


def test_a_column_of_unreadable_numbers_is_not_passed_over():
    with pytest.raises(KockiceError, match=r"Cell B2: “24\.5” is not"):
        read("Date;Ana;Bojan\n2026-03-01;24.5;198")


def test_zbir_is_a_sum_or_chance_as_the_grid_has_it():
    rows = grid(Chance=("Zbir", 21, 23))
    rows.insert(7, ["Zbir", 63, 56])
    assert totals(as_csv(rows)) == totals(as_csv(grid(("Zbir", 234, 204)))) == [RIGHT]


def test_rows_named_by_their_faces_and_a_column_of_explanations():
    labels = [*"123456", *LABELS[6:]]
    rows = [[label, "Add them", *points] for label, *points in zip(labels, ANA, BOJAN, strict=True)]
    assert totals(as_csv([["", "How to score", "Ana", "Bojan"], *rows])) == [RIGHT]


def test_in_jamb_a_player_has_a_column_for_each_of_the_sheets():
    rules = load_rules("jamb")
    game = random_game(rules, ["Ana", "Bojan"], seed=1)
    rows = [
        [
            box.id,
            *(sheet.boxes[place.id] for sheet in game.sheets for place in rules.places_of(box)),
        ]
        for box in rules.boxes
    ]
    heads = [["", "Ana", "", "", "", "Bojan"], ["", *["Dole", "Slobodno", "Gore", "Najava"] * 2]]
    assert totals(as_csv([*heads, *rows]), rules=rules) == [game.totals]


def test_several_records_are_several_games_and_a_mistake_keeps_its_line():
    first, second = card(Ana=20), card(Bojan=10)
    paste = f'{first}\n\nAnd then\n[Date "2026-01-31"]\n{second}'
    games = read(paste, None).games
    assert [each.game.totals for each in games] == [{"Ana": 20}, {"Bojan": 10}]
    assert [each.game.tagged("Date") for each in games] == [[], ["2026-01-31"]]
    with pytest.raises(KockiceError, match=f"^Line {len(paste.splitlines())}: "):
        read(paste.replace("chance 10", "chance 31"))


def packed(size):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(size))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: b"PK\3\4" + bytes(10 << 20), "at most 10 MiB"),
        (lambda: packed(101 << 20), "unpacks to more than 100 MiB"),
        (lambda: as_ods({"Vast": [[1]]}, repeated=16_000), "too large to read|be read as"),
        (lambda: as_xlsx({"Far": [{"XFD": 1}, *[[]] * 100, [1]]}), "too large to read"),
        (lambda: packed(10), "be read as a spreadsheet"),
        (lambda: as_xlsx({"A": grid()})[:-30], "be read as a spreadsheet"),
        (lambda: "a;b\nc;d", "No game was found"),
    ],
)
def test_what_is_too_large_or_broken_is_refused(make, says):
    with pytest.raises(KockiceError, match=says):
        read(make())


def test_a_record_with_commas_is_no_spreadsheet():
    assert totals(f"{HEADING}Ana: 1,1,1,2,6 ones\nBojan: 1,2,2,2,6 twos") == [
        {"Ana": 3, "Bojan": 6}
    ]


def test_a_spreadsheet_needs_its_game_named():
    with pytest.raises(KockiceError, match="Name the game"):
        read(LOG, None)


def test_a_last_row_of_sums_is_the_total_unless_it_is_the_lower_boxes():
    assert totals(as_csv(grid(("Sum", 121, 148)))) == [RIGHT]
    with pytest.raises(KockiceError, match="written as 250"):
        read(as_csv(grid(("Zbir", 250, 204))))
    head, *rows = grid()
    only_ana = [head, *([*row[:2], "abs"] for row in rows), ["Sum", 234, 260]]
    assert (
        totals(as_csv(only_ana)) == totals(as_csv([head, only_ana[-1]])) == [RIGHT | {"Bojan": 260}]
    )


@pytest.mark.parametrize("cells", [("241", "233"), ("1", "2"), ("43", "28")])
def test_a_column_that_follows_from_the_others_is_asked_about(cells):
    log = "Date,Ana,Bojan,Odd\n2026-03-01,241,198,{}\n2026-03-02,205,233,{}".format(*cells)
    with pytest.raises(KockiceError, match="Cell D1: The column “Odd”"):
        read(log)
    assert [len(each) for each in totals(log, **{"column:odd": "skip"})] == [2, 2]


def test_a_player_who_was_mostly_away_and_a_dated_row_are_not_passed_over():
    rows = [
        f"Best,2026-03-0{day},200,{dan}" for day, dan in enumerate(["away"] * 3 + [300], start=1)
    ]
    settled = {"column:dan": "player", "text": "absent"}
    assert totals("\n".join(["Note,When,Ana,Dan", *rows]), **settled)[2:] == [
        {"Ana": 200},
        {"Ana": 200, "Dan": 300},
    ]


def test_grids_below_each_other_with_titles_subheadings_and_a_blank_form():
    head, *rows = grid(("Total", 234, 204))
    first = [["Yatzy since 1.1.2019"], head, ["Upper section", "Points", "Points"], *rows]
    tabs = {"1.3.2026": [*first, [], ["2.3.2026"], *grid()], "Form": [[each] for each in LABELS]}
    games = read(as_xlsx(tabs)).games
    assert [(each.game.totals, each.day.day) for each in games] == [(RIGHT, 1), (RIGHT, 2)]
    assert len(totals(as_xlsx(tabs), **{games[0].key: "leave"})) == 1
