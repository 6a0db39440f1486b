"""The commands that take a file of games."""

from collections.abc import Callable
from pathlib import Path

import click

from kockice.game.files.reading import open_games
from kockice.game.game import Game
from kockice.rules.loading import load_rules
from kockice.terminal.arguments.options import argument, as_path, command, json_option, rule_option
from kockice.terminal.drawing.screen import Screen


def of_each_game(
    name: str, show: Callable[[Screen, Game], None], as_data: Callable[[Screen, Game], object]
) -> click.Command:
    """What was taken for granted goes to the standard error."""

    @argument("file", "cli-record-or-sheet", callback=as_path)
    @click.option("--game", metavar="GAME", help="cli-game-of-file")
    @rule_option
    @json_option
    def body(
        screen: Screen, file: Path, game: str | None, house_rules: dict[str, str], as_json: bool
    ) -> None:
        findings = open_games(file, None if game is None else load_rules(game, house_rules))
        games = findings.games
        for note in (*findings.notes, *(note for found in games for note in found.notes)):
            screen.warn(screen.words.say(note))
        if as_json:
            answers = [as_data(screen, found.game) for found in games]
            screen.json({"games": answers} if games[1:] else answers[0])
            return
        for number, found in enumerate(games):
            if games[1:]:
                day = f" · {found.day}" if found.day else ""
                screen.line("\n" * bool(number) + screen.words.say(found.at) + day, "dim")
            show(screen, found.game)

    body.__name__ = name
    return command()(body)
