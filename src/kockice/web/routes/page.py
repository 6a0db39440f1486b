"""The page's files and the catalogues: compressed, and sent again only when they change."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from kockice.assets import read_asset
from kockice.web.refusals import answers_in
from kockice.words.catalogue import catalogue, subjects
from kockice.words.languages import LANGUAGES

router = APIRouter()

# Not the system's table of types, in which Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_FILE = re.compile(r"(/[\w-][\w.-]*)+", re.ASCII)


@router.get("/api/words/{language}/{subject}", **answers_in("text/plain"))
def words(request: Request, language: str, subject: str) -> Response:
    """One catalogue as Fluent text, with English for the messages that the language lacks."""
    if language not in LANGUAGES or subject not in subjects("en"):
        raise HTTPException(404)
    return packed_answer(request, catalogue(language, subject).encode(), "text/plain")


async def page(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers what no route takes: with a file of the page, or for its own paths its index."""
    if scope["type"] != "http":
        return await send({"type": "websocket.close"})
    path = scope["path"]
    if f"{path}/".startswith("/api/"):
        raise HTTPException(404)
    if scope["method"] not in ("GET", "HEAD"):
        raise HTTPException(405, headers={"Allow": "GET, HEAD"})
    return await file_answer(Request(scope), path)(scope, receive, send)


def file_answer(request: Request, path: str) -> Response:
    if "." not in path.rpartition("/")[2]:
        path = "/index.html"
    if not _FILE.fullmatch(path):
        raise HTTPException(404)
    try:
        return packed_answer(request, read_asset(path[1:]), media_type_of(path))
    except (OSError, UnicodeError):
        raise HTTPException(404) from None


def media_type_of(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "text/plain")


def packed_answer(request: Request, content: bytes, media_type: str) -> Response:
    """An answer that many ask for, which is compressed once."""
    compressed, tag = pack(content)
    headers = {"ETag": f'W/"{tag}"', "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    smaller = len(compressed) < len(content)
    if smaller and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return Response(content, media_type=media_type, headers=headers)


@lru_cache(maxsize=1024)
def pack(content: bytes) -> tuple[bytes, str]:
    return gzip.compress(content, 6 if len(content) > 1 << 20 else 9, mtime=0), hashlib.sha256(
        content
    ).hexdigest()[:20]
