"""The WebSocket that follows a table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from kockice.api.moves import state_of
from kockice.api.request import table_in_sight
from kockice.tables.errors import DamagedError, ForbiddenError, NotFoundError, UnavailableError
from kockice.tables.server.watchers import Watcher
from kockice.web.guards.rates import address_of
from kockice.web.language import words_for
from kockice.web.refusals import TooOftenError, refuse
from kockice.web.routes.dependencies import request_of, services_of

router = APIRouter()

_TRY_LATER = 1013
_CODES: dict[type, int] = {NotFoundError: 4404, ForbiddenError: 4403, DamagedError: 4410}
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
                table = await table_in_sight(services.store, await request_of(socket), table_id)
                with services.store.watching(table, address_of(socket)) as watcher:
                    await _follow(socket, watcher)
        except TooOftenError as error:
            await socket.send_denial_response(await refuse(socket, error))
        except (NotFoundError, ForbiddenError, DamagedError, UnavailableError) as error:
            with suppress(RuntimeError):
                await socket.close(_CODES.get(type(error), _TRY_LATER))


async def _follow(socket: WebSocket, watcher: Watcher) -> None:
    """Whatever stops the telling closes the socket, lest its heartbeat vouch for a stale sheet."""
    duties = [_tell(socket, watcher), _hear(socket)]
    if "heartbeat" in socket.query_params:
        duties.append(_beat(socket))
    tasks = list(map(asyncio.create_task, duties))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()


async def _hear(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _tell(socket: WebSocket, watcher: Watcher) -> None:
    words = words_for(socket)
    with suppress(*_CLOSED):
        while True:
            await socket.send_text(state_of(await watcher.next(), words))


async def _beat(socket: WebSocket) -> None:
    """An empty message, since a page is not told of the protocol's own pings."""
    with suppress(*_CLOSED):
        while True:
            await asyncio.sleep(_HEARTBEAT)
            await socket.send_text("")
