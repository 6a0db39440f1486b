"""Jamb in the terminal."""

import json

import pytest

ALONE = "jamb --player Ana"


@pytest.mark.parametrize("announcing", ["!th", "announce threes", "najavi Trojke"])
def test_an_announcement_is_typed_and_shown(played, announcing):
    game, out = played(f"{ALONE} --seed 1", "t", "!fo", "u", announcing, "0", "on1", "th")
    assert (game.turns[0].announced, game.turns[0].write.box) == ("threes", "threes/announced")
    assert "Announced: Threes" in out
    assert "must end in the box that was announced" in out
    assert "1↓ 2↓↑  3↑  4N" in out


def test_a_column_is_named_by_its_number_its_name_or_its_letter(played):
    typed = "on1 3", "on/free 2", "ones/N 1", "max/nagore 20", "123456 !st", "st"
    game, out = played(f"{ALONE} --real-dice", *typed)
    boxes = {"ones/down": 3, "ones/free": 2, "ones/announced": 1, "max/up": 20}
    assert game.sheets[0].boxes == boxes | {"straight/announced": 66}
    assert "Next is Jamb. It is written all the same" in out


def test_advice_lists_announcements_and_takes_a_bound_turn(terminal):
    def moves(*asked):
        return json.loads(terminal("advise", "jamb", "133356", *asked, "--json").out)["moves"]

    announced = next(move for move in moves("--throw", 1) if move.get("announce") == "threes")
    best = moves("--throw", 1, "--announced", "threes")[0]
    assert (best["keep"], best["expected"]) == ([3, 3, 3], pytest.approx(announced["expected"]))
    assert "1, 2 or 3" in terminal("advise", "jamb", "133356", "--throw", 4).err


def test_solve_gives_a_learned_mean_with_its_error(terminal):
    answer = json.loads(terminal("solve", "jamb", "--json").out)
    assert (answer["exact"], answer["expected"] > 1656, 0 < answer["error"] < 1) == (
        False,
        True,
        True,
    )
