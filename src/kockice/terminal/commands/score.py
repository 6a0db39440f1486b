"""`kockice score`: what dice are worth in each box of a blank column, and why."""

import sys
from collections.abc import Iterator

from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand, HowThrown, spell
from kockice.rules.errors import blaming
from kockice.rules.reasons import why
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments import options
from kockice.terminal.drawing.screen import Screen

_LONGEST_LINE = 1000


@options.command(epilog="terminal-score-epilog")
@options.with_rules
@options.dice_argument
@options.throw_option("terminal-score-throw")
@options.json_option
def score(screen: Screen, rules: Rules, dice: str, throw: str | None, as_json: bool) -> None:
    # Which dice were kept is not told, so only a first throw is known to be served.
    how = rules.how(options.read_throw(rules, throw))
    for hand in _typed_hands(rules) if dice == "-" else [rules.read_hand(dice)]:
        wins = rules.wins_outright(hand, how)
        if as_json:
            sheet = Sheet.blank(rules)
            boxes = {
                key: sheet.score(place, hand, how).points for key, place in rules.places.items()
            }
            screen.json({"boxes": boxes, "wins": wins})
        elif dice == "-":
            screen.line(_in_a_line(screen, rules, hand, how))
        else:
            _explain(screen, rules, hand, how)


def _typed_hands(rules: Rules) -> Iterator[Hand]:
    lines = iter(lambda: sys.stdin.readline(_LONGEST_LINE), "")
    for number, line in enumerate(lines, start=1):
        if typed := line.strip("\ufeff").strip():
            with blaming("core-at-line", line=str(number)):
                yield rules.read_hand(typed)


def _in_a_line(screen: Screen, rules: Rules, hand: Hand, how: HowThrown) -> str:
    if rules.wins_outright(hand, how):
        return f"{spell(hand)}: {screen.words('terminal-score-wins')}"
    scores = [f"{screen.words.say(box.name)} {box.score(hand, how)}" for box in rules.boxes]
    return f"{spell(hand)}: {', '.join(scores)}"


def _explain(screen: Screen, rules: Rules, hand: Hand, how: HowThrown) -> None:
    from rich.table import Column, Table

    words = screen.words
    screen.line(f"{words.say(rules.name)}: {spell(hand, ' ')}", "bold")
    if rules.wins_outright(hand, how):
        screen.line(words("terminal-score-wins"), "bold green")
    table = Table.grid(Column(), Column(justify="right"), Column(), padding=(0, 2))
    for box in rules.boxes:
        points = box.score(hand, how)
        cells = words.say(box.name), str(points), words.say(why(box, hand, how))
        table.add_row(*cells, style="" if points else "dim")
    screen.show(table)
