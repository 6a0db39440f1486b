"""A contest and a tournament as plain data. Before the close they tell only who has played."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.answers.partings import PartingJson
from kockice.circles.circle import Circle
from kockice.circles.contests import Contest, points_of, ranks_of
from kockice.circles.results import Result


class EntryJson(TypedDict):
    name: str
    table: str
    finished: bool
    rekeyed: bool
    imported: bool
    """It came from an archive, and has no table here."""
    total: NotRequired[int]
    rank: NotRequired[int]
    points: NotRequired[float]
    luck: NotRequired[float | None]
    skill: NotRequired[float | None]


class ContestJson(TypedDict):
    id: str
    game: str
    rules: dict[str, str]
    created: float
    tournament: str
    name: str
    commitment: str
    closed: bool
    results: list[EntryJson]
    seed: NotRequired[str]
    fair: NotRequired[bool]
    partings: NotRequired[list[PartingJson]]
    unjudged: NotRequired[int]


class ContenderJson(TypedDict):
    name: str
    rank: int
    points: float
    totals: dict[str, int]
    """The totals by their contests' ids."""
    unfinished: list[str]


class TournamentJson(TypedDict):
    name: str
    contests: list[str]
    table: list[ContenderJson]


class ContestsJson(TypedDict):
    contests: list[ContestJson]
    tournaments: list[TournamentJson]


class ProjectedJson(TypedDict):
    circle: str
    view: str
    tournament: TournamentJson
    """Its contests go by their numbers."""
    under_way: list[list[str]]
    """For each open contest, who has finished."""


def contest_json(contest: Contest, entries: Sequence[Result]) -> ContestJson:
    results = [_entry(each) for each in entries]
    if contest.closed:
        ranks = ranks_of(entries)
        for told, each, rank, points in zip(results, entries, ranks, points_of(ranks), strict=True):
            own = each.players[0]
            told |= {"total": own.total, "rank": rank, "points": points}
            told |= {"luck": own.luck, "skill": own.skill}
    return {
        "id": contest.id,
        "game": contest.game,
        "rules": dict(contest.house_rules),
        "created": contest.created,
        "tournament": contest.tournament,
        "name": contest.name,
        "commitment": contest.commitment,
        "closed": contest.closed,
        "results": sorted(results, key=lambda each: (each.get("rank", 0), each["name"])),
    }


def contests_json(contests: list[ContestJson]) -> ContestsJson:
    names = dict.fromkeys(each["tournament"] for each in contests)
    closed = [each for each in contests if each["closed"]]
    tournaments = [
        _tournament(n, [each for each in closed if each["tournament"] == n]) for n in names
    ]
    return {"contests": contests, "tournaments": tournaments}


def projected_json(circle: Circle, name: str, contests: list[ContestJson]) -> ProjectedJson:
    own = [each for each in contests if each["tournament"].casefold() == name.casefold()]
    closed = enumerate((each for each in own if each["closed"]), start=1)
    numbered: list[ContestJson] = [{**each, "id": str(number)} for number, each in closed]
    return {
        "circle": circle.name,
        "view": circle.view_of(name),
        "tournament": _tournament(own[0]["tournament"] if own else name, numbered),
        "under_way": [
            [entry["name"] for entry in each["results"] if entry["finished"]]
            for each in own
            if not each["closed"]
        ],
    }


def _entry(result: Result) -> EntryJson:
    own = result.players[0]
    finished = result.finished and not (result.ended or own.resigned)
    return {
        "name": own.name,
        "table": result.id,
        "finished": finished,
        "rekeyed": own.rekeyed,
        "imported": result.imported,
    }


def _tournament(name: str, contests: list[ContestJson]) -> TournamentJson:
    points, totals = defaultdict[str, float](float), defaultdict[str, dict[str, int]](dict)
    unfinished = defaultdict[str, list[str]](list)
    for contest in contests:
        for entry in contest["results"]:
            points[entry["name"]] += entry["points"]
            totals[entry["name"]][contest["id"]] = entry["total"]
            unfinished[entry["name"]] += [] if entry["finished"] else [contest["id"]]
    table: list[ContenderJson] = [
        {
            "name": player,
            "rank": 1 + sum(other > own for other in points.values()),
            "points": own,
            "totals": totals[player],
            "unfinished": unfinished[player],
        }
        for player, own in sorted(points.items(), key=lambda each: (-each[1], each[0]))
    ]
    return {"name": name, "contests": [each["id"] for each in contests], "table": table}
