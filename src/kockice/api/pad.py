"""Routes for a score pad: mending entries, and players who come and go."""

from functools import partial

from kockice.answers.table import TableJson
from kockice.api.bodies import UNTOLD, Mending, Naming, Ordering, SettingExtra
from kockice.api.moves import act
from kockice.api.request import Request, Store
from kockice.api.route import Json, route
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.changes import (
    Added,
    Corrected,
    Erased,
    ExtraSet,
    PlayerChange,
    Removed,
    Renamed,
    Reordered,
)
from kockice.tables.hosted import HostedTable


@route("POST /tables/{table_id}/corrections", "papers", keyed=True)
async def correct(store: Store, request: Request, table_id: str, asked: Mending) -> Json[TableJson]:
    """Changes, moves, swaps or erases an entry. The state and the record tell of it."""
    points = None if asked.points == UNTOLD else asked.points
    change: Corrected | Erased = Erased(asked.seat, asked.box)
    if (points, asked.to, asked.to_seat) != (None, None, None):
        to = asked.to or asked.box
        change = Corrected(asked.seat, asked.box, to, points, asked.extra, asked.to_seat)
    elif asked.points == UNTOLD:
        raise InputError(Phrase("server-what-correction"))
    return await act(
        store, request, table_id, asked.version, partial(actions.correct, asked=change)
    )


@route("POST /tables/{table_id}/extras", "papers", keyed=True)
async def set_extra(
    store: Store, request: Request, table_id: str, asked: SettingExtra
) -> Json[TableJson]:
    """Sets a player's row of extras, whatever the entries suggest."""

    def set_row(table: HostedTable, holder: str) -> ExtraSet:
        actions.check_writer(table, holder, asked.seat)
        columns = table.game.rules.columns
        if (asked.column or 0) >= columns:
            raise InputError(Phrase("server-no-column", last=columns - 1))
        return ExtraSet(asked.seat, asked.points, asked.column)

    return await act(store, request, table_id, asked.version, set_row)


@route("POST /tables/{table_id}/players", "papers", keyed=True)
async def add_player(
    store: Store, request: Request, table_id: str, asked: Naming
) -> Json[TableJson]:
    """The creator adds a latecomer, in the last seat, and writes for them."""
    return await _reseat(store, request, table_id, asked.version, Added(asked.name))


@route("PUT /tables/{table_id}/players", "papers", keyed=True)
async def reorder_players(
    store: Store, request: Request, table_id: str, asked: Ordering
) -> Json[TableJson]:
    return await _reseat(store, request, table_id, asked.version, Reordered(tuple(asked.order)))


@route("PUT /tables/{table_id}/players/{seat}", "papers", keyed=True)
async def rename_player(
    store: Store, request: Request, table_id: str, seat: int, asked: Naming
) -> Json[TableJson]:
    return await _reseat(store, request, table_id, asked.version, Renamed(seat, asked.name))


@route("DELETE /tables/{table_id}/players/{seat}", "papers", keyed=True)
async def remove_player(
    store: Store, request: Request, table_id: str, seat: int, version: int
) -> Json[TableJson]:
    """The player goes with their sheet, and later seats move up."""
    return await _reseat(store, request, table_id, version, Removed(seat))


async def _reseat(
    store: Store, request: Request, table_id: str, version: int, change: PlayerChange
) -> Json[TableJson]:
    return await act(
        store, request, table_id, version, partial(actions.change_players, asked=change)
    )
