"""Text set in cells of a fixed width, as wide as a terminal draws it."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text


def left(text: Text | str, width: int, style: str = "") -> Text:
    """Cut with an ellipsis, or padded on the right."""
    cell = Text(text, style) if isinstance(text, str) else text.copy()
    cell.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return cell


def right(text: Text, width: int) -> Text:
    cell = text.copy()
    cell.truncate(max(width, 1), overflow="ellipsis")
    return Text.assemble(" " * (width - cell.cell_len), cell)


def short_name(name: str, width: int) -> str:
    """A name that must be cut keeps what tells it from a namesake: Ale…P, Exp…2."""
    if cell_len(name) <= width:
        return name
    *first, last = name.split()
    tail = (last if last.isdecimal() else last[0]) if first else ""
    if width < cell_len(tail) + 2:
        tail = ""
    return left(name, width - cell_len(tail)).plain.rstrip() + tail


def width_of(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def side_by_side(first: list[Text], second: list[Text], gap: int) -> list[Text]:
    pairs, width = zip_longest(first, second, fillvalue=Text()), width_of(first)
    return [Text.assemble(left(one, width), " " * gap, other) for one, other in pairs]
