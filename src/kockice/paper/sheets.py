"""Blank sheets to print: a page for each player, or one that the table shares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from kockice.game.rows import RowKind, rows_of
from kockice.paper.pen import ONE_AT_A_TIME, PENCIL, Pen, has_letter, wrapped
from kockice.rules.dice import Hand
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words
from kockice.words.rulebook import Rulebook, bonus_rule, rulebook

# In millimetres. The page ends high enough to fit on US Letter too.
_LEFT, _CELLS, _RIGHT = 15.0, 93.0, 195.0
_TOP, _BOTTOM = 36.0, 272.0
_HEAD, _TALLEST_ROW, _DIE, _NOTE_LINE = 10.0, 18.0, 4.0, 3.6
_NOTE_TYPE, _HEAD_TYPE, _SIGN_TYPE = 8.0, 9.0, 17.0
_CELLS_ACROSS = 6
_NARROW = 50.0
"""Where the cells begin if there are more of them. The rows then have their names alone."""


@dataclass(frozen=True)
class _Row:
    name: str
    rule: str = ""
    example: Hand = ()
    is_sum: bool = False


@dataclass(frozen=True)
class _Page:
    owner: str | None
    """A name, which may be blank; None on a shared sheet."""
    heads: Sequence[str]
    """Players on a shared sheet, and games on one's own."""


def sheet_pdf(rules: Rules, words: Words, players: Sequence[str] = ()) -> bytes:
    book = rulebook(rules, words)
    rows, notes = list(_rows(rules, book, words)), _notes(book)
    signs = [words.say(rules.column_sign(at)) * rules.has_heads for at in range(rules.columns)]
    with ONE_AT_A_TIME:
        pen = Pen(book.title)
        for page in _pages(rules, words, players):
            _draw_title(pen, book.title, page, words)
            bottom = _draw_table(pen, rows, page, signs, _BOTTOM - len(notes) * _NOTE_LINE)
            for number, note in enumerate(notes, start=1):
                at = _LEFT, bottom + 3 + number * _NOTE_LINE
                pen.text(note, at, _NOTE_TYPE, _RIGHT - _LEFT, grey=PENCIL)
            pen.turn_page()
        return pen.pdf()


def left_blank(rules: Rules, words: Words, players: Sequence[str] = ()) -> list[str]:
    """The letters in the names of the game, its boxes and the players that can't be printed."""
    names = [words.say(name) for name in (rules.name, *(box.name for box in rules.boxes))]
    letters = dict.fromkeys("".join([*names, *players]))
    with ONE_AT_A_TIME:
        return [letter for letter in letters if not has_letter(letter)]


def _pages(rules: Rules, words: Words, players: Sequence[str]) -> list[_Page]:
    across = max(_CELLS_ACROSS // rules.columns, 2 if rules.shared_sheet else 1)
    if not rules.shared_sheet:
        games = [words("paper-game", number=number + 1) for number in range(across)]
        games = [""] if across == 1 and rules.has_kinds else games
        return [_Page(name, games) for name in players or [""]]
    names = players or [""] * across
    each = ceil(len(names) / ceil(len(names) / across))
    return [_Page(None, names[first : first + each]) for first in range(0, len(names), each)]


def _rows(rules: Rules, book: Rulebook, words: Words) -> Iterator[_Row]:
    boxes, sums = {told.id: told for told in book.boxes}, {}
    if bonus := rules.bonus:
        sums[RowKind.BONUS] = words("paper-bonus-rule", at=bonus.at, points=bonus.points)
        sums[RowKind.NUMBERS] = words("paper-numbers-rule", at=bonus.at, points=bonus.points)
        if bonus.steps[1:]:
            sums = dict.fromkeys(sums, bonus_rule(bonus, words))
    if rules.difference:
        sums[RowKind.DIFFERENCE] = words.say(rules.difference.formula)
    if rules.joker:
        sums[RowKind.EXTRA] = words("paper-extra-rule", extra=rules.joker.extra)
    for row in rows_of(rules):
        if box := row.box:
            told = boxes[box.id]
            example = (box.face,) if box.face else told.example
            yield _Row(told.name, f"{told.dice}: {told.points}", example)
        else:
            yield _Row(words(f"paper-{row.kind}"), sums.get(row.kind, ""), is_sum=True)


def _notes(book: Rulebook) -> list[str]:
    """The house rules, and what the rows leave unsaid. Everybody knows who wins."""
    notes = [". ".join(book.agreed) + "."] if book.agreed else []
    notes += [f"{part.heading}: {' '.join(part.paragraphs)}" for part in book.sections[:-1]]
    return [line for note in notes for line in wrapped(note, _NOTE_TYPE, _RIGHT - _LEFT)]


def _draw_title(pen: Pen, title: str, page: _Page, words: Words) -> None:
    pen.text(title, (_LEFT, 29), 28, _CELLS - _LEFT - 4)
    date = _RIGHT - 30
    blanks = [("paper-date", "", date, _RIGHT)]
    if page.owner is not None:
        blanks.append(("paper-player", page.owner, _CELLS, date - 5))
    for label, filled, start, end in blanks:
        pen.text(filled, (start, 26.5), 15, end - start)
        pen.line((start, 28.5), (end, 28.5))
        pen.text(words(label), (start, 32), _NOTE_TYPE, end - start, grey=PENCIL)


def _draw_table(
    pen: Pen, rows: Sequence[_Row], page: _Page, signs: list[str], limit: float
) -> float:
    """Returns where the table ends. Each column has a sign, which may be empty."""
    named, columns = _TOP + _HEAD * any(page.heads), len(signs)
    top = (named if any(signs) else _TOP) + _HEAD
    height = min((limit - top) / len(rows), _TALLEST_ROW)
    bottom = top + height * len(rows)
    cells = _NARROW if columns > _CELLS_ACROSS else _CELLS
    for index, row in enumerate(rows):
        _draw_row(pen, row, top + index * height, height, cells)
    width = (_RIGHT - cells) / len(page.heads)
    for index, head in enumerate(page.heads):
        x = cells + index * width
        _draw_head(pen, head, x + 1, width - 2)
        pen.line((x, _TOP), (x, bottom), heavy=columns > 1 or not index)
        for column, sign in enumerate(signs):
            left = x + column * width / columns
            _draw_sign(pen, sign, left, named, width / columns)
            if column:
                pen.line((left, named if sign else top), (left, bottom - height))
    pen.line((cells, _TOP), (_RIGHT, _TOP), heavy=True)
    pen.line((_RIGHT, _TOP), (_RIGHT, bottom), heavy=True)
    pen.line((_LEFT, top), (_LEFT, bottom), heavy=True)
    for y in (top, bottom - height, bottom):
        pen.line((_LEFT, y), (_RIGHT, y), heavy=True)
    return bottom


def _draw_head(pen: Pen, head: str, x: float, room: float) -> None:
    """Draws a column's head on one line, or two."""
    first, *rest = wrapped(head, _HEAD_TYPE, room) or [""]
    lines = [first, " ".join(rest)] if rest else [first]
    for index, line in enumerate(lines):
        y = _TOP + _HEAD / 2 + 1.1 + (index - (len(lines) - 1) / 2) * _NOTE_LINE
        pen.text(line, (x, y), _HEAD_TYPE, room, centred=True)


def _draw_sign(pen: Pen, sign: str, x: float, y: float, room: float) -> None:
    lines = sign.split()
    for index, line in enumerate(lines):
        middle = y + _HEAD * (index + 0.5) / len(lines)
        pen.text(
            line, (x, middle + 2 / len(lines)), _SIGN_TYPE / len(lines) ** 0.7, room, centred=True
        )
    if lines:
        pen.line((x, y), (x + room, y))


def _draw_row(pen: Pen, row: _Row, y: float, height: float, cells: float) -> None:
    if row.is_sum:
        pen.shade(_LEFT, y, _RIGHT - _LEFT, height)
    pen.line((_LEFT, y), (_RIGHT, y))
    step, middle, room = _DIE + 0.6, y + height / 2, cells - _LEFT - 4
    if cells == _NARROW:
        pen.text(row.name, (_LEFT + 2, middle + 1.5), 12, room)
        return
    pen.text(
        row.name,
        (_LEFT + 2, middle + (0 if row.rule else 1.5)),
        12,
        room - max(len(row.example), 5) * step,
    )
    pen.text(row.rule, (_LEFT + 2, middle + 3.4), _NOTE_TYPE, room, grey=PENCIL)
    for index, face in enumerate(reversed(row.example), start=1):
        pen.die(face, _CELLS - 1.4 - index * step, middle - 3.6, _DIE)
