"""`kockice sheet`: blank sheets to print."""

from pathlib import Path

import click

from kockice.game.players import read_players
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.terminal.arguments.options import as_path, command, unwritable, with_rules
from kockice.terminal.drawing.screen import Screen

_PDF = b"%PDF"


@command()
@with_rules
@click.option(
    "-o", "--output", required=True, metavar="FILE", callback=as_path, help="terminal-sheet-output"
)
@click.option("--player", "players", multiple=True, metavar="NAME", help="terminal-sheet-player")
def sheet(screen: Screen, rules: Rules, output: Path, players: tuple[str, ...]) -> None:
    from kockice.paper.sheets import left_blank, sheet_pdf

    names = read_players(players) if players else ()
    write_pdf(output, sheet_pdf(rules, screen.words, names))
    if letters := left_blank(rules, screen.words, names):
        screen.warn(screen.words("terminal-sheet-blank", letters=" ".join(letters)))
    if output.is_file():
        screen.say("terminal-sheet-written", path=str(output))


def write_pdf(path: Path, pdf: bytes) -> None:
    try:
        if _holds_something_else(path):
            raise InputError(Phrase("terminal-sheet-not-pdf", path=str(path)))
        path.write_bytes(pdf)
    except OSError as error:
        raise unwritable(path, error) from None


def _holds_something_else(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_PDF)) not in (b"", _PDF)
