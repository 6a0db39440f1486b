"""`kockice rules`: a game as the table has agreed it, or the list of games."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from kockice.rules.dice import spell
from kockice.rules.errors import InputError
from kockice.rules.loading import ALL_SHIPPED, load_rules, shipped_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import argument, command, rule_option
from kockice.terminal.drawing.screen import Screen
from kockice.words.catalogue import Words
from kockice.words.houserules import house_rule_choices
from kockice.words.rulebook import Rulebook, Section, rulebook


@command()
@argument("game", "cli-game", required=False)
@rule_option
def rules(screen: Screen, game: str | None, house_rules: dict[str, str]) -> None:
    if game is not None:
        agreed = load_rules(game, house_rules)
        screen.show(*explained(agreed, screen.words))
        _show_house_rules(screen, agreed)
    elif house_rules:
        raise InputError(Phrase("terminal-rules-need-game"))
    else:
        screen.terms((name, introduced(shipped_rules(name), screen.words)) for name in ALL_SHIPPED)
        screen.line()
        screen.say("terminal-rules-more")


def introduced(game: Rules, words: Words) -> str:
    return f"{words.say(game.name)}. {words.say(game.about) if game.about else ''}"


def explained(game: Rules, words: Words) -> Iterator[RenderableType]:
    book = rulebook(game, words)
    yield Text(book.title, "bold underline")
    yield from filter(None, [book.about])
    if book.agreed:
        yield from _section(Section(words("terminal-rules-agreed"), book.agreed))
    yield from _section(book.playing)
    yield Text()
    yield _boxes(book)
    for section in book.sections:
        yield from _section(section)


def _section(section: Section) -> list[RenderableType]:
    return [Text(), Text(section.heading, "bold"), *section.paragraphs]


def _boxes(book: Rulebook) -> Table:
    table = Table(*book.headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.columns[-1].no_wrap = True
    for row in book.boxes:
        example = f"{spell(row.example, '-')} = {row.example_points}"
        table.add_row(row.name, row.dice, row.points, example)
    return table


def _show_house_rules(screen: Screen, game: Rules) -> None:
    words = screen.words
    house = house_rule_choices(game, words)
    screen.show(*_section(Section(words("terminal-house"), (words("terminal-house-how"),))))
    for choice in house.choices:
        screen.show(Text(), choice.question)
        screen.terms(
            (
                f"{'*' if answer.value == choice.agreed else ' '} {choice.rule}={answer.value}",
                answer.explained,
            )
            for answer in choice.answers
        )
    screen.show(Text(), words("terminal-house-amounts"))
    screen.terms(
        (f"* {amount.rule}={amount.agreed}", f"{amount.label} ({amount.low}–{amount.high})")
        for amount in (*[house.columns] * (not game.has_kinds), *house.box_values)
    )
    screen.show(Text(), words("terminal-house-kinds"))
    screen.terms(
        (
            f"{'*' if game.has_kinds and kind.id in game.kinds else ' '} {kind.id}",
            f"{kind.name}. {kind.rule}",
        )
        for kind in house.kinds
    )
