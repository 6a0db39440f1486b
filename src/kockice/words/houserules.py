"""House rules in plain words: those that a table may choose, and those that it chose."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kockice.rules.agreement import house_values
from kockice.rules.codes import is_own
from kockice.rules.house import BOX_VALUES, COUNTS, OFF
from kockice.rules.kinds import FREE_COLUMNS, Kind
from kockice.rules.loading import restore_rules
from kockice.rules.ruleset import Rules
from kockice.rules.sums import most_in_numbers
from kockice.words.catalogue import Words


@dataclass(frozen=True)
class Answer:
    value: str
    label: str
    example: str

    @property
    def explained(self) -> str:
        return f"{self.label}. {self.example}".strip()


@dataclass(frozen=True)
class Choice:
    """A house rule that is one of a few answers to a question."""

    rule: str
    question: str
    agreed: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Amount:
    """A house rule that is a number: the columns, the value of a box, or the bonus."""

    rule: str
    label: str
    agreed: int
    low: int
    high: int


@dataclass(frozen=True)
class ColumnKind:
    id: Kind
    name: str
    sign: str
    rule: str


@dataclass(frozen=True)
class HouseRuleChoices:
    choices: tuple[Choice, ...]
    columns: Amount
    box_values: tuple[Amount, ...]
    kinds: tuple[ColumnKind, ...]
    """The kinds that this game's columns can be."""
    up_front: bool
    """The game's own columns are kinds, so a table chooses them before anything else."""


def house_rule_choices(rules: Rules, words: Words) -> HouseRuleChoices:
    offered = zip(rules.offered, rules.answers, strict=True)
    few, many = FREE_COLUMNS[0], FREE_COLUMNS[-1]
    return HouseRuleChoices(
        choices=tuple(_choice(*each, values, words) for each, values in offered if values[1:]),
        columns=Amount("columns", words("house-columns"), rules.columns, few, many),
        box_values=tuple(_amounts(rules, words)),
        kinds=tuple(
            column_kind(kind, words) for kind in Kind if rules.has_middle or not kind.needs_middle
        ),
        up_front=_has_own_kinds(rules),
    )


def head_of(rules: Rules, column: int, words: Words) -> ColumnKind:
    name, sign = map(words.say, (rules.column_name(column), rules.column_sign(column)))
    return replace(column_kind(rules.kinds[column], words), name=name, sign=sign)


def column_kind(kind: Kind, words: Words) -> ColumnKind:
    return ColumnKind(
        kind, words.say(kind.label), words.say(kind.sign), words(f"house-kind-{kind}")
    )


def agreed_rules(rules: Rules, words: Words) -> list[str]:
    """A short line for each house rule that differs from the game's own."""
    return [_agreed(rules, rule, value, words) for rule, value in rules.house_rules]


def _has_own_kinds(rules: Rules) -> bool:
    """An own sheet's columns are changed in the editor, which can also repeat and reorder them."""
    return not is_own(rules.id) and restore_rules(rules.id, rules.definition, {}).has_kinds


def _amounts(rules: Rules, words: Words) -> Iterator[Amount]:
    for box in rules.boxes:
        if box.house_value is not None:
            label = words.say(box.name) if box.fixed_value else words("house-plus", box=box.name)
            yield Amount(box.id, label, box.house_value, house_values(box)[0], BOX_VALUES[-1])
    if bonus := rules.bonus:
        yield Amount("bonus", words("book-bonus"), bonus.points, 0, BOX_VALUES[-1])
        yield Amount("bonus-at", words("house-bonus-at"), bonus.at, 1, most_in_numbers(rules.boxes))


def _choice(rule: str, agreed: str, values: tuple[str, ...], words: Words) -> Choice:
    answers = tuple(_answer(rule, value, words) for value in values)
    return Choice(rule, words(f"house-{rule}"), agreed, answers)


def _answer(rule: str, value: str, words: Words) -> Answer:
    if rule in COUNTS:
        return Answer(value, words(f"house-{rule}-count", count=int(value)), "")
    return Answer(value, words(f"house-{rule}-{value}"), words(f"house-{rule}-{value}-example"))


def _agreed(rules: Rules, rule: str, value: str, words: Words) -> str:
    if rule == "columns" and rules.has_kinds:
        return words("house-kinds-agreed", kinds=tuple(kind.label for kind in rules.kinds))
    if rule == "columns":
        return words("house-columns-agreed", count=rules.columns)
    for box in (each for each in (*rules.boxes, *rules.left_out) if each.id == rule):
        if value == OFF:
            return words("house-off-agreed", box=box.name)
        message = "house-value-agreed" if box.fixed_value else "house-plus-agreed"
        return words(message, box=box.name, points=int(value))
    if rule in ("bonus", "bonus-at"):
        return words(f"house-{rule}-agreed", points=int(value))
    return _answer(rule, value, words).label
