"""Grids and logs of Yatzy, as families keep them."""

import csv
from io import BytesIO, StringIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

from openpyxl import Workbook

LABELS = [
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "One pair", "Two pairs"),
    *("Three of a kind", "Four of a kind", "Small straight", "Large straight", "Full house"),
    *("Chance", "Yatzy"),
]
ANA = [3, 6, 9, 12, 15, 18, 10, 18, 15, 20, 15, 0, 22, 21, 0]
"""63 and the bonus of 50, and 121 below: 234."""
BOJAN = [2, 4, 9, 8, 15, 18, 8, 16, 12, 0, 0, 20, 19, 23, 50]
"""56 and 148: 204."""
LOG = "Date,Ana,Bojan,Vesna\n2026-03-01,241,198,\n2026-03-01,205,233,219\n2026-03-08,241,198,\n"


def grid(*more, **changed):
    """Ana's and Bojan's game. A keyword gives a box's row another label and other points."""
    rows = [list(changed.get(row[0], row)) for row in zip(LABELS, ANA, BOJAN, strict=True)]
    return [["", "Ana", "Bojan"], *rows, *map(list, more)]


def as_csv(rows, delimiter=";"):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def as_ods(tabs, repeated=1):
    """Each row and each cell stands so many times."""

    def cell(value):
        is_text = isinstance(value, str)
        typed = '"string"' if is_text else f'"float" office:value="{value}"'
        return (
            f'<table:table-cell table:number-columns-repeated="{repeated}" '
            f"office:value-type={typed}>"
            f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
        )

    begin = f'<table:table-row table:number-rows-repeated="{repeated}">'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"{begin}{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in tabs.items()
    )
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    with ZipFile(file := BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
