"""Limits that uvicorn lacks, on visitors who never finish asking and those who never read."""

import asyncio
import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kockice.web.guards.requests import LARGEST_REQUEST, too_large

_PATIENCE = 20


class ImpatientRequest(HttpToolsProtocol):
    """The application sees a request only after its headers, so it can't limit those itself."""

    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_headers()

    def connection_lost(self, exc: Exception | None) -> None:
        self._dropping.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > LARGEST_REQUEST and not self.transport.is_closing():
            self._refuse()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        self._dropping.cancel()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            self._wait_for_headers()
        super().on_response_complete()

    def _wait_for_headers(self) -> None:
        self._dropping = self.loop.call_later(_PATIENCE, self.transport.close)

    def _refuse(self) -> None:
        error = too_large(LARGEST_REQUEST)
        body = json.dumps({"detail": str(error), "code": error.phrase.id}).encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nconnection: close\r\n"
            b"content-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Drops a watcher that has stopped reading, which a polite close would wait for for ever."""

    _dropping: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._dropping = self.loop.call_later(_PATIENCE, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._dropping:
            self._dropping.cancel()
