"""Luck and skill for a circle's games, worked out after the answer and behind all other work."""

from contextlib import suppress
from dataclasses import replace

from fastapi import BackgroundTasks

from kockice.circles import rows
from kockice.circles.schema import GAMES
from kockice.coach.review.review import review
from kockice.rules.errors import KockiceError
from kockice.tables.errors import UnavailableError
from kockice.web.coaching import once_solved, read_in_turn, review_queue
from kockice.web.queues import Urgency, Visitor, step
from kockice.web.routes.dependencies import Insider

_AT_ONCE = 20
_UNJUDGED = GAMES.c.judged == False  # noqa: E712  PostgreSQL uses no index for IS FALSE.
_at_work: set[str] = set()


async def judge_later(insider: Insider, later: BackgroundTasks, visitor: Visitor) -> int:
    """Gives the number of games that wait. Each call sets the latest few going."""
    waiting = await insider.circles.query(rows.count_games, insider.circle.id, _UNJUDGED)
    if waiting:
        later.add_task(_judge_some, insider, replace(visitor, urgency=Urgency.UNWATCHED))
    return waiting


async def _judge_some(insider: Insider, visitor: Visitor) -> None:
    circle, circles = insider
    if circle.id in _at_work:
        return
    _at_work.add(circle.id)
    try:
        with suppress(UnavailableError):
            for listed in await circles.query(rows.games, circle.id, _UNJUDGED, most=_AT_ONCE):
                found = await circles.query(rows.records, circle.id, GAMES.c.id == listed.result.id)
                for _, _, record in found:
                    judged = await _judged(listed, record, visitor)
                    await circles.transact(rows.note_judged, circle.id, judged)
    finally:
        _at_work.discard(circle.id)


async def _judged(listed: rows.Listed, record: str, visitor: Visitor) -> rows.Listed:
    """As it was, if its rules are too large to solve."""
    try:
        game = await read_in_turn(record.encode(), visitor)
        reviewed = await once_solved(
            review_queue(game),
            visitor,
            game.rules,
            lambda: review(game, step),
        )
    except UnavailableError:
        raise
    except KockiceError:
        return listed
    return listed._replace(result=listed.result.judged(reviewed))
