"""`kockice replay`: check a record, and show the game in it."""

from pathlib import Path

from kockice.answers.summary import summary
from kockice.game.record import open_record
from kockice.terminal.arguments.options import command, json_option, record_argument
from kockice.terminal.drawing.screen import Screen


@command()
@record_argument
@json_option
def replay(screen: Screen, file: Path, as_json: bool) -> None:
    game = open_record(file)
    if as_json:
        screen.json(summary(game))
        return
    from kockice.terminal.drawing.results import whole_game

    screen.lines(whole_game(game, screen.words, screen.console.width))
