"""Routes that tell how other devices reach this server, and a table on it."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from kockice.api.request import table_in_sight
from kockice.api.sheets import qr_image
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.errors import ForbiddenError
from kockice.web.hosting.addresses import address_for_friends
from kockice.web.routes.dependencies import Asking, OfServer, rate, request_of, services_of

router = APIRouter(prefix="/api")
_LONGEST_LINK = 500


@dataclass(frozen=True)
class Address:
    url: str
    reachable: bool
    can_open: bool
    """The asker may let in the home network."""


@dataclass(frozen=True)
class Invitation(Address):
    qr: str


@router.get("/address")
def address(connection: Request, services: OfServer) -> Address:
    """The address at which other devices reach this server, if they can."""
    door = services.door
    url, reachable = address_for_friends(
        connection, (door and door.host) or services.settings.listens_on
    )
    return Address(url, reachable, bool(door and not reachable and door.opens_for(connection)))


@router.post("/address/home-network")
async def let_in_home_network(connection: Request, services: OfServer) -> Address:
    """Only a browser on the server's own machine may. It holds until the server stops."""
    if not (services.door and services.door.opens_for(connection)):
        raise ForbiddenError(Phrase("server-own-machine-only"))
    await services.door.open()
    return address(connection, services)


@router.get("/tables/{table_id}/invitation", dependencies=rate("papers"))
async def invitation(
    connection: Request, request: Asking, table_id: str, private: bool = False
) -> Invitation:
    """The table's link. A private one carries the request's key, and its seats, elsewhere."""
    table = await table_in_sight(services_of(connection).store, request, table_id)
    if private:
        actions.check_member(table, request.holder)
    return await invitation_to(f"/t/{table.id}" + f"#key={request.bearer}" * private, connection)


async def invitation_to(path: str, connection: Request) -> Invitation:
    home, worker = (
        address(connection, services_of(connection)),
        (await request_of(connection)).worker,
    )
    if len(home.url + path) > _LONGEST_LINK:
        raise InputError(Phrase("server-unknown-host", host=home.url + path))
    qr = await worker.run("analyses", lambda _: qr_image(home.url + path))
    return Invitation(home.url + path, home.reachable, home.can_open, qr)
