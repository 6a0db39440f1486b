"""Real processes on a real terminal of 80 by 24."""

import os
import pty
import re
import signal
import subprocess
import sys
import termios
from contextlib import contextmanager
from select import select

import pytest

from kockice.game.record import open_record
from kockice.terminal.playing.saves import unfinished_games

PROGRAM = [sys.executable, "-c", "from kockice.terminal.app import main; raise SystemExit(main())"]
PATIENCE = 120
COLOUR = re.compile(r"\x1b\[(\d+;)*[39]\d[;m]")


class Window:
    def __init__(self, process, handle):
        self.process, self.handle = process, handle

    def until(self, awaited):
        shown = b""
        while awaited.encode() not in shown:
            assert select([self.handle], [], [], PATIENCE)[0], shown.decode()
            shown += os.read(self.handle, 65536)
        return shown.decode(errors="replace")

    def type(self, line, awaited="›"):
        os.write(self.handle, f"{line}\n".encode())
        return self.until(awaited)


@contextmanager
def window(arguments, **environment):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    process = subprocess.Popen(
        [*PROGRAM, "play", *arguments.split()],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=inherited | {"TERM": "xterm", "LINES": "24"} | environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    try:
        yield Window(process, ours)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_or_a_kill_loses_not_even_the_dice_on_the_table(home, ending):
    with window("jatzi --player Ana") as game:
        game.until("›")
        shown = game.type("t")
        game.process.send_signal(ending)
        if ending == signal.SIGINT:
            # Python's readline sleeps through a signal that comes just as it starts to wait.
            assert "\x1b[?1049l" in game.type("", awaited="kockice play --resume")
        assert game.process.wait() == (130 if ending == signal.SIGINT else -ending)
    ((_, saved),) = unfinished_games()
    assert saved.dice == tuple(map(int, re.findall(r"── (\d) ──", shown)))
    assert COLOUR.search(shown)


def test_a_computers_turn_is_shown_and_a_line_typed_meanwhile_is_no_move(home):
    file = home / "game.txt"
    with window(f"jahta --player Ana --bot expert --seed 1 --save {file}", NO_COLOR="1") as game:
        shown = game.until("›") + game.type("t") + game.type("ch")
        shown += game.type("t\non", awaited="throw 1 of 3")
        game.type("q", awaited="--resume")
    assert "Enter to hurry" in shown
    assert not COLOUR.search(shown)
    assert len(open_record(file).turns) == 2
