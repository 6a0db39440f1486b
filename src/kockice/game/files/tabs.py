"""A spreadsheet as tabs of cells with text."""

import csv
import json
import re
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from kockice.game.dates import days_in
from kockice.game.files.findings import Cell
from kockice.game.turnline import CROSSED_OUT, TOTAL_NAMES
from kockice.rules.alphabets import fold
from kockice.rules.errors import InputError
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.phrase import Phrase
from kockice.rules.text import composed, printable

LARGEST_WORKBOOK = 10 << 20
LARGEST_UNPACKED = 100 << 20
ANY_SUM_NAMES = TOTAL_NAMES | set(map(fold, OTHER_NAMES["sums"]["sum"]))
"""What the total may be called, though a part of it may be too."""
SUM_NAMES = ANY_SUM_NAMES | set(map(fold, OTHER_NAMES["sums"]["other"]))
_DELIMITERS = "\t;,|"
_MOST_CELLS = 1_000_000
_LONGEST_CELL = 200
_MOST_SECONDS = 30


@dataclass(frozen=True)
class Tab:
    name: str
    rows: list[list[str]]
    first: int | None = None
    """Where it begins, if it is one of several parts of a tab."""

    def text(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def cell(self, row: int, column: int) -> Cell:
        letters, left = "", column + 1
        while left:
            left, letter = divmod(left - 1, 26)
            letters = chr(ord("A") + letter) + letters
        message = "file-cell-of-tab" if self.name else "file-cell"
        at = Phrase(message, cell=f"{letters}{row + 1}", tab=self.name)
        return Cell(self.text(row, column), at)

    @property
    def day(self) -> Cell | None:
        """A cell with nothing but a date counts most, then the tab's name, then a title."""
        cells = [
            self.cell(row, column)
            for row, texts in enumerate(self.rows)
            for column, text in enumerate(texts)
            if len(text) > 5 and any(days_in(text))
        ]
        bare = [cell for cell in cells if not re.search(r"[^\W\d]{2}", cell.text)]
        named = [Cell(self.name, self.at)] if any(days_in(self.name)) else []
        return next(iter([*bare, *named, *cells]), None)

    def row_at(self, row: int) -> Phrase:
        return Phrase(
            "file-row-of-tab" if self.name else "file-row", row=str(row + 1), tab=self.name
        )

    @property
    def at(self) -> Phrase:
        if self.first is not None:
            return self.row_at(self.first)
        return Phrase("file-tab", tab=self.name) if self.name else Phrase("file-sheet")


def points_in(text: str) -> int | None:
    """A dash or a cross is 0. A spreadsheet may add decimals, and a separator of thousands."""
    if re.fullmatch(CROSSED_OUT, text):
        return 0
    if re.fullmatch(r"\d([.,]\d{1,15})?[Ee]\+0?\d", text):
        text = f"{float(text.replace(',', '.')):.2f}"
    found = re.fullmatch(r"'?(\d{1,2}[ .,]\d{3}|\d{1,6})(?:[.,]00?)?", text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def holds_points(texts: list[str]) -> bool:
    """Is it a player's column? One with mistakes is too, so that they are asked about."""
    filled = [text for text in texts if text]
    numbers = [
        text for text in filled if points_in(text) is not None or not re.search(r"[^\W\d]{2}", text)
    ]
    return 3 * len(numbers) >= len(filled)


def is_delimited(lines: list[str]) -> bool:
    return any(sum(mark in line for line in lines) > 1 for mark in _DELIMITERS)


def tab_of_text(lines: list[str]) -> Tab:
    """The delimiter is the one that leaves most cells with a number."""

    def numbers(tab: Tab) -> int:
        return sum(points_in(cell) is not None for row in tab.rows for cell in row[1:])

    def split(some: list[str], mark: str) -> Tab:
        ended = (f"{line}\n" for line in some)
        return _tab("", list(csv.reader(ended, delimiter=mark, skipinitialspace=True)))

    try:
        return split(lines, max(_DELIMITERS, key=lambda mark: numbers(split(lines[:100], mark))))
    except csv.Error as error:
        raise InputError(Phrase("file-unreadable", cause=str(error))) from None


def is_packed(file: bytes | bytearray) -> bool:
    return file.startswith(b"PK\3\4")


def unpacked(file: bytes) -> ZipFile:
    """It gives no more bytes than it declares, so those are all that need a bound."""
    try:
        archive = ZipFile(BytesIO(file))
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(Phrase("file-unreadable", cause=str(error))) from None
    if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
        raise InputError(Phrase("file-unpacks-too-large", most=LARGEST_UNPACKED >> 20))
    return archive


def tabs_of_workbook(file: bytes) -> list[Tab]:
    """A few bytes can stand for billions of cells, so another process reads them, under a cap."""
    if not find_spec("python_calamine"):
        raise InputError(Phrase("file-workbook-needs-server"))
    import subprocess

    unpacked(file)
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py")), str(_MOST_CELLS)]
    too_large = InputError(Phrase("file-workbook-too-large", most=_MOST_CELLS))
    try:
        done = subprocess.run(command, input=file, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode:
        raise too_large
    if isinstance(tabs := json.loads(done.stdout), str):
        raise InputError(Phrase("file-unreadable", cause=tabs))
    return [_tab(name, rows) for name, rows in tabs]


def _tab(name: str, rows: list[list[str]]) -> Tab:
    return Tab(_tidy(name), [[cell and _tidy(cell) for cell in row] for row in rows])


def _tidy(cell: str) -> str:
    return printable(" ".join(composed(cell[:_LONGEST_CELL]).replace("\u200b", "").split()))
