"""Letting the home network into a server that began on loopback alone."""

import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import Request

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.web.guards.sites import is_proxied
from kockice.web.hosting.addresses import home_addresses, is_local, url_of


@dataclass
class Door:
    """Shut until it is opened, and then open until the server stops."""

    serve: Callable[[socket.socket], Awaitable[None]]
    port: int
    host: str | None = None

    def opens_for(self, request: Request) -> bool:
        """Only for a browser on this very machine. A proxy's visitors come from loopback too."""
        names = request.client.host if request.client else "", request.url.hostname or ""
        return all(map(is_local, names)) and not is_proxied(request.headers)

    async def open(self) -> None:
        if self.host:
            return
        if not (found := home_addresses()):
            raise InputError(Phrase("serve-no-network"))
        try:
            listener = socket.create_server((found[0], self.port))
        except OSError as error:
            url, cause = url_of(found[0], self.port), error.strerror
            raise InputError(Phrase("serve-cannot-listen", url=url, cause=cause)) from None
        self.host = found[0]
        await self.serve(listener)
