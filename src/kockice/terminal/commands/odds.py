"""`kockice odds`: the chance of every total that perfect play can make from a sheet."""

import click

from kockice.game.typed import read_bound, read_sheet
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments import options
from kockice.terminal.drawing.screen import Screen


@options.command(epilog="odds-help-epilog")
@options.with_rules
@click.option("--sheet", "sheets", multiple=True, metavar="SHEET", help="odds-help-sheet")
@click.option("--called", metavar="BOX", help="coach-help-called")
@options.json_option
def odds(
    screen: Screen, rules: Rules, sheets: tuple[str, ...], called: str | None, as_json: bool
) -> None:
    sheet = read_sheet(rules, ",".join(sheets))
    bound = read_bound(sheet, None, called)
    from kockice.answers.odds import odds_json
    from kockice.coach.study.odds import odds_of
    from kockice.terminal.drawing.histogram import histogram

    with screen.progress(screen.words("odds-working")) as report:
        found = odds_of(sheet, lambda share: report(share, 1), bound)
    answer = odds_json(found, sheet, screen.words)
    if as_json:
        screen.json(answer)
        return
    screen.line(screen.words("odds-heading", game=rules.name), "bold")
    screen.line(" ".join(answer["notes"]))
    screen.show("", histogram(screen, {screen.words("odds-chance"): found.totals}))
