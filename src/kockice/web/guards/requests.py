"""What every request passes before any route: whose it is, how large, and how often it reads."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kockice.game.files.tabs import LARGEST_WORKBOOK, is_packed
from kockice.game.record import LARGEST_RECORD
from kockice.rules.errors import InputError, KockiceError
from kockice.rules.phrase import Phrase
from kockice.web.guards.rates import address_of
from kockice.web.guards.sites import check_site
from kockice.web.refusals import TooLargeError, refuse

LARGEST_REQUEST = 64 * 1024
_SECONDS_FOR_A_BODY = 30
_OWN = ("style-src", "font-src", "connect-src", "manifest-src", "worker-src")
_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",  # The app's engine is WebAssembly.
        *(f"{kind} 'self'" for kind in _OWN),
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, hosts: frozenset[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", ())
                # Files are kept and asked about again. All else may hold a secret.
                caching = b"no-cache" if b"etag" in dict(own) else b"no-store"
                message["headers"] = [*own, *_HEADERS, (b"cache-control", caching)]
            await send(message)

        headers = {key.decode("latin-1"): text.decode("latin-1") for key, text in scope["headers"]}
        try:
            if sum(map(len, [*headers, *headers.values()])) > LARGEST_REQUEST:
                raise too_large(LARGEST_REQUEST)
            check_site(headers, scope["path"], self._hosts)
            if scope.get("method") in ("GET", "HEAD") and scope["path"] != "/healthz":
                scope["state"]["services"].rates.spend("reads", address_of(HTTPConnection(scope)))
            if scope["type"] == "http":
                receive = await _with_whole_body(receive, headers, _limit(scope["path"]))
        except KockiceError as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            refusal = await refuse(HTTPConnection(scope), error)
            return await refusal(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)


def _limit(path: str) -> int:
    return LARGEST_WORKBOOK if path.startswith("/api/") and "/records" in path else LARGEST_REQUEST


async def _with_whole_body(receive: Receive, headers: dict[str, str], limit: int) -> Receive:
    """The same request, once its body is known to be within the limit."""
    told = headers.get("content-length", "")
    if not told and "transfer-encoding" not in headers:
        return receive
    if told.isdecimal() and int(told) > limit:
        raise too_large(limit)
    try:
        async with asyncio.timeout(_SECONDS_FOR_A_BODY):
            unread = [{"type": "http.request", "body": await _read(receive, limit)}]
    except TimeoutError:
        raise InputError(Phrase("server-broken-off")) from None

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large(limit)
        if len(body) > LARGEST_RECORD and not is_packed(body):
            raise too_large(LARGEST_RECORD)
        if not message.get("more_body"):
            return bytes(body)
    raise InputError(Phrase("server-broken-off"))


def too_large(limit: int) -> TooLargeError:
    size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
    return TooLargeError(Phrase("server-too-large", limit=size))
