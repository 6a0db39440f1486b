"""Compiles the kernels of one kind of sheet, lest each test process do so at the same time.

python tests/support/kernels.py jahta|jamb
"""

import os
import sys
from random import Random
from tempfile import TemporaryDirectory

from kockice import Coach, Game, load_rules
from kockice.coach.opponents.simulation import simulate

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(KOCKICE_HOME=home, KOCKICE_BACKGROUND="off", KOCKICE_EFFORT="0.001")
        rules = load_rules(
            sys.argv[1], {"columns": "announced,called"} if "jamb" in sys.argv else {}
        )
        coach, game, random = Coach(rules), Game.start(rules, ["Ana", "Bojan"]), Random(0)
        simulate(game, ["perfect"] * 2, 1)
        while game.sheet.rounds_left > 2:
            game = game.throw_with(random)
            game = game.play(game.legal_moves()[0])
        coach.odds(game)
        for to_win in (False, True):
            coach.advise(game.throw_with(random), to_win=to_win)
