"""The API's plain routes as FastAPI's, which checks their requests and describes them."""

import inspect
from typing import Annotated, Any, get_args, get_origin
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from kockice.api import OF_TABLES, OF_THE_COACH, routes_in
from kockice.api.route import File, Json, Route
from kockice.web.refusals import answers_in
from kockice.web.routes.dependencies import RECORD_BODY, Asking, Keyed, rate, services_of
from kockice.web.routes.page import packed_answer

_JSON = "application/json"
_COMPRESSED = ("game_rules", "table_rules")
"""These answers are part of the page's first load."""


def api_router() -> APIRouter:
    router = APIRouter()
    for route in routes_in(*OF_TABLES, *OF_THE_COACH):
        signature = inspect.signature(route.function)
        gives = signature.return_annotation
        model = get_args(gives)[0] if get_origin(gives) is Json else gives
        router.add_api_route(
            route.path,
            _endpoint(route, signature),
            methods=[route.method],
            name=route.function.__name__,
            description=inspect.getdoc(route.function),
            status_code=route.status,
            dependencies=[each for kind in route.rates for each in rate(kind)],
            openapi_extra=RECORD_BODY if "record" in signature.parameters else None,
            **(answers_in(route.media_type) if route.media_type else {"response_model": model}),
        )
    return router


def _endpoint(route: Route, signature: inspect.Signature) -> Any:
    async def endpoint(connection: Request, request: Any, **given: object) -> Response:
        if "record" in signature.parameters:
            given["record"] = await connection.body()
        answer = await route.function(services_of(connection).store, request, **given)
        return _response(route, connection, answer)

    own = {"connection": Request, "request": Keyed if route.keyed else Asking}
    parameters = [
        *(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=own[name])
            for name in own
        ),
        *(
            _as_given(each)
            for each in signature.parameters.values()
            if each.name not in ("store", "request", "record")
        ),
    ]
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _as_given(parameter: inspect.Parameter) -> inspect.Parameter:
    """FastAPI would take a list for the body."""
    if parameter.default == ():
        parameter = parameter.replace(annotation=Annotated[list[str], Query()], default=[])
    return parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)


def _response(route: Route, connection: Request, answer: object) -> Response:
    if answer is None:
        return Response(status_code=route.status)
    if isinstance(answer, File):
        shown = f"inline; filename*=UTF-8''{quote(answer.name or '', safe='')}"
        headers = {"Content-Disposition": shown} if answer.name else None
        return Response(answer.content, headers=headers, media_type=route.media_type)
    content = answer.encode() if isinstance(answer, Json) else to_json(answer)
    if route.function.__name__ in _COMPRESSED:
        return packed_answer(connection, content, _JSON)
    return Response(content, route.status, media_type=_JSON)
