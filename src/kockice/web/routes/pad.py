"""Routes for a score pad: mending entries, and players who come and go."""

from fastapi import APIRouter, Response

from kockice.answers.table import TableJson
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
from kockice.web.routes.bodies import Mending, Naming, Ordering, SettingExtra, Versioned
from kockice.web.routes.dependencies import Keyed, Member, rate
from kockice.web.routes.moves import act

router = APIRouter(prefix="/api/tables/{table_id}", dependencies=rate("papers"))


@router.post("/corrections", response_model=TableJson)
async def correct(table_id: str, asked: Mending, member: Keyed) -> Response:
    """Changes, moves or erases an entry. The state and the record tell of it."""
    change: Corrected | Erased = Erased(asked.seat, asked.box)
    if (asked.points, asked.to, asked.to_seat) != (None, None, None):
        to = asked.to or asked.box
        change = Corrected(asked.seat, asked.box, to, asked.points, asked.extra, asked.to_seat)
    elif "points" not in asked.model_fields_set:
        raise InputError(Phrase("server-what-correction"))
    return await act(
        table_id, asked, member, lambda now: actions.correct(now, member.holder, change)
    )


@router.post("/extras", response_model=TableJson)
async def set_extra(table_id: str, asked: SettingExtra, member: Keyed) -> Response:
    """Sets a player's row of extras, whatever the entries suggest."""

    def set_row(table: HostedTable) -> ExtraSet:
        actions.check_writer(table, member.holder, asked.seat)
        columns = table.game.rules.columns
        if (asked.column or 0) >= columns:
            raise InputError(Phrase("server-no-column", last=columns - 1))
        return ExtraSet(asked.seat, asked.points, asked.column)

    return await act(table_id, asked, member, set_row)


@router.post("/players", response_model=TableJson)
async def add_player(table_id: str, asked: Naming, member: Keyed) -> Response:
    """The creator adds a latecomer, in the last seat, and writes for them."""
    return await _change_players(table_id, asked, member, Added(asked.name))


@router.put("/players", response_model=TableJson)
async def reorder_players(table_id: str, asked: Ordering, member: Keyed) -> Response:
    return await _change_players(table_id, asked, member, Reordered(tuple(asked.order)))


@router.put("/players/{seat}", response_model=TableJson)
async def rename_player(table_id: str, seat: int, asked: Naming, member: Keyed) -> Response:
    return await _change_players(table_id, asked, member, Renamed(seat, asked.name))


@router.delete("/players/{seat}", response_model=TableJson)
async def remove_player(table_id: str, seat: int, version: int, member: Keyed) -> Response:
    """With their sheet. Later seats move up."""
    return await _change_players(table_id, Versioned(version=version), member, Removed(seat))


async def _change_players(
    table_id: str, asked: Versioned, member: Member, change: PlayerChange
) -> Response:
    return await act(
        table_id, asked, member, lambda now: actions.change_players(now, member.holder, change)
    )
