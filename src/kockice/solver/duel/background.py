"""Small duels are solved unasked, by a process of their own that nobody waits for.

Unlike a thread, it lets a short command end at once and still leaves the table for the next one.
KOCKICE_BACKGROUND=off forbids it.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from kockice.home import cache_folder
from kockice.rules.loading import restore_rules
from kockice.rules.ruleset import Rules
from kockice.solver.duel.endgame import ENDGAME_PAIRS
from kockice.solver.duel.whole import WholeDuel, whole_duel
from kockice.solver.workers import file_lock, in_background

_REST_SECONDS = 60  # Between two starts, so that a full disk doesn't keep a core busy.
_LOWEST_PRIORITY = 19
_ON_WINDOWS = ("CREATE_NO_WINDOW", "IDLE_PRIORITY_CLASS")

_started: dict[Path, float] = {}  # When, by cache folder.


def solve_in_background(duel: WholeDuel) -> None:
    """Returns at once. Does nothing while another is being solved, or if none can be saved."""
    if os.environ.get("KOCKICE_BACKGROUND") == "off":
        return
    if not duel.is_small or sum(duel.plan.pairs) <= ENDGAME_PAIRS:
        return
    with suppress(OSError):  # A lock that is taken raises one too.
        last = _started.get(cache_folder())
        if last is None or time.monotonic() - last > _REST_SECONDS:
            with _only_builder():
                _started[cache_folder()] = time.monotonic()
            _start(duel.plan.rules)


def _start(rules: Rules) -> None:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],  # -P: import nothing from the working folder.
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,  # Spared by Ctrl-C. In a new session Linux would ignore its priority.
        creationflags=sum(getattr(subprocess, flag, 0) for flag in _ON_WINDOWS),
    )
    assert process.stdin is not None
    in_background(process.wait)
    with process.stdin:
        process.stdin.write(json.dumps([rules.id, rules.definition, rules.house_rules]).encode())


def _only_builder() -> AbstractContextManager[object]:
    return file_lock(cache_folder() / "duels" / "background.lock", blocking=False)


def _main() -> None:
    game, definition, house_rules = json.load(sys.stdin)
    if hasattr(os, "nice"):
        os.nice(_LOWEST_PRIORITY)
    with _only_builder():
        if duel := whole_duel(restore_rules(game, definition, dict(house_rules))):
            duel.solve()


if __name__ == "__main__":
    _main()
