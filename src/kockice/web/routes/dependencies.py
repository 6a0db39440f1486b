"""What a server's route may ask for. All are coroutines: FastAPI would give any other a thread."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends, params
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from kockice.api.offered_games import OfferedGames
from kockice.api.request import Request
from kockice.api.route import Rated
from kockice.circles.circle import Circle
from kockice.circles.store import CircleStore
from kockice.rules.phrase import Phrase
from kockice.tables.errors import NoKeyError
from kockice.tables.server.store import TableStore
from kockice.web.coaching import InTurn
from kockice.web.guards.rates import Rates, address_of
from kockice.web.hosting.door import Door
from kockice.web.hosting.settings import Settings
from kockice.web.language import words_for
from kockice.web.queues import Visitor

RECORD_BODY = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


@dataclass(frozen=True)
class Services:
    """What all the requests to one process share."""

    settings: Settings
    store: TableStore
    games: OfferedGames
    rates: Rates
    door: Door | None


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.scope["state"]["services"]
    return services


def rate(kind: Rated) -> list[params.Depends]:
    async def spend(connection: HTTPConnection) -> None:
        services_of(connection).rates.spend(kind, address_of(connection))

    return [Depends(spend)]


async def request_of(connection: HTTPConnection) -> Request:
    """A request about a table also shows that somebody follows it."""
    services, visitor = services_of(connection), await _visitor(connection)
    services.store.attend(visitor.table, visitor.address)
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    bearer = key.strip() if scheme.lower() == "bearer" else ""
    return Request(words_for(connection), bearer, services.games, InTurn(visitor))


class _Keyed(HTTPBearer):
    """One dependency for all that a move needs, since each costs as much as the move itself."""

    async def __call__(self, connection: HTTPConnection) -> Request:  # type: ignore[override]
        services_of(connection).rates.spend("moves", address_of(connection))
        if not (request := await request_of(connection)).bearer:
            raise NoKeyError(Phrase("server-no-key"))
        return request


keyed_request = _Keyed(scheme_name="key")


class Insider(NamedTuple):
    """Somebody who has come with a circle's key."""

    circle: Circle
    circles: CircleStore


Asking = Annotated[Request, Depends(request_of)]
Keyed = Annotated[Request, Depends(keyed_request)]


async def _insider(connection: HTTPConnection, request: Keyed, circle_id: str) -> Insider:
    circles = CircleStore(services_of(connection).store)
    return Insider(await circles.circle(circle_id, request.holder), circles)


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def _visitor(connection: HTTPConnection) -> Visitor:
    return Visitor(address_of(connection), connection.path_params.get("table_id", ""))


OfServer = Annotated[Services, Depends(_services)]
Visiting = Annotated[Visitor, Depends(_visitor)]
InCircle = Annotated[Insider, Depends(_insider)]
