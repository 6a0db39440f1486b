"""Routes for a circle's contests."""

import time
from collections import defaultdict
from hmac import compare_digest

from fastapi import APIRouter, BackgroundTasks

from kockice.answers.contest import (
    ContestJson,
    ContestsJson,
    ProjectedJson,
    contest_json,
    contests_json,
    projected_json,
)
from kockice.answers.partings import partings_json
from kockice.api.bodies import Agreement, Body, Key
from kockice.api.request import Request
from kockice.api.tables import Made
from kockice.circles import changes
from kockice.circles.contests import Contest
from kockice.circles.results import Result
from kockice.circles.store import CircleStore
from kockice.circles.stored import games
from kockice.circles.stored.circles import add_contest, contests
from kockice.game.players import read_name
from kockice.game.record import read_record
from kockice.solver.workers import Progress
from kockice.tables.fairness import new_seed
from kockice.tables.keys import circle_id_of, holder_of, new_key
from kockice.web.routes.circles.games import Entering, IdJson
from kockice.web.routes.circles.judging import judge_later
from kockice.web.routes.dependencies import Asking, InCircle, Insider, Keyed, OfServer, rate

router = APIRouter(prefix="/api/circles/{circle_id}")


class NewContest(Agreement):
    tournament: str = ""
    """Contests under one name add up."""
    name: str = ""
    key: Key | None = None


class ContestChange(Body):
    name: str | None = None
    tournament: str | None = None


@router.post("/contests", status_code=201, dependencies=rate("tables"))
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
        tournament=_name(asked.tournament),
        name=_name(asked.name),
    )
    await circles.change(circle, add_contest, contest)
    return IdJson(contest.id)


@router.get("/contests")
async def all_contests(insider: InCircle) -> ContestsJson:
    """The earliest first, and the tables of the tournaments that the closed ones add up to."""
    return contests_json(await _all(insider))


@router.post(
    "/contests/{contest_id}/entries",
    status_code=201,
    dependencies=rate("tables"),
)
async def enter_contest(contest_id: str, asked: Entering, insider: InCircle) -> Made:
    """A table of one seat, which until the close only this key sees. 409 for a member's second."""
    circle, circles = insider
    key = asked.key or new_key()
    return Made(id=await circles.enter(circle, contest_id, asked.name, holder_of(key)), key=key)


@router.post("/contests/{contest_id}/close", dependencies=rate("papers"))
async def close_contest(
    contest_id: str, insider: InCircle, request: Asking, later: BackgroundTasks
) -> ContestJson:
    """Games still under way are ended as they stand."""
    circle, circles = insider
    contest = await circles.change(circle, changes.change_contest, contest_id, closed=True)
    return await _whole(insider, contest, request, later)


@router.get("/contests/{contest_id}", dependencies=rate("papers"))
async def one_contest(
    contest_id: str, insider: InCircle, request: Asking, later: BackgroundTasks
) -> ContestJson:
    """A contest, best first. Totals, skill, the seed and partings come only once it is closed."""
    contest = await insider.circles.query(changes.contest, insider.circle, contest_id)
    return await _whole(insider, contest, request, later)


@router.patch("/contests/{contest_id}", status_code=204)
async def change_contest(contest_id: str, asked: ContestChange, insider: InCircle) -> None:
    """Renames a contest, or moves it to another tournament."""
    new = {part: _name(typed) for part, typed in vars(asked).items() if typed is not None}
    await insider.circles.change(insider.circle, changes.change_contest, contest_id, **new)


@router.delete("/contests/{contest_id}", status_code=204)
async def delete_contest(contest_id: str, insider: InCircle) -> None:
    """Its games leave the circle. Their tables stay, and are ended as they stand."""
    circle, circles = insider
    await circles.catch_up(circle)
    await circles.unseal(await circles.change(circle, changes.delete_contest, contest_id))


@router.get("/tournament")
async def tournament(
    circle_id: str, request: Keyed, services: OfServer, name: str = ""
) -> ProjectedJson:
    """One tournament's table. Its `view` opens this too, and nothing else."""
    circles = CircleStore(services.store)
    circle = await circles.found(circle_id)
    if not compare_digest(holder_of(circle.view_of(name)), request.holder):
        circle = await circles.circle(circle_id, request.holder)
    return projected_json(circle, name, await _all(Insider(circle, circles)))


def _name(typed: str) -> str:
    return read_name(typed) if typed.strip() else ""


async def _all(insider: Insider) -> list[ContestJson]:
    circle, circles = insider
    await circles.catch_up(circle)
    found = await circles.query(contests, circle.id)
    entries = defaultdict[str | None, list[Result]](list)
    for each in await circles.query(games.entries, circle.id):
        entries[each.result.contest].append(each.result.in_todays_names(circle))
    return [contest_json(contest, entries[contest.id]) for contest in found.values()]


async def _whole(
    insider: Insider, contest: Contest, request: Request, later: BackgroundTasks
) -> ContestJson:
    circle, circles = insider
    listed = await circles.entries(circle, contest)
    answer = contest_json(contest, [each.result.in_todays_names(circle) for each in listed])
    if not contest.closed:
        return answer
    records = {each.result.id: each.kept.record for each in listed if each.kept.record}
    entries = [each for each in answer["results"] if each["table"] in records]

    def compare(_: Progress) -> None:
        played = {each["name"]: read_record(records[each["table"]]) for each in entries}
        answer["fair"] = contest.was_fair(list(played.values()))
        answer["partings"] = partings_json(played, request.words)

    await request.worker.run("reviews", compare)
    await judge_later(insider, request, later)
    answer["seed"], answer["unjudged"] = (
        contest.seed,
        sum(each.kept.judged is False for each in listed),
    )
    return answer
