"""The coach's routes: advice, the tutor, chances of winning, and reviews."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

from kockice.answers.advice import AdviceJson, advice_json
from kockice.answers.review import ReviewJson, review_json
from kockice.api.bodies import Intended
from kockice.api.games import agreed
from kockice.api.learning import odds_for
from kockice.api.offered_games import OfferedGames
from kockice.api.positions import Sketch
from kockice.api.request import Request, Store, Work, table_in_sight
from kockice.api.route import Json, encoded, route
from kockice.coach.advice.advice import advise, judge
from kockice.coach.chances import chances, will_be_exact
from kockice.coach.review.review import has_full_sheet, is_slow, review
from kockice.game.files.reading import read_games
from kockice.game.game import Game
from kockice.game.position import Position
from kockice.game.record import write_record
from kockice.game.sheet import Sheet
from kockice.game.typed import read_bound, read_how, read_position
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.solver.memory import Memory
from kockice.solver.workers import Progress
from kockice.tables.errors import ConflictError, ForbiddenError

_LONG_GAME = 240  # Turns. Only a table with several columns plays more.
_reviews = Memory[Json[ReviewJson]](64 << 20, len)


class Question(Sketch):
    """A whole position."""

    dice: str = field()
    throw: int = field()


@dataclass(frozen=True)
class Tutoring:
    warn: bool
    loss: float | None = None
    text: str | None = None


@dataclass(frozen=True)
class WinsJson:
    version: int
    exact: bool
    wins: tuple[float, ...]


@route("POST /advice", "solving")
async def advice(store: Store, request: Request, asked: Question) -> AdviceJson:
    """Every legal move of any position, best first."""
    run, words = request.worker.run, request.words
    position = await run("analyses", lambda _: _position(asked, request.games))
    return await run(
        "analyses", lambda _: advice_json(advise(position), words), position, (position, words)
    )


@route("GET /tables/{table_id}/advice", "solving")
async def hint(
    store: Store,
    request: Request,
    table_id: str,
    throw: int | None = None,
    announced: str | None = None,
    saved: int | None = None,
) -> AdviceJson:
    """Advice for the dice on the table, where hints were agreed.

    `throw` says which throw real dice are, if the table doesn't know. Unless told, the last.
    `announced` is a box that was announced aloud. `saved` are the counters that the turn
    began with.
    """
    table = await table_in_sight(store, request, table_id)
    if not table.opened.hints:
        raise ForbiddenError(Phrase("coach-no-hints"))
    position, words = table.game.position, request.words
    if saved and table.real_dice:
        position = table.game.position_with(saved)
    if throw is not None and table.game.turn.only_last:
        position = position.as_throw(read_how(position.sheet, throw).throw)
    if announced and table.real_dice and not position.bound:
        position = replace(position, bound=read_bound(position.sheet, announced, None))

    def work(_: Progress) -> AdviceJson:
        return {**advice_json(advise(position), words), "version": table.version}

    return await request.worker.run(
        "hints", work, position, (table.id, table.version, position, words)
    )


@route("POST /tables/{table_id}/tutor", "solving")
async def tutor(store: Store, request: Request, table_id: str, asked: Intended) -> Tutoring:
    """Warns of a move that would lose more than was agreed, and never names a better one."""
    table = await table_in_sight(store, request, table_id)
    if table.opened.tutor is None:
        raise ForbiddenError(Phrase("coach-no-tutor"))
    if asked.version != table.version:
        raise ConflictError(Phrase("server-stale", version=str(table.version)))
    game, move = table.game, asked.move()
    if not game.dice:
        return Tutoring(warn=False)
    weighed = await request.worker.run("hints", lambda _: judge(game, move), game)
    if not weighed or weighed.grade.is_right or weighed.loss <= table.opened.tutor:
        return Tutoring(warn=False)
    return Tutoring(True, weighed.loss, request.words("coach-tutor-warns", loss=weighed.loss))


@route("GET /tables/{table_id}/chances", "solving")
async def wins(store: Store, request: Request, table_id: str) -> WinsJson:
    """Each seat's chance of winning. Without hints it leaves out the turn in progress."""
    table = await table_in_sight(store, request, table_id)
    game = table.game if table.opened.hints or table.game.finished else table.game.without_dice()
    found = await request.worker.run(
        "chances", lambda _: chances(game), game, (table.id, table.version)
    )
    return WinsJson(table.version, found.exact, found.seats)


@route("GET /tables/{table_id}/review", "solving")
async def table_review(
    store: Store, request: Request, table_id: str, hasty: bool = False
) -> Json[ReviewJson]:
    """The review: once the game is over, or at any time where hints or a tutor were agreed.

    A `hasty` one of a long game leaves out the chances of winning.
    """
    table = await table_in_sight(store, request, table_id)
    table.check_coaching()
    game = table.tagged_game
    key = sha256(write_record(game).encode()).digest(), request.words, hasty and is_slow(game)
    return _reviews.known(key) or await _review(request, game, key, hasty)


@route("POST /records/review", "solving")
async def record_review(
    store: Store,
    request: Request,
    record: bytes,
    hasty: bool = False,
    game: str | None = None,
    rule: Sequence[str] = (),
    number: int | None = None,
) -> Json[ReviewJson]:
    """The review of the record or the spreadsheet in the body, as it was saved.

    `game` and `rule` are for a file that names none. `number`, from 1, picks one of several games.
    """
    rules = agreed(request, game, rule) if game else None
    key = sha256(record).digest(), request.words, hasty, rules, number

    def read(progress: Progress) -> Game:
        findings = read_games(record, rules, progress=progress)
        findings.check_settled()
        count = len(findings.games)
        if count > 1 and number not in range(1, count + 1):
            raise InputError(Phrase("file-several", count=count))
        return findings.games[(number or 1) - 1 if count > 1 else 0].game

    return _reviews.known(key) or await _review(
        request, await request.worker.run("reviews", read), key, hasty
    )


def reviewing(game: Game) -> Work:
    return "long-reviews" if len(game.turns) > _LONG_GAME else "reviews"


def _position(asked: Question, offered: OfferedGames) -> Position:
    sheet, *rivals = asked.sheets(offered)
    bound = read_bound(sheet, asked.announced, asked.called)
    return read_position(sheet, asked.dice, asked.throw, asked.all_five, rivals, bound)


async def _review(request: Request, game: Game, key: Hashable, hasty: bool) -> Json[ReviewJson]:
    to_win = not (hasty and is_slow(game))

    def work(progress: Progress) -> Json[ReviewJson]:
        is_final = not (to_win and will_be_exact(game))
        answer = encoded(review_json(review(game, progress, to_win=to_win), request.words))
        if is_final:
            _reviews.keep(key, answer)
        return answer

    if has_full_sheet(game):
        await odds_for(request, Sheet.blank(game.rules))
    return await request.worker.run(reviewing(game), work, game.rules, key)
