"""Reading the house rules that a table asks for."""

from collections.abc import Iterable, Mapping

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, names_of
from kockice.rules.errors import RulesError, blaming
from kockice.rules.house import BOX_VALUES, COLUMNS, UNLESS_OFFERED, values_of
from kockice.rules.names import pick
from kockice.rules.phrase import Either, Phrase

HouseRules = Mapping[str, str | int]


def read_house_rules(typed: Iterable[str]) -> dict[str, str]:
    """From KEY=VALUE, as on the command line and in a record. The last word on a rule stands."""
    asked = {}
    for rule in typed:
        key, equals, value = rule.partition("=")
        if not equals:
            raise RulesError(Phrase("core-not-a-rule", typed=rule))
        asked[key.strip()] = value.strip()
    return asked


def understand(asked: HouseRules, offered: Iterable[str], boxes: tuple[Box, ...]) -> dict[str, str]:
    """The same house rules under their ids, each checked against what the game allows."""
    known: dict[str, Iterable[str]] = dict.fromkeys([*offered, "columns"], ())
    names = names_of(boxes)
    known |= {box.id: names[box.id] for box in boxes if box.fixed_value}
    summed = {name for box in boxes if not box.fixed_value for name in names[box.id]}
    agreed = {}
    for typed, value in asked.items():
        if fold(typed) in summed:
            raise RulesError(Phrase("core-no-fixed-value", typed=typed))
        if fold(typed) in map(fold, UNLESS_OFFERED.keys() - known.keys()):
            raise RulesError(Phrase("core-rule-not-offered", typed=typed, known=Either(known)))
        rule = pick(typed, known, "core-unknown-rule", RulesError)
        agreed[rule] = _value(rule, str(value).strip())
    return agreed


def _value(rule: str, typed: str) -> str:
    if rule in UNLESS_OFFERED:
        with blaming("core-at-rule", rule=rule):
            return pick(typed, dict.fromkeys(values_of(rule), ()), "core-unknown-value", RulesError)
    allowed = COLUMNS if rule == "columns" else BOX_VALUES
    if typed not in map(str, allowed):
        low, high = allowed[0], allowed[-1]
        raise RulesError(Phrase("core-rule-range", rule=rule, typed=typed, low=low, high=high))
    return typed
