"""The app that needs no server, as this server offers it."""

from functools import lru_cache, partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from kockice.answers.page import PAGE
from kockice.offline.site import app_site
from kockice.rules.ruleset import Rules
from kockice.web.queues import APPS
from kockice.web.routes.dependencies import OfServer, Visiting
from kockice.web.routes.page import file_answer, media_type_of, pack, packed_answer

router = APIRouter(include_in_schema=False)
_OF_THE_PAGE = {file.name for file in (PAGE / "pad").iterdir()}
"""The page has a folder of the same name."""


@router.api_route("/pad", methods=["GET", "HEAD"])
def to_app() -> Response:
    return RedirectResponse("/pad/")


@router.api_route("/pad/{path:path}", methods=["GET", "HEAD"])
async def app_file(request: Request, path: str, services: OfServer, visitor: Visiting) -> Response:
    name, site = path or "index.html", {}
    if name not in _OF_THE_PAGE:
        games = tuple(services.games.offered()[0].values())
        site = await APPS.run(visitor, partial(_site_of, games), games)
    if name not in site:
        return file_answer(request, f"/pad/{name}")
    answer = packed_answer(request, site[name], media_type_of(name))
    # Its worker also stands in for the server's own page, when that can't be reached.
    answer.headers["Service-Worker-Allowed"] = "/"
    return answer


@lru_cache(maxsize=1)
def _site_of(games: tuple[Rules, ...]) -> dict[str, bytes]:
    """Its files are compressed here, where no table waits for that."""
    site = app_site(games, on_server=True)
    for content in site.values():
        pack(content)
    return site
