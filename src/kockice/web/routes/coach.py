"""The coach's routes: advice, the tutor, chances of winning, reviews and the puzzle of the day."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import partial
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from kockice.answers.advice import AdviceJson, PuzzleJson, advice_json, puzzle_json
from kockice.answers.review import ReviewJson, review_json
from kockice.coach.advice.advice import advise, judge
from kockice.coach.chances import chances, will_be_exact
from kockice.coach.review.review import has_full_sheet, review
from kockice.coach.study.puzzle import puzzle_of
from kockice.game.game import Game
from kockice.game.position import Position
from kockice.game.record import write_record
from kockice.game.sheet import Sheet
from kockice.game.typed import read_bound, read_how, read_position
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.errors import ConflictError, ForbiddenError
from kockice.web.coaching import odds_in_turn, once_solved, read_in_turn, review_queue
from kockice.web.hosting.offered_games import OfferedGames
from kockice.web.queues import ANALYSES, PUZZLES, TABLES, Urgency, Visitor, step
from kockice.web.routes.bodies import RECORD_BODY, Intended
from kockice.web.routes.dependencies import (
    Agreed,
    AtTable,
    InLanguage,
    OfServer,
    Services,
    Visiting,
    rate,
)
from kockice.web.routes.positions import Sketch
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api", dependencies=rate("solving"))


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
async def advice(
    asked: Question, services: OfServer, words: InLanguage, visitor: Visiting
) -> Response:
    """Every legal move of any position, best first."""
    position = await ANALYSES.run(visitor, lambda: _position(asked, services.games))
    work = _encoded(lambda: advice_json(advise(position), words))
    return _json(await once_solved(ANALYSES, visitor, position, work, (position, words)))


@router.get("/games/{game}/puzzle", response_model=PuzzleJson)
async def puzzle(
    rules: Agreed,
    words: InLanguage,
    visitor: Visiting,
    day: Annotated[date | None, WrapValidator(_read_day)] = None,
) -> Response:
    """The same for everybody. Unless told, the day is today in UTC."""
    today = day or datetime.now(UTC).date()
    find = partial(puzzle_of, rules, today, TABLES.let_pass)
    work = _encoded(lambda: {"day": today.isoformat(), **puzzle_json(find(), words)})
    return _json(await once_solved(PUZZLES, visitor, rules, work, (rules, today, words)))


@router.get("/tables/{table_id}/advice", response_model=AdviceJson)
async def hint(
    table: AtTable,
    words: InLanguage,
    visitor: Visiting,
    throw: int | None = None,
    announced: str | None = None,
) -> Response:
    """For the dice on the table, where hints were agreed.

    `throw` says which throw real dice are, if the table doesn't know. Unless told, the last.
    `announced` is a box that was announced aloud.
    """
    if not table.opened.hints:
        raise ForbiddenError(Phrase("coach-no-hints"))
    position = table.game.position
    if throw is not None and table.game.turn.only_last:
        position = position.as_throw(read_how(position.sheet, throw).throw)
    if announced and table.real_dice and not position.bound:
        position = replace(position, bound=read_bound(position.sheet, announced, None))
    work = _encoded(lambda: {**advice_json(advise(position), words), "version": table.version})
    key = table.id, table.version, position, words
    return _json(await once_solved(TABLES, visitor, position, work, key))


@router.post("/tables/{table_id}/tutor")
async def tutor(table: AtTable, asked: Intended, words: InLanguage, visitor: Visiting) -> Tutoring:
    """Warns of a move that would lose more than was agreed, and never names a better one."""
    if table.opened.tutor is None:
        raise ForbiddenError(Phrase("coach-no-tutor"))
    if asked.version != table.version:
        raise ConflictError(Phrase("server-stale", version=str(table.version)))
    game, move = table.game, asked.move()
    if not game.dice:
        return Tutoring(warn=False)
    weighed = await once_solved(TABLES, visitor, game, lambda: judge(game, move))
    if not weighed or weighed.grade.is_right or weighed.loss <= table.opened.tutor:
        return Tutoring(warn=False)
    return Tutoring(True, weighed.loss, words("coach-tutor-warns", loss=weighed.loss))


@router.get("/tables/{table_id}/chances")
async def odds(table: AtTable, visitor: Visiting) -> Odds:
    """Each seat's chance of winning. Without hints it leaves out the turn in progress."""
    game = table.game if table.opened.hints or table.game.finished else table.game.without_dice()
    watcher, key = replace(visitor, urgency=Urgency.WATCHED), (table.id, table.version)
    found = await once_solved(TABLES, watcher, game, lambda: chances(game), key)
    return Odds(table.version, found.exact, found.seats)


@router.get("/tables/{table_id}/review", response_model=ReviewJson)
async def table_review(
    table: AtTable, services: OfServer, words: InLanguage, visitor: Visiting
) -> Response:
    """Once the game is over, or at any time where hints or a tutor were agreed."""
    table.check_coaching()
    game = table.tagged_game
    key = sha256(write_record(game).encode()).digest(), words
    return _json(services.reviews.get(key) or await _review(game, words, visitor, services, key))


@router.post("/records/review", response_model=ReviewJson, openapi_extra=RECORD_BODY)
async def record_review(
    request: Request, services: OfServer, words: InLanguage, visitor: Visiting
) -> Response:
    """Of the record in the body, as it was saved."""
    record = await request.body()
    key = sha256(record).digest(), words
    if not (answer := services.reviews.get(key)):
        game = await read_in_turn(record, visitor)
        answer = await _review(game, words, visitor, services, key)
    return _json(answer)


def _position(asked: Question, offered: OfferedGames) -> Position:
    sheet, *rivals = asked.sheets(offered)
    bound = read_bound(sheet, asked.announced, asked.called)
    return read_position(sheet, asked.dice, asked.throw, asked.all_five, rivals, bound)


async def _review(
    game: Game, words: Words, visitor: Visitor, services: Services, key: Hashable
) -> bytes:
    def work() -> tuple[bytes, bool]:
        final = not will_be_exact(game)
        reviewed = review(game, progress=step)
        return _encoded(lambda: review_json(reviewed, words))(), final

    if has_full_sheet(game):
        await odds_in_turn(Sheet.blank(game.rules), visitor)
    answer, final = await once_solved(review_queue(game), visitor, game.rules, work, key)
    if final:
        services.reviews.keep(key, answer)
    return answer


def _encoded(work: Callable[[], object]) -> Callable[[], bytes]:
    """Encoding is off the event loop too: a large table's review is megabytes long."""
    return lambda: bytes(JSONResponse(work()).body)


def _json(answer: bytes) -> Response:
    return Response(answer, media_type=JSONResponse.media_type)
