"""The score pad that needs no server, as this server offers it."""

from functools import lru_cache, partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from kockice.offline.site import pad_site
from kockice.web.queues import PADS
from kockice.web.routes.dependencies import OfServer, Visiting
from kockice.web.routes.page import file_answer, media_type_of, packed_answer

router = APIRouter(include_in_schema=False)
_site_of = lru_cache(maxsize=2)(partial(pad_site, on_server=True))


@router.api_route("/pad", methods=["GET", "HEAD"])
def to_pad() -> Response:
    return RedirectResponse("/pad/")


@router.api_route("/pad/{path:path}", methods=["GET", "HEAD"])
async def pad_file(request: Request, path: str, services: OfServer, visitor: Visiting) -> Response:
    name = path or "index.html"
    if name.endswith((".js", ".css")) and "/" not in name and name != "worker.js":
        return file_answer(request, f"/pad/{name}")  # The page has a folder of the same name.
    games = tuple(services.games.offered()[0].values())
    site = await PADS.run(visitor, partial(_site_of, games), games)
    if name not in site:
        raise HTTPException(404)
    answer = packed_answer(request, site[name], media_type_of(name))
    # Its worker also stands in for the server's own page, when that can't be reached.
    answer.headers["Service-Worker-Allowed"] = "/"
    return answer
