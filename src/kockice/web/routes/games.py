"""Routes for what a server offers: its address, and each game's rules and printed sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from kockice.answers.rules import GameJson, Named, RulesJson, game_json, rules_json
from kockice.coach.opponents.levels import LEVELS, level_name
from kockice.rules.ruleset import Rules
from kockice.web.hosting.addresses import address_for_friends
from kockice.web.queues import ANALYSES, PAPERS, TABLES
from kockice.web.refusals import answers_in
from kockice.web.routes.dependencies import Agreed, AtTable, InLanguage, OfServer, Visiting, rate
from kockice.web.routes.page import packed_answer
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class GamesJson:
    games: list[GameJson]
    levels: list[Named]
    faults: list[str]


@dataclass(frozen=True)
class Address:
    url: str
    reachable: bool


_RULES = TypeAdapter(RulesJson)
PDF = "application/pdf"


@router.get("/address")
def address(request: Request, services: OfServer) -> Address:
    """That at which other devices reach this server, if they can."""
    return Address(*address_for_friends(request, services.settings.listens_on))


@router.get("/games")
def games(services: OfServer, words: InLanguage) -> GamesJson:
    """The shipped games and those of the rules folder, with the opponents' levels."""
    found, faults = services.games.offered()
    levels = [Named(level, words.say(level_name(level))) for level in LEVELS]
    listed = [game_json(rules, words) for rules in found.values()]
    return GamesJson(listed, levels, list(map(words.say, faults)))


@router.get("/games/{game}/rules", dependencies=rate("papers"), response_model=RulesJson)
async def game_rules(
    request: Request, rules: Agreed, words: InLanguage, visitor: Visiting
) -> Response:
    return await ANALYSES.run(visitor, lambda: _rules(request, rules, words))


@router.get("/tables/{table_id}/rules", dependencies=rate("papers"), response_model=RulesJson)
async def table_rules(
    request: Request, table: AtTable, words: InLanguage, visitor: Visiting
) -> Response:
    return await ANALYSES.run(visitor, lambda: _rules(request, table.game.rules, words))


@router.get("/games/{game}/sheet", dependencies=rate("papers"), **answers_in(PDF))
async def game_sheet(rules: Agreed, words: InLanguage, visitor: Visiting) -> Response:
    return await PAPERS.run(visitor, lambda: _sheet(rules, words, ()))


@router.get("/tables/{table_id}/sheet", dependencies=rate("papers"), **answers_in(PDF))
async def table_sheet(table: AtTable, words: InLanguage, visitor: Visiting) -> Response:
    """Blank, with the players' names."""
    players = table.game.players if table.begun else ()
    return await PAPERS.run(visitor, lambda: _sheet(table.game.rules, words, players))


def _rules(request: Request, rules: Rules, words: Words) -> Response:
    """Compressed, for they are part of the page's first load."""
    return packed_answer(request, _RULES.dump_json(rules_json(rules, words)), "application/json")


def _sheet(rules: Rules, words: Words, players: Sequence[str]) -> Response:
    # ReportLab is slow to import, and most servers never print.
    from kockice.paper.sheets import sheet_pdf

    TABLES.let_pass()
    return pdf_answer(sheet_pdf(rules, words, players), rules.id)


def pdf_answer(pdf: bytes, name: str) -> Response:
    shown = {"Content-Disposition": f"inline; filename*=UTF-8''{quote(name, safe='')}.pdf"}
    return Response(pdf, headers=shown, media_type=PDF)
