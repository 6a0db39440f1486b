"""The WebSocket that follows a table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from kockice.answers.table import state_json
from kockice.tables.errors import DamagedError, ForbiddenError, NotFoundError, UnavailableError
from kockice.tables.watchers import Watcher
from kockice.web.guards.rates import address_of
from kockice.web.language import words_for
from kockice.web.refusals import TooOftenError, refuse
from kockice.web.routes.dependencies import services_of, table_in_sight

router = APIRouter()

_NO_TABLE, _TRY_LATER = 4404, 1013
_CODES: dict[type, int] = {NotFoundError: _NO_TABLE, ForbiddenError: 4403, DamagedError: 4410}
_HEARTBEAT = 4
_CLOSED = (WebSocketDisconnect, RuntimeError)
"""Sending on a socket that has just closed raises either."""


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            with services.rates.socket(address_of(socket)):
                # A page can't read why a handshake failed, but it can read why a socket closed.
                await socket.accept()
                table = await table_in_sight(socket, table_id)
                with services.store.watching(table, address_of(socket)) as watcher:
                    await _follow(socket, watcher)
        except TooOftenError as error:
            await socket.send_denial_response(await refuse(socket, error))
        except (NotFoundError, ForbiddenError, DamagedError, UnavailableError) as error:
            with suppress(RuntimeError):
                await socket.close(_CODES.get(type(error), _TRY_LATER))


async def _follow(socket: WebSocket, watcher: Watcher) -> None:
    tasks = [asyncio.create_task(_tell(socket, watcher))]
    if "heartbeat" in socket.query_params:
        tasks.append(asyncio.create_task(_beat(socket)))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        for task in tasks:
            task.cancel()


async def _tell(socket: WebSocket, watcher: Watcher) -> None:
    words = words_for(socket)
    with suppress(*_CLOSED):
        while table := await watcher.next():
            await socket.send_text(state_json(table, words))
        await socket.close(_NO_TABLE)


async def _beat(socket: WebSocket) -> None:
    """An empty message, since a page is not told of the protocol's own pings."""
    with suppress(*_CLOSED):
        while True:
            await asyncio.sleep(_HEARTBEAT)
            await socket.send_text("")
