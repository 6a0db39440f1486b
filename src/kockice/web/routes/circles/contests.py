"""Routes for a circle's contests."""

import time
from collections import defaultdict

from fastapi import APIRouter, BackgroundTasks
from pydantic import Field

from kockice.answers.contest import (
    ContestJson,
    ContestsJson,
    contest_json,
    contests_json,
    partings_json,
)
from kockice.circles import rows
from kockice.circles.contests import Contest
from kockice.circles.results import Result
from kockice.circles.schema import GAMES
from kockice.game.players import read_name
from kockice.game.record import read_record
from kockice.tables.fairness import new_seed
from kockice.tables.keys import circle_id_of, holder_of, new_key
from kockice.web.queues import REVIEWS, Visitor
from kockice.web.routes.bodies import Agreement, Key, Name
from kockice.web.routes.circles.games import Added, Entering
from kockice.web.routes.circles.judging import judge_later
from kockice.web.routes.dependencies import InCircle, InLanguage, Insider, OfServer, Visiting, rate
from kockice.web.routes.tables import Made
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api/circles/{circle_id}/contests")


class NewContest(Agreement):
    tournament: Name = Field("", description="Contests under one name add up.")
    key: Key | None = None


@router.post("", status_code=201, dependencies=rate("tables"))
async def make_contest(asked: NewContest, insider: InCircle, services: OfServer) -> Added:
    circle, circles = insider
    rules = services.games.rules(asked.game, asked.rules)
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
    return Added(contest.id)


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
    response_model_exclude_none=True,
    dependencies=rate("tables"),
)
async def enter_contest(contest_id: str, asked: Entering, insider: InCircle) -> Made:
    """A table of one seat, which until the close only this key sees. 409 for a member's second."""
    circle, circles = insider
    key, contest = asked.key or new_key(), await circles.contest(circle, contest_id)
    return Made(await circles.enter(circle, contest, asked.name, holder_of(key)), key)


@router.post("/{contest_id}/close", dependencies=rate("papers"))
async def close_contest(
    contest_id: str, insider: InCircle, words: InLanguage, later: BackgroundTasks, visitor: Visiting
) -> ContestJson:
    """Games still under way are ended as they stand."""
    circle, circles = insider
    contest = await circles.close(circle, await circles.contest(circle, contest_id))
    return await _whole(insider, contest, words, later, visitor)


@router.get("/{contest_id}", dependencies=rate("papers"))
async def one_contest(
    contest_id: str, insider: InCircle, words: InLanguage, later: BackgroundTasks, visitor: Visiting
) -> ContestJson:
    """Best first. Totals, skill, the seed and where players parted come only once it is closed."""
    contest = await insider.circles.contest(insider.circle, contest_id)
    return await _whole(insider, contest, words, later, visitor)


async def _whole(
    insider: Insider, contest: Contest, words: Words, later: BackgroundTasks, visitor: Visitor
) -> ContestJson:
    circle, circles = insider
    listed = await circles.entries(circle, contest)
    answer = contest_json(contest, [each.result.in_todays_names(circle) for each in listed])
    if not contest.closed:
        return answer
    found = await circles.query(rows.records, circle.id, GAMES.c.contest == contest.id)
    records = {table: record for table, _, record in found}
    entries = [each for each in answer["results"] if each["table"] in records]

    def compare() -> None:
        games = {each["name"]: read_record(records[each["table"]]) for each in entries}
        answer["fair"] = contest.was_fair(list(games.values()))
        answer["partings"] = partings_json(games, words)

    await REVIEWS.run(visitor, compare)
    await judge_later(insider, later, visitor)
    answer["seed"], answer["unjudged"] = contest.seed, sum(each.judged is False for each in listed)
    return answer
