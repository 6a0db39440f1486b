"""Reading the house rules that a table asks for."""

from collections.abc import Iterable, Mapping, Sequence

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, names_of
from kockice.rules.errors import RulesError, blaming
from kockice.rules.house import BOX_VALUES, CHOICES, with_spellings
from kockice.rules.kinds import read_columns, write_columns
from kockice.rules.names import pick
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import find_box

HouseRules = Mapping[str, str | int | Sequence[str]]


def read_house_rules(typed: Iterable[str]) -> dict[str, str]:
    """House rules from KEY=VALUE, as in a command or a record. The last word on a rule stands."""
    asked = {}
    for rule in typed:
        key, equals, value = rule.partition("=")
        if not equals:
            raise RulesError(Phrase("core-not-a-rule", typed=rule))
        asked[key.strip()] = value.strip()
    return asked


def as_text(value: str | int | Sequence[str]) -> str:
    return str(value).strip() if isinstance(value, str | int) else ",".join(map(str, value))


def understand(
    asked: HouseRules, offered: Mapping[str, Iterable[str]], boxes: tuple[Box, ...]
) -> dict[str, str]:
    """The same house rules under their ids, each checked against the values that are offered."""
    names = names_of(boxes)
    valued = {box.id: names[box.id] for box in boxes if box.house_value}
    known: dict[str, Iterable[str]] = {**dict.fromkeys([*offered, "columns"], ()), **valued}
    summed = {name for box in boxes if not box.house_value for name in names[box.id]}
    agreed = {}
    for typed, value in asked.items():
        if fold(typed) in summed:
            raise RulesError(Phrase("core-no-fixed-value", typed=typed))
        if fold(typed) in map(fold, set(CHOICES) - known.keys()):
            raise RulesError(Phrase("core-rule-not-offered", typed=typed, known=Either(known)))
        rule, text = pick(typed, known, "core-unknown-rule", RulesError), as_text(value)
        if rule in valued:
            agreed[rule] = _box_value(find_box(boxes, rule), text)
        elif rule in offered:
            with blaming("core-at-rule", rule=rule):
                allowed = with_spellings(offered[rule])
                agreed[rule] = pick(text, allowed, "core-unknown-value", RulesError)
        else:
            agreed[rule] = write_columns(read_columns(text))
    return agreed


def _box_value(box: Box, typed: str) -> str:
    if typed not in map(str, BOX_VALUES):
        low, high = BOX_VALUES[0], BOX_VALUES[-1]
        raise RulesError(Phrase("core-rule-range", rule=box.name, typed=typed, low=low, high=high))
    return typed
