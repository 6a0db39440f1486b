"""A log: a column of dates, a column of totals for each player, and a game in each row."""

from collections import Counter

from kockice.game.dates import DATE_NAMES, days_in
from kockice.game.files.findings import LEAVE, Cell, Findings, Found
from kockice.game.files.tabs import SUM_NAMES, Tab, holds_points, points_in
from kockice.game.game import Game
from kockice.game.moves import Total
from kockice.rules.alphabets import fold
from kockice.rules.errors import KockiceError, blaming
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_MOST_TITLES = 30


def read_log(tab: Tab, rules: Rules, findings: Findings) -> bool:
    """False if the tab is no log."""
    if not (corner := _corner(tab)):
        return False
    head, dates = corner
    rows = [row for row in range(head + 1, len(tab.rows)) if not _is_sum(tab.rows[row])]
    names = [tab.text(head, column) for column in range(max(map(len, tab.rows)))]
    players = {
        column: name
        for column, name in enumerate(names)
        if column != dates and fold(name) not in SUM_NAMES and name != "#"
        if any(texts := [tab.text(row, column) for row in rows]) and holds_points(texts)
    }
    above = None
    for row in rows:
        cells = {column: tab.cell(row, column) for column in players if tab.text(row, column)}
        day: Cell | None = tab.cell(row, dates)
        if cells and not tab.text(row, dates):
            day = _without_date(tab.cell(row, dates).at, above, findings)
            cells = cells if day else {}
        above = day if day and day.text else above
        at = Phrase("file-row-of-tab" if tab.name else "file-row", row=str(row + 1), tab=tab.name)
        if game := _game([(players[each], cell) for each, cell in cells.items()], rules, findings):
            findings.add(Found(game, at, day if day and day.text else None))
    return bool(players)


def _corner(tab: Tab) -> tuple[int, int] | None:
    """The row of the names, and the column of the dates."""
    top = tab.rows[:_MOST_TITLES]
    dated = [
        (r, c) for r, row in enumerate(top) for c, text in enumerate(row) if any(days_in(text))
    ]
    dated = [(r, c) for r, c in dated if any(map(points_in, top[r]))]
    for row, cells in enumerate(top):
        for column, text in enumerate(cells):
            if fold(text) in DATE_NAMES and not any(any(days_in(each)) for each in cells):
                return row, column
    if not dated:
        return None
    ((column, _),) = Counter(column for _, column in dated).most_common(1)
    heads = [
        row for row in range(dated[0][0]) if any(top[row]) and not any(map(points_in, top[row]))
    ]
    return (heads[-1], column) if heads else None


def _is_sum(cells: list[str]) -> bool:
    return fold(next(filter(None, cells), "")) in SUM_NAMES


def _without_date(at: Phrase, above: Cell | None, findings: Findings) -> Cell | None:
    choices = {"above": Phrase("file-day-above"), "none": Phrase("file-day-none"), **LEAVE}
    choice = findings.ask("no-date", at, Phrase("file-no-date"), choices)
    if choice == "leave":
        return None
    return above if above and choice == "above" else Cell("", at)


def _game(cells: list[tuple[str, Cell]], rules: Rules, findings: Findings) -> Game | None:
    """A 0 is somebody who didn't play, like a blank."""
    played = [(name, cell) for name, cell in cells if points_in(cell.text) != 0]
    if not played:
        return None
    with blaming("file-at", at=played[0][1].at):
        game = Game.start(rules, [name for name, _ in played])
    for seat, (_, cell) in enumerate(played):
        if (points := points_in(cell.text)) is None:
            findings.ask("points", cell.at, Phrase("file-not-points", typed=cell.text), LEAVE)
            return None
        try:
            game = game.play(Total(seat, points))
        except KockiceError as error:
            findings.ask("points", cell.at, error.phrase, LEAVE)
            return None
    return game
