"""Luck and skill for a circle's games, worked out after the answer and behind all other work."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import BackgroundTasks

from kockice.api.coach import reviewing
from kockice.api.request import Request
from kockice.circles import changes
from kockice.circles.stored import games
from kockice.coach.review.review import Review, review
from kockice.game.record import read_record
from kockice.rules.errors import KockiceError
from kockice.tables.errors import UnavailableError
from kockice.web.coaching import InTurn
from kockice.web.queues import Urgency
from kockice.web.routes.dependencies import Insider

_AT_ONCE = 20
_at_work: set[str] = set()


async def judge_later(insider: Insider, request: Request, later: BackgroundTasks) -> int:
    """Gives the number of games that wait. Each call sets the latest few going."""
    waiting = await insider.circles.query(games.count_unjudged, insider.circle.id)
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
        with suppress(KockiceError):  # The circle is gone, or the server is busy.
            for listed in await circles.query(games.unjudged, circle.id, _AT_ONCE):
                reviewed = await _review(str(listed.kept.record), request)
                await circles.change(circle, changes.note_judged, listed, reviewed)
    finally:
        _at_work.discard(circle.id)


async def _review(record: str, request: Request) -> Review | None:
    """None if its rules are too large to solve."""
    try:
        game = await request.worker.run("reviews", lambda _: read_record(record))
        work = partial(review, game, to_win=False)
        return await request.worker.run(reviewing(game), work, game.rules)
    except UnavailableError:
        raise
    except KockiceError:
        return None
