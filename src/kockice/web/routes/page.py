"""The page's files and the catalogues: compressed, and sent again only when they change."""

import gzip
import hashlib
import re
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from kockice.web.refusals import answers_in
from kockice.words.catalogue import source
from kockice.words.languages import Language

router = APIRouter()

_PAGE = Path(str(files("kockice") / "page"))
# Not the system's table of types, in which Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_JSDOC = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)
_FILE = re.compile(r"(/[\w-][\w.-]*)+", re.ASCII)


@router.get("/api/words/{language}/{topic}", **answers_in("text/plain"))
def catalogue(request: Request, language: Language, topic: str) -> Response:
    """One topic's messages, as Fluent text."""
    if not re.fullmatch("[a-z]{1,20}", topic):
        raise HTTPException(404)
    try:
        messages = source(language, topic)
    except FileNotFoundError:
        raise HTTPException(404) from None
    return packed_answer(request, messages.encode(), "text/plain")


async def page(scope: Scope, receive: Receive, send: Send) -> None:
    """For all that no route takes: a file of the page, or its index for the page's own paths."""
    if scope["type"] != "http":
        return await send({"type": "websocket.close"})
    path = scope["path"]
    if f"{path}/".startswith("/api/"):
        raise HTTPException(404)
    if scope["method"] not in ("GET", "HEAD"):
        raise HTTPException(405, headers={"Allow": "GET, HEAD"})
    file = _file(path) if "." in path.rpartition("/")[2] else _PAGE / "index.html"
    try:
        content = as_sent(file)
    except OSError:
        raise HTTPException(404) from None
    answer = packed_answer(Request(scope), content, _TYPES.get(file.suffix, "text/plain"))
    return await answer(scope, receive, send)


def as_sent(file: Path) -> bytes:
    """Our scripts go without their JSDoc, a third of their weight. Lines keep their numbers."""
    content = file.read_bytes()
    if file.suffix != ".js" or "vendor" in file.parts[len(_PAGE.parts) :]:
        return content
    return _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)


def _file(path: str) -> Path:
    if not _FILE.fullmatch(path):
        raise HTTPException(404)
    return _PAGE / path.removeprefix("/")


def packed_answer(request: Request, content: bytes, media_type: str) -> Response:
    """For content that many ask for: it is compressed once."""
    compressed, tag = _pack(content)
    headers = {"ETag": f'W/"{tag}"', "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    smaller = len(compressed) < len(content)
    if smaller and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return Response(content, media_type=media_type, headers=headers)


@lru_cache(maxsize=512)
def _pack(content: bytes) -> tuple[bytes, str]:
    return gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:20]
