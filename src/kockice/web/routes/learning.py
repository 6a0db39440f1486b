"""Routes for somebody who wants to play better: the guide, the odds, and puzzles of one kind."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from kockice.answers.advice import PracticeJson, puzzle_json
from kockice.answers.guide import handout
from kockice.answers.odds import TotalsJson, odds_json
from kockice.coach.review.slips import Slip
from kockice.coach.study.guide.guide import guide_of, known_guide
from kockice.coach.study.puzzle import practice_of
from kockice.game.typed import read_bound
from kockice.rules.errors import InputError
from kockice.rules.names import pick
from kockice.web.coaching import odds_in_turn, once_solved
from kockice.web.queues import ANALYSES, ODDS, PAPERS, PUZZLES, TABLES, step
from kockice.web.refusals import answers_in
from kockice.web.routes.dependencies import Agreed, InLanguage, OfServer, Visiting, rate
from kockice.web.routes.games import PDF, pdf_answer
from kockice.web.routes.positions import SheetAsked
from kockice.words.handout import Handout

router = APIRouter(prefix="/api", dependencies=rate("solving"))


@router.get("/games/{game}/guide")
async def guide(rules: Agreed, words: InLanguage, visitor: Visiting) -> Handout:
    """One sheet of strategy for these rules."""
    work = partial(guide_of, rules, step)
    found = await asyncio.to_thread(known_guide, rules) or await once_solved(
        ODDS, visitor, rules, work, rules
    )
    return await ANALYSES.run(visitor, partial(handout, found, words))


@router.get("/games/{game}/guide.pdf", dependencies=rate("papers"), **answers_in(PDF))
async def printed_guide(rules: Agreed, words: InLanguage, visitor: Visiting) -> Response:
    worded = await guide(rules, words, visitor)

    def draw() -> Response:
        from kockice.paper.guide import guide_pdf

        return pdf_answer(guide_pdf(worded), f"{rules.id}-guide")

    return await PAPERS.run(visitor, draw)


@router.post("/odds")
async def totals(
    asked: SheetAsked, services: OfServer, words: InLanguage, visitor: Visiting
) -> TotalsJson:
    """The chance of every total, if this sheet is played on perfectly for points."""
    sheet = await ANALYSES.run(visitor, partial(asked.own_sheet, services.games))
    called = read_bound(sheet, None, asked.called)
    return odds_json(await odds_in_turn(sheet, visitor, called), sheet, words)


@router.get("/games/{game}/practice")
async def practice(
    rules: Agreed,
    words: InLanguage,
    visitor: Visiting,
    kind: Annotated[str, Query(examples=["figure"])],
    number: Annotated[int, Query(ge=1, le=10**9)] = 1,
) -> PracticeJson:
    """A puzzle in which a slip of this kind tempts. Each number gives its own."""
    slip = Slip(pick(kind, dict.fromkeys(Slip, ()), "slip-unknown", InputError))

    def work() -> PracticeJson:
        return puzzle_json(practice_of(rules, slip, number, TABLES.let_pass), words)

    return await once_solved(PUZZLES, visitor, rules, work, (rules, slip, number, words))
