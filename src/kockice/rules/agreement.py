"""Reading the house rules that a table asks for."""

from collections.abc import Iterable, Mapping, Sequence

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, names_of
from kockice.rules.errors import RulesError, blaming
from kockice.rules.house import ADDITIONS, BOX_VALUES, CHOICES, OFF, with_spellings
from kockice.rules.kinds import read_columns, write_columns
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import find_box
from kockice.rules.sums import Bonus, most_in_numbers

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
    asked: HouseRules,
    offered: Mapping[str, Iterable[str]],
    boxes: tuple[Box, ...],
    bonus: Bonus | None,
) -> dict[str, str]:
    """The same house rules under their ids, each checked against the values that are offered."""
    names = names_of(boxes)
    amounts = (
        {"bonus": ADDITIONS, "bonus-at": range(1, most_in_numbers(boxes) + 1)} if bonus else {}
    )
    known: dict[str, Iterable[str]] = {
        **dict.fromkeys([*offered, "columns", *amounts], ()),
        **names,
    }
    agreed = {}
    for typed, value in asked.items():
        if fold(typed) in map(fold, {*CHOICES, "bonus", "bonus-at"} - known.keys()):
            raise RulesError(Phrase("core-rule-not-offered", typed=typed, known=Either(known)))
        rule, text = pick(typed, known, "core-unknown-rule", RulesError), as_text(value)
        if rule in names:
            agreed[rule] = _box_value(find_box(boxes, rule), typed, text)
        elif rule in amounts:
            agreed[rule] = _amount(
                rule, "0" if (rule, fold(text)) == ("bonus", OFF) else text, amounts[rule]
            )
        elif rule in offered:
            with blaming("core-at-rule", rule=rule):
                allowed = with_spellings(offered[rule])
                agreed[rule] = pick(text, allowed, "core-unknown-value", RulesError)
        else:
            agreed[rule] = write_columns(read_columns(text))
    return agreed


def house_values(box: Box) -> range:
    return BOX_VALUES if box.fixed_value else ADDITIONS


def _box_value(box: Box, name: str, typed: str) -> str:
    if fold(typed) == OFF:
        return OFF
    if box.house_value is None:
        raise RulesError(Phrase("core-no-fixed-value", typed=name))
    return _amount(box.name, typed, house_values(box))


def _amount(rule: str | Name, typed: str, allowed: range) -> str:
    if typed not in map(str, allowed):
        ends = {"low": allowed[0], "high": allowed[-1]}
        raise RulesError(Phrase("core-rule-range", rule=rule, typed=typed, **ends))
    return typed
