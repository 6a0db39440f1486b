"""Routes for a circle's games and standings."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, BackgroundTasks, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from kockice.api.bodies import Body, Key, NewTable
from kockice.api.coach import game_in
from kockice.api.offered_games import OfferedGames
from kockice.api.tables import Made, open_table
from kockice.circles import archive, rows, standings
from kockice.circles.results import Result, result_of_record, rule_set_of
from kockice.circles.schema import GAMES
from kockice.circles.standings import Duel, Feat, RuleSet, Standing
from kockice.game.record import write_record
from kockice.rules.agreement import read_house_rules
from kockice.rules.phrase import Phrase
from kockice.rules.text import size_of
from kockice.tables.errors import NotFoundError
from kockice.tables.keys import holder_of, new_key
from kockice.web.queues import PAPERS
from kockice.web.refusals import answers_in
from kockice.web.routes.circles.judging import judge_later
from kockice.web.routes.dependencies import RECORD_BODY, Asking, InCircle, OfServer, Visiting, rate

router = APIRouter(prefix="/api/circles/{circle_id}")

_Time = Annotated[float, Query(allow_inf_nan=False, description="In seconds since 1970.")]
_Text = Annotated[str | None, Query(pattern="^[ -~]*$")]
_MOST_RUNNING = 500


class NewCircleTable(NewTable):
    me: str | None = None
    """If told, other members take their seats themselves."""


class Entering(Body):
    name: str
    key: Key | None = None


class OldTable(Body):
    table: str
    key: str | None = None
    """With its creator's, members may take their seats."""


@dataclass(frozen=True)
class IdJson:
    id: str


@dataclass(frozen=True)
class RunningGame:
    id: str
    game: str
    players: list[str]
    dice: str
    round: int
    rounds: int
    turn: int
    moved: float
    own: bool


@dataclass(frozen=True)
class RunningJson:
    tables: list[RunningGame]


@dataclass(frozen=True)
class ResultsJson:
    results: list[Result]


@dataclass(frozen=True)
class StandingsJson:
    standings: list[Standing]
    duels: list[Duel]
    feats: list[Feat]
    rule_set: str | None
    rule_sets: list[RuleSet]
    unjudged: int
    """Games whose luck and skill are still being worked out."""


@router.post("/tables", status_code=201, dependencies=rate("tables"))
async def make_circle_table(asked: NewCircleTable, insider: InCircle, request: Asking) -> Made:
    """A seat's name is a member's, or a guest's."""
    circle, circles = insider

    def elsewhere(name: str) -> bool:
        member = circle.by_spelling.get(name.casefold())
        return asked.me is not None and member not in (None, circle.member(asked.me))

    circle.check_distinct(seat.name for seat in asked.seats if seat.name)
    made = await open_table(circles.tables, request, asked, elsewhere)
    await circles.transact(rows.add_table, circle.id, made["id"], True)
    return made


@router.get("/tables")
async def running_tables(insider: InCircle) -> RunningJson:
    """The unfinished ones, without those of contests."""
    circle, circles = insider
    await circles.catch_up(circle)
    running = GAMES.c.rule_set.is_(None), GAMES.c.contest.is_(None)
    listed = await circles.query(rows.games, circle.id, *running, most=_MOST_RUNNING)
    return RunningJson([_running(each.result.in_todays_names(circle), each.own) for each in listed])


@router.post(
    "/tables/{table_id}/seats",
    status_code=201,
)
async def take_own_seat(table_id: str, asked: Entering, insider: InCircle) -> Made:
    """The member's seat passes to a new key, and the old one loses it."""
    circle, circles = insider
    key = asked.key or new_key()
    await circles.catch_up(circle)
    await circles.take_seat(circle, table_id, asked.name, holder_of(key))
    return Made(id=table_id, key=key)


@router.post("/games", status_code=201, dependencies=rate("tables"))
async def add_table(asked: OldTable, insider: InCircle) -> IdJson:
    """A table that was made elsewhere on this server. Its rematches follow it."""
    table = await insider.circles.tables.table(asked.table)
    table.check_unsealed()
    own = asked.key is not None and asked.key.isascii() and holder_of(asked.key) == table.creator
    await insider.circles.transact(rows.add_table, insider.circle.id, table.id, own)
    return IdJson(table.id)


@router.get("/games")
async def results(
    insider: InCircle,
    rule_set: _Text = None,
    since: _Time = 0,
    before: Annotated[str | None, Query(description="The last game of the page before.")] = None,
    most: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> ResultsJson:
    """The finished games, the latest first."""
    circle, circles = insider
    await circles.catch_up(circle)
    where = [GAMES.c.rule_set == rule_set if rule_set else GAMES.c.rule_set.is_not(None)]
    if before is not None:
        last = (await circles.game(circle, before)).result
        where.append(sa.tuple_(GAMES.c.played, GAMES.c.id) < (last.played, last.id))
    listed = await circles.query(rows.games, circle.id, *where, GAMES.c.played >= since, most=most)
    return ResultsJson([each.result.in_todays_names(circle) for each in listed])


@router.delete("/games/{game_id}", status_code=204)
async def remove_game(game_id: str, insider: InCircle) -> None:
    """Takes a game out of the circle. A table itself stays."""
    circle, circles = insider
    await circles.catch_up(circle)
    if (await circles.game(circle, game_id)).result.sealed:
        (await circles.tables.table(game_id)).check_unsealed()
    await circles.transact(rows.remove_game, circle.id, game_id)


@router.get("/games/{game_id}/record", **answers_in("text/plain"))
async def game_record(game_id: str, insider: InCircle) -> Response:
    circle, circles = insider
    await circles.catch_up(circle)
    listed = await circles.game(circle, game_id)
    found = await circles.query(rows.records, circle.id, GAMES.c.id == listed.result.id)
    if not found:
        raise NotFoundError(Phrase("circle-no-game"))
    return PlainTextResponse(archive.dated(found[0].record, found[0].played))


@router.post("/records", status_code=201, dependencies=rate("records"), openapi_extra=RECORD_BODY)
async def add_record(
    connection: Request, request: Asking, insider: InCircle, services: OfServer, visitor: Visiting
) -> IdJson:
    """A finished game that was played elsewhere. The same game twice counts once."""
    circle, circles = insider
    game = await game_in(request, await connection.body())
    circle.check_distinct(game.players)
    result, record = result_of_record(game), write_record(game)
    services.rates.spend("stored", visitor.address, size_of(record) / 1024)
    return IdJson(await circles.transact(rows.add_record, circle.id, result, game, record))


@router.get("/records", dependencies=rate("tables"), **answers_in("application/zip"))
async def all_records(insider: InCircle, visitor: Visiting) -> Response:
    circle, circles = insider
    await circles.catch_up(circle)

    async def pieces() -> AsyncIterator[bytes]:
        file = archive.Archive()
        async for records in circles.all_records(circle):
            yield await PAPERS.run(visitor, partial(file.add, records))
        yield file.end()

    return StreamingResponse(pieces(), media_type="application/zip")


@router.get("/standings")
async def circle_standings(
    insider: InCircle,
    request: Asking,
    later: BackgroundTasks,
    rule: Annotated[list[str], Query(default_factory=list, description="KEY=VALUE")],
    game: str | None = None,
    rule_set: _Text = None,
    since: _Time = 0,
) -> StandingsJson:
    """The standings under one set of rules: unless told, those of the latest game."""
    circle, circles = insider
    await circles.catch_up(circle)
    sets = await circles.query(standings.rule_sets, circle)
    if game is not None and rule_set is None:
        rule_set = _rule_set(sets, game, rule, request.games)
    rule_set = rule_set or next((each.id for each in sets), None)
    ranked, feats = await circles.query(standings.standings, circle, rule_set or "", since)
    duels = await circles.query(standings.duels, circle, rule_set or "", since)
    unjudged = await judge_later(insider, request, later)
    return StandingsJson(ranked, duels, feats, rule_set, sets, unjudged)


def _rule_set(sets: list[RuleSet], game: str, house: list[str], offered: OfferedGames) -> str:
    """With no house rule named: the game's own rules if they were played, else the most played."""
    if house or all(each.game != game for each in sets):
        rules = offered.rules(game, read_house_rules(house))
        game = rules.id
        if house or all(each.game != game for each in sets):
            return rule_set_of(rules)
    played = [each for each in sets if each.game == game]
    return max(played, key=lambda each: (not each.rules, each.games)).id


def _running(game: Result, own: bool) -> RunningGame:
    names = [each.name for each in game.players]
    progress = game.round, game.rounds, game.turn, game.played
    return RunningGame(game.id, game.game, names, game.dice, *progress, own)
