"""Luck and skill for a circle's games, worked out after the answer and behind all other work."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import BackgroundTasks

from kockice.api.coach import game_in, reviewing
from kockice.api.request import Request
from kockice.circles import rows
from kockice.circles.schema import GAMES
from kockice.coach.review.review import review
from kockice.rules.errors import KockiceError
from kockice.tables.errors import UnavailableError
from kockice.web.coaching import InTurn
from kockice.web.queues import Urgency
from kockice.web.routes.dependencies import Insider

_AT_ONCE = 20
_UNJUDGED = GAMES.c.judged == False  # noqa: E712  PostgreSQL uses no index for IS FALSE.
_at_work: set[str] = set()


async def judge_later(insider: Insider, request: Request, later: BackgroundTasks) -> int:
    """Gives the number of games that wait. Each call sets the latest few going."""
    waiting = await insider.circles.query(rows.count_games, insider.circle.id, _UNJUDGED)
    if waiting:
        assert isinstance(request.worker, InTurn)
        behind = InTurn(replace(request.worker.visitor, urgency=Urgency.UNWATCHED))
        later.add_task(_judge_some, insider, replace(request, worker=behind))
    return waiting


async def _judge_some(insider: Insider, request: Request) -> None:
    circle, circles = insider
    if circle.id in _at_work:
        return
    _at_work.add(circle.id)
    try:
        with suppress(UnavailableError):
            for listed in await circles.query(rows.games, circle.id, _UNJUDGED, most=_AT_ONCE):
                found = await circles.query(rows.records, circle.id, GAMES.c.id == listed.result.id)
                for _, _, record in found:
                    judged = await _judged(listed, record, request)
                    await circles.transact(rows.note_judged, circle.id, judged)
    finally:
        _at_work.discard(circle.id)


async def _judged(listed: rows.Listed, record: str, request: Request) -> rows.Listed:
    """The game stays as it was if its rules are too large to solve."""
    try:
        game = await game_in(request, record.encode())
        reviewed = await request.worker.run(reviewing(game), partial(review, game), game.rules)
    except UnavailableError:
        raise
    except KockiceError:
        return listed
    return listed._replace(result=listed.result.judged(reviewed))
