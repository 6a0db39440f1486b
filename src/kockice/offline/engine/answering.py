"""From a request of the page to its answer, and to the tables that it changed."""

import inspect
import json
import re
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from kockice.api.moves import state_of
from kockice.api.offered_games import OfferedGames
from kockice.api.request import Request, Worker
from kockice.api.route import File, Json, Route, encoded
from kockice.home import number_in
from kockice.offline.engine.reading import read
from kockice.offline.engine.store import DeviceStore
from kockice.rules.errors import KockiceError
from kockice.rules.phrase import Phrase
from kockice.tables.errors import STATUSES, NotFoundError
from kockice.tables.hosted import HostedTable
from kockice.words.catalogue import Words

_GAMES = OfferedGames(Path("games"))
"""The site's own rule files are unpacked there."""


@dataclass(frozen=True)
class Asked:
    method: str
    url: str
    logs: dict[str, str]
    body: bytes


@dataclass(frozen=True)
class _OwnRequest(Request):
    """Whoever has the device has all its seats, so no lost key can lock a table."""

    store: DeviceStore
    table_id: str

    @property
    def holder(self) -> str:
        return self.store.now(self.table_id).creator


def answer(asked: Asked, routes: Sequence[Route], worker: Worker) -> tuple[dict[str, Any], bytes]:
    """What the page must know of the answer, and its body."""
    url, store = urlsplit(asked.url), DeviceStore(dict(asked.logs))
    query = parse_qs(url.query, keep_blank_values=True)
    words = Words(query.pop("lang")[0])
    try:
        route, parts = _route_for(asked.method, url.path, routes)
        request = _OwnRequest(words, "", _GAMES, worker, store, parts.get("table_id", ""))
        given = _arguments(route, parts, query, asked.body)
        result = _at_once(route.function(store, request, **given))
    except KockiceError as error:
        refusal = {"detail": words.say(error.phrase), "code": error.phrase.id}
        return {"status": STATUSES.get(type(error), 422)}, encoded(refusal).encode()
    changed = [_row(table, store.logs[table.id], words) for table in store.changed.values()]
    told = {"status": route.status, "type": route.media_type, "changed": changed}
    if isinstance(result, File):
        return told, result.content
    text = "" if result is None else result if isinstance(result, Json) else encoded(result)
    return told, text.encode()


def _route_for(method: str, path: str, routes: Sequence[Route]) -> tuple[Route, dict[str, str]]:
    for route in (each for each in routes if each.method == method):
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path):
            return route, {name: unquote(part) for name, part in found.groupdict().items()}
    raise NotFoundError(Phrase("server-no-page"))


def _arguments(
    route: Route, parts: dict[str, str], query: dict[str, list[str]], body: bytes
) -> dict[str, object]:
    given: dict[str, object] = {}
    for name, parameter in inspect.signature(route.function).parameters.items():
        if name == "record":
            given[name] = body
        elif name == "asked":
            given[name] = read(parameter.annotation, json.loads(body), name)
        elif name in parts:
            given[name] = read(parameter.annotation, parts[name], name)
        elif name in query:
            told = query[name] if parameter.default == () else query[name][-1]
            given[name] = read(parameter.annotation, told, name)
    return given


def _at_once(work: Awaitable[Any]) -> Any:
    """Routes await only their store and their worker, and here these never wait."""
    try:
        next(work.__await__())
    except StopIteration as done:
        return done.value


def _row(table: HostedTable, log: str, words: Words) -> dict[str, object]:
    """With its state, so that the page can draw the table before the engine has started."""
    state = None if table.deleted else state_of(table, words)
    return {
        "id": table.id,
        "log": log,
        "state": state,
        "pause": number_in("KOCKICE_PACE", 1) * table.paces,
    }
