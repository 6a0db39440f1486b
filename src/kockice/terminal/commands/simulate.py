"""`kockice simulate`: computer opponents, and users' own bots, play many games."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kockice.coach.figures import standard_error
from kockice.coach.opponents.levels import level_name
from kockice.game.game import Game
from kockice.game.record import write_record
from kockice.rules.ruleset import Rules
from kockice.tables.table import Seat
from kockice.terminal.arguments import options
from kockice.terminal.bots.own import OwnBot, bot_seat, level_of, read_bot
from kockice.terminal.commands.advise import prepare
from kockice.terminal.drawing.screen import Screen
from kockice.terminal.playing.tags import with_bots

if TYPE_CHECKING:
    from kockice.coach.opponents.simulation import BotResults, Simulation
    from kockice.coach.review.scorecard import Scorecard

_MOST_GAMES = 10**9


@options.command()
@options.with_rules
@click.option(
    "--bot", "typed", multiple=True, required=True, metavar="LEVEL", help="solve-help-bot"
)
@options.number_option("--games", 1, _MOST_GAMES, "solve-help-games", required=True)
@options.seed_option
@click.option("--records", metavar="FOLDER", callback=options.as_path, help="solve-help-records")
@options.json_option
def simulate(
    screen: Screen,
    rules: Rules,
    typed: tuple[str, ...],
    games: int,
    seed: int | None,
    records: Path | None,
    as_json: bool,
) -> None:
    bots, seats = list(map(read_bot, typed)), list[Seat]()
    for bot in bots:
        seats.append(bot_seat(bot, seats, screen.words))
    start = with_bots(Game.start(rules, [str(seat.name) for seat in seats]), seats)
    from kockice.coach.opponents import simulation
    from kockice.solver.evaluators import evaluator_of

    cards = _scorecards(screen, rules, bots)
    on_game = [
        *([_saver(records, games)] if records else []),
        *(card.add for card in cards.values()),
    ]
    with screen.progress(screen.words("solve-playing")) as report:
        result = simulation.simulate(
            start, bots, games, seed, lambda done: report(done, 1), on_game
        )
    exact = evaluator_of(rules).is_exact(start.sheet, alone=len(bots) == 1)
    if as_json:
        listed = [
            _seat_json(screen, bot, seat, cards.get(number))
            for number, (bot, seat) in enumerate(zip(bots, result.seats, strict=True))
        ]
        screen.json(
            {"games": games, "big_generals": result.big_generals, "seats": listed, "exact": exact}
        )
        return
    screen.line(screen.words("solve-games", game=rules.name, games=games), "bold")
    names = [
        screen.words.say(level_name(bot)) if isinstance(bot, str) else name
        for bot, name in zip(bots, start.players, strict=True)
    ]
    _show(screen, names, result, cards, exact)
    if records:
        screen.say("solve-recorded", path=str(records))


def _scorecards(screen: Screen, rules: Rules, bots: list[str | OwnBot]) -> dict[int, "Scorecard"]:
    """A scorecard for each seat of a user's own bot."""
    from kockice.coach.coach import Coach
    from kockice.coach.review.scorecard import Scorecard

    if own := [seat for seat, bot in enumerate(bots) if isinstance(bot, OwnBot)]:
        prepare(screen, rules)
    return {seat: Scorecard(Coach(rules), seat) for seat in own}


def _saver(folder: Path, games: int) -> Callable[[Game], None]:
    """A function that saves numbered records, and passes over the names that are taken."""
    paths = (folder / f"game-{number:0{len(str(games))}}.txt" for number in count(1))

    def save(game: Game) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            next(path for path in paths if not path.exists()).write_text(
                write_record(game), "utf-8"
            )
        except OSError as error:
            raise options.unwritable(folder, error) from None

    return save


def _seat_json(
    screen: Screen, bot: str | OwnBot, seat: "BotResults", card: "Scorecard | None"
) -> dict[str, object]:
    from kockice.terminal.bots.report import card_json

    return {
        "bot": level_of(bot),
        "mean": seat.mean,
        "error": standard_error(seat.totals),
        "sd": seat.sd,
        "wins": seat.wins,
        **(card_json(card, screen.words) if card else {}),
    }


def _show(
    screen: Screen,
    names: list[str],
    result: "Simulation",
    cards: dict[int, "Scorecard"],
    exact: bool,
) -> None:
    """In the histogram, seats of one level are drawn as one."""
    from kockice.terminal.bots.report import show_card
    from kockice.terminal.drawing.histogram import histogram

    _show_seats(screen, names, result)
    if result.big_generals:
        screen.say("solve-cut-short", games=result.big_generals)
    if not exact:
        screen.say("solve-playing-columns")
    if result.big_generals < result.games:
        totals: dict[str, Counter[int]] = {}
        for name, seat in zip(names, result.seats, strict=True):
            totals.setdefault(name, Counter()).update(seat.totals)
        screen.show("", histogram(screen, totals))
        for number, card in cards.items():
            show_card(screen, f"{number + 1}. {names[number]}", card)


def _show_seats(screen: Screen, names: list[str], result: "Simulation") -> None:
    from rich.table import Column, Table

    from kockice.terminal.bots.report import with_error

    words = screen.words
    heads = ["solve-head-mean", "solve-head-sd", "solve-head-wins"][: 2 + (len(result.seats) > 1)]
    figures = [Column(words(head), justify="right") for head in heads]
    table = Table(words("solve-head-seat"), *figures, box=None, pad_edge=False)
    for number, (name, seat) in enumerate(zip(names, result.seats, strict=True), start=1):
        cells = [
            "–" if points is None else with_error(words, points, error)
            for points, error in ((seat.mean, standard_error(seat.totals)), (seat.sd, None))
        ]
        cells.append(words("solve-percent", percent=100 * seat.wins))
        table.add_row(f"{number}. {name}", *cells[: len(heads)])
    screen.show(table)
