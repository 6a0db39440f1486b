"""`kockice advise`, and the hint in `play`. NumPy is imported only once advice is asked for."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import TYPE_CHECKING

import click

from kockice.game.described import describe
from kockice.game.position import Position
from kockice.game.typed import read_bound, read_position, read_rivals, read_sheet
from kockice.rules.dice import spell
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments import options
from kockice.terminal.drawing.screen import Screen

if TYPE_CHECKING:
    from rich.table import Table

    from kockice.coach.advice.advice import Advice


@options.command(epilog="coach-help-epilog")
@options.with_rules
@options.dice_argument
@options.throw_option("coach-help-throw", required=True)
@click.option("--sheet", "sheets", multiple=True, metavar="SHEET", help="coach-help-sheet")
@click.option("--rival", "rivals", multiple=True, metavar="SHEET", help="coach-help-rival")
@options.number_option("--saved", 0, 999, "coach-help-saved")
@click.option("--all-five", is_flag=True, help="coach-help-all-five")
@click.option("--announced", metavar="BOX", help="coach-help-announced")
@click.option("--called", metavar="BOX", help="coach-help-called")
@options.json_option
def advise(
    screen: Screen,
    rules: Rules,
    dice: str,
    throw: str,
    sheets: tuple[str, ...],
    rivals: tuple[str, ...],
    saved: int | None,
    all_five: bool,
    announced: str | None,
    called: str | None,
    as_json: bool,
) -> None:
    sheet, others = read_sheet(rules, ",".join(sheets)), read_rivals(rules, rivals)
    sheet = sheet if saved is None else sheet.with_saved(saved)
    number, bound = options.read_throw(rules, throw), read_bound(sheet, announced, called)
    advice = _advice(screen, read_position(sheet, dice, number, all_five, others, bound))
    if as_json:
        from kockice.answers.advice import advice_json

        screen.json(advice_json(advice, screen.words))
        return
    shown = spell(advice.position.dice, " ")
    screen.line(screen.words("coach-position", game=rules.name, dice=shown, throw=number), "bold")
    if advice.moves:
        best, *reasons = _best_move(screen, advice)
        screen.line()
        screen.line(best, "bold green")
        screen.line(" ".join(reasons))
        screen.line()
        screen.show(_table(screen, advice))
    for note in advice.notes:
        screen.line(screen.words.say(note), "dim" if advice.moves else "")


def hint(screen: Screen, position: Position) -> list[str]:
    """The best move for the dice on the table, then its reasons."""
    from kockice.coach.advice.moves import advised

    advice = _advice(screen, position)
    best, *reasons = _best_move(screen, advice)
    estimated = not advice.exact or (advice.win_exact is False and advised(advice.moves).loss > 0)
    return [screen.words("coach-estimated", move=best) if estimated else best, *reasons]


def prepare(screen: Screen, rules: Rules, *, hasty: bool = False) -> None:
    """Solves or learns these rules if they never were, and shows how far that has come."""
    from kockice.solver.evaluators import evaluator_of

    with screen.progress(screen.words("coach-solving")) as report:
        evaluator_of(rules).prepare(lambda share: report(share, 1), hasty=hasty)
    if hasty:
        _finish_meanwhile(evaluator_of(rules).par)


@cache
def _finish_meanwhile(learn: Callable[[], object]) -> None:
    def work() -> None:
        with suppress(RuntimeError):  # No thread pool takes work once the program ends.
            learn()

    Thread(target=work, name="learning", daemon=True).start()


def _advice(screen: Screen, position: Position) -> "Advice":
    from kockice.coach.advice import advice

    prepare(screen, position.rules)
    return advice.advise(position)


def _best_move(screen: Screen, advice: "Advice") -> list[str]:
    from kockice.coach.advice.moves import advised

    best = advised(advice.moves)
    move = screen.words("coach-best", move=describe(best.move, advice.position.rules))
    return [move, *map(screen.words.say, advice.reasons.of(best))]


def _table(screen: Screen, advice: "Advice") -> "Table":
    from rich.table import Column, Table

    from kockice.coach.advice.moves import advised

    words = screen.words
    heads = ["expected", "loss"] if advice.win_exact is None else ["expected", "loss", "win"]
    figures = [Column(words(f"coach-head-{head}"), justify="right", no_wrap=True) for head in heads]
    table = Table(Column(words("coach-head-move")), *figures, box=None, pad_edge=False)
    total, loss = ["coach-hundredths"] * 2 if advice.exact else ("coach-whole", "review-tenths")
    for each in advice.moves:
        cells = [words(total, number=each.expected), words(loss, number=each.loss)]
        if each.win is not None:
            win = "coach-hundredths" if each.win_exact else "coach-whole"
            cells.append(f"{words(win, number=each.shown_win)}%")
        text = words.say(describe(each.move, advice.position.rules))
        as_good = each.grade.is_right and each.win == advised(advice.moves).win
        table.add_row(text, *cells, style="green" if as_good else "")
    return table
