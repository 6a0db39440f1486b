import json
import subprocess
import sys

import pytest

from kockice import Game, load_rules
from kockice.terminal.app import main
from kockice.terminal.commands.advise import hint
from kockice.terminal.drawing.screen import Screen
from kockice.words.catalogue import Words

ALL_BUT_CHOICE = ",".join(f"{box}=0" for box in load_rules("jahta").places if box != "chance")


def advise(capsys, *arguments):
    assert main(["advise", *arguments]) == 0
    return capsys.readouterr().out


def test_json_has_keeps_and_writes_with_their_expected_totals(capsys):
    said = advise(capsys, "jahta", "55666", "--throw", "2", "--sheet", ALL_BUT_CHOICE, "--json")
    answer = json.loads(said)
    write, keep, *others = answer["moves"]
    assert answer["exact"] is True
    assert (write["box"], write["points"], write["expected"]) == ("chance", 28, 28)
    assert (keep["keep"], keep["expected"]) == ([5, 6, 6, 6], pytest.approx(26.5))
    assert len(others) == 10
    assert "win" not in write


def test_a_rival_adds_the_chance_of_winning(capsys):
    sheets = "--sheet", ALL_BUT_CHOICE, "--rival", f"{ALL_BUT_CHOICE},chance=29"
    said = advise(capsys, "jahta", "55666", "--throw", "2", *sheets)
    assert "Keep 5 6 6 6.\nIt gives up 1.5 points for the win" in said
    assert "It gives up 1.5 points for the win" in " ".join(said.split())
    assert "8.33%" in said.split("Win")[1]


def test_serbian_has_its_words_and_its_decimal_comma(capsys):
    said = advise(capsys, "jahta", "55666", "--throw=2", f"--sheet={ALL_BUT_CHOICE}", "--lang=sr")
    assert "Упиши 28 у поље Чојс." in said
    assert "26,50" in said


def test_several_columns_say_that_they_are_estimates(capsys):
    assert "estimates" in advise(capsys, "jatzi", "55666", "--throw", "1", "--rule", "columns=2")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("ones=1,ones=2", "Ones is already filled"),
        ("twos=5", "No dice give 5 in Twos"),
        (f"{ALL_BUT_CHOICE},chance=20", "Every box of this sheet is filled"),
    ],
)
def test_an_impossible_sheet_is_refused(capsys, sheet, cause):
    assert main(["advise", "jahta", "12345", "--throw", "1", "--sheet", sheet]) == 2
    assert cause in capsys.readouterr().err


def test_advice_from_the_cache_imports_no_numba(capsys):
    assert main(["solve", "jatzi"]) == 0
    script = (
        "import sys; from kockice.terminal.app import main;"
        "main(['advise', 'jatzi', '13356', '--throw', '1']); sys.exit('numba' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "on the bonus" in done.stdout
    assert done.returncode == 0


def test_a_hint_is_the_best_move_and_its_reasons():
    game = Game.start(load_rules("jahta"), ["Ana"]).throw("23456")
    best, *reasons = hint(Screen(Words("en")), game.position)
    assert best == "Write 30 in Large straight."
    assert reasons[0].startswith("Against “Keep 2 3 4 5”, it scores 10 more this turn")
