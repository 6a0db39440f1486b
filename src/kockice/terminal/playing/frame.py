"""One screenful of a game: title, dice, standings, sheet and remarks, fitted to the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from kockice.game.game import Game
from kockice.rules.dice import Hand
from kockice.terminal.drawing.cells import left, right, short_name, side_by_side, width_of
from kockice.terminal.drawing.grid import Grid
from kockice.terminal.drawing.pips import dice_in_a_line, draw_dice
from kockice.terminal.drawing.rows import sheet_rows
from kockice.terminal.playing.orders import Order, order_key
from kockice.words.catalogue import Words

_AROUND_THE_SHEET = 10
"""Lines for the title, the dice, two of remarks, the guidance and the prompt."""
_SHORTEST_NAME = 4
_FULL_TITLE = 70


@dataclass(frozen=True)
class Frame:
    game: Game
    seat: int
    """Whose sheet is shown, where each has their own."""
    words: Words
    keys: Mapping[str, str]
    console: Console
    height: int
    on_a_pad: bool = False
    """Then all the sheets stand side by side."""

    def lines(self, log: Sequence[str], notes: Sequence[Text], guidance: str) -> list[Text]:
        """The screen above the prompt. As room runs out the log goes, then guidance, then pips."""
        sheet, dice, said = self._sheet(), self._dice(), self._wrapped(notes)
        guide = self._wrapped([Text(guidance, "cyan")] if guidance else [])
        room = self.height - 2 - len(sheet) - len(said)
        if room < len(dice) + len(guide):
            guide = []
        if room < len(dice):
            dice = [dice_in_a_line(*self._shown_dice())]
        room -= len(dice) + len(guide)
        airy = self.height - len(sheet) - _AROUND_THE_SHEET >= 2 and room >= 2
        gap = [Text()] * airy
        told = self._log(log, room - 2 * len(gap))
        return [self._title(), *dice, *gap, *sheet, *gap, *told, *said, *guide]

    def _title(self) -> Text:
        game, words, width = self.game, self.words, self.console.width
        title = Text(words.say(game.rules.name), "bold")
        title.append(f" · {words('play-round', round=game.round, rounds=game.rules.rounds)}")
        title.append(f" · {game.players[self.seat]}")
        keys = {order.value: order_key(order, words) for order in Order}
        orders = Text(words("play-orders", **keys) if width >= _FULL_TITLE else "?", "dim")
        return Text.assemble(left(title, width - orders.cell_len - 2), "  ", orders)

    def _shown_dice(self) -> tuple[Hand, Hand, int]:
        """The dice on the table, those of them that were kept, and how many the game has."""
        turn = self.game.turn
        looking_back = self.game.finished or self.seat != self.game.seat
        if looking_back and self.game.turns and not turn.dice:
            turn = self.game.turns[-1]
        kept = turn.keeps[-1] if turn.keeps else ()
        return (turn.dice if turn.kept is None else kept), kept, self.game.rules.dice

    def _dice(self) -> list[Text]:
        dice = draw_dice(*self._shown_dice())
        room = self.console.width - width_of(dice) - 2
        if room < -2:
            return [dice_in_a_line(*self._shown_dice())]
        if len(self.game.players) == 1:
            return dice
        return side_by_side(dice, self._standings(room, len(dice)), gap=2)

    def _standings(self, width: int, height: int) -> list[Text]:
        """Everybody's total beside the dice, in as many stacks as it takes."""
        players = self.game.players
        stacks = ceil(len(players) / height)
        digits = 1 + max(2, len(str(max(self.game.totals.values()))))
        room = (width + 1) // stacks - 1 - digits
        if room < _SHORTEST_NAME:
            return []
        room = min(room, 1 + max(map(cell_len, players)))
        lines = [
            Text.assemble(left(short_name(name, room), room), right(Text(str(total)), digits))
            for name, total in self.game.totals.items()
        ]
        lines[self.seat].stylize("bold reverse")
        rows = ceil(len(lines) / stacks)
        stacked = [lines[first : first + rows] for first in range(0, len(lines), rows)]
        return reduce(lambda one, other: side_by_side(one, other, gap=1), stacked)

    def _sheet(self) -> list[Text]:
        game = self.game
        seats = (
            range(len(game.players)) if game.rules.shared_sheet or self.on_a_pad else [self.seat]
        )
        keys = self.keys if self.seat == game.seat else dict.fromkeys(self.keys, "")
        grid = Grid(game, sheet_rows(game, seats, self.words, keys), self.console.width, keyed=True)
        lines = grid.lines(seats)
        return lines if len(lines) + _AROUND_THE_SHEET <= self.height else grid.folded(seats)

    def _log(self, log: Sequence[str], room: int) -> list[Text]:
        """The last turns, a round of them at most."""
        lines: list[Text] = []
        for told in reversed(log[-len(self.game.players) :]):
            wrapped = self._wrapped([Text(told, "dim" if lines else "")])
            if len(lines) + len(wrapped) > room:
                wrapped = [left(told, self.console.width, "dim" if lines else "")]
            if len(lines) < room:
                lines[:0] = wrapped
        return lines

    def _wrapped(self, texts: Sequence[Text]) -> list[Text]:
        return [line for text in texts for line in text.wrap(self.console, self.console.width)]
