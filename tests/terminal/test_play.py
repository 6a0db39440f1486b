"""Playing with the program's dice, through a pipe."""

import re
import shlex
from collections import Counter

import pytest
from support.games import EXAMPLES

from kockice import Game, load_rules
from kockice.game.record import open_record
from kockice.rules.dice import spell
from kockice.rules.loading import SHIPPED
from kockice.terminal.playing.keys import box_keys
from kockice.terminal.playing.orders import Order, order_key, read_order
from kockice.terminal.playing.tags import table_of, with_seed
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES

ALONE = "jatzi --player Ana --seed 1"
SLIPS = [
    *("", "   ", "x", "y", "sixs", "six", "7", "00", "123456", "!", "/2", "-", "[/b]", "\x1b[A"),
    *("si 31", "si/2", "6 si", "si si", "t t", "x" * 5000),
    *("b", "k", "v", "keep", "keep si", "keep 7", "write", "write 0", "write sixs", "throw 0"),
]


@pytest.mark.parametrize("game", [*SHIPPED, EXAMPLES / "twelve-box-yacht.toml"])
def test_each_game_is_played_to_its_end_and_reviewed(played, game):
    places = sorted(load_rules(game).places.values(), key=lambda place: place.kind == "up")
    up = [place for place in places if place.kind == "up"]
    places[len(places) - len(up) :] = reversed(up)
    typed = [line for place in places for line in ("t", place.id)]
    saved, out = played(f"{shlex.quote(str(game))} --player Ana --seed 3", *typed)
    assert len(saved.turns) == saved.rules.rounds
    assert f"Ana finishes with {saved.sheet.total} points." in out
    assert re.search(r"Par +Luck +Skill", out)


def test_play_alone_asks_for_the_game_the_players_the_house_rules_and_the_dice(terminal, home):
    game, players = ["99", "Генерал"], ["", "Ana", "ana", "+expert", "+nobody", "Bojan", ""]
    house = ["2", "3", "5", "9", "2", "straight=5", "full-house=33", ""]
    assert terminal("play", typed=[*game, *players, *house, "2"]).code == 0
    (file,) = (home / "games").iterdir()
    table = table_of(open_record(file))
    agreed = {"wild-aces": "off", "columns": 2, "full-house": 33}
    assert table.game.rules == load_rules("general", agreed)
    assert table.game.players == ("Ana", "Expert", "Bojan")
    assert (table.seats[1].bot, table.real_dice, table.cup.seed) == ("expert", True, None)


@pytest.mark.parametrize("before", [[], ["t"], ["t", "0"], ["t", "0", "0"], ["t", "ch"]])
def test_enter_alone_or_a_typo_spends_nothing(played, before):
    assert played(ALONE, *before, *SLIPS)[0] == played(ALONE, *before)[0]


def test_the_throw_key_twice_or_all_five_kept_is_one_throw(played):
    once, _ = played(ALONE, "t")
    assert played(ALONE, "t", "t", spell(once.dice))[0] == once


def test_a_keep_throws_the_others(played):
    first = played(ALONE, "t")[0].dice
    game, _ = played(ALONE, "t", spell(first[1:], " "))
    assert (game.turn.keeps, game.how.throw) == ((first[1:],), 2)


@pytest.mark.parametrize(
    ("spelled_out", "short"),
    [
        (["roll", "keep 0", "write Full house"], ["t", "0", "fh"]),
        (["baci", "Zadrži 0", "упиши збир", "vrati", "k0"], ["t", "0", "0"]),
    ],
)
def test_moves_may_be_spelled_out_in_any_language(played, spelled_out, short):
    assert played(ALONE, *spelled_out)[0] == played(ALONE, *short)[0]


def test_a_box_may_be_named_like_a_verb(played, tmp_path):
    file = tmp_path / "odd.toml"
    file.write_text('base = "jatzi"\nboxes.chance.name = "Score all"')
    game, _ = played(f"{file} --player Ana", "t", "score all")
    assert list(game.sheet.boxes) == ["chance"]


def test_a_near_miss_is_suggested_with_its_key(played):
    assert "Did you mean Full house (fh)?" in played(ALONE, "t", "full hose")[1]


@pytest.mark.parametrize("box", ["čo", "CO", "чо", "Čojs", "cojs", "Чојс", "choice", "chance"])
def test_a_box_goes_by_its_key_or_any_name(played, box):
    game, _ = played("jahta --player Ana --lang sr-Latn", "b", box)
    assert list(game.sheet.boxes) == ["chance"]


def test_letters_that_begin_two_names_write_neither(played):
    game, _ = played("general --player Ana --real-dice --lang sr-Latn", "11126", "ke")
    assert not game.turns


def test_a_column_is_asked_for_only_where_it_matters(played):
    typed = ["t", "ch", "t", "ch", "t", "si", "si2", "t", "si", "t", "ones/2"]
    game, out = played(f"{ALONE} --rule columns=2", *typed)
    written = [turn.write.box for turn in game.turns]
    assert written == ["chance/1", "chance/2", "sixes/2", "sixes/1", "ones/2"]
    assert out.count("Say which column: si1 or si2.") == 1


def test_undo_takes_back_a_write_and_the_dice_to_come_stay_the_same(played):
    assert played(ALONE, "t", "ch", "u")[0] == played(ALONE, "t")[0]
    rest = ["0", "on", "t", "0"]
    assert played(ALONE, "t", "ch", "u", *rest)[0] == played(ALONE, "t", *rest)[0]


def test_no_dice_are_thrown_while_a_write_can_be_undone(played):
    game, _ = played("jatzi --player Ana --bot expert", "t", "ch", "", "?", "a", "h")
    assert (len(game.turns), game.dice) == (1, ())


@pytest.mark.parametrize("typed", [["t"], ["t", "0"], ["t", "ch", "t"]])
def test_thrown_dice_are_never_undone(played, typed):
    game, out = played(ALONE, *typed, "u", "u")
    assert game == played(ALONE, *typed)[0]
    assert "Thrown dice stay thrown" in out


def test_a_computer_plays_when_let_and_its_turn_is_not_undone(played):
    game, out = played(f"{ALONE} --bot casual", "t", "ch", "on", "t", "u")
    assert (len(game.turns), game.seat, game.how.throw) == (2, 0, 1)
    assert re.search(r"^Casual: \d{5}.* → ", out, re.MULTILINE)


def test_computers_alone_play_to_the_end_and_a_seed_repeats_them(played):
    command = "general --bot beginner --bot beginner --bot champion --seed 4"
    game, out = played(command)
    assert f"{game.winners[0]} wins with {max(game.totals.values())} points." in out
    assert game.players == ("Beginner", "Beginner 2", "Champion")
    assert played(command)[0] == game


def test_the_pages_and_the_hint_change_nothing(played):
    game, out = played(ALONE, "t", "?", "w", "a", "r", "h")
    assert game == played(ALONE, "t")[0]
    assert "A hint: the best move" in out
    assert "How to play" in out
    assert re.search(r"› h\n(Keep|Write|Throw)", out)


def test_without_a_seed_games_differ_and_the_file_predicts_nothing(played):
    games = [
        played("jatzi --player Ana", *["t", "0", "0", "ch"], *["t", "0", "0"])[0] for _ in "ab"
    ]
    assert games[0].events != games[1].events
    assert games[0].tags == ()


def test_seeded_dice_are_fair():
    start = Game.start(load_rules("jatzi"), ["Ana"])
    faces = Counter(
        die for seed in range(1200) for die in table_of(with_seed(start, seed)).next_dice(())
    )
    one_in_a_thousand = 20.5
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < one_in_a_thousand


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_has_two_meanings(language, tmp_path):
    file = tmp_path / "odd.toml"
    names = {"a": "Si", "b": "骰子", "c": "7", "d": "Six"}
    boxes = [
        f'boxes.{k} = {{ name = "{v}", figure = "pair", points = 9 }}' for k, v in names.items()
    ]
    file.write_text("\n".join(['base = "jatzi"', *boxes]), encoding="utf-8")
    words = Words(language)
    assert [read_order(order_key(order, words), words) for order in Order] == list(Order)
    for rules in map(load_rules, [*SHIPPED, file]):
        keys = box_keys(rules, words)
        assert len(set(keys.values())) == len(rules.boxes)
        assert all(len(key) == 2 and not read_order(key, words) for key in keys.values())
    assert keys["sixes"] != "si"
