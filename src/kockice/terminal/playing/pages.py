"""What a player can call up in mid-game: every reason in full, and the help."""

from collections.abc import Mapping

from rich import table as layout
from rich.console import RenderableType
from rich.text import Text

from kockice.game.game import Game
from kockice.rules.dice import spell
from kockice.rules.kinds import Kind
from kockice.tables.table import Table
from kockice.terminal.playing.keys import place_key
from kockice.terminal.playing.mending import Mend
from kockice.terminal.playing.moves import KEEP_NONE
from kockice.terminal.playing.orders import Order, order_key
from kockice.terminal.playing.remarks import example_dice
from kockice.words.catalogue import Words


def reasons(game: Game, words: Words, keys: Mapping[str, str]) -> layout.Table:
    """Columns in which the dice fare alike share a line."""
    alike: dict[tuple[str, int, str], list[str]] = {}
    for option in game.options():
        name = words.say(game.rules.places[option.box].box.name)
        fare = name, option.points, words.say(option.why)
        alike.setdefault(fare, []).append(place_key(game.rules, option.box, keys))
    keyed, worth = layout.Column(style="bold cyan"), layout.Column(justify="right")
    grid = layout.Table.grid(keyed, "", worth, "", padding=(0, 2))
    grid.add_row("", Text(spell(game.dice, "-"), "bold"))
    for (name, points, why), typed in alike.items():
        grid.add_row(" ".join(typed), name, f"+{points}", why, style="" if points else "dim")
    return grid


def help_page(table: Table, words: Words, keys: Mapping[str, str]) -> list[RenderableType]:
    rules = table.game.rules
    box = max(rules.boxes, key=lambda box: box.face or 0)
    key, points = keys[box.id], box.values[len(box.values) // 2]
    moves = [
        ("66", words("play-help-keep")),
        (KEEP_NONE, words("play-help-keep-none")),
        (key, words("play-help-write", box=box.name)),
    ]
    if rules.columns > 1:
        moves.append((f"{key}2", words("play-help-column")))
    if Kind.ANNOUNCED in rules.kinds:
        moves.append((f"!{key}", words("play-help-announce", box=box.name.as_object)))
    if table.real_dice:
        moves += [
            (f"{key} {points}", words("play-help-points")),
            (f"{example_dice(rules)} {key}", words("play-help-dice")),
            (f"{example_dice(rules)}!", words("play-help-first")),
        ]
    if table.real_dice and rules.joker and rules.joker.extra:
        example = f"{key} {box.values[-1]} +{rules.joker.extra}"
        moves.append((example, words("play-help-extra")))
    if table.real_dice:
        moves += [
            ("", ""),
            (f"{table.game.players[-1][:10]}: {key} {points}", words("play-help-anybody")),
        ]
        moves += [("extra 100", words("play-help-extra-row"))] * bool(
            rules.joker and rules.joker.extra
        )
        moves += [(words(f"play-mend-{mend}-example"), words(f"play-help-{mend}")) for mend in Mend]
    orders = [order for order in Order if order is not Order.HELP]
    if table.real_dice and not table.bots:
        orders.remove(Order.THROW)
    grid = layout.Table.grid(layout.Column(style="bold cyan", no_wrap=True), "", padding=(0, 2))
    for row in (*moves, ("", "")):
        grid.add_row(*row)
    for order in orders:
        grid.add_row(order_key(order, words), words(f"play-help-{order}"))
    return [Text(words("play-help"), "bold"), Text(), grid, Text()]
