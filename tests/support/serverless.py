"""Plays a game by its hints, against the computer, and prints the review."""

# ruff: noqa: E402
import os
import sys
import threading

sys.modules |= dict.fromkeys(
    ["asyncio", "fastapi", "pydantic", "pydantic_core", "sqlalchemy", "starlette"]
)
threading.Thread.start = None
os.sched_getaffinity = lambda _: {0}

import json
from pathlib import Path
from random import Random

from kockice import Keep
from kockice.api import coach, moves, tables
from kockice.api.bodies import Moving, NewSeat, NewTable
from kockice.api.offered_games import OfferedGames
from kockice.api.request import Request
from kockice.coach.opponents.bots import choose
from kockice.tables.actions import opponents_move
from kockice.tables.hosted import HostedTable
from kockice.tables.versions import after
from kockice.words.catalogue import Words

KEY = "k" * 22


class OneTable:
    """A store in which the computer answers at once."""

    async def table(self, table_id):
        return self.now

    async def open(self, table_id, opened):
        self.now = HostedTable.open(table_id, opened)
        return True

    async def change(self, table_id, make, seen=None):
        self.now = after(self.now, make(self.now), 0)
        while level := self.now.opponent:
            game = self.now.game
            move = choose(level, game, Random(0)) if game.dice else Keep(())
            self.now = after(self.now, opponents_move(self.now, move), 0)
        return self.now


class AtOnce:
    async def run(self, kind, work, subject=None, key=None):
        return work(lambda share: None)

    def check_size(self, rules):
        pass

    def prepare(self, rules):
        pass


async def play(game):
    given = OneTable(), Request(Words("en"), KEY, OfferedGames(Path("none")), AtOnce())
    seats, rules = [NewSeat(name="Ana"), NewSeat(bot="expert")], {"big-general": "off"}
    asked = NewTable(game=game, rules=rules if game == "general" else {}, seats=seats, key=KEY)
    table = (await tables.make_table(*given, asked))["id"]
    state = json.loads(await moves.state(*given, table))
    while not state["finished"]:
        move = {"keep": []}
        if state["turn"]["dice"]:
            best = next(
                each for each in (await coach.hint(*given, table))["moves"] if each["right"]
            )
            move = {name: best[name] for name in ("keep", "announce", "box") if name in best}
        state = json.loads(
            await moves.move(*given, table, Moving(version=state["version"], **move))
        )
    print(await coach.table_review(*given, table))


next(play(sys.argv[1]).__await__(), None)
