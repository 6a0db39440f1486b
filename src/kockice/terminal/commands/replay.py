"""`kockice replay`: check a record or a spreadsheet, and show the games in it."""

from kockice.answers.summary import summary
from kockice.game.game import Game
from kockice.terminal.arguments.games import of_each_game
from kockice.terminal.drawing.screen import Screen


def _show(screen: Screen, game: Game) -> None:
    from kockice.terminal.drawing.results import whole_game

    screen.lines(whole_game(game, screen.words, screen.console.width))


replay = of_each_game("replay", _show, lambda _, game: summary(game))
