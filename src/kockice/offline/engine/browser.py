"""What page/engine/worker.js calls, and what it offers in return."""

import json
import sys
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Literal, Protocol

from kockice.api import OF_TABLES, OF_THE_COACH, routes_in
from kockice.api.bodies import Keyring, Moving, NewTable
from kockice.api.route import Route
from kockice.offline.engine.answering import Asked, answer
from kockice.offline.engine.reading import prepare_reading
from kockice.offline.engine.worker import AtOnce
from kockice.rules.loading import ALL_SHIPPED, shipped_rules
from kockice.tables.changes import Change
from kockice.words.catalogue import Words
from kockice.words.languages import LANGUAGES

if TYPE_CHECKING:
    from kockice.solver.cache import Cache

Lane = Literal["table", "coach", "study"]
"""Each has a worker, so that no move waits for a hint, and no hint for a review."""


class Host(Protocol):
    def read(self, name: str) -> Any:
        """The bytes that were kept, as JavaScript's, or None."""

    def keep(self, name: str, content: bytes) -> None: ...

    def tell(self, doing: str, share: float) -> None: ...

    def later(self, odds: str) -> None: ...


@dataclass(frozen=True)
class _HostsShelf:
    host: Host

    def read(self, cache: "Cache", key: str) -> bytes | None:
        kept = self.host.read(f"{cache.name}/{key}")
        return None if kept is None else bytes(kept.to_bytes())

    def write(self, cache: "Cache", key: str, *parts: memoryview | bytes) -> bool:
        self.host.keep(f"{cache.name}/{key}", b"".join(parts))
        return True


def warm_up() -> None:
    """Does what every start would, before the worker's memory is saved for the next."""
    _routes("table")
    prepare_reading(Change, Keyring, Moving, NewTable)
    for game in ALL_SHIPPED:
        shipped_rules(game)
    for language in LANGUAGES:
        Words(language)("page-points", points=1)


def respond(lane: Lane, host: Host, asked: str, body: Any) -> tuple[str, bytes]:
    method, url, logs = json.loads(asked)

    def tell(kind: str, share: float) -> None:
        host.tell(Words(url.rpartition("lang=")[2])("server-doing", queue=kind), share)

    worker = AtOnce(tell)
    if lane != "table":
        from kockice.offline.engine.coaching import Coaching
        from kockice.solver.cache import Cache

        Cache.shelf, worker = _HostsShelf(host), Coaching(tell, lane == "coach", host.later)
    told, content = answer(Asked(method, url, logs, body.to_bytes()), _routes(lane), worker)
    return json.dumps(told), content


@cache
def _routes(lane: Lane) -> list[Route]:
    if lane == "table":
        return routes_in(*OF_TABLES, f"{__package__}.moving_in")
    # ReportLab imports Pillow, which it needs only for pictures, and we print none.
    sys.modules["PIL"] = SimpleNamespace(Image=None)  # type: ignore[assignment]
    return routes_in(*OF_TABLES, *OF_THE_COACH)
