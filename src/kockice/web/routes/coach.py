"""The coach's routes: advice, the tutor, chances of winning, reviews and the puzzle of the day."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from kockice.answers.advice import AdviceJson, PuzzleJson, advice_json, puzzle_json
from kockice.answers.review import ReviewJson, review_json
from kockice.coach.advice import advise, judge
from kockice.coach.puzzle import puzzle_of
from kockice.coach.review import review
from kockice.coach.winning.chances import chances
from kockice.game.game import Game
from kockice.game.position import Position
from kockice.game.record import read_record
from kockice.game.typed import read_how, read_position
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.errors import ConflictError, ForbiddenError
from kockice.web.hosting.offered_games import OfferedGames
from kockice.web.queues import ANALYSES, LONG_REVIEWS, REVIEWS, TABLES, Queue, once_solved
from kockice.web.routes.bodies import Intended
from kockice.web.routes.dependencies import Agreed, AtTable, InLanguage, OfServer, rate
from kockice.web.routes.positions import Sketch
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api", dependencies=rate("solving"))

_LONG_GAME = 240  # Turns. Only a table with several columns plays more.
_RECORD_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


class Question(Sketch):
    """A whole position."""

    dice: str = Field(examples=["13356"])
    throw: int = Field(examples=[1])


@dataclass(frozen=True)
class Tutoring:
    warn: bool
    loss: float | None = None
    text: str | None = None


@dataclass(frozen=True)
class Odds:
    version: int
    exact: bool
    wins: tuple[float, ...]


def _read_day(typed: object, read: ValidatorFunctionWrapHandler) -> object:
    try:
        return read(typed)
    except ValidationError:
        raise InputError(Phrase("coach-not-a-day", typed=typed)) from None


@router.post("/advice", response_model=AdviceJson)
async def advice(asked: Question, services: OfServer, words: InLanguage) -> Response:
    """Every legal move of any position, best first."""
    position = await ANALYSES.run(lambda: _position(asked, services.games))
    key = position, words
    return await _answer(
        ANALYSES, position.rules, lambda: advice_json(advise(position), words), key
    )


@router.get("/games/{game}/puzzle", response_model=PuzzleJson)
async def puzzle(
    rules: Agreed, words: InLanguage, day: Annotated[date | None, WrapValidator(_read_day)] = None
) -> Response:
    """The same for everybody. Unless told, the day is today in UTC."""
    today = day or datetime.now(UTC).date()
    key = rules, today, words
    return await _answer(ANALYSES, rules, lambda: puzzle_json(puzzle_of(rules, today), words), key)


@router.get("/tables/{table_id}/advice", response_model=AdviceJson)
async def hint(table: AtTable, words: InLanguage, throw: int | None = None) -> Response:
    """For the dice on the table, where hints were agreed.

    `throw` says which throw real dice are, if the table doesn't know. Unless told, the last.
    """
    if not table.opened.hints:
        raise ForbiddenError(Phrase("coach-no-hints"))
    position = table.game.position
    if throw is not None and table.game.turn.only_last:
        position = replace(position, how=read_how(position.rules, throw))

    def hinted() -> AdviceJson:
        return {**advice_json(advise(position), words), "version": table.version}

    return await _answer(TABLES, position.rules, hinted, (position, table.version, words))


@router.post("/tables/{table_id}/tutor")
async def tutor(table: AtTable, asked: Intended, words: InLanguage) -> Tutoring:
    """Warns of a move that would lose more than was agreed, and never names a better one."""
    if table.opened.tutor is None:
        raise ForbiddenError(Phrase("coach-no-tutor"))
    if asked.version != table.version:
        raise ConflictError(Phrase("server-stale", version=str(table.version)))
    game, move = table.game, asked.move()
    if not game.dice:
        return Tutoring(warn=False)
    weighed = await once_solved(TABLES, game.rules, lambda: judge(game, move))
    if weighed.grade.is_right or weighed.loss <= table.opened.tutor:
        return Tutoring(warn=False)
    return Tutoring(True, weighed.loss, words("coach-tutor-warns", loss=weighed.loss))


@router.get("/tables/{table_id}/chances")
async def odds(table: AtTable) -> Odds:
    """Each seat's chance of winning. Without hints it leaves out the turn in progress."""
    game = table.game if table.opened.hints or table.game.finished else table.game.without_dice()
    found = await once_solved(TABLES, game.rules, lambda: chances(game), (table.id, table.version))
    return Odds(table.version, found.exact, found.seats)


@router.get("/tables/{table_id}/review", response_model=ReviewJson)
async def table_review(table: AtTable, words: InLanguage) -> Response:
    """Once the game is over, or at any time where hints or a tutor were agreed."""
    table.check_coaching()
    return await _review(table.tagged_game, words)


@router.post(
    "/records/review", response_model=ReviewJson, openapi_extra={"requestBody": _RECORD_BODY}
)
async def record_review(request: Request, words: InLanguage) -> Response:
    """Of the record in the body, as it was saved."""
    record = await request.body()
    return await _review(await REVIEWS.run(lambda: read_record(record)), words)


def _position(asked: Question, offered: OfferedGames) -> Position:
    sheet, *rivals = asked.sheets(offered)
    return read_position(sheet, asked.dice, asked.throw, asked.all_five, rivals)


async def _review(game: Game, words: Words) -> Response:
    queue, key = LONG_REVIEWS if len(game.turns) > _LONG_GAME else REVIEWS, (game, words)
    return await _answer(queue, game.rules, lambda: review_json(review(game), words), key)


async def _answer(
    queue: Queue, rules: Rules, work: Callable[[], object], key: Hashable
) -> Response:
    """Encoding is off the event loop too: a large table's review is megabytes long."""
    body = await once_solved(queue, rules, lambda: JSONResponse(work()).body, key)
    return Response(body, media_type=JSONResponse.media_type)
