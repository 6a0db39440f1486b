"""The WebSocket that follows a table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from kockice.answers.table import state_json
from kockice.tables.errors import NotFoundError, UnavailableError
from kockice.tables.store import Watcher
from kockice.web.guards.rates import address_of
from kockice.web.language import words_for
from kockice.web.refusals import TooOftenError, refuse
from kockice.web.routes.dependencies import services_of

router = APIRouter()

_NO_TABLE, _TRY_LATER = 4404, 1013


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            with services.rates.socket(address_of(socket)):
                # A page can't read why a handshake failed, but it can read why a socket closed.
                await socket.accept()
                with services.store.watching(await services.store.table(table_id)) as watcher:
                    await _follow(socket, watcher)
        except TooOftenError as error:
            await socket.send_denial_response(await refuse(socket, error))
        except (NotFoundError, UnavailableError) as error:
            with suppress(RuntimeError):
                await socket.close(_NO_TABLE if isinstance(error, NotFoundError) else _TRY_LATER)


async def _follow(socket: WebSocket, watcher: Watcher) -> None:
    telling = asyncio.create_task(_tell(socket, watcher))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        telling.cancel()


async def _tell(socket: WebSocket, watcher: Watcher) -> None:
    words = words_for(socket)
    # Sending on a socket that has just closed raises either.
    with suppress(WebSocketDisconnect, RuntimeError):
        while table := await watcher.next():
            await socket.send_text(state_json(table, words))
