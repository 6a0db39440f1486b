"""What a route may ask for. All are coroutines: FastAPI would give any other a thread."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, params
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from kockice.circles.circle import Circle
from kockice.circles.store import CircleStore
from kockice.rules.agreement import read_house_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.errors import NoKeyError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of
from kockice.tables.store import TableStore
from kockice.web.coaching import Remembered
from kockice.web.guards.rates import Kind, Rates, address_of
from kockice.web.hosting.offered_games import OfferedGames
from kockice.web.hosting.settings import Settings
from kockice.web.language import words_for
from kockice.web.queues import Visitor
from kockice.words.catalogue import Words


@dataclass(frozen=True)
class Services:
    """What all the requests to one process share."""

    settings: Settings
    store: TableStore
    games: OfferedGames
    rates: Rates
    reviews: Remembered


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.scope["state"]["services"]
    return services


def key_of(connection: HTTPConnection) -> str:
    if not (key := _bearer(connection)):
        raise NoKeyError(Phrase("server-no-key"))
    return key


async def table_in_sight(connection: HTTPConnection, table_id: str) -> HostedTable:
    store = services_of(connection).store
    store.attend(table_id, address_of(connection))
    table = await store.table(table_id)
    if table.sealed:
        table.check_sight(holder_of(key_of(connection)) if _bearer(connection) else None)
    return table


def rate(kind: Kind) -> list[params.Depends]:
    async def spend(connection: HTTPConnection) -> None:
        services_of(connection).rates.spend(kind, address_of(connection))

    return [Depends(spend)]


@dataclass(frozen=True)
class Member:
    """Somebody who has come with a key, to act at a table."""

    holder: str
    store: TableStore
    words: Words


class _Keyed(HTTPBearer):
    """One dependency for all that a move needs, since each costs as much as the move itself."""

    async def __call__(self, request: HTTPConnection) -> Member:  # type: ignore[override]
        services = services_of(request)
        services.rates.spend("moves", address_of(request))
        services.store.attend(request.path_params["table_id"], address_of(request))
        return Member(holder_of(key_of(request)), services.store, words_for(request))


class Insider(NamedTuple):
    """Somebody who has come with a circle's key."""

    circle: Circle
    circles: CircleStore


class _InCircle(HTTPBearer):
    async def __call__(self, request: HTTPConnection, circle_id: str) -> Insider:  # type: ignore[override]
        services = services_of(request)
        services.rates.spend("moves", address_of(request))
        circles = CircleStore(services.store)
        return Insider(await circles.circle(circle_id, holder_of(key_of(request))), circles)


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def _words(connection: HTTPConnection) -> Words:
    return words_for(connection)


def _bearer(connection: HTTPConnection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


async def _visitor(connection: HTTPConnection) -> Visitor:
    return Visitor(address_of(connection), connection.path_params.get("table_id", ""))


async def _rules(
    connection: HTTPConnection,
    game: str,
    rule: Annotated[list[str], Query(default_factory=list, description="KEY=VALUE")],
) -> Rules:
    return services_of(connection).games.rules(game, read_house_rules(rule))


OfServer = Annotated[Services, Depends(_services)]
InLanguage = Annotated[Words, Depends(_words)]
Visiting = Annotated[Visitor, Depends(_visitor)]
AtTable = Annotated[HostedTable, Depends(table_in_sight)]
Agreed = Annotated[Rules, Depends(_rules)]
Keyed = Annotated[Member, Depends(_Keyed(scheme_name="key"))]
InCircle = Annotated[Insider, Depends(_InCircle(scheme_name="key"))]
