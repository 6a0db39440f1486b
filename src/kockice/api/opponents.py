"""The route that has an opponent move at once. In the app, every move of theirs is asked for."""

from random import SystemRandom

from kockice.answers.table import TableJson
from kockice.api.bodies import Hurrying
from kockice.api.moves import state_of
from kockice.api.request import Request, Store
from kockice.api.route import Json, route
from kockice.coach.opponents.bots import choose
from kockice.game.moves import Keep, Move
from kockice.tables import actions
from kockice.tables.hosted import HostedTable


@route("POST /tables/{table_id}/opponent", "solving", keyed=True)
async def opponent(
    store: Store, request: Request, table_id: str, asked: Hurrying
) -> Json[TableJson]:
    """The opponent on turn, if one is, makes its next move or all of the turn without a pause."""
    table = await store.table(table_id)
    actions.check_hurry(table, request.holder, asked.version)
    turn = len(table.game.turns)
    while table.opponent and len(table.game.turns) == turn:
        table = await _moved(store, request, table, table.opponent)
        if not asked.whole_turn:
            break
    return state_of(table, request.words)


async def _moved(store: Store, request: Request, table: HostedTable, level: str) -> HostedTable:
    """The table after its opponent's move, or after whatever came first."""
    game = table.game
    move: Move = Keep(())
    if game.dice:
        move = await request.worker.run(
            "hints", lambda _: choose(level, game, SystemRandom()), game
        )
    change = actions.opponents_move(table, move)
    return await store.change(
        table.id, lambda now: change if now.version == table.version else None
    )
