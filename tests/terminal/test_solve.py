"""The `solve` and `simulate` commands."""

import json
import re
import subprocess
import sys
from collections import Counter

import pytest

from kockice.solver.column import points
from kockice.solver.memory import Memory
from kockice.terminal.app import main
from kockice.terminal.drawing.histogram import histogram
from kockice.terminal.drawing.screen import Screen
from kockice.words.catalogue import Words


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(points, "_in_memory", Memory(64))

    def run(command, code=0):
        assert main(command.split()) == code
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in command else out + err

    return run


def test_solve_tells_the_mean_and_keeps_the_table(run):
    first, again = run("solve jahta --json"), run("solve jahta --json")
    assert first["expected"] == again["expected"] == pytest.approx(169.773889, abs=1e-4)
    assert first["seconds"] > again["seconds"] == 0
    assert "from the cache" in run("solve jahta")


def test_no_cache_neither_reads_nor_writes_it(run, tmp_path):
    run("solve jahta --no-cache")
    assert list(tmp_path.iterdir()) == []
    run("solve jahta")
    assert run("solve jahta --no-cache --json")["seconds"] > 0


def test_solve_says_what_its_mean_leaves_out(run):
    assert re.search(r"162\.7146.*no Big General", run("solve general"), re.DOTALL)
    assert "162,7146" in run("solve general --lang sr-Latn")
    assert "learned player" in run("solve jatzi --rule columns=2")
    assert run("solve jamb --rule columns=down --json")["exact"] is True


def test_after_solve_advice_needs_no_numba(run):
    run("solve jahtzee")
    script = (
        "import sys; from kockice.terminal.app import main;"
        "sys.exit(main('advise jahtzee 66623 --throw 3'.split()) or 'numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_simulate_answers_for_each_seat(run):
    answer = run("simulate jahta --bot Perfect --bot beginner --games 500 --seed 3 --json")
    perfect, beginner = answer["seats"]
    assert (answer["games"], perfect["bot"], beginner["bot"]) == (500, "perfect", "beginner")
    assert perfect["mean"] == pytest.approx(169.77, abs=3.5 * perfect["sd"] / 500**0.5)
    assert perfect["wins"] == pytest.approx(1 - beginner["wins"])


def test_simulate_draws_every_level_within_the_terminal(run):
    bots = "--bot beginner --bot casual --bot expert --bot perfect --bot perfect"
    shown = run(f"simulate general {bots} --games 2000 --seed 1 --lang sr-Cyrl")
    bars = [line for line in shown.splitlines() if "█" in line]
    assert "Велики генерал" in shown
    assert len(bars) > 5
    assert max(map(len, bars)) <= 80


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bot perfekt --games 5", "perfect"),
        ("--bot perfect --games 0", "--games"),
        ("--games 5", "--bot"),
        ("--bot casual " * 13 + "--games 5", "12"),
    ],
)
def test_simulate_names_what_is_wrong(run, options, cause):
    assert cause in run(f"simulate jahta {options}", code=2)


@pytest.mark.parametrize(
    ("totals", "rows"),
    [
        ({7: 1}, [("7", "100.0%")]),
        ({3: 1, 4: 3}, [("3", "25.0%"), ("4", "75.0%")]),
        ({3: 1, 63: 3}, [("3", "25.0%"), ("63", "75.0%")]),
        (
            {**dict.fromkeys([*range(6), *range(895, 901)], 1), 50: 4994, 51: 4994},
            [("0–50", "50.0%"), ("51–900", "50.0%")],
        ),
    ],
)
def test_the_histograms_outer_rows_take_in_the_rare_totals(capsys, totals, rows):
    screen = Screen(Words("en"))
    screen.show(histogram(screen, {"Ana": Counter(totals)}))
    assert [tuple(line.split()[:2]) for line in capsys.readouterr().out.splitlines()[1:]] == rows
