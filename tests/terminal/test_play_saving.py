import errno
import os
from contextlib import closing

import pytest

from kockice import read_record
from kockice.game.record import open_record
from kockice.terminal.playing.saves import SaveFile, unfinished_games

NEW = ("play", "jahta", "--player", "Ana")
BY_HAND = 'Sunday\n[Game "jahta"]\n[Player "Ana"]\nAna: sixes 18  # lucky\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def test_stopping_after_any_line_gives_the_same_game_as_not_stopping(terminal, played, file):
    table = "jahta --player Ana --bot casual --seed 9"
    typed = ["t", "0", "ch", "u", "0", "on", "t", "0", "tw", "t"]
    terminal("play", *table.split(), "--save", file)
    for line in typed:
        assert terminal("play", "--resume", file, typed=[line]).code == 0
    assert open_record(file) == played(table, *typed)[0]
    assert len(open_record(file).turns) == 4


def test_the_next_start_offers_to_go_on(terminal, home):
    terminal(*NEW, "--real-dice", typed=["si 18"])
    out = terminal("play", typed=["", "fi 15"]).out
    assert "Jahta, round 2 of 12: Ana 18" in out
    (saved,) = (home / "games").iterdir()
    assert open_record(saved).totals == {"Ana": 33}


def test_a_game_saved_elsewhere_is_offered_until_it_is_declined_for_good(terminal, file):
    terminal(*NEW, "--save", file, typed=["t"])
    assert "Go on" not in terminal("play", "jatzi").out
    assert "Go on" in terminal("play", typed=["2"]).out
    assert "Go on" in terminal("play", "jahta", typed=["3"]).out
    assert "Go on" not in terminal("play").out
    assert open_record(file).dice


def test_a_finished_game_is_not_offered(terminal):
    terminal("play", "general", "--player", "Ana", "--real-dice", typed=["44444!"])
    assert unfinished_games() == []


def test_a_script_is_told_of_the_unfinished_game_but_not_asked(terminal, home):
    terminal(*NEW, typed=["t"])
    assert "kockice play --resume" in terminal(*NEW, typed=["t", "ch"]).err
    assert sorted(len(open_record(path).events) for path in (home / "games").iterdir()) == [1, 2]


def test_save_takes_only_a_path_that_holds_nothing(terminal, file, tmp_path):
    file.write_text("a letter")
    os.mkfifo(tmp_path / "pipe")
    for path in (file, tmp_path, tmp_path / "pipe", tmp_path / "no" / "game.txt"):
        ending = terminal(*NEW, "--save", path)
        assert (ending.code, str(path) in ending.err) == (2, True)
    assert terminal("play", "--resume", file).code == 2
    assert file.read_text() == "a letter"
    file.write_text("")
    assert terminal(*NEW, "--save", file).code == 0


def test_a_running_game_is_neither_offered_nor_opened_twice(terminal, file):
    terminal(*NEW, "--save", file)
    with closing(SaveFile()) as running:
        running.resume(file)
        assert unfinished_games() == []
        assert "another window" in terminal("play", "--resume", file).err
    assert [path for path, _ in unfinished_games()] == [file]


def test_a_file_changed_in_mid_game_is_left_alone(home, file):
    game = read_record(BY_HAND)
    with closing(SaveFile()) as saves:
        saves.create(file)
        saves.save(game)
        file.write_text("something else")
        saves.save(game.write("fives", 15))
    assert file.read_text() == "something else"
    assert open_record(saves.path).totals == {"Ana": 33}


def test_a_record_typed_by_hand_goes_on_with_real_dice_and_its_comments_are_kept(terminal, file):
    file.write_text(BY_HAND)
    terminal("play", "--resume", file)
    assert file.read_text() == BY_HAND
    terminal("play", "--resume", file, typed=["fi 15", "fo 12"])
    assert open_record(file).totals == {"Ana": 45}
    assert [copy.read_text() for copy in file.parent.glob("*.orig")] == [BY_HAND]


def test_resuming_into_another_file_leaves_the_first(terminal, file, tmp_path):
    file.write_text(BY_HAND)
    terminal("play", "--resume", file, "--save", tmp_path / "copy.txt", typed=["fi 15"])
    assert file.read_text() == BY_HAND
    assert open_record(tmp_path / "copy.txt").totals == {"Ana": 33}


def test_a_keep_still_waiting_for_its_throw_gets_it(terminal, file):
    file.write_text('[Game "jahta"]\n[Player "Ana"]\nAna: 22456 (22)\n')
    terminal("play", "--resume", file)
    assert open_record(file).how.throw == 2


def test_resuming_may_repeat_the_command_that_began_the_game(terminal, file):
    table = (*NEW, "--rule", "columns=2", "--bot", "casual", "--seed", "1")
    terminal(*table, "--save", file, typed=["t"])
    assert terminal(*table, "--resume", file, typed=["ch"]).code == 0
    assert len(open_record(file).turns) == 1


def test_saving_to_an_unfinished_game_offers_that_one_and_never_replaces_it(terminal, file):
    terminal(*NEW, "--real-dice", "--save", file, typed=["si 18"])
    terminal(*NEW, "--real-dice", typed=["si 6"])
    assert terminal("play", "--save", file, typed=["2"]).code == 2
    assert terminal(*NEW, "--save", file, typed=["fi 5"]).code == 2
    assert "Ana 6" not in terminal("play", "--save", file, typed=["", "fi 15"]).out
    assert open_record(file).totals == {"Ana": 33}


def test_a_house_rule_picks_among_unfinished_games_however_it_is_spelled(terminal):
    terminal(*NEW, "--rule", "lesser=none")
    assert "Go on" in terminal("play", "--rule", "Lesser=NONE").out
    assert "Go on" not in terminal("play", "--rule", "lesser=all").out
    assert "Go on" not in terminal("play", "--rule", "joker=free").out


@pytest.mark.parametrize(
    "more",
    [
        ["--seed", "2"],
        ["jatzi"],
        ["--player", "Bojan"],
        ["--bot", "expert"],
        ["--rule", "columns=2"],
    ],
)
def test_resuming_cannot_change_the_table_or_its_dice(terminal, file, more):
    terminal(*NEW, "--seed", "1", "--save", file)
    assert terminal("play", "--resume", file, *more).code == 2


def test_on_a_full_disk_the_file_stays_whole_and_the_record_is_printed(terminal, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    terminal(*NEW, "--real-dice", "--save", file, typed=["si 18"])
    monkeypatch.setattr("os.fsync", full)
    out = terminal("play", "--resume", file, typed=["fi 15"]).out
    assert "can't be saved: No space left on device" in out
    assert read_record(out[out.index("[Game") :]).totals == {"Ana": 33}
    assert open_record(file).totals == {"Ana": 18}
    assert not list(file.parent.glob(".kockice-*"))


def test_a_home_that_cannot_be_made_does_not_stop_the_game(terminal, file, monkeypatch):
    file.write_text("")
    monkeypatch.setenv("KOCKICE_HOME", str(file / "home"))
    ending = terminal(*NEW, "--real-dice", typed=["si 18"])
    assert ending.code == 0
    assert "Ana: sixes 18" in ending.out
