"""Work that calls every kernel of the app, with each signature that it has.

python runtime/workload.py jahta|jamb   compiles those of one kind of sheet, as the tests need them.
"""

import os
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from kockice import Coach, Game
from kockice.coach.opponents.simulation import simulate
from kockice.rules.loading import restore_rules
from kockice.solver.kernels.compiling import _Compiled
from kockice.solver.kernels.wasm import packed, symbol_of

SHEETS = {
    "jahta": 'base = "jahta"',
    "six dice": 'base = "jahta"\nrules.dice = 6',
    "jamb": 'base = "jamb"\nrules.columns = ["announced", "called"]',
}


class Call(NamedTuple):
    kernel: _Compiled
    symbol: str
    types: tuple[object, ...]
    """Numba's, of the arguments."""
    before: bytes
    """The arguments, pickled."""
    after: bytes
    """The result and the arguments, likewise."""


def work_on(sheet: str) -> None:
    settings = {"KOCKICE_BACKGROUND": "off", "KOCKICE_EFFORT": "0.001"}
    with TemporaryDirectory() as home, patch.dict(os.environ, settings, KOCKICE_HOME=home):
        rules = restore_rules(sheet, SHEETS[sheet], {})
        coach, game, random = Coach(rules), Game.start(rules, ["Ana", "Bojan"]), Random(0)
        simulate(game, ["casual"] * 2, 1, seed=0)
        while game.sheet.rounds_left > 2:
            game = game.throw_with(random)
            game = game.play(game.legal_moves()[0])
        coach.odds(game)
        for to_win in (False, True):
            coach.advise(game.throw_with(random), to_win=to_win)


def calls() -> list[Call]:
    """The first three calls of each signature, on one core. The very first is often empty."""
    found, counts = list[Call](), Counter[str]()
    call: Callable[..., Any] = _Compiled.__call__

    def noted(kernel: _Compiled, *arguments: object) -> object:
        counts[symbol := symbol_of(kernel.function, packed(arguments)[0])] += 1
        before = pickle.dumps(arguments, 4) if counts[symbol] <= 3 else None
        result = call(kernel, *arguments)
        if before:
            types = tuple(map(kernel.typeof_pyval, arguments))
            found.append(Call(kernel, symbol, types, before, pickle.dumps((result, arguments), 4)))
        return result

    with (
        patch.object(_Compiled, "__call__", noted),
        patch("kockice.solver.workers.cores", lambda: 1),
    ):
        for sheet in SHEETS:
            work_on(sheet)
    return found


if __name__ == "__main__":
    work_on(sys.argv[1])
