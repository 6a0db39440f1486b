"""How a function becomes a route, and the forms of its answer."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

Rated = Literal["tables", "sockets", "moves", "solving", "papers", "records", "stored", "reads"]
"""The kinds of request whose rates a server limits."""

Shape = TypeVar("Shape")
Function = TypeVar("Function", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True)
class Route:
    """A route's function takes the store, the request, and the path's and query's parts by name.

    The body is `asked`, or `record` where it is taken as it was saved.
    """

    method: str
    path: str
    function: Callable[..., Awaitable[Any]]
    rates: tuple[Rated, ...]
    keyed: bool
    status: int
    media_type: str | None
    """The type of an answer that is a `File`."""


ROUTES: list[Route] = []


def route(
    request: str, *rates: Rated, keyed: bool = False, status: int = 200, gives: str | None = None
) -> Callable[[Function], Function]:
    """`request` is a method and a path under /api."""

    def noted(function: Function) -> Function:
        method, path = request.split()
        ROUTES.append(Route(method, f"/api{path}", function, rates, keyed, status, gives))
        return function

    return noted


class Json(str, Generic[Shape]):
    """An answer that is encoded already: many get the same one, or it is megabytes long."""


def encoded(answer: Shape) -> Json[Shape]:
    return Json(json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=vars))


class File(NamedTuple):
    content: bytes
    name: str | None = None
