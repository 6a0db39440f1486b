"""The web application: the API and the page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kockice.rules.errors import KockiceError
from kockice.tables.club import open_hall
from kockice.tables.store import Store
from kockice.web import coaching, files, library, live, playing, seating, sheets
from kockice.web.errors import REFUSALS, refuse
from kockice.web.games import Games
from kockice.web.guard import Guard
from kockice.web.needs import AtHouse, House
from kockice.web.rates import Rates
from kockice.web.settings import Settings
from kockice.web.solving import think

_ABOUT = (
    "Tables for five-dice games. Anyone with a table's id may watch it, and a key moves for its "
    "own seats. Sentences come in the language of `?lang=` (en, sr-Latn, sr-Cyrl) or of "
    "Accept-Language."
)

_health = APIRouter()


@_health.get("/healthz")
@_health.head("/healthz", include_in_schema=False)
async def health(house: AtHouse) -> dict[str, bool]:
    """200 while the database answers."""
    await house.hall.clerk.read(Store.check)
    return {"ok": True}


def make_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, House]]:
        async with open_hall(settings.database, think, settings.pace) as hall:
            games, rates = Games(settings.rules_folder), Rates(settings.rate_factor)
            yield {"house": House(settings, hall, games, rates)}

    app = FastAPI(
        title="Kockice",
        description=_ABOUT,
        version=version("kockice"),
        lifespan=lifespan,
        responses=REFUSALS,
        exception_handlers=dict.fromkeys(
            (KockiceError, RequestValidationError, HTTPException), refuse
        ),
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        # FastAPI's own pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    for routes in (playing, seating, live, library, sheets, coaching, files):
        app.include_router(routes.router)
    app.include_router(_health)
    app.router.default = files.page
    app.add_middleware(Guard, hosts=settings.hosts)
    return app
