"""Routes for games on their way into a circle and out of it, as files."""

from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from functools import partial
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from kockice.api.games import agreed
from kockice.circles import archive, bringing
from kockice.circles.bringing import Arrival, Brought, Fate
from kockice.circles.stored import games
from kockice.circles.stored.circles import contests
from kockice.game.files.findings import Findings
from kockice.game.files.reading import read_days, read_games
from kockice.game.files.tabs import is_packed, unpacked
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.text import size_of
from kockice.solver.workers import Progress
from kockice.tables.errors import NotFoundError
from kockice.web.queues import PAPERS
from kockice.web.refusals import answers_in
from kockice.web.routes.circles.games import EVER
from kockice.web.routes.dependencies import RECORD_BODY, Asking, InCircle, OfServer, Visiting, rate

router = APIRouter(prefix="/api/circles/{circle_id}")
_AT_ONCE = 100


@dataclass(frozen=True)
class BroughtJson:
    id: str
    """The first game's."""
    new: int
    known: int
    moved: int
    guests: list[str]
    """The names that are no members'."""
    notes: list[str]


@dataclass(frozen=True)
class ReadGame:
    key: str
    """Settled as `leave`, it leaves the game out."""
    at: str
    day: date | None
    fate: Fate
    totals: list[tuple[str, int]]
    notes: list[str]


@dataclass(frozen=True)
class DoubtJson:
    key: str
    question: str
    count: int
    choices: list[tuple[str, str]]
    choice: str | None


@dataclass(frozen=True)
class ForeseenJson:
    games: list[ReadGame]
    doubts: list[DoubtJson]
    guests: list[str]
    notes: list[str]


class _Read(NamedTuple):
    findings: Findings
    brought: Brought


async def _zone(
    zone: Annotated[str, Query(description="The players' time zone: Europe/Belgrade.")] = "",
) -> tzinfo:
    try:
        return ZoneInfo(zone) if zone else UTC
    except (ZoneInfoNotFoundError, OSError, ValueError):
        raise InputError(Phrase("circle-no-zone", typed=zone)) from None


_Zone = Annotated[tzinfo, Depends(_zone)]


async def _read(
    connection: Request,
    request: Asking,
    insider: InCircle,
    zone: _Zone,
    rule: Annotated[list[str], Query(default_factory=list, description="KEY=VALUE")],
    settle: Annotated[list[str], Query(default_factory=list, description="A doubt's KEY=CHOICE")],
    game: Annotated[str | None, Query(description="For a file that names none.")] = None,
) -> _Read:
    file, rules = await connection.body(), agreed(request, game, rule) if game else None
    settled = dict(each.rpartition("=")[::2] for each in settle)

    def read(progress: Progress) -> _Read:
        if is_packed(file) and archive.holds_records(packed := unpacked(file)):
            findings = Findings(settled)
            return _Read(findings, archive.read_archive(packed, findings, zone, progress))
        read_days(findings := read_games(file, rules, settled, progress))
        return _Read(findings, Brought(archive.kept_of(findings, zone)))

    await insider.circles.catch_up(insider.circle)
    return await request.worker.run("reviews", read)


_File = Annotated[_Read, Depends(_read)]


@router.post("/records/preview", dependencies=rate("records"), openapi_extra=RECORD_BODY)
async def preview_records(request: Asking, insider: InCircle, file: _File) -> ForeseenJson:
    """What `POST /records` would do. It stores nothing, and lists each doubt with its choices."""
    (findings, brought), say = file, request.words.say
    if not (findings.doubts or findings.settled):
        findings.check_settled()
    arrivals = await insider.circles.query(bringing.preview, insider.circle, brought)
    read = [
        ReadGame(
            found.key,
            say(found.at),
            found.day,
            fate,
            [*found.game.totals.items()],
            [*map(say, found.notes)],
        )
        for found, (fate, _) in zip(findings.games, arrivals, strict=True)
    ]
    doubts = [
        DoubtJson(
            each.key,
            say(each.question),
            each.count,
            [(choice, say(label)) for choice, label in each.choices.items()],
            each.choice,
        )
        for each in findings.doubts.values()
    ]
    return ForeseenJson(read, doubts, _guests(arrivals), [*map(say, findings.notes)])


@router.post("/records", status_code=201, dependencies=rate("records"), openapi_extra=RECORD_BODY)
async def add_records(
    request: Asking, insider: InCircle, file: _File, services: OfServer, visitor: Visiting
) -> BroughtJson:
    """Finished games from elsewhere: records, a spreadsheet or a circle's ZIP. Each counts once."""
    findings, brought = file
    findings.check_settled()
    size = sum(size_of(str(each.record)) for each in brought.games)
    services.rates.spend("stored", visitor.address, size / 1024)
    arrivals = await insider.circles.change(insider.circle, bringing.bring, brought)
    fates = Counter(each.fate for each in arrivals)
    notes = [*findings.notes, *(note for found in findings.games for note in found.notes)]
    return BroughtJson(
        arrivals[0].kept.result.id,
        *(fates["new"], fates["known"], fates["moved"]),
        _guests(arrivals),
        [*map(request.words.say, notes)],
    )


@router.get("/games/{game_id}/record", **answers_in("text/plain"))
async def game_record(game_id: str, insider: InCircle, zone: _Zone) -> Response:
    kept = (await insider.circles.game(insider.circle, game_id)).kept
    if not kept.record:
        raise NotFoundError(Phrase("circle-no-game"))
    return PlainTextResponse(archive.record_of(kept, insider.circle, zone))


@router.get("/records", dependencies=rate("tables"), **answers_in("application/zip"))
async def all_records(insider: InCircle, visitor: Visiting, zone: _Zone) -> Response:
    circle, circles = insider
    await circles.catch_up(circle)
    file = archive.Archive(circle, await circles.query(contests, circle.id), zone)

    async def pieces() -> AsyncIterator[bytes]:
        last = None
        while some := await circles.query(
            games.counted, circle.id, None, EVER, last, _AT_ONCE, True
        ):
            yield await PAPERS.run(visitor, partial(file.add, [each.kept for each in some]))
            last = some[-1].result
        yield file.end()

    return StreamingResponse(pieces(), media_type="application/zip")


def _guests(arrivals: list[Arrival]) -> list[str]:
    players = (each for fate, kept in arrivals if fate == "new" for each in kept.result.players)
    names = {each.name.casefold(): each.name for each in players if not (each.member or each.level)}
    return list(names.values())
