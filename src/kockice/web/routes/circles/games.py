"""Routes for a circle's games and standings."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, Query

from kockice.api.bodies import Body, Key, NewTable
from kockice.api.offered_games import OfferedGames
from kockice.api.tables import Made, open_table
from kockice.circles import changes
from kockice.circles.results import Result, rule_set_of
from kockice.circles.stored import games, standings
from kockice.circles.stored.games import Period
from kockice.circles.stored.standings import Duel, Feat, RuleSet, Standing
from kockice.rules.agreement import read_house_rules
from kockice.tables.keys import holder_of, new_key
from kockice.web.routes.circles.judging import judge_later
from kockice.web.routes.circles.members import NewKey
from kockice.web.routes.dependencies import Asking, InCircle, rate

router = APIRouter(prefix="/api/circles/{circle_id}")

_Time = Annotated[float, Query(allow_inf_nan=False, description="In seconds since 1970.")]
_Text = Annotated[str | None, Query(pattern="^[ -~]*$")]
_MOST_RUNNING = 500
EVER = Period(-1e12, 1e12)


async def _period(since: _Time = EVER.since, until: _Time = EVER.until) -> Period:
    return Period(since or EVER.since, until)


_Within = Annotated[Period, Depends(_period)]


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
        return asked.me is not None and circle.called(name) not in (None, circle.member(asked.me))

    made = await open_table(circles.tables, request, asked, elsewhere)
    await circles.add_table(circle, await circles.tables.table(made["id"]), own=True)
    return made


@router.get("/tables")
async def running_tables(insider: InCircle) -> RunningJson:
    """The unfinished ones, without those of contests."""
    circle, circles = insider
    await circles.catch_up(circle)
    listed = await circles.query(games.running, circle.id, _MOST_RUNNING)
    return RunningJson([_running(each.result.in_todays_names(circle), each.own) for each in listed])


@router.post(
    "/tables/{table_id}/seats",
    status_code=201,
)
async def take_own_seat(table_id: str, asked: Entering, insider: InCircle) -> Made:
    """The member's seat passes to a new key, and the old one loses it."""
    circle, circles = insider
    key = asked.key or new_key()
    await circles.take_seat(circle, table_id, asked.name, holder_of(key))
    return Made(id=table_id, key=key)


@router.post("/tables/{table_id}/key", status_code=201)
async def take_charge(table_id: str, insider: InCircle, asked: NewKey | None = None) -> Made:
    """The creator's seats and say over the table pass to a new key."""
    key = (asked and asked.key) or new_key()
    await insider.circles.take_charge(insider.circle, table_id, holder_of(key))
    return Made(id=table_id, key=key)


@router.post("/games", status_code=201, dependencies=rate("tables"))
async def add_table(asked: OldTable, insider: InCircle) -> IdJson:
    """A table that was made elsewhere on this server. Its rematches follow it."""
    table = await insider.circles.tables.table(asked.table)
    table.check_unsealed()
    own = asked.key is not None and asked.key.isascii() and holder_of(asked.key) == table.creator
    await insider.circles.add_table(insider.circle, table, own)
    return IdJson(table.id)


@router.get("/games")
async def results(
    insider: InCircle,
    period: _Within,
    rule_set: _Text = None,
    before: Annotated[str | None, Query(description="The last game of the page before.")] = None,
    most: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> ResultsJson:
    """The finished games, the latest first."""
    circle, circles = insider
    await circles.catch_up(circle)
    last = None if before is None else (await circles.query(changes.game, circle, before)).result
    listed = await circles.query(games.counted, circle.id, rule_set or None, period, last, most)
    return ResultsJson([each.result.in_todays_names(circle) for each in listed])


@router.delete("/games/{game_id}", status_code=204)
async def remove_game(game_id: str, insider: InCircle) -> None:
    """Takes a game out of the circle. A table itself stays."""
    await insider.circles.catch_up(insider.circle)
    await insider.circles.change(insider.circle, changes.take_out, game_id)


@router.get("/standings")
async def circle_standings(
    insider: InCircle,
    request: Asking,
    later: BackgroundTasks,
    period: _Within,
    rule: Annotated[list[str], Query(default_factory=list, description="KEY=VALUE")],
    game: str | None = None,
    rule_set: _Text = None,
) -> StandingsJson:
    """The standings under one set of rules: unless told, those of the latest game."""
    circle, circles = insider
    await circles.catch_up(circle)
    sets = await circles.query(standings.rule_sets, circle)
    if game is not None and rule_set is None:
        rule_set = _rule_set(sets, game, rule, request.games)
    rule_set = rule_set or next((each.id for each in sets), None)
    ranked, feats = await circles.query(standings.standings, circle, rule_set or "", period)
    duels = await circles.query(standings.duels, circle, rule_set or "", period)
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
