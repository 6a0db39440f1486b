"""The house rules that a rule file offers, and whether those agreed make sense together."""

from collections.abc import Mapping

from kockice.rules.agreement import as_text
from kockice.rules.dice import MOST_DICE
from kockice.rules.errors import RulesError
from kockice.rules.house import CHOICES, HOUSE_RULES, Announcing, values_of, with_spellings
from kockice.rules.kinds import FREE_COLUMNS, KIND_NAMES, Kind, read_columns, write_columns
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.section import TomlTable
from kockice.rules.sums import most_in_numbers


def offers_of(file: TomlTable) -> tuple[dict[str, str], dict[str, tuple[str, ...]]]:
    """The file's own value of each rule, and the values on offer: those of a list, or else all."""
    for rule in HOUSE_RULES:
        if not isinstance(file.values.get(rule, {}), dict):
            raise file.mistake(rule, Phrase("file-belongs-under-rules"))
    rules = file.section("rules")
    rules.allow(*HOUSE_RULES)
    own, offered = dict[str, str](), dict[str, tuple[str, ...]]()
    for rule in filter(rules.__contains__, CHOICES):
        listed = rules.offer(rule, with_spellings(values_of(rule)))
        own[rule] = listed[0]
        offered[rule] = tuple(listed) if isinstance(rules.values[rule], list) else values_of(rule)
    if "announce" not in own and "announce" not in file.section("boxes"):
        own["announce"], offered["announce"] = Announcing.FIRST_THROW, values_of("announce")
    return own | {"columns": _columns(rules)}, offered


def check_sense(rules: Rules) -> None:
    kinds, boxes = rules.kinds, rules.boxes
    faults: Mapping[str, object] = {
        "core-no-boxes": not boxes,
        "core-needs-middle": any(kind.needs_middle for kind in kinds) and not rules.has_middle,
        "core-called-needs-announced": Kind.CALLED in kinds and Kind.ANNOUNCED not in kinds,
        "core-announce-needs-column": "announce" in dict(rules.house_rules)
        and "announce" not in {*dict(rules.offered), *(box.id for box in boxes)},
        "core-needs-five-dice": rules.dice == MOST_DICE and (rules.joker or rules.big_general),
        "core-counts-too-many": rules.counted > rules.dice,
        "core-saving-announced": rules.saves_throws and Kind.ANNOUNCED in kinds,
    }
    for fault, holds in faults.items():
        if holds:
            raise RulesError(Phrase(fault))
    if rules.bonus and (most := most_in_numbers(boxes)) < (at := rules.bonus.steps[-1][0]):
        raise RulesError(Phrase("core-bonus-out-of-reach", at=at, most=most))
    for gone in rules.left_out:
        for box in (each for each in boxes if each.needs == gone.id):
            raise RulesError(Phrase("core-box-needs", box=box.name, other=gone.name))
    for box, other in rules.worth_more:
        worth, than = box.fixed_value or 0, other.fixed_value or 0
        if worth <= than:
            names = {"box": box.name, "other": other.name}
            raise RulesError(Phrase("core-out-of-order", worth=worth, than=than, **names))


def _columns(rules: TomlTable) -> str:
    listed = rules.values.get("columns", 1)
    if not isinstance(listed, list | str):
        return str(rules.number("columns", FREE_COLUMNS) if "columns" in rules else 1)
    if isinstance(listed, list):
        rules.offer("columns", KIND_NAMES)
    return write_columns(read_columns(as_text(listed)))
