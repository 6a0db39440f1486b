"""The web application: the API and the page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kockice.api.offered_games import OfferedGames
from kockice.circles.changes import forget_table
from kockice.rules.errors import KockiceError
from kockice.tables.server.startup import open_store
from kockice.tables.storage.log import ChangeLog
from kockice.web.coaching import think
from kockice.web.guards.rates import Rates
from kockice.web.guards.requests import Guard
from kockice.web.hosting.door import Door
from kockice.web.hosting.settings import Settings
from kockice.web.mounting import api_router
from kockice.web.progress import Progress
from kockice.web.refusals import REFUSALS, refuse
from kockice.web.routes import invitations, live, offline, page
from kockice.web.routes.circles import contests, members, records
from kockice.web.routes.circles import games as circle_games
from kockice.web.routes.dependencies import OfServer, Services
from kockice.words.languages import LANGUAGES

_ABOUT = (
    "Tables for five-dice games. Anyone with a table's id may watch it, and a key moves for its "
    f"own seats. Sentences come in the language of `?lang=` ({', '.join(LANGUAGES)}) or of "
    "Accept-Language."
)

_health = APIRouter()


@_health.get("/healthz")
@_health.head("/healthz", include_in_schema=False)
async def health(services: OfServer) -> dict[str, bool]:
    """200 while the database answers."""
    await services.store.log.read(ChangeLog.check)
    return {"ok": True}


def make_app(settings: Settings, door: Door | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with open_store(settings.database, think, settings.pace) as store:
            store.log.log.on_deleted = forget_table
            offered, rates = OfferedGames(settings.rules_folder), Rates(settings.rate_factor)
            yield {"services": Services(settings, store, offered, rates, door)}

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
    app.include_router(api_router())
    for routes in (invitations, live, page, offline, members, circle_games, records, contests):
        app.include_router(routes.router)
    app.include_router(_health)
    app.router.default = page.page
    app.add_middleware(Progress)
    app.add_middleware(Guard, hosts=settings.hosts)
    return app
