"""Routes for the games on offer, with each game's rules and printed sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kockice.answers.rules import GameJson, Named, RulesJson, game_json, rules_json
from kockice.api.request import Request, Store, table_in_sight
from kockice.api.route import File, Json, encoded, route
from kockice.coach.opponents.levels import LEVELS, level_name
from kockice.rules.agreement import read_house_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.workers import Progress
from kockice.words.catalogue import Words


@dataclass(frozen=True)
class GamesJson:
    games: list[GameJson]
    levels: list[Named]
    faults: list[str]


PDF = "application/pdf"


def agreed(request: Request, game: str, rule: Sequence[str]) -> Rules:
    """The rules that a path and a query name. Each `rule` is KEY=VALUE."""
    return request.games.rules(game, read_house_rules(rule))


@route("GET /games")
async def games(store: Store, request: Request) -> GamesJson:
    """The shipped games and those of the rules folder, with the opponents' levels."""
    found, faults = await request.worker.run("lookups", lambda _: request.games.offered())
    return games_json(found.values(), faults, request.words)


def games_json(found: Iterable[Rules], faults: Iterable[Phrase], words: Words) -> GamesJson:
    levels = [Named(level, words.say(level_name(level))) for level in LEVELS]
    listed = [game_json(rules, words) for rules in found]
    return GamesJson(listed, levels, list(map(words.say, faults)))


@route("GET /games/{game}/rules", "papers")
async def game_rules(
    store: Store, request: Request, game: str, rule: Sequence[str] = ()
) -> Json[RulesJson]:
    return await _rules(request, agreed(request, game, rule))


@route("GET /tables/{table_id}/rules", "papers")
async def table_rules(store: Store, request: Request, table_id: str) -> Json[RulesJson]:
    return await _rules(request, (await table_in_sight(store, request, table_id)).game.rules)


@route("GET /games/{game}/sheet", "papers", gives=PDF)
async def game_sheet(store: Store, request: Request, game: str, rule: Sequence[str] = ()) -> File:
    return await _sheet(request, agreed(request, game, rule), ())


@route("GET /tables/{table_id}/sheet", "papers", gives=PDF)
async def table_sheet(store: Store, request: Request, table_id: str) -> File:
    """Blank sheets with the players' names."""
    table = await table_in_sight(store, request, table_id)
    return await _sheet(request, table.game.rules, table.game.players if table.begun else ())


async def _rules(request: Request, rules: Rules) -> Json[RulesJson]:
    return await request.worker.run("analyses", lambda _: encoded(rules_json(rules, request.words)))


async def _sheet(request: Request, rules: Rules, players: Sequence[str]) -> File:
    def draw(progress: Progress) -> File:
        from kockice.paper.sheets import sheet_pdf  # ReportLab is slow to import.

        progress(0)
        return File(sheet_pdf(rules, request.words, players), f"{rules.id}.pdf")

    return await request.worker.run("papers", draw)
