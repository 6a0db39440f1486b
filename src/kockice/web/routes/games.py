"""Routes for what can be read about a game: its rules, its house rules and its printed sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from pydantic import TypeAdapter

from kockice.coach.levels import LEVELS, level_name
from kockice.rules.boxes import Box
from kockice.rules.dice import THROWS
from kockice.rules.reasons import served_name
from kockice.rules.ruleset import Bonus, Rules
from kockice.web.refusals import answers_in
from kockice.web.routes.dependencies import Agreed, AtTable, InLanguage, Offering, rate
from kockice.web.routes.page import packed_answer
from kockice.words.catalogue import Words
from kockice.words.houserules import HouseRuleChoices, agreed_rules, house_rule_choices
from kockice.words.rulebook import Rulebook, rulebook

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class Offered(Named):
    about: str
    rounds: int


@dataclass(frozen=True)
class Offer:
    games: list[Offered]
    levels: list[Named]
    faults: list[str]


@dataclass(frozen=True)
class Row(Named):
    face: int | None
    served_name: str | None
    places: list[str]


@dataclass(frozen=True)
class Explained(Offered):
    columns: int
    shared_sheet: bool
    throws: int
    bonus: Bonus | None
    extra: int | None
    big_general: bool
    serving: bool
    house_rules: dict[str, str]
    boxes: list[Row]
    agreed: list[str]
    rulebook: Rulebook
    choices: HouseRuleChoices


_EXPLAINED = TypeAdapter(Explained)


class Pdf(Response):
    media_type = "application/pdf"


@router.get("/games")
def games(games: Offering, words: InLanguage) -> Offer:
    """The shipped games and those of the rules folder, with the opponents' levels."""
    offered, faults = games.offered()
    levels = [Named(level, words.say(level_name(level))) for level in LEVELS]
    listed = [_offered(rules, words) for rules in offered.values()]
    return Offer(listed, levels, list(map(words.say, faults)))


@router.get("/games/{game}/rules", dependencies=[Depends(rate("papers"))], response_model=Explained)
def game_rules(request: Request, rules: Agreed, words: InLanguage) -> Response:
    return _rules(request, rules, words)


@router.get(
    "/tables/{table_id}/rules", dependencies=[Depends(rate("papers"))], response_model=Explained
)
def table_rules(request: Request, table: AtTable, words: InLanguage) -> Response:
    return _rules(request, table.game.rules, words)


@router.get(
    "/games/{game}/sheet", dependencies=[Depends(rate("papers"))], **answers_in(Pdf.media_type)
)
def game_sheet(rules: Agreed, words: InLanguage) -> Pdf:
    return _sheet(rules, words, ())


@router.get(
    "/tables/{table_id}/sheet", dependencies=[Depends(rate("papers"))], **answers_in(Pdf.media_type)
)
def table_sheet(table: AtTable, words: InLanguage) -> Pdf:
    """Blank, with the players' names."""
    return _sheet(table.game.rules, words, table.game.players if table.begun else ())


def _offered(rules: Rules, words: Words) -> Offered:
    about = words.say(rules.about) if rules.about else ""
    return Offered(rules.id, words.say(rules.name), about, rules.rounds)


def explain(rules: Rules, words: Words) -> Explained:
    return Explained(
        **vars(_offered(rules, words)),
        columns=rules.columns,
        shared_sheet=rules.shared_sheet,
        throws=THROWS,
        bonus=rules.bonus,
        extra=rules.joker.extra if rules.joker else None,
        big_general=rules.big_general,
        serving=rules.big_general or any(box.served_bonus for box in rules.boxes),
        house_rules=dict(rules.house_rules),
        boxes=[_row(rules, box, words) for box in rules.boxes],
        agreed=agreed_rules(rules, words),
        rulebook=rulebook(rules, words),
        choices=house_rule_choices(rules, words),
    )


def _row(rules: Rules, box: Box, words: Words) -> Row:
    served = words.say(served_name(box)) if box.served_bonus else None
    places = [place.id for place in rules.places.values() if place.box is box]
    return Row(box.id, words.say(box.name), box.face, served, places)


def _rules(request: Request, rules: Rules, words: Words) -> Response:
    """Compressed, for they are part of the page's first load."""
    return packed_answer(request, _EXPLAINED.dump_json(explain(rules, words)), "application/json")


def _sheet(rules: Rules, words: Words, players: Sequence[str]) -> Pdf:
    # ReportLab is slow to import, and most servers never print.
    from kockice.paper.sheets import sheet_pdf

    shown = {"Content-Disposition": f"inline; filename*=UTF-8''{quote(rules.id, safe='')}.pdf"}
    return Pdf(sheet_pdf(rules, words, players), headers=shown)
