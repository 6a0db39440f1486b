"""A game under each choice of its house rules, as data from which the page alone keeps a sheet.

Columns and the boxes' values have too many combinations to list, so the page lays them over a
variant. A device stores a variant with each of its games: what is here today must keep its meaning.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from kockice.answers.rules import RulesJson, rules_json
from kockice.game.game import Game
from kockice.game.heading import heading_of
from kockice.game.tags import write_tag
from kockice.rules.boxes import Box
from kockice.rules.dice import FACES, all_alike
from kockice.rules.errors import RulesError
from kockice.rules.kinds import Kind, write_columns
from kockice.rules.loading import agree
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words
from kockice.words.houserules import agreed_rules
from kockice.words.languages import LANGUAGES
from kockice.words.rulebook import about_kind, rulebook

_MOST_VARIANTS = 64
_BEAR_ON_A_SHEET = ("dice", "lesser", "big-general", "joker")


@dataclass(frozen=True)
class KindPlan:
    runs: list[list[str]]
    """The first open box of each is in reach, once no column of an earlier stage has one."""
    stage: int
    weight: int
    calls: Kind | None
    """The kind in which the next player must write the box that was written in this one."""
    only: dict[str, tuple[int, ...]]
    """The boxes that hold other values here than elsewhere, with those."""


@dataclass(frozen=True)
class JokerPlan:
    box: str
    placing: dict[int, list[list[str]]]
    """By its face: it goes into the first group of boxes that has an open one."""
    alone: dict[str, dict[int, list[int]]]
    """By box and points that only five alike bring: their faces."""


@dataclass(frozen=True)
class Told:
    """A variant's texts in one language, for one column."""

    rules: RulesJson
    about: dict[Kind, list[str]]
    writing: int
    """Which paragraph on playing says where dice may be written."""


@dataclass(frozen=True)
class Variant:
    chosen: dict[str, str]
    columns: str
    """The game's own."""
    heading: list[str]
    """A record's lines that name the game and these choices."""
    kinds: dict[Kind, KindPlan]
    joker: JokerPlan | None
    difference: list[str] | None
    worth_more: list[tuple[str, str]]
    told: dict[str, Told]


def variants_of(game: Rules) -> list[Variant]:
    """The game's own rules come first. A choice that makes no sense is left out."""
    offers = {
        rule: sorted(values, key=own.__ne__)
        for (rule, own), values in zip(game.offered, game.answers, strict=True)
    }
    if prod(map(len, offers.values())) > _MOST_VARIANTS:
        offers = {rule: values for rule, values in offers.items() if rule in _BEAR_ON_A_SHEET}
    variants = []
    for values in product(*offers.values()):
        with suppress(RulesError):
            chosen = dict(zip(offers, values, strict=True))
            variants.append(_variant(agree(game, chosen), chosen))
    return variants


def _variant(rules: Rules, chosen: dict[str, str]) -> Variant:
    kinds = tuple(kind for kind in Kind if rules.has_middle or not kind.needs_middle)
    widest = agree(rules, {"columns": write_columns(kinds)})
    tags = heading_of(Game.start(rules, ["?"]))
    return Variant(
        chosen=chosen,
        columns=write_columns(rules.kinds),
        heading=[write_tag(name, value) for name, value in tags if name != "Player"],
        kinds={kind: _kind_plan(widest, kind) for kind in kinds},
        joker=_joker_plan(rules),
        difference=[box.id for box in rules.difference.boxes] if rules.difference else None,
        worth_more=[(box.id, other.id) for box, other in rules.worth_more],
        told={language: _told(rules, widest, chosen, Words(language)) for language in LANGUAGES},
    )


def _kind_plan(rules: Rules, kind: Kind) -> KindPlan:
    places = [place for place in rules.places.values() if place.kind is kind]
    return KindPlan(
        runs=[[box.id for box in run] for run in rules.runs(kind)],
        stage=kind.stage,
        weight=kind.weight,
        calls=Kind.CALLED if kind is Kind.ANNOUNCED else None,
        only={each.box.id: each.values for each in places if each.values != each.box.values},
    )


def _joker_plan(rules: Rules) -> JokerPlan | None:
    if not rules.joker:
        return None
    placing = {
        face: [[box.id for box in group] for group in rules.joker_placing(face)] for face in FACES
    }
    return JokerPlan(rules.joker.box.id, placing, {b.id: _alone(rules, b) for b in rules.boxes})


def _alone(rules: Rules, box: Box) -> dict[int, list[int]]:
    brought = {(box.score(hand, how), hand) for hand in rules.hands for how in rules.hows}
    shared = {points for points, hand in brought if not all_alike(hand)}
    return {
        points: sorted(hand[0] for each, hand in brought if each == points)
        for points in box.values
        if points not in shared
    }


def _told(rules: Rules, widest: Rules, chosen: dict[str, str], words: Words) -> Told:
    """The book loses what depends on the columns."""
    single = rules_json(agree(rules, {"columns": Kind.ANNOUNCED}), words)
    book = rulebook(rules, words)
    sections = tuple(each for each in book.sections if each.heading != words("book-columns"))
    offered = tuple(each for each in single.choices.choices if each.rule in chosen)
    plain = replace(
        single,
        serving=rules.serving_matters,
        house_rules=dict(rules.house_rules),
        agreed=agreed_rules(rules, words),
        rulebook=replace(book, sections=sections),
        choices=replace(single.choices, choices=offered),
    )
    writing = book.playing.paragraphs.index(words("book-writing", order=int(rules.has_kinds)))
    about = {kind: list(about_kind(widest, kind, words)) for kind in widest.kinds}
    if all(each.heading != words("book-served") for each in sections):
        about[Kind.SERVED].append(words(f"book-served-{rules.served}"))
    return Told(plain, about, writing)
