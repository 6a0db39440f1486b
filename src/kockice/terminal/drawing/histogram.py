"""How often each total was made, as bars."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate, pairwise

from rich.table import Column, Table

from kockice.terminal.drawing.screen import Screen

Totals = Mapping[int, float]
"""How often each came, or its chance."""

_MOST_ROWS = 14
_FEW = 12  # So few totals have a row each.
_ROW_WIDTHS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000)
_TAIL = 0.002  # So small a share at either end joins the first or the last row.
_LONGEST_BAR = 48
_EIGHTHS = " ▏▎▍▌▋▊▉"


def histogram(screen: Screen, totals: Mapping[str, Totals]) -> Table:
    """A column of bars under each name, all to one scale. None may be empty."""
    made = sorted(set().union(*totals.values()))
    edges = _edges({total: sum(each.get(total, 0) for each in totals.values()) for total in made})
    labels = [
        str(low) if low == end - 1 or len(made) <= _FEW else f"{low}–{end - 1}"
        for low, end in pairwise(edges)
    ]
    shares = [_shares(each, edges) for each in totals.values()]
    head = screen.words("solve-head-total")
    room = (screen.console.width - max(map(len, [head, *labels]))) // len(totals) - 2
    with_percent = room >= 20
    scale = max(1, min(_LONGEST_BAR, room - 7 * with_percent)) / max(map(max, shares))
    columns = [Column(name, no_wrap=True, overflow="crop") for name in totals]
    table = Table(Column(head, justify="right"), *columns, box=None, pad_edge=False)
    for label, *row in zip(labels, *shares, strict=True):
        cells = [_bar(share * scale, screen.console.options.ascii_only) for share in row]
        if with_percent:
            percents = [screen.words("solve-percent", percent=100 * share) for share in row]
            cells = [f"{percent:>6} {bar}" for percent, bar in zip(percents, cells, strict=True)]
        table.add_row(label, *cells)
    return table


def _edges(totals: Totals) -> list[int]:
    """Where each row begins, and then where the last one ends."""
    made = sorted(totals)
    if len(made) <= _FEW:
        return [*made, made[-1] + 1]
    so_far = list(accumulate(totals[total] for total in made))
    low, high = (made[bisect_left(so_far, share * so_far[-1])] for share in (_TAIL, 1 - _TAIL))
    width = next(width for width in _ROW_WIDTHS if high // width - low // width < _MOST_ROWS)
    return [made[0], *range((low // width + 1) * width, high + 1, width), made[-1] + 1]


def _shares(totals: Totals, edges: list[int]) -> list[float]:
    rows = [0.0] * (len(edges) - 1)
    for total, times in totals.items():
        rows[bisect_right(edges, total) - 1] += times
    return [times / sum(rows) for times in rows]


def _bar(length: float, ascii_only: bool) -> str:
    if ascii_only:
        return "#" * round(length)
    whole, eighths = divmod(round(length * len(_EIGHTHS)), len(_EIGHTHS))
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()
