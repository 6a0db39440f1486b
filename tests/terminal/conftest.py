import io
import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

from kockice.game.record import open_record
from kockice.terminal.app import main


@dataclass(frozen=True)
class Ending:
    code: int
    out: str
    err: str


@pytest.fixture
def home(tmp_path, monkeypatch):
    """No games are saved in it yet. Solved tables are shared with the other tests."""
    shared = Path(os.environ["KOCKICE_HOME"]) / "cache"
    shared.mkdir(exist_ok=True)
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(shared)
    monkeypatch.setenv("KOCKICE_HOME", str(folder))
    monkeypatch.setenv("COLUMNS", "80")
    return folder


@pytest.fixture
def terminal(home, capsys, monkeypatch):
    """Runs a command with these lines piped into it."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return Ending(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def played(terminal, tmp_path):
    """Plays these lines into a new file, and gives the saved game and what was shown."""

    def run(command, *typed):
        file = tmp_path / f"game-{len(list(tmp_path.glob('game-*')))}.txt"
        ending = terminal("play", *shlex.split(command), "--save", file, typed=typed)
        assert (ending.code, ending.err) == (0, "")
        return open_record(file), ending.out

    return run
