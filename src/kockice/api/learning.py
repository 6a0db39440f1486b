"""Routes for somebody who wants to play better: the guide, the odds, and puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from statistics import fmean
from typing import Annotated

from kockice.answers.advice import PracticeJson, PuzzleJson, puzzle_json
from kockice.answers.guide import handout
from kockice.answers.odds import TotalsJson, odds_json
from kockice.answers.rules import Named
from kockice.api.bodies import Within
from kockice.api.games import PDF, agreed
from kockice.api.positions import SheetAsked
from kockice.api.request import Request, Store
from kockice.api.route import File, route
from kockice.coach.opponents.levels import level_name
from kockice.coach.review.slips import Slip
from kockice.coach.study.guide.guide import guide_of, known_guide
from kockice.coach.study.odds import Odds, known_odds, odds_of
from kockice.coach.study.puzzle import practice_of, puzzle_of
from kockice.coach.study.standards import standards_of
from kockice.game.sheet import Sheet
from kockice.game.typed import read_bound
from kockice.rules.errors import InputError
from kockice.rules.names import pick
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress
from kockice.words.handout import Handout


@route("GET /games/{game}/guide", "solving")
async def guide(store: Store, request: Request, game: str, rule: Sequence[str] = ()) -> Handout:
    """One sheet of strategy for these rules."""
    rules, run = agreed(request, game, rule), request.worker.run
    known = await run("lookups", lambda _: known_guide(rules))
    found = known or await run("odds", partial(guide_of, rules), rules, key=rules)
    return await run("analyses", lambda _: handout(found, request.words))


@route("GET /games/{game}/guide.pdf", "solving", "papers", gives=PDF)
async def printed_guide(
    store: Store, request: Request, game: str, rule: Sequence[str] = ()
) -> File:
    worded = await guide(store, request, game, rule)

    def draw(_: Progress) -> File:
        from kockice.paper.guide import guide_pdf  # ReportLab is slow to import.

        return File(guide_pdf(worded), f"{agreed(request, game, rule).id}-guide.pdf")

    return await request.worker.run("papers", draw)


@dataclass(frozen=True)
class Par:
    mean: float
    exact: bool


@route("GET /games/{game}/par", "solving")
async def par(store: Store, request: Request, game: str, rule: Sequence[str] = ()) -> Par:
    """The mean of perfect play, or of the learned player."""
    rules = agreed(request, game, rule)

    def find(_: Progress) -> Par:
        evaluator = evaluator_of(rules)
        return Par(evaluator.par(), evaluator.is_exact(Sheet.blank(rules)))

    return await request.worker.run("analyses", find, rules)


@dataclass(frozen=True)
class LevelJson(Named):
    loss: float


@dataclass(frozen=True)
class MeanJson:
    name: str
    places: list[str]
    mean: float


@dataclass(frozen=True)
class StandardsJson:
    levels: list[LevelJson]
    boxes: list[MeanJson]


@route("GET /games/{game}/standards", "solving")
async def standards(
    store: Store, request: Request, game: str, rule: Sequence[str] = ()
) -> StandardsJson:
    """Each level's loss for a decision, the weakest first, and perfect play's mean in each box."""
    rules, say = agreed(request, game, rule), request.words.say
    work = partial(standards_of, rules)
    losses, means = await request.worker.run("odds", work, rules, key=("standards", rules))
    places = {box: [place.id for place in rules.places_of(box)] for box in rules.boxes}
    return StandardsJson(
        [LevelJson(level, say(level_name(level)), loss) for level, loss in losses.items()],
        [
            MeanJson(say(box.name), ids, fmean(map(means.__getitem__, ids)))
            for box, ids in places.items()
        ],
    )


@route("POST /odds", "solving")
async def totals(store: Store, request: Request, asked: SheetAsked) -> TotalsJson:
    """The chance of every total, if this sheet is played on perfectly for points."""
    sheet = await request.worker.run("analyses", lambda _: asked.own_sheet(request.games))
    odds = await odds_for(request, sheet, read_bound(sheet, None, asked.called))
    return odds_json(odds, sheet, request.words)


async def odds_for(request: Request, sheet: Sheet, called: Place | None = None) -> Odds:
    run, work = request.worker.run, partial(odds_of, sheet, called=called)
    known = await run("lookups", lambda _: known_odds(sheet, called))
    return known or await run("odds", work, sheet.rules, key=(sheet, called))


@route("GET /games/{game}/puzzle", "solving")
async def puzzle(
    store: Store, request: Request, game: str, rule: Sequence[str] = (), day: str | None = None
) -> PuzzleJson:
    """The day's puzzle, the same for everybody. Unless told, the day is today in UTC."""
    rules, words = agreed(request, game, rule), request.words
    try:
        today = datetime.now(UTC).date() if day is None else date.fromisoformat(day)
    except ValueError:
        raise InputError(Phrase("coach-not-a-day", typed=day)) from None

    def find(progress: Progress) -> PuzzleJson:
        return {"day": today.isoformat(), **puzzle_json(puzzle_of(rules, today, progress), words)}

    return await request.worker.run("puzzles", find, rules, key=(rules, today, words))


@route("GET /games/{game}/practice", "solving")
async def practice(
    store: Store,
    request: Request,
    game: str,
    kind: str,
    rule: Sequence[str] = (),
    number: Annotated[int, Within(ge=1, le=10**9)] = 1,
) -> PracticeJson:
    """A puzzle in which a slip of this kind tempts. Each number gives its own."""
    rules, words = agreed(request, game, rule), request.words
    slip = Slip(pick(kind, dict.fromkeys(Slip, ()), "slip-unknown", InputError))

    def find(progress: Progress) -> PracticeJson:
        return puzzle_json(practice_of(rules, slip, number, progress), words)

    return await request.worker.run("puzzles", find, rules, key=(rules, slip, number, words))
