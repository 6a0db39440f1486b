"""Slow answers that tell how they are getting on, to whoever accepts them as lines of JSON."""

import asyncio
import gzip
import json

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kockice.rules.phrase import Phrase
from kockice.web.language import words_for
from kockice.web.queues import Job, awaited

LINES = "application/x-ndjson"
_BEAT = 0.5  # Seconds.
_HEADERS = [(b"content-type", LINES.encode()), (b"x-accel-buffering", b"no")]  # The last for nginx.


class Progress:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or LINES not in Headers(scope=scope).get("accept", ""):
            return await self._app(scope, receive, send)
        answer = _SlowAnswer(scope, send)
        awaited.set(answer.jobs)
        try:
            await self._app(scope, receive, answer.send)
        finally:
            answer.telling.cancel()


class _SlowAnswer:
    def __init__(self, scope: Scope, send: Send) -> None:
        self._words, self._send = words_for(HTTPConnection(scope)), send
        self._is_in_lines = self._is_compressed = False
        self.jobs: list[Job] = []
        self.telling = asyncio.create_task(self._tell())

    async def send(self, message: Message) -> None:
        self.telling.cancel()
        if not self._is_in_lines:
            await self._send(message)
        elif message["type"] == "http.response.start":
            self._is_compressed = b"content-encoding" in dict(message["headers"])
            await self._line(status=message["status"])
        else:
            body = gzip.decompress(message["body"]) if self._is_compressed else message["body"]
            await self._send({**message, "body": body})

    async def _tell(self) -> None:
        while True:
            await asyncio.sleep(_BEAT)
            if self.jobs and not self._is_in_lines:
                self._is_in_lines = True
                await self._send(
                    {"type": "http.response.start", "status": 200, "headers": _HEADERS}
                )
            for job in self.jobs[-1:]:
                is_queued = not (job.future.running() or job.future.done())
                doing = Phrase("server-queued") if is_queued else job.doing
                await self._line(doing=self._words.say(doing), share=job.share)

    async def _line(self, **told: object) -> None:
        line = f"{json.dumps(told)}\n".encode()
        await self._send({"type": "http.response.body", "body": line, "more_body": True})
