import json
import re
import shlex
from statistics import fmean, stdev

import pytest
from support.games import EXAMPLES

from kockice import Coach, load_rules
from kockice.game.record import open_record

EXAMPLE = f"{EXAMPLES / 'bot.py'}:bot"
BOTS = """\
import kockice
from neighbour import divide

def perfect(game):
    print("thinking")
    return kockice.Coach(game.rules).advise(game)[0].move

def raises(game):
    return divide(1, game.round - 2) and game.legal_moves()[0]

def repeats(game):
    if game.round > 1:
        return kockice.Write("ones")
    return kockice.Write("ones", None)

def forgets(game):
    game.legal_moves()

def misspells(game):
    return kockice.Write(3)

def leaves(game):
    raise SystemExit
"""


@pytest.fixture(scope="module")
def bots(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("bots")
    (tmp_path / "neighbour.py").write_text("def divide(a, b):\n    return a / b\n")
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"


def test_the_report_has_the_losses_that_reviews_of_the_records_find(terminal, tmp_path):
    options = "--bot", "casual", "--bot", EXAMPLE, "--games", 6, "--seed", 1
    ending = terminal("simulate", "jahta", *options, "--records", tmp_path / "games", "--json")
    _, seat = json.loads(ending.out)["seats"]
    games = map(open_record, sorted((tmp_path / "games").iterdir()))
    players = [Coach(load_rules("jahta")).review(game).players[1] for game in games]
    totals, losses = [each.total for each in players], [-each.skill for each in players]
    assert (seat["mean"], seat["error"]) == pytest.approx((fmean(totals), stdev(totals) / 6**0.5))
    assert (seat["losses"], seat["loss"]) == (pytest.approx(losses), pytest.approx(fmean(losses)))
    assert sum(kind["loss"] for kind in seat["kinds"]) == pytest.approx(seat["loss"])
    said = terminal("simulate", "jahta", *options).out
    assert f"2. bot gives away {seat['loss']:.2f} ± " in said
    assert seat["kinds"][0]["name"] in said


def test_a_bot_that_asks_the_coach_loses_nothing_and_may_print(terminal, bots):
    ending = terminal("simulate", "general", "--bot", f"{bots}:perfect", "--games", 2, "--json")
    (seat,) = json.loads(ending.out)["seats"]
    assert (seat["losses"], seat["kinds"], "thinking" in ending.err) == ([0, 0], [], True)


def test_the_example_plays_jamb(terminal):
    assert "an estimated" in terminal("simulate", "jamb", "--bot", EXAMPLE, "--games", 1).out


@pytest.mark.parametrize("command", ["simulate --games 1", "play --player Ana"])
@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("raises", ["ZeroDivisionError", "neighbour.py, line 2: return a / b", "Round 2, throw 1"]),
        ("repeats", ['mine.py, line 13: return kockice.Write("ones")', "Round 2", "--sheet ones="]),
        ("forgets", ["None is not a move", "line 17", "on a blank sheet"]),
        ("misspells", ["is not a move", "line 20"]),
        ("leaves", ["SystemExit", "line 23"]),
    ],
)
def test_a_failure_names_the_position_and_the_line(terminal, bots, command, name, told):
    typed = ["t", "ones", "t", "twos", "t"]
    arguments = *command.split(), "jahta", "--seed", 1, "--bot", f"{bots}:{name}"
    ending = terminal(*arguments, typed=typed)
    assert ending.code == 2
    assert [each for each in told if each not in ending.err] == []


@pytest.mark.parametrize(
    ("typed", "code", "cause"),
    [
        ("gone.py:bot", "", "no file"),
        ("odd.py", "", "FILE.py:FUNCTION"),
        ("odd.py:bot", "def robot(game): ...", "robot"),
        ("odd.py:bot", "\ndef bot(game)\n", "line 2"),
        ("odd.py:bot", "import nothing_of_the_kind", "ModuleNotFoundError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(terminal, tmp_path, typed, code, cause):
    (tmp_path / "odd.py").write_text(code)
    ending = terminal("simulate", "jahta", "--bot", tmp_path / typed, "--games", 1)
    assert (ending.code, cause in ending.err) == (2, True)


def test_a_record_runs_no_bot_until_it_is_named_again(terminal, tmp_path):
    file, seats = tmp_path / "game.txt", ["--player", "Ana", "--bot", EXAMPLE, "--bot", "casual"]
    left = terminal("play", "jahta", *seats, "--save", file, typed=["t", "ones", "t", "quit"])
    refused = terminal("play", "--resume", file)
    assert (refused.code, "never runs code" in refused.err) == (2, True)
    _, *again = shlex.split(left.out.splitlines()[-1])
    assert terminal(*again, typed=["twos", "t", "quit"]).code == 0
    assert [len(sheet.boxes) for sheet in open_record(file).sheets] == [2, 2, 2]
    respelt = "--bot", f"{EXAMPLES}/./bot.py:bot", "--bot", "casual"
    assert terminal("play", *respelt, "--resume", file, typed=["threes", "t", "quit"]).code == 0
    assert len(open_record(file).turns) == 9


def test_two_bots_of_one_name_are_told_apart(terminal):
    said = terminal("simulate", "jahta", "--bot", EXAMPLE, "--bot", EXAMPLE, "--games", 2).out
    assert re.search("Total +bot +bot 2", said)


@pytest.mark.parametrize("game", ["general", "jamb"])
def test_records_are_of_the_same_games_and_overwrite_none(terminal, tmp_path, game):
    options = "simulate", game, "--bot", "expert", "--games", 3, "--seed", 5, "--json"
    (folder := tmp_path / "games").mkdir()
    (folder / "game-1.txt").write_text("mine")
    plain, recorded = terminal(*options).out, terminal(*options, "--records", folder).out
    totals = [open_record(folder / f"game-{n}.txt").sheets[0].total for n in (2, 3, 4)]
    assert (plain, (folder / "game-1.txt").read_text()) == (recorded, "mine")
    assert json.loads(plain)["seats"][0]["mean"] == pytest.approx(fmean(totals))
