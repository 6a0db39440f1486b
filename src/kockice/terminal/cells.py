"""Text set in cells of a fixed width, as wide as a terminal draws it."""

from itertools import zip_longest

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


def width_of(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def side_by_side(first: list[Text], second: list[Text], gap: int = 3) -> list[Text]:
    pairs, width = zip_longest(first, second, fillvalue=Text()), width_of(first)
    return [Text.assemble(left(one, width), " " * gap, other) for one, other in pairs]
