"""`kockice solve --duel`."""

import json

import pytest
from support.duels import EIGHT_BOXES, SERVED, small_rules
from support.plain_duel import PlainDuel

from kockice.game.sheet import Sheet
from kockice.solver.duel import whole
from kockice.solver.duel.store import Plies
from kockice.terminal.app import main


@pytest.fixture
def solve(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("KOCKICE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "served.toml").write_text(SERVED)
    (tmp_path / "eight.toml").write_text(EIGHT_BOXES)

    def solve(arguments, code=0):
        assert main(["solve", "--duel", *arguments.split()]) == code
        return capsys.readouterr()

    return solve


def test_it_tells_the_first_players_chance_and_keeps_the_duel(solve):
    rules = small_rules(SERVED)
    chance = PlainDuel(rules).chance(Sheet.blank(rules), Sheet.blank(rules))
    first, again = (json.loads(solve("served.toml --json").out) for _ in range(2))
    assert first["first_player_wins"] == pytest.approx(chance, abs=1e-5)
    assert again["first_player_wins"] == first["first_player_wins"]
    assert first["seconds"] > again["seconds"] == 0
    assert f"{100 * chance:.2f}%".replace(".", ",") in solve("served.toml --lang sr-Cyrl").out


def test_no_cache_leaves_nothing(solve, tmp_path):
    solve("served.toml --no-cache")
    assert not (tmp_path / "home").exists()


def test_a_large_duel_says_what_it_needs_and_can_be_stopped(solve, monkeypatch):
    monkeypatch.setattr(whole, "_SMALL_PAIRS", 0)
    write = Plies.write

    def interrupted(store, turns, packed):
        write(store, turns, packed)
        if turns == 9:
            raise KeyboardInterrupt

    monkeypatch.setattr(Plies, "write", interrupted)
    out, err = solve("eight.toml --json", code=130)
    said = [err.index(part) for part in ("a minute", "MB of disk", "Solved: 10%", "Stopped.")]
    assert (out, said) == ("", sorted(said))
    out, err = solve("eight.toml --json")
    assert err.startswith("Going on")
    assert "Solved: 10%" not in err
    assert 0.4 < json.loads(out)["first_player_wins"] < 0.5


def test_it_says_when_the_duel_could_not_be_kept(solve, tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    out, err = solve("served.toml")
    assert "the first to throw wins" in out
    assert "could not be saved" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("jatzi", "too large"),
        ("jahtzee", "too large"),
        ("jahta --rule five-of-a-kind=200 --rule small-straight=200", "too large"),
        ("general --rule columns=2", "one column"),
    ],
)
def test_what_cannot_be_solved_is_refused(solve, arguments, cause):
    out, err = solve(arguments, code=2)
    assert (out, cause in err) == ("", True)
