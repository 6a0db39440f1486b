import json
import re


def test_json_has_every_box_and_the_third_throw_is_not_served(terminal):
    assert json.loads(terminal("score", "general", "1", "1", "1", "2", "6", "--json").out) == {
        "boxes": {"ones": 3, "twos": 2, "threes": 0, "fours": 0, "fives": 0, "sixes": 6}
        | {"straight": 20, "full-house": 0, "four-of-a-kind": 0, "five-of-a-kind": 0},
        "wins": False,
    }


def test_a_line_is_answered_for_each_hand_read(terminal):
    typed = ["\ufeff2,3,4,5,6\r", "", "4-4-4-4-4"]
    out = terminal("score", "general", "-", "--throw", "1", "--json", typed=typed).out
    straight, five = map(json.loads, out.splitlines())
    assert (straight["boxes"]["straight"], straight["wins"], five["wins"]) == (25, False, True)
    plain = terminal("score", "general", "-", "--throw", "1", typed=typed).out.splitlines()
    assert "Straight 25" in plain[0]
    assert plain[1].startswith("44444: Big General")


def test_a_bad_hand_among_those_read_names_its_line(terminal):
    ending = terminal("score", "jatzi", "-", typed=["11126", "1112"])
    assert ending.code == 2
    assert ending.err.startswith("Line 2: A throw has five dice")


def test_several_columns_are_named_as_everywhere(terminal):
    out = terminal("score", "jahta", "66662", "--rule", "columns=2", "--json").out
    assert json.loads(out)["boxes"]["four-of-a-kind/2"] == 26


def test_every_score_says_why(terminal):
    out = terminal("score", "general", "11126").out
    assert re.search(r"Straight +20 +the three aces stand for 3, 4 and 5", out)
