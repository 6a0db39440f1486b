"""`kockice score`: what dice are worth in each box of a blank column, and why."""

import sys
from collections.abc import Iterator

from kockice.rules.dice import THROWS, Hand, read_hand, spell
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.reasons import why
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import (
    command,
    dice_argument,
    json_option,
    number_option,
    with_rules,
)
from kockice.terminal.drawing.screen import Screen

_LONGEST_LINE = 1000


@command(epilog="terminal-score-epilog")
@with_rules
@dice_argument
@number_option("--throw", 1, THROWS, "terminal-score-throw", default=str(THROWS))
@json_option
def score(screen: Screen, rules: Rules, dice: str, throw: int, as_json: bool) -> None:
    # Which dice were kept is not told, so only a first throw is known to be served.
    served = throw == 1
    for hand in _typed_hands() if dice == "-" else [read_hand(dice)]:
        wins = rules.wins_outright(hand, served)
        if as_json:
            boxes = {place.id: place.box.score(hand, served) for place in rules.places.values()}
            screen.json({"boxes": boxes, "wins": wins})
        elif dice == "-":
            screen.line(_in_a_line(screen, rules, hand, served))
        else:
            _explain(screen, rules, hand, served)


def _typed_hands() -> Iterator[Hand]:
    lines = iter(lambda: sys.stdin.readline(_LONGEST_LINE), "")
    for number, line in enumerate(lines, start=1):
        if typed := line.strip("\ufeff").strip():
            try:
                yield read_hand(typed)
            except InputError as error:
                at_line = Phrase("core-at-line", line=str(number), cause=error.phrase)
                raise InputError(at_line) from None


def _in_a_line(screen: Screen, rules: Rules, hand: Hand, served: bool) -> str:
    if rules.wins_outright(hand, served):
        return f"{spell(hand)}: {screen.words('terminal-score-wins')}"
    scores = [f"{screen.words.say(box.name)} {box.score(hand, served)}" for box in rules.boxes]
    return f"{spell(hand)}: {', '.join(scores)}"


def _explain(screen: Screen, rules: Rules, hand: Hand, served: bool) -> None:
    from rich.table import Column, Table

    words = screen.words
    screen.line(f"{words.say(rules.name)}: {spell(hand, ' ')}", "bold")
    if rules.wins_outright(hand, served):
        screen.line(words("terminal-score-wins"), "bold green")
    table = Table.grid(Column(), Column(justify="right"), Column(), padding=(0, 2))
    for box in rules.boxes:
        points = box.score(hand, served)
        cells = words.say(box.name), str(points), words.say(why(box, hand, served))
        table.add_row(*cells, style="" if points else "dim")
    screen.show(table)
