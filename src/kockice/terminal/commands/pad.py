"""`kockice pad`: the app that needs no server, as a static site."""

from pathlib import Path

import click

from kockice.api.offered_games import with_ready_made
from kockice.rules.errors import InputError
from kockice.rules.loading import SHIPPED, load_rules
from kockice.rules.phrase import Phrase
from kockice.terminal.arguments.options import argument, as_path, command, unwritable
from kockice.terminal.drawing.screen import Screen


@command()
@argument("files", "terminal-pad-files", nargs=-1)
@click.option(
    "-o", "--output", required=True, metavar="FOLDER", callback=as_path, help="terminal-pad-output"
)
def pad(screen: Screen, files: tuple[str, ...], output: Path) -> None:
    from kockice.offline.site import app_site

    games = {game: load_rules(game) for game in SHIPPED}
    for file in files:
        rules = load_rules(file)
        if games.setdefault(rules.id, rules) != rules:
            raise InputError(Phrase("server-game-twice", file=file))
    try:
        if (
            output.exists()
            and any(output.iterdir())
            and not (output / "parts/sheet-sums.js").is_file()
        ):
            raise InputError(Phrase("terminal-pad-not-empty", path=str(output)))
        for path, content in app_site(with_ready_made(games).values()).items():
            (output / path).parent.mkdir(parents=True, exist_ok=True)
            (output / path).write_bytes(content)
    except OSError as error:
        raise unwritable(output, error) from None
    screen.say("terminal-pad-written", path=str(output))
