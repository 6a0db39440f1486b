"""A guide on one page, in two columns. The type is as large as lets it all fit."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from kockice.paper.pen import INK, ONE_AT_A_TIME, PENCIL, Pen, wrapped
from kockice.words.handout import Chapter, Handout, ShownThrow

# In millimetres. The page ends high enough to fit on US Letter too.
_LEFT, _WIDTH, _GUTTER, _TOP, _BOTTOM = 15.0, 180.0, 8.0, 24.0, 272.0
_COLUMN = (_WIDTH - _GUTTER) / 2
_LEADING = 0.46  # For each point of type.
_TYPES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)


class _Strip(NamedTuple):
    height: float
    draw: Callable[[Pen, float, float], None]
    """Is given its top left corner."""


def guide_pdf(handout: Handout) -> bytes:
    with ONE_AT_A_TIME:
        for size in _TYPES:
            about = " · ".join([*handout.agreed, handout.method])
            head = _paragraph(about, size, _WIDTH, PENCIL)
            columns = _balanced([_chapter(chapter, size) for chapter in handout.chapters])
            if _TOP + _height(head) + max(map(_height, columns)) <= _BOTTOM:
                break
        pen = Pen(handout.title)
        pen.text(handout.title, (_LEFT, _TOP - 3), 22, _WIDTH)
        _draw(pen, head, _LEFT, _TOP)
        for number, strips in enumerate(columns):
            _draw(pen, strips, _LEFT + number * (_COLUMN + _GUTTER), _TOP + _height(head))
        return pen.pdf()


def _height(strips: list[_Strip]) -> float:
    return sum(strip.height for strip in strips)


def _draw(pen: Pen, strips: list[_Strip], x: float, top: float) -> None:
    tops = accumulate((strip.height for strip in strips), initial=top)
    for strip, y in zip(strips, tops, strict=False):
        strip.draw(pen, x, y)


def _balanced(chapters: list[list[_Strip]]) -> list[list[_Strip]]:
    """Parted between two chapters, where the longer column is shortest."""

    def parted(at: int) -> list[list[_Strip]]:
        return [
            [strip for each in part for strip in each] for part in (chapters[:at], chapters[at:])
        ]

    ways = map(parted, range(1, len(chapters) + 1))
    return min(ways, key=lambda columns: max(map(_height, columns)))


def _chapter(chapter: Chapter, size: float) -> list[_Strip]:
    line = size * _LEADING

    def heading(pen: Pen, x: float, y: float) -> None:
        pen.text(chapter.heading, (x, y + 2 * line), 1.35 * size, _COLUMN)
        pen.line((x, y + 2.3 * line), (x + _COLUMN, y + 2.3 * line), heavy=True)

    return [
        _Strip(2.5 * line, heading),
        *_paragraph(chapter.text, size, _COLUMN),
        *(
            line
            for each in chapter.principles
            for line in _paragraph(f"• {each.text}", size, _COLUMN)
        ),
        *(_row(row, size, is_head=not number) for number, row in enumerate(chapter.table)),
        *(_throw(throw, size) for throw in chapter.throws),
    ]


def _paragraph(text: str, size: float, room: float, grey: float = INK) -> list[_Strip]:
    line = size * _LEADING

    def draw(words: str, pen: Pen, x: float, y: float) -> None:
        pen.text(words, (x, y + 0.8 * line), size, room, grey=grey)

    return [_Strip(line, partial(draw, words)) for words in wrapped(text, size, room)]


def _row(cells: list[str], size: float, is_head: bool) -> _Strip:
    (name, *figures), height = cells, 1.12 * size * _LEADING
    each = min(_COLUMN / 4, 0.8 * _COLUMN / len(figures), _COLUMN / (len(figures) + 1.5))
    first, grey = _COLUMN - each * len(figures), PENCIL if is_head else INK

    def draw(pen: Pen, x: float, y: float) -> None:
        baseline = y + 0.75 * height
        pen.text(name, (x, baseline), size, first, grey=grey)
        for number, figure in enumerate(figures):
            at = x + first + number * each, baseline
            pen.text(figure, at, size, each - 0.5, grey=grey, centred=True)
        pen.line((x, y + height), (x + _COLUMN, y + height))

    return _Strip(height, draw)


def _throw(throw: ShownThrow, size: float) -> _Strip:
    side = size * _LEADING
    indent = 1.15 * side * len(throw.dice) + 1.5
    lines = _paragraph(throw.text, size, _COLUMN - indent)

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, face in enumerate(throw.dice):
            pen.die(face, x + 1.15 * side * number, y + 0.4 * side, side)
        _draw(pen, lines, x + indent, y + 0.35 * side)

    return _Strip(_height(lines) + 0.45 * side, draw)
