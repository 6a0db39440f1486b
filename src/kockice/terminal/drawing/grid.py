"""The rows of a sheet, laid out in the room that a terminal has."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

from kockice.game.game import Game
from kockice.terminal.drawing.cells import left, right, short_name, side_by_side, width_of
from kockice.terminal.drawing.rows import DrawnRow

_LONGEST_LABEL = 22
_SHORTEST_REASON, _USUAL_REASON = 14, 30


@dataclass(frozen=True)
class Grid:
    game: Game
    rows: Sequence[DrawnRow]
    width: int
    keyed: bool = False
    """Is there a margin for the boxes' keys, and room kept for reasons?"""

    def lines(self, seats: Sequence[int]) -> list[Text]:
        """The sheet's lines, for as many of these seats as fit, with the one on turn among them."""
        seats = self._around_the_turn(seats, self.seats_that_fit())
        each = self._seat_width(seats)
        lines = [self._line(row, seats, each) for row in self.rows]
        room = self.width - width_of(lines) - 2
        if room >= _SHORTEST_REASON:
            pairs = zip(lines, self.rows, strict=True)
            lines = [Text.assemble(line, "  ", _shortened(row.why, room)) for line, row in pairs]
        return [*self._head(seats, each), *lines]

    def folded(self, seats: Sequence[int]) -> list[Text]:
        """The sheet in two halves, parted beside the number boxes if that is about even."""
        half = (len(self.rows) + 1) // 2
        pairs = enumerate(pairwise(self.rows), start=1)
        edge = next((index for index, (above, row) in pairs if above.upper != row.upper), half)
        fold = edge if abs(edge - half) <= 2 else half
        first, second = self.rows[:fold], self.rows[fold:]
        margins = [Grid(self.game, rows, 0, self.keyed)._margin for rows in (first, second)]
        share = (self.width - 2 - sum(margins)) // 2
        seats = self._around_the_turn(seats, share // self._least_seat_width)
        needed = len(seats) * self._least_seat_width
        if needed > share:
            return self.lines(seats)
        lines = Grid(self.game, first, margins[0] + needed, self.keyed).lines(seats)
        gap = 3 if needed < share else 2
        rest = Grid(self.game, second, self.width - width_of(lines) - gap, self.keyed)
        return side_by_side(lines, rest.lines(seats), gap)

    def seats_that_fit(self, name_width: int = 0) -> int:
        return max(1, (self.width - self._margin) // max(self._least_seat_width, name_width))

    @property
    def _label_width(self) -> int:
        return min(width_of([row.label for row in self.rows]), _LONGEST_LABEL)

    @property
    def _margin(self) -> int:
        return self._label_width + (3 if self.keyed else 0)

    @property
    def _cell_width(self) -> int:
        cells = [cell for row in self.rows for cells in row.cells.values() for cell in cells[:-1]]
        return 1 + max(3, width_of(cells), *map(len, self._column_heads[:-1]))

    @property
    def _least_seat_width(self) -> int:
        last = [cells[-1] for row in self.rows for cells in row.cells.values()]
        return (
            self._cell_width * (self.game.rules.columns - 1)
            + 1
            + max(3, width_of(last), len(self._column_heads[-1]))
        )

    def _seat_width(self, seats: Sequence[int]) -> int:
        if self._nameless(seats):
            return self._least_seat_width
        wanted = 2 + max(cell_len(self.game.players[seat]) for seat in seats)
        room = self.width - self._margin
        if self.keyed and room - _SHORTEST_REASON - 2 >= len(seats) * self._least_seat_width:
            room = max(room - _USUAL_REASON - 2, min(room - _SHORTEST_REASON - 2, 6 * len(seats)))
        return max(self._least_seat_width, min(wanted, room // len(seats)))

    def _nameless(self, seats: Sequence[int]) -> bool:
        """A sheet in play that is one player's own has the name above it already."""
        return self.keyed and len(seats) == 1 and not self.game.rules.shared_sheet

    def _around_the_turn(self, seats: Sequence[int], count: int) -> Sequence[int]:
        count = max(count, 1)
        at = seats.index(self.game.seat) if self.game.seat in seats else 0
        first = max(0, min(at - count // 2, len(seats) - count))
        return seats[first : first + count]

    def _head(self, seats: Sequence[int], each: int) -> list[Text]:
        game, head = self.game, []
        if not self._nameless(seats):
            moving = game.seat if self.keyed and not game.finished else None
            styles = {seat: "bold reverse" if seat == moving else "bold" for seat in seats}
            names = [Text(short_name(game.players[seat], each - 1), styles[seat]) for seat in seats]
            cells = [right(name, each) for name in names]
            head.append(Text.assemble(" " * self._margin, *cells))
        if game.rules.columns > 1:
            numbers = [Text(head, "cyan") for head in self._column_heads]
            head.append(self._line(DrawnRow(Text(), dict.fromkeys(seats, numbers)), seats, each))
        return head

    @property
    def _column_heads(self) -> list[str]:
        """The number to type, and for a kind the sign that paper has."""
        rules = self.game.rules
        signs = [rules.column_sign(column).spellings[0] for column in range(rules.columns)]
        return [
            f"/{sign}" if sign == number else number + sign.removeprefix(number).replace("\n", "·")
            for number, sign in zip(map(str, range(1, rules.columns + 1)), signs, strict=True)
        ]

    def _line(self, row: DrawnRow, seats: Sequence[int], each: int) -> Text:
        key = left(row.key, 3, "bold cyan") if self.keyed else Text()
        line = Text.assemble(key, left(row.label, self._label_width))
        for seat in seats:
            *first, last = row.cells[seat]
            cells = [right(cell, self._cell_width) for cell in first]
            cells.append(right(last, self._least_seat_width - self._cell_width * len(first)))
            line.append_text(right(Text.assemble(*cells), each))
        return line


def _shortened(why: Text, room: int) -> Text:
    """A long reason loses its last clauses whole, before any is cut in the middle."""
    while why.cell_len > room and "; " in why.plain:
        why = Text(why.plain.rpartition("; ")[0] + "…", why.style)
    return left(why, room) if why.cell_len > room else why
