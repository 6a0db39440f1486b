import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support.games import CASES, rows

from kockice import Game, InputError, RecordError, load_rules, read_record, write_record

HEAD = '[Game "general"]\n[Rule "wild-aces=off"]\n[Player "Ana"]\n[Player "Đorđe"]\n\n'
RECORD = f"""{HEAD}\
Ana: 13356 (33) 23336 (333) 33355 full-house 30   # throw (kept) throw (kept) throw
Đorđe: 23456 straight 55                          # served
Ana: 12246 () 11356 ones
Đorđe: ? 44446 four-of-a-kind 40
Ana: sixes 18
Đorđe: 22456 (22)
"""


@pytest.mark.parametrize("case", rows("results.csv"), ids=lambda case: case["record"])
def test_recorded_games_replay_to_their_totals(case):
    text = (CASES / case["record"]).read_text("utf-8")
    game = read_record(text)
    assert game.finished
    assert game.totals[case["player"]] == int(case["total"])
    assert write_record(game) == text


def test_every_kind_of_line():
    game = read_record(RECORD)
    assert game.totals == {"Ana": 50, "Đorđe": 95}
    assert (game.seat, game.turn.kept) == (1, (2, 2))
    assert read_record(write_record(game)) == game


def test_a_big_general_is_a_throw_alone():
    game = read_record(HEAD + "Ana: 44444")
    assert game.winners == ("Ana",)
    assert write_record(game).endswith("\nAna: 44444\n")


def test_unknown_tags_are_kept():
    tag = '[Site "Kod \\"Tri šešira\\" #2"]\n'
    assert tag in write_record(read_record(tag + RECORD))


def test_a_record_opens_without_its_rule_file(tmp_path):
    path = tmp_path / "jatzi.toml"
    path.write_text('base = "jatzi"\nname = "Baka’s \\"old\\" one"\nbonus.points = 20', "utf-8")
    game = Game.start(load_rules(path, {"columns": 2}), ["Ana"]).write("ones/2", 3)
    path.unlink()
    again = read_record(write_record(game))
    assert again == game
    assert (again.rules.bonus.points, again.rules.name.said_in("en")) == (20, 'Baka’s "old" one')


def test_a_record_cannot_name_a_file():
    with pytest.raises(RecordError, match="Line 1: There is no game"):
        read_record('[Game "examples/nordic-yatzy.toml"]\n[Player "Ana"]')


@given(st.lists(st.text('Aa #:[]"\\“”()?1', min_size=1) | st.text(), min_size=1, max_size=4))
def test_any_names_survive(names):
    try:
        game = Game.start(load_rules("jahta"), names)
    except InputError:
        assume(False)
    for _ in names:
        game = game.throw("12346").write("ones")
    assert read_record(write_record(game)) == game


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-be"),
        RECORD.replace("\n", "\r\n"),
        f"```text\n{RECORD}```",
        RECORD.replace("\n", " \t\n\n  "),
        RECORD.replace(' "', " „").replace('"', "“"),
        RECORD.replace(" ", "\u00a0"),
        "Petak kod Ane: revanš\n[druga partija]\n\n" + RECORD,
        RECORD.replace("full-house", "ФУЛ").replace("Ana:", "ana :").replace("general", "General"),
        RECORD.replace("13356 (33)", "6-5-3-3-1 (3, 3)").replace("sixes", "Šestice"),
    ],
    ids=range(11),
)
def test_the_way_a_record_is_saved_changes_nothing(saved):
    assert read_record(saved) == read_record(RECORD)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Ana: 33355 full-house 30", "Line 6: 33355 in Full house is worth 35, not 30"),
        ("Ana: sixes 17", "Line 6: No dice give 17"),
        ("Ana: 12346 (55) 12355 fives", "Line 6: 55 can't be kept"),
        ("Ana: 12346 12355 fives", "Line 6: Between two throws"),
        ("Ana: 12346 (1 12355 fives", "Line 6: .* is not a turn"),
        ("Ana: 12346 () 12346 () 12346 () 12346 ones", "Line 6: No throw is left"),
        ("Ana: 44444 five-of-a-kind 60", "Line 6: .*Big General"),
        ("Ana: ones 1\nĐorđe: ones 1\nAna: ones 1", "Line 8: Ones is already filled"),
        ("Đorđe: 12346 ones 1", "Line 6: It is Ana's turn"),
        ("Ana: 12346\nĐorđe: ones 1", "Line 7: Ana's turn before this line has no box"),
        ("Cveta: ones 1", "Line 6: .* nobody's turn"),
        ("Ana: onse 1", "Line 6: .*Did you mean ones"),
        ('[Player "Cveta]', "Line 6: .* is not a tag"),
        ('[Game "jahta"]', "Line 6: A second game"),
        ('[Rule "straight=40"]', "Line 6: Without wild aces"),
        ("".join(f'[Player "{seat}"]\n' for seat in range(11)), "Line 16: .*1 to 12 players"),
        ("#" * 2**20, "1 MiB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_names_its_line(lines, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(HEAD + lines)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (RECORD.encode("cp1250"), "encoding can't be told"),
        (b"", "not a record"),
        (b"\0" * 64, "not plain text"),
        ('[Game "jahta"]', "names no players"),
    ],
    ids=range(4),
)
def test_what_is_no_record_is_said_to_be_none(saved, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(saved)
