"""The loop of a game: save, show, ask, move. Dice are on disk before anybody sees them."""

from collections.abc import Callable
from math import sqrt

from rich.text import Text

from kockice.game.game import Game
from kockice.game.turn import Keep, Turn
from kockice.rules.dice import spell
from kockice.rules.errors import KockiceError, MoveError
from kockice.rules.phrase import Phrase
from kockice.terminal.commands.rules import explained
from kockice.terminal.drawing.results import all_sheets, outcome
from kockice.terminal.playing import pages, remarks
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.frame import Frame
from kockice.terminal.playing.keys import box_keys
from kockice.terminal.playing.moves import after_line
from kockice.terminal.playing.orders import Order, read_order
from kockice.terminal.playing.saves import SaveFile
from kockice.terminal.playing.sitting import Sitting

_PACE = 0.8
"""Seconds for each step of a lone computer's turn. Several computers hurry."""
_ENDLESS = 1000


class Session:
    def __init__(self, dialogue: Dialogue, sitting: Sitting, file: SaveFile) -> None:
        self.sitting, self.unsaved = sitting, ""
        self._dialogue, self._file = dialogue, file
        self._screen, self._words = dialogue.screen, dialogue.screen.words
        self._keys = box_keys(sitting.game.rules, self._words)
        self._log = remarks.last_round(sitting.game, self._words)
        self._pace = 0.0
        self._notes: list[Text] = []
        self._drawn: Game | None = None

    @property
    def game(self) -> Game:
        return self.sitting.game

    def run(self) -> None:
        """Until the game is over or a player quits."""
        self.save()
        if self.game.turn.kept is not None and self.sitting.throws_itself:
            self._move_to(self.sitting.thrown())
        if self.sitting.bot and (self.game.dice or not self.sitting.has_people):
            self._let_computers_play()
        while self.sitting.has_people and self._answer(self._ask()):
            pass

    def save(self) -> None:
        """A full disk doesn't stop the game: it is said on every screen, and tried again."""
        before = self._file.path
        try:
            self._file.save(self.game)
        except OSError as error:
            self.unsaved = self._words("play-unsaved", cause=error.strerror)
        else:
            self.unsaved = ""
            if before and before != self._file.path:
                self._note(self._words("play-moved", path=self._file.path))

    def _ask(self) -> str:
        if self._dialogue.live or self._drawn != self.game:
            self._draw(remarks.guidance(self.sitting, self._words, self._keys))
        else:
            self._screen.lines(self._notes)
        self._notes = []
        return self._dialogue.ask(remarks.prompt(self.sitting, self._words))

    def _answer(self, typed: str) -> bool:
        """False once there is nothing more to ask."""
        order = read_order(typed, self._words)
        if order is Order.QUIT or (self.game.finished and not typed):
            return False
        try:
            if order:
                self._obey(order)
            elif not typed:
                self._note(self._words("play-nothing-typed"))
            elif self.sitting.bot:
                raise MoveError(Phrase("play-computer-next", name=self._mover))
            else:
                self._move_to(after_line(self.sitting, typed, self._keys))
        except KockiceError as error:
            self._note(self._words.say(error.phrase))
        return True

    def _obey(self, order: Order) -> None:
        game, words, page = self.game, self._words, self._dialogue.page
        deeds: dict[Order, Callable[[], None]] = {
            Order.THROW: self._throw,
            Order.UNDO: self._undo,
            Order.HINT: self._hint,
            Order.WHY: lambda: page(pages.reasons(self._with_dice(), words, self._keys)),
            Order.SHEETS: lambda: page(*all_sheets(game, words, self._screen.console.width)),
            Order.RULES: lambda: page(*explained(game.rules, words)),
            Order.HELP: lambda: page(*pages.help_page(self.sitting, words, self._keys)),
        }
        deeds[order]()

    def _throw(self) -> None:
        if self.sitting.bot:
            self._let_computers_play()
        elif self.sitting.real_dice and not self.game.finished:
            raise MoveError(Phrase("play-throw-your-own"))
        elif self.game.dice and not self.game.finished:
            raise MoveError(Phrase("play-thrown-already", throw=self.game.turn.throw))
        else:
            self._move_to(self.sitting.thrown())

    def _undo(self) -> None:
        turns = len(self.game.turns)
        self._move_to(self.sitting.undone())
        if len(self.game.turns) < turns:
            del self._log[-1:]
        self._note(self._words("play-undone"), "green")

    def _hint(self) -> None:
        from kockice.terminal.commands.advise import hint

        game = self._with_dice()
        if game.turn.only_last:
            self._note(self._words("play-hint-last-throw"), "dim")
        self._note(" ".join(hint(self._screen, game)), "green")

    def _with_dice(self) -> Game:
        if not self.game.options():
            raise MoveError(Phrase("core-game-over" if self.game.finished else "core-throw-first"))
        return self.game

    def _let_computers_play(self) -> None:
        """Then the next person's first throw is made too, as nothing is left to take back."""
        from kockice.coach.bots import choose
        from kockice.terminal.commands.advise import prepare

        prepare(self._screen, self.game.rules)
        self._pace = _PACE / sqrt(len(self.sitting.bots))
        while level := self.sitting.bot:
            if not self.game.dice:
                self._move_to(self.sitting.thrown())
                continue
            self._linger()
            move = choose(level, self.game, self.sitting.randomness("choice"))
            if isinstance(move, Keep):
                dice = spell(move.dice, "-")
                self._note(self._words("play-keeps", name=self._mover, dice=dice or "none"), "")
                self._linger()
            self._move_to(self.sitting.after(move))
            if not self.game.dice:
                self._linger(seat=self._last_writer)
        if self.sitting.throws_itself and not self.game.finished:
            self._move_to(self.sitting.thrown())

    def _linger(self, seat: int | None = None) -> None:
        if self._dialogue.live and self._pace:
            self._draw(self._words("play-to-hurry"), seat)
            if self._dialogue.pause(self._pace):
                self._pace = 0
        self._notes = []

    def _move_to(self, sitting: Sitting) -> None:
        before, self.sitting = self.sitting, sitting
        self.save()
        if len(self.game.turns) > len(before.game.turns):
            self._log.append(remarks.told_write(before.game, self.game, self._words))
            if not self._dialogue.live:
                self._screen.line(self._log[-1])

    def _draw(self, guidance: str, seat: int | None = None) -> None:
        game, words = self.game, self._words
        console, live = self._screen.console, self._dialogue.live
        notes = self._notes or [
            Text(notice, "magenta") for notice in remarks.notices(self.sitting, words, self._keys)
        ]
        if game.finished:
            notes = [Text(outcome(game, words), "bold green"), *notes]
        if self.unsaved:
            notes = [Text(self.unsaved, "bold red"), *notes]
        shown = self._shown_seat if seat is None else seat
        frame = Frame(game, shown, words, self._keys, console, console.height if live else _ENDLESS)
        lines = frame.lines(self._log if live else [], notes, guidance)
        self._dialogue.draw(lines if live else [Text(), *lines])
        self._drawn = game

    @property
    def _shown_seat(self) -> int:
        """A person goes on seeing what they wrote until they let the computer play."""
        waiting = self.sitting.bot or self.game.finished
        between_turns = self.game.turn == Turn() and self.game.turns
        return self._last_writer if waiting and between_turns else self.game.seat

    @property
    def _last_writer(self) -> int:
        return (self.game.seat - 1) % len(self.game.players)

    @property
    def _mover(self) -> str:
        return self.game.players[self.game.seat]

    def _note(self, text: str, style: str = "yellow") -> None:
        self._notes.append(Text(text, style))
