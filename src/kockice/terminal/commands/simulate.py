"""`kockice simulate`: computer opponents play many games."""

from collections import Counter
from typing import TYPE_CHECKING

import click

from kockice.coach.levels import level_name, read_level
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments import options
from kockice.terminal.drawing.screen import Screen

if TYPE_CHECKING:
    from kockice.coach.simulation import Simulation

_MOST_GAMES = 10**9


@options.command()
@options.with_rules
@click.option("--bot", "bots", multiple=True, required=True, metavar="LEVEL", help="solve-help-bot")
@options.number_option("--games", 1, _MOST_GAMES, "solve-help-games", required=True)
@options.seed_option
@options.json_option
def simulate(
    screen: Screen, rules: Rules, bots: tuple[str, ...], games: int, seed: int | None, as_json: bool
) -> None:
    levels = [read_level(bot) for bot in bots]
    from kockice.coach import simulation
    from kockice.coach.prospects import is_exact

    with screen.progress(screen.words("solve-playing")) as report:
        result = simulation.simulate(rules, levels, games, seed, lambda done: report(done, 1))
    exact = is_exact(Sheet.blank(rules), alone=len(levels) == 1)
    if as_json:
        seats = [
            {"bot": seat.level, "mean": seat.mean, "sd": seat.sd, "wins": seat.wins}
            for seat in result.seats
        ]
        screen.json(
            {"games": games, "big_generals": result.big_generals, "seats": seats, "exact": exact}
        )
        return
    screen.line(screen.words("solve-games", game=rules.name, games=games), "bold")
    _show_seats(screen, result)
    if result.big_generals:
        screen.say("solve-cut-short", games=result.big_generals)
    if not exact:
        screen.say("solve-playing-columns")
    _show_histogram(screen, result)


def _show_seats(screen: Screen, result: "Simulation") -> None:
    from rich.table import Column, Table

    words = screen.words
    heads = ["solve-head-mean", "solve-head-sd", "solve-head-wins"][: 2 + (len(result.seats) > 1)]
    figures = [Column(words(head), justify="right") for head in heads]
    table = Table(words("solve-head-seat"), *figures, box=None, pad_edge=False)
    for number, seat in enumerate(result.seats, start=1):
        cells = [
            "–" if points is None else words("solve-points", points=points)
            for points in (seat.mean, seat.sd)
        ]
        cells.append(words("solve-percent", percent=100 * seat.wins))
        table.add_row(f"{number}. {words.say(level_name(seat.level))}", *cells[: len(heads)])
    screen.show(table)


def _show_histogram(screen: Screen, result: "Simulation") -> None:
    """Seats of one level are drawn as one."""
    from kockice.terminal.drawing.histogram import histogram

    totals: dict[str, Counter[int]] = {}
    for seat in result.seats:
        totals.setdefault(screen.words.say(level_name(seat.level)), Counter()).update(seat.totals)
    if result.big_generals < result.games:
        screen.show("", histogram(screen, totals))
