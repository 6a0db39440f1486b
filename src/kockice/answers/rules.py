"""A rule set as plain data: all that the page needs to offer it, explain it and draw its sheet."""

from dataclasses import dataclass

from kockice.answers.values import ValueJson, values_json
from kockice.game.rows import RowKind, rows_of
from kockice.rules.boxes import Box
from kockice.rules.codes import reference_to
from kockice.rules.loading import READY_MADE, is_shipped
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.reasons import served_name
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words
from kockice.words.houserules import (
    ColumnKind,
    HouseRuleChoices,
    agreed_rules,
    head_of,
    house_rule_choices,
)
from kockice.words.labels import short_label
from kockice.words.rulebook import Rulebook, rulebook


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class GameJson(Named):
    about: str
    rounds: int
    base: str | None
    """The game that a ready-made sheet is based on."""
    known_as: str | None


@dataclass(frozen=True)
class BoxJson(Named):
    short: str
    face: int | None
    served_name: str | None
    places: list[str]
    values: list[ValueJson]
    only: dict[str, tuple[int, ...]]
    """The places whose kind of column gives them other values, with those."""
    by_throw: bool
    """Its points depend on the throw that made it, which dice alone don't tell."""


@dataclass(frozen=True)
class BonusJson:
    at: int
    points: int
    steps: tuple[tuple[int, int], ...]
    """Each sum with its points. The first is the one above."""


@dataclass(frozen=True)
class RowJson:
    kind: RowKind
    section: int
    box: str | None


@dataclass(frozen=True)
class RulesJson(GameJson):
    reference: str
    """What a request names this game by: its id, or an own sheet's code."""
    columns: int
    heads: list[ColumnKind]
    """The columns' kinds and names, unless they have only numbers."""
    shared_sheet: bool
    dice: int
    throws: int
    saves_throws: bool
    bonus: BonusJson | None
    extra: int | None
    big_general: bool
    serving: bool
    house_rules: dict[str, str]
    boxes: list[BoxJson]
    rows: list[RowJson]
    agreed: list[str]
    rulebook: Rulebook
    choices: HouseRuleChoices


def game_json(rules: Rules, words: Words) -> GameJson:
    about = words.say(rules.about) if rules.about else ""
    return GameJson(
        rules.id,
        words.say(rules.name),
        about,
        rules.rounds,
        READY_MADE.get(rules.id) if is_shipped(rules) else None,
        OTHER_NAMES["known"].get(rules.id, [None])[0] if is_shipped(rules) else None,
    )


def rules_json(rules: Rules, words: Words) -> RulesJson:
    bonus = rules.bonus
    return RulesJson(
        **vars(game_json(rules, words)),
        reference=reference_to(rules),
        columns=rules.columns,
        heads=[head_of(rules, column, words) for column in range(rules.columns) if rules.has_heads],
        shared_sheet=rules.shared_sheet,
        dice=rules.dice,
        throws=rules.throws,
        saves_throws=rules.saves_throws,
        bonus=BonusJson(bonus.at, bonus.points, bonus.steps) if bonus else None,
        extra=rules.joker.extra if rules.joker else None,
        big_general=rules.big_general,
        serving=rules.serving_matters,
        house_rules=dict(rules.house_rules),
        boxes=[_box(rules, box, words) for box in rules.boxes],
        rows=[
            RowJson(row.kind, row.section, row.box.id if row.box else None)
            for row in rows_of(rules)
        ],
        agreed=agreed_rules(rules, words),
        rulebook=rulebook(rules, words),
        choices=house_rule_choices(rules, words),
    )


def _box(rules: Rules, box: Box, words: Words) -> BoxJson:
    served = words.say(served_name(box)) if box.served_bonus else None
    name, places = words.say(box.name), rules.places_of(box)
    only = {place.id: place.values for place in places if place.values != box.values}
    ids = [place.id for place in places]
    values, short = values_json(rules, box), short_label(box, words)
    return BoxJson(
        box.id, name, short, box.face, served, ids, values, only, bool(box.throw_bonuses)
    )
