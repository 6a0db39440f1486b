"""From a file or a paste to the games in it."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from kockice.game.dates import date_tag_of, days_in
from kockice.game.files.findings import LEAVE, Cell, Findings, Found
from kockice.game.files.grid import read_grid
from kockice.game.files.log import read_log, read_totals
from kockice.game.files.tabs import (
    LARGEST_WORKBOOK,
    Tab,
    is_delimited,
    is_packed,
    tab_of_text,
    tabs_of_workbook,
)
from kockice.game.heading import at_line, names_a_game
from kockice.game.record import LARGEST_RECORD, Line, read_lines
from kockice.game.tags import read_tags
from kockice.rules.alphabets import fold
from kockice.rules.errors import InputError, RecordError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.text import lines_of, read_file


def read_games(
    file: bytes,
    rules: Rules | None = None,
    settled: Mapping[str, str] | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Findings:
    """`rules` are for a file that names no game. A record's date is left for `read_days`."""
    findings = Findings(settled or {})
    if len(file) > (LARGEST_WORKBOOK if is_packed(file) else LARGEST_RECORD):
        raise RecordError(Phrase("file-large-workbook" if is_packed(file) else "record-too-large"))
    with at_line(None):
        cells = [] if is_packed(file) else list(lines_of(file, stripped=False))
        lines = [line.strip() for line in cells]
        if is_packed(file) or (is_delimited(lines) and not any(map(_begins_a_record, lines))):
            if not rules:
                raise InputError(Phrase("file-which-game"))
            tabs = tabs_of_workbook(file) if is_packed(file) else [tab_of_text(cells)]
            _read_tabs(tabs, rules, findings, progress)
            return findings
        records = list(_records(list(enumerate(lines, start=1))))
        for number, record in enumerate(records):
            progress(number / len(records))
            findings.add(read_found(record, Phrase("file-record", number=number + 1), rules))
    return findings


def open_games(path: Path, rules: Rules | None) -> Findings:
    findings = read_games(read_file(path, LARGEST_WORKBOOK), rules)
    findings.check_settled()
    return findings


def read_found(lines: list[Line], at: Phrase, rules: Rules | None = None) -> Found:
    game = read_lines(lines, rules)
    return Found(game, at, None if (day := date_tag_of(game)) is None else Cell(day, at))


def read_days(findings: Findings) -> None:
    """One date that can be read only one way says how to read the others."""
    unread = [(each, each.written_day) for each in findings.games if not each.day]
    both = [(each, cell, days_in(cell.text)) for each, cell in unread if cell]
    orders = {days.index(None) == 1 for _, _, days in both if any(days) and None in days}
    for found, cell, (day_first, month_first) in both:
        found.day = day_first or month_first
        if not (found.day or findings.games[1:]) and found.at.id == "file-record":
            raise InputError(Phrase("circle-not-a-date", typed=cell.text))
        if not found.day:
            findings.ask("date", cell.at, Phrase("circle-not-a-date", typed=cell.text), LEAVE)
        elif month_first and month_first != found.day and orders != {True}:
            question = Phrase("file-day-or-month", typed=cell.text)
            choices = {"day": Phrase("file-day-first"), "month": Phrase("file-month-first")}
            if orders == {False} or findings.ask("order", cell.at, question, choices) == "month":
                found.day = month_first
    findings.games = [each for each in findings.games if each.day or not each.written_day]


def _read_tabs(
    tabs: list[Tab], rules: Rules, findings: Findings, progress: Callable[[float], object]
) -> None:
    for number, tab in enumerate(tabs):
        progress(number / len(tabs))
        if any(map(any, tab.rows)) and not (
            any(read(tab, rules, findings) for read in (read_grid, read_log, read_totals))
        ):
            findings.notes.append(Phrase("file-other-tab", at=tab.at))
    read_days(findings)


def _begins_a_record(line: str) -> bool:
    """A tag that is mistyped counts too, so that it is refused as one."""
    return line[:1] == "[" and fold(line[:20]).startswith(("game", "igra", "player"))


def _records(lines: list[Line]) -> Iterator[list[Line]]:
    """A record begins with the tags around its game's, and any title right above them."""
    start, has_game = 0, False
    for at, (line, text) in enumerate(lines):
        if text[:1] == "[" and any(map(names_a_game, read_tags(text, line))):
            cut = at
            while has_game and cut > start and not _is_turn(lines[cut - 1][1]):
                cut -= 1
            if has_game and cut > start:
                yield lines[start:cut]
                start = cut
            has_game = True
    yield lines[start:]


def _is_turn(text: str) -> bool:
    return ":" in text and not read_tags(text, 0)
