"""Where a grid has its boxes and its players."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from kockice.game.dates import DATE_NAMES, days_in
from kockice.game.files.findings import Cell
from kockice.game.files.tabs import ANY_SUM_NAMES, SUM_NAMES, Tab, holds_points, points_in
from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, boxes_by_name
from kockice.rules.errors import KockiceError
from kockice.rules.ruleset import Rules

_MOST_ROWS, _LABELS_WITHIN = 400, 10


@dataclass(frozen=True)
class Layout:
    labels: int
    """The column of the rows' names."""
    head: int
    """The last row above the boxes that names players or their columns."""
    players: list[tuple[Cell, list[int]]]
    """Each one's name, and the tab's column for each of the sheet's. One alone stands for all."""


def layout_of(tab: Tab, rules: Rules) -> Layout | None:
    rows = range(first := tab.first or 0, min(len(tab.rows), first + _MOST_ROWS))
    named = [
        (row, column)
        for row in rows
        for column, text in enumerate(tab.rows[row][:_LABELS_WITHIN])
        if text and not text.isdecimal() and box_called(rules, text)
    ]
    counts = Counter(column for _, column in named).most_common(1)
    if not counts or 3 * counts[0][1] < len(rules.boxes):
        return None
    labels = counts[0][0]

    def beside(row: int) -> list[str]:
        return [text for column, text in enumerate(tab.rows[row]) if column != labels]

    boxes = [row for row in rows if box_called(rules, tab.text(row, labels))]
    scored = [row for row in boxes if _has_points(beside(row))] or boxes
    heads = [row for row in range(first, scored[0]) if _has_names(tab.rows[row][labels + 1 :])]
    heads = heads or [row for row in range(first, scored[0]) if _has_names(beside(row))]
    heads = [row for row in heads if not _repeats(beside(row)) or rules.columns > 1] or heads
    if not heads:
        return Layout(labels, -1, [])
    head, width = heads[-1], max(len(tab.rows[row]) for row in (*boxes, heads[-1]))
    totals = [row for row in rows if fold(tab.text(row, labels)) in ANY_SUM_NAMES]
    columns = [
        column
        for column in range(width)
        if column > labels or (column < labels and fold(tab.text(head, column)))
        if holds_points([tab.text(row, column) for row in boxes if row > head])
        or any(points_in(tab.text(row, column)) for row in totals)
        if fold(tab.text(head, column)) not in SUM_NAMES
        if tab.text(head, column) or any(tab.text(row, column) for row in boxes)
    ]
    kinds = [rules.column_called(tab.text(head, column)) for column in columns]
    if rules.columns == 1 or len(heads) == 1 or None in kinds:
        return Layout(labels, head, [(tab.cell(head, column), [column]) for column in columns])
    groups = [
        sorted(zip(kinds[at : at + rules.columns], columns[at : at + rules.columns], strict=True))
        for at in range(0, len(columns), rules.columns)
    ]
    spans = [[column for _, column in group] for group in groups]
    return Layout(labels, head, [(tab.cell(heads[-2], min(span)), span) for span in spans])


def grids_in(tab: Tab, rules: Rules, layout: Layout) -> list[Tab]:
    """Where the first box comes again under a row of names, another game begins."""
    boxes = [box_called(rules, tab.text(row, layout.labels)) for row in range(len(tab.rows))]
    first, starts, named = next(filter(None, boxes)), [0], 0
    for row in range(boxes.index(first) + 1, len(boxes)):
        if boxes[row] == first and named:
            starts.append(named)
        elif not boxes[row] and not _has_points(tab.rows[row]):
            named = named or (row if any(tab.rows[row]) else 0)
            continue
        named = 0
    if not starts[1:]:
        return [tab]
    spans = zip(starts, [*starts[1:], len(boxes)], strict=True)
    return [Tab(tab.name, [[]] * start + tab.rows[start:end], start) for start, end in spans]


@lru_cache(maxsize=4096)
def box_called(rules: Rules, label: str) -> tuple[Box, int | None] | None:
    """A row's box, and its column if the label names one. Brackets hold a remark."""
    if label in tuple("123456") and (box := rules.number_box(int(label))):
        return box, None
    if box := boxes_by_name(rules.boxes).get(fold(label.partition("(")[0])):
        return box, None
    with suppress(KockiceError):
        if "/" in label:
            return rules.place(label).box, rules.place(label).column
    return None


def _repeats(cells: list[str]) -> bool:
    texts = list(filter(None, cells))
    return len(texts) > len(set(texts)) == 1


def _has_points(cells: list[str]) -> bool:
    return any(points_in(text) is not None for text in cells)


def _has_names(cells: list[str]) -> bool:
    texts = (text for text in cells if text and fold(text) not in SUM_NAMES | DATE_NAMES)
    return any(points_in(text) is None and not any(days_in(text)) for text in texts)
