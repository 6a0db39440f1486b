"""A log: a column of dates, a column of totals for each player, and a game in each row."""

from collections import Counter

from kockice.game.dates import DATE_NAMES, days_in
from kockice.game.files.findings import LEAVE, Cell, Findings, Found
from kockice.game.files.tabs import ANY_SUM_NAMES, SUM_NAMES, Tab, holds_points, points_in
from kockice.game.game import Game
from kockice.game.moves import Total
from kockice.rules.alphabets import fold
from kockice.rules.errors import KockiceError, blaming
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_MOST_TITLES = 30
_ABSENT = {"absent": Phrase("file-did-not-play")}


def read_log(tab: Tab, rules: Rules, findings: Findings) -> bool:
    """False if the tab is no log."""
    if not (corner := _corner(tab)):
        return False
    head, dates = corner
    rows = [row for row in range(head + 1, len(tab.rows)) if not _is_sum(tab, row, dates)]
    players = _players(tab, head, rows, dates, findings)
    above = None
    for row in rows:
        cells = {column: tab.cell(row, column) for column in players if tab.text(row, column)}
        day: Cell | None = tab.cell(row, dates)
        if cells and not tab.text(row, dates):
            day = _without_date(tab.cell(row, dates).at, above, findings)
            cells = cells if day else {}
        above = day if day and day.text else above
        if game := _game([(players[each], cell) for each, cell in cells.items()], rules, findings):
            findings.add(Found(game, tab.row_at(row), day if day and day.text else None))
    return bool(players)


def read_totals(tab: Tab, rules: Rules, findings: Findings) -> bool:
    """A tab with only the names, and under them a row of totals."""
    rows = [row for row, cells in enumerate(tab.rows) if any(cells[1:])]
    if len(rows) != 2 or fold(tab.text(rows[1], 0)) not in ANY_SUM_NAMES:
        return False
    columns = [at for at in range(1, len(tab.rows[rows[1]])) if tab.text(rows[1], at)]
    cells = [(tab.text(rows[0], at), tab.cell(rows[1], at)) for at in columns]
    if game := _game(cells, rules, findings):
        findings.add(Found(game, tab.at, tab.day))
    return True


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


def _is_sum(tab: Tab, row: int, dates: int) -> bool:
    label = next(filter(None, tab.rows[row]), "")
    return fold(label) in SUM_NAMES and not any(days_in(tab.text(row, dates)))


def _players(
    tab: Tab, head: int, rows: list[int], dates: int, findings: Findings
) -> dict[int, str]:
    """Their names by their columns. A column of text or of other figures is asked about."""
    columns = {
        column: texts
        for column in range(max(map(len, tab.rows)))
        if column != dates and fold(tab.text(head, column).replace("#", "No")) not in SUM_NAMES
        for texts in [[tab.text(row, column) for row in rows]]
        if any(text[:1].isdecimal() or points_in(text) for text in texts)
    }
    points = {column: [points_in(text) or 0 for text in texts] for column, texts in columns.items()}
    for column in sorted(columns, reverse=True):
        others = [each for other, each in points.items() if other != column]
        is_text = not holds_points(columns[column])
        if (is_text or _follows(points[column], others)) and not (
            any(points[column]) and findings.is_player(tab.cell(head, column))
        ):
            del points[column]
    return {column: tab.text(head, column) for column in points}


def _follows(own: list[int], others: list[list[int]]) -> bool:
    """Does the column count the rows, or sum up the others in each?"""
    if max(own) <= len(own) and own == sorted(own, key=lambda number: number or len(own) + 1):
        return any(own)
    rows = [list(filter(None, row)) or [0] for row in zip(*others, strict=True)]
    figures = [(max(row), min(row), sum(row), max(row) - min(row)) for row in rows]
    return len(others) > 1 and tuple(own) in zip(*figures, strict=True)


def _without_date(at: Phrase, above: Cell | None, findings: Findings) -> Cell | None:
    choices = {"above": Phrase("file-day-above"), "none": Phrase("file-day-none"), **LEAVE}
    choice = findings.ask("no-date", at, Phrase("file-no-date"), choices)
    if choice == "leave":
        return None
    return above if above and choice == "above" else Cell("", at)


def _game(cells: list[tuple[str, Cell]], rules: Rules, findings: Findings) -> Game | None:
    """A 0 is somebody who didn't play, like a blank."""
    played = []
    for name, cell in cells:
        if (points := points_in(cell.text)) is None:
            question, choices = Phrase("file-not-points", typed=cell.text), {**_ABSENT, **LEAVE}
            if findings.ask("text", cell.at, question, choices) != "absent":
                return None
        played += [(name, cell, points)] if points else []
    if not played:
        return None
    with blaming("file-at", at=played[0][1].at):
        game = Game.start(rules, [name for name, *_ in played])
    for seat, (_, cell, points) in enumerate(played):
        try:
            game = game.play(Total(seat, points))
        except KockiceError as error:
            findings.ask("points", cell.at, error.phrase, LEAVE)
            return None
    return game
