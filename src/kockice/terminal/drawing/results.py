"""A game told afterwards: its sheets, its ranking and its outcome."""

from rich.cells import cell_len
from rich.text import Text

from kockice.game.game import Game
from kockice.rules.dice import spell
from kockice.terminal.drawing.cells import left, right
from kockice.terminal.drawing.grid import Grid
from kockice.terminal.drawing.rows import sheet_rows
from kockice.words.catalogue import Words
from kockice.words.houserules import agreed_rules

_READABLE_NAME = 9


def all_sheets(game: Game, words: Words, width: int) -> list[Text]:
    """Side by side, and the rest below where they don't all fit."""
    seats = range(len(game.players))
    grid = Grid(game, sheet_rows(game, seats, words), width)
    count = grid.seats_that_fit(min(_READABLE_NAME, 2 + max(map(cell_len, game.players))))
    groups = [seats[first : first + count] for first in seats[::count]]
    return [line for group in groups for line in (Text(), *grid.lines(group))][1:]


def outcome(game: Game, words: Words) -> str:
    """Who has won, or whose turn it is."""
    name = game.players[game.seat]
    if game.big_general:
        return words("terminal-big-general", name=name, dice=spell(game.dice, "-"))
    if not game.finished:
        return words("terminal-unfinished", name=name, round=game.round, rounds=game.rules.rounds)
    resigned = [
        words("terminal-resigned", name=game.players[seat]) for seat in sorted(game.resigned)
    ]
    return " ".join([*resigned, words("terminal-ended") if game.ended else _result(game, words)])


def _result(game: Game, words: Words) -> str:
    points = game.totals[game.winners[0]]
    if len(game.players) == 1:
        return words("terminal-alone", name=game.players[0], points=points)
    if len(game.winners) > 1:
        return words("terminal-tie", names=game.winners, points=points)
    return words("terminal-winner", name=game.winners[0], points=points)


def ranking(game: Game) -> list[Text]:
    """The ranking, with the names in full, which a sheet's head may lack the room for."""
    longest = max(map(cell_len, game.players))
    ranked = sorted(zip(game.ranks, game.totals.items(), strict=True), key=lambda row: row[0])
    return [
        Text.assemble(f"{rank:>2}. ", left(name, longest), right(Text(str(total)), 6))
        for rank, (name, total) in ranked
    ]


def whole_game(game: Game, words: Words, width: int) -> list[Text]:
    title = Text(words.say(game.rules.name), "bold")
    agreed = [Text(line, "italic") for line in agreed_rules(game.rules, words)]
    ranked = [Text(), *ranking(game)] if len(game.players) > 2 else []
    sheets = all_sheets(game, words, width)
    return [title, *agreed, *sheets, *ranked, Text(), Text(outcome(game, words), "bold")]
