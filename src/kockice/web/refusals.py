"""Every refusal as a status, and a sentence in the asker's language."""

from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from kockice.rules.errors import KockiceError
from kockice.rules.phrase import Phrase
from kockice.tables.errors import STATUSES
from kockice.web.language import words_for


class TooLargeError(KockiceError):
    """A request past the limit on its size."""


class TooOftenError(KockiceError):
    """An address past one of its rates."""


class Refusal(BaseModel):
    detail: str = Field(description="A sentence in the language of the request.")
    code: str = Field(description="Names the cause, whatever the language.")


_STATUSES = STATUSES | {TooLargeError: 413, TooOftenError: 429}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}
_HTTP_PHRASES = {404: "server-no-page", 405: "server-wrong-method"}

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in sorted([*_STATUSES.values(), 422])
}
"""For the description of the API."""


def answers_in(media_type: str) -> dict[str, Any]:
    """Describes a route that sends no JSON. A response class would describe its refusals too."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


async def refuse(connection: HTTPConnection, error: Exception) -> JSONResponse:
    status, phrase = _explain(error)
    headers = error.headers if isinstance(error, HTTPException) else _HEADERS.get(status)
    body = {"detail": words_for(connection).say(phrase), "code": phrase.id}
    return JSONResponse(body, status, headers)


def _explain(error: Exception) -> tuple[int, Phrase]:
    match error:
        case KockiceError():
            return _STATUSES.get(type(error), 422), error.phrase
        case RequestValidationError():
            return 422, _first_mistake(error.errors()[0])
        case HTTPException() if error.status_code in _HTTP_PHRASES:
            return error.status_code, Phrase(_HTTP_PHRASES[error.status_code])
    return 422, Phrase("server-not-json")


def _first_mistake(mistake: dict[str, Any]) -> Phrase:
    if isinstance(error := mistake.get("ctx", {}).get("error"), KockiceError):
        return error.phrase
    if mistake["type"] == "json_invalid" or mistake["loc"] == ("body",):
        return Phrase("server-not-json")
    field = ".".join(map(str, mistake["loc"][1:]))
    return Phrase("server-wrong-field", field=field, cause=mistake["msg"])
