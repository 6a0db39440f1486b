"""Routes for a circle's contests."""

import time
from collections import defaultdict

from fastapi import APIRouter, BackgroundTasks

from kockice.answers.contest import (
    ContestJson,
    ContestsJson,
    contest_json,
    contests_json,
)
from kockice.answers.partings import partings_json
from kockice.api.bodies import Agreement, Key
from kockice.api.request import Request
from kockice.api.tables import Made
from kockice.circles import rows
from kockice.circles.contests import Contest
from kockice.circles.results import Result
from kockice.circles.schema import GAMES
from kockice.game.players import read_name
from kockice.game.record import read_record
from kockice.solver.workers import Progress
from kockice.tables.fairness import new_seed
from kockice.tables.keys import circle_id_of, holder_of, new_key
from kockice.web.routes.circles.games import Entering, IdJson
from kockice.web.routes.circles.judging import judge_later
from kockice.web.routes.dependencies import Asking, InCircle, Insider, rate

router = APIRouter(prefix="/api/circles/{circle_id}/contests")


class NewContest(Agreement):
    tournament: str = ""
    """Contests under one name add up."""
    key: Key | None = None


@router.post("", status_code=201, dependencies=rate("tables"))
async def make_contest(asked: NewContest, insider: InCircle, request: Asking) -> IdJson:
    circle, circles = insider
    rules = asked.agreed(request.games)
    contest = Contest(
        id=circle_id_of(f"{circle.id} {asked.key or new_key()}"),
        game=rules.id,
        definition=rules.definition,
        house_rules=rules.house_rules,
        seed=new_seed(),
        created=time.time(),
        tournament=read_name(asked.tournament) if asked.tournament.strip() else "",
    )
    await circles.transact(rows.add_contest, circle.id, contest)
    return IdJson(contest.id)


@router.get("")
async def all_contests(insider: InCircle) -> ContestsJson:
    """The earliest first, and the tables of the tournaments that the closed ones add up to."""
    circle, circles = insider
    await circles.catch_up(circle)
    contests = await circles.query(rows.contests, circle.id)
    listed = await circles.query(rows.games, circle.id, GAMES.c.contest.is_not(None))
    entries = defaultdict[str | None, list[Result]](list)
    for each in listed:
        entries[each.contest].append(each.result.in_todays_names(circle))
    return contests_json([contest_json(contest, entries[contest.id]) for contest in contests])


@router.post(
    "/{contest_id}/entries",
    status_code=201,
    dependencies=rate("tables"),
)
async def enter_contest(contest_id: str, asked: Entering, insider: InCircle) -> Made:
    """A table of one seat, which until the close only this key sees. 409 for a member's second."""
    circle, circles = insider
    key, contest = asked.key or new_key(), await circles.contest(circle, contest_id)
    return Made(id=await circles.enter(circle, contest, asked.name, holder_of(key)), key=key)


@router.post("/{contest_id}/close", dependencies=rate("papers"))
async def close_contest(
    contest_id: str, insider: InCircle, request: Asking, later: BackgroundTasks
) -> ContestJson:
    """Games still under way are ended as they stand."""
    circle, circles = insider
    contest = await circles.close(circle, await circles.contest(circle, contest_id))
    return await _whole(insider, contest, request, later)


@router.get("/{contest_id}", dependencies=rate("papers"))
async def one_contest(
    contest_id: str, insider: InCircle, request: Asking, later: BackgroundTasks
) -> ContestJson:
    """A contest, best first. Totals, skill, the seed and partings come only once it is closed."""
    contest = await insider.circles.contest(insider.circle, contest_id)
    return await _whole(insider, contest, request, later)


async def _whole(
    insider: Insider, contest: Contest, request: Request, later: BackgroundTasks
) -> ContestJson:
    circle, circles = insider
    listed = await circles.entries(circle, contest)
    answer = contest_json(contest, [each.result.in_todays_names(circle) for each in listed])
    if not contest.closed:
        return answer
    found = await circles.query(rows.records, circle.id, GAMES.c.contest == contest.id)
    records = {table: record for table, _, record in found}
    entries = [each for each in answer["results"] if each["table"] in records]

    def compare(_: Progress) -> None:
        games = {each["name"]: read_record(records[each["table"]]) for each in entries}
        answer["fair"] = contest.was_fair(list(games.values()))
        answer["partings"] = partings_json(games, request.words)

    await request.worker.run("reviews", compare)
    await judge_later(insider, request, later)
    answer["seed"], answer["unjudged"] = contest.seed, sum(each.judged is False for each in listed)
    return answer
