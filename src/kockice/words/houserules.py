"""House rules in plain words: those that a table may choose, and those that it chose."""

from dataclasses import dataclass

from kockice.rules.house import BOX_VALUES, COLUMNS, values_of
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words


@dataclass(frozen=True)
class Answer:
    value: str
    label: str
    example: str


@dataclass(frozen=True)
class Choice:
    """A house rule that is one of a few answers to a question."""

    rule: str
    question: str
    agreed: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Amount:
    """A house rule that is a number: the columns, or the value of a box."""

    rule: str
    label: str
    agreed: int
    low: int
    high: int


@dataclass(frozen=True)
class HouseRuleChoices:
    choices: tuple[Choice, ...]
    columns: Amount
    box_values: tuple[Amount, ...]


def house_rule_choices(rules: Rules, words: Words) -> HouseRuleChoices:
    return HouseRuleChoices(
        choices=tuple(_choice(rule, agreed, words) for rule, agreed in rules.offered),
        columns=Amount("columns", words("house-columns"), rules.columns, COLUMNS[0], COLUMNS[-1]),
        box_values=tuple(
            Amount(box.id, words.say(box.name), box.fixed_value, BOX_VALUES[0], BOX_VALUES[-1])
            for box in rules.boxes
            if box.fixed_value
        ),
    )


def agreed_rules(rules: Rules, words: Words) -> list[str]:
    """A short line for each house rule that differs from the game's own."""
    return [_agreed(rules, rule, value, words) for rule, value in rules.house_rules]


def _choice(rule: str, agreed: str, words: Words) -> Choice:
    answers = tuple(
        Answer(value, words(f"house-{rule}-{value}"), words(f"house-{rule}-{value}-example"))
        for value in values_of(rule)
    )
    return Choice(rule, words(f"house-{rule}"), agreed, answers)


def _agreed(rules: Rules, rule: str, value: str, words: Words) -> str:
    if rule == "columns":
        return words("house-columns-agreed", count=rules.columns)
    for box in rules.boxes:
        if box.id == rule:
            return words("house-value-agreed", box=box.name, points=int(value))
    return words(f"house-{rule}-{value}")
