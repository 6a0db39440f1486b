"""A program of its own: a workbook comes in, and its visible tabs go out as JSON, or why not."""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 512 << 20


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _tabs(file: bytes, cells_left: int) -> list[tuple[str, list[list[str]]]]:
    book, tabs = CalamineWorkbook.from_filelike(BytesIO(file)), []
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if (cells_left := cells_left - (last_row + 1) * (last_column + 1)) < 0:
                raise MemoryError
            rows = sheet.to_python(skip_empty_area=False)
            tabs.append((about.name, [list(map(_text, row)) for row in rows]))
    return tabs


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows has no such cap, and macOS may refuse it.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        print(json.dumps(_tabs(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except CalamineError as error:
        print(json.dumps(str(error)))
