"""The loop of a game: save, show, ask, move. Dice are on disk before anybody sees them."""

import re
from collections.abc import Callable, Mapping
from itertools import groupby
from math import sqrt

from rich.text import Text

from kockice.game.game import Game
from kockice.game.moves import Keep, Move, TurnTo
from kockice.game.position import Position
from kockice.rules.dice import spell
from kockice.rules.errors import KockiceError, MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.pad import check_big_general
from kockice.tables.table import Table, pace_of
from kockice.terminal.bots.own import BotError, OwnBot
from kockice.terminal.commands.rules import explained
from kockice.terminal.drawing.results import all_sheets, outcome
from kockice.terminal.playing import pages, remarks
from kockice.terminal.playing.dialogue import Dialogue
from kockice.terminal.playing.frame import Frame
from kockice.terminal.playing.keys import box_keys
from kockice.terminal.playing.mending import after_pad_line
from kockice.terminal.playing.moves import after_line
from kockice.terminal.playing.orders import Order, read_order
from kockice.terminal.playing.saves import SaveFile
from kockice.terminal.playing.tags import SeededCup, seed_of

_PACE = 0.8
_MOST_HINTS = 5  # Of more, those that agree share a line.
"""Seconds for each step of a lone computer's turn. Several computers hurry."""
_ENDLESS = 1000


class Session:
    def __init__(
        self, dialogue: Dialogue, table: Table, file: SaveFile, own_bots: Mapping[str, OwnBot]
    ) -> None:
        self.own_bots = own_bots
        self.table, self.unsaved, self.rematch = table, "", False
        self.may_go_back = self.goes_back = False
        """Undo in a next game that is still blank leads back to the one before."""
        self._dialogue, self._file = dialogue, file
        self._screen, self._words = dialogue.screen, dialogue.screen.words
        self._keys = box_keys(table.game.rules, self._words)
        self._log = remarks.last_round(table.game, self._words)
        self._pace = 0.0
        self._notes: list[Text] = []
        self._drawn: Game | None = None

    @property
    def game(self) -> Game:
        return self.table.game

    def run(self) -> None:
        """Plays until the game is over or a player quits."""
        self.save()
        if self.game.turn.kept is not None and self.table.uses_cup:
            self._move_to(self.table.thrown())
        if self.table.opponent and (self.game.dice or not self.table.has_people):
            self._let_computers_play()
        while self.table.has_people and self._answer(self._ask()):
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
            self._draw(remarks.guidance(self.table, self._words, self._keys))
        else:
            self._screen.lines(self._notes)
        self._notes = []
        return self._dialogue.ask(remarks.prompt(self.table, self._words))

    def _answer(self, typed: str) -> bool:
        """False once there is nothing more to ask."""
        order = read_order(typed, self._words)
        self.rematch = order is Order.REMATCH and self.game.finished
        is_blank = not (self.table.can_undo or self.game.events)
        self.goes_back = order is Order.UNDO and self.may_go_back and is_blank
        if order is Order.QUIT or self.rematch or self.goes_back:
            return False
        if self.game.finished and not typed:
            return False
        try:
            if order:
                self._obey(order)
            elif not typed:
                self._note(self._words("play-nothing-typed"))
            elif self.table.real_dice:
                self._write_on_pad(typed)
            elif self.table.opponent:
                raise MoveError(Phrase("play-computer-next", name=self._mover))
            else:
                self._move_to(after_line(self.table, typed, self._keys))
        except BotError:
            raise
        except KockiceError as error:
            self._note(self._words.say(error.phrase))
        return True

    def _write_on_pad(self, typed: str) -> None:
        before, written = self.game, after_pad_line(self.table, typed, self._keys)
        check_big_general(self.table, written)
        self._move_to(written)
        is_same_turn = self.game.turn.events == before.turn.events
        if warning := remarks.overruled(before, self.game, self._words):
            self._note(warning)
        elif is_same_turn and len(self.game.turns) <= len(before.turns):
            self._note(self._words("play-mended", typed=typed), "green")

    def _obey(self, order: Order) -> None:
        game, words, page = self.game, self._words, self._dialogue.page
        deeds: dict[Order, Callable[[], None]] = {
            Order.THROW: self._throw,
            Order.UNDO: self._undo,
            Order.HINT: self._hint,
            Order.WHY: lambda: page(pages.reasons(self._with_dice(), words, self._keys)),
            Order.SHEETS: lambda: page(*all_sheets(game, words, self._screen.console.width)),
            Order.RULES: lambda: page(*explained(game.rules, words)),
            Order.REMATCH: lambda: self._note(words("server-not-finished")),
            Order.HELP: lambda: page(*pages.help_page(self.table, words, self._keys)),
        }
        deeds[order]()

    def _throw(self) -> None:
        if self.table.opponent:
            self._let_computers_play()
        elif self.table.real_dice and not self.game.finished:
            raise MoveError(
                Phrase("play-throw-your-own", dice=remarks.example_dice(self.game.rules))
            )
        elif self.game.dice and not self.game.finished:
            raise MoveError(Phrase("play-thrown-already", more=int(self.game.can_throw)))
        else:
            self._move_to(self.table.thrown())

    def _undo(self) -> None:
        if not self.table.can_undo:
            why = "play-undo-too-late" if self.game.events else "core-nothing-to-undo"
            raise MoveError(Phrase(why))
        change = self.table.earlier[-1].change
        self._move_to(self.table.undone())
        self._note(self._words.say(change), "green")

    def _hint(self) -> None:
        from kockice.terminal.commands.advise import hint

        game = self._with_dice()
        position = game.position
        if game.rules.saves_throws and not all(turn.thrown for turn in game.turns_of(game.seat)):
            position = self._dialogue.insist(
                self._words("play-how-many-saved"), self._with_counters
            )
        if not game.turn.only_last:
            self._note(" ".join(hint(self._screen, position)), "green")
            return
        throws = range(1, 2 if game.sheet.must_announce else position.sheet.throws + 1)
        moves = {throw: hint(self._screen, position.as_throw(throw))[0] for throw in throws}
        alike = groupby(moves, lambda throw: moves[throw] if len(moves) > _MOST_HINTS else throw)
        for first, *others in (list(run) for _, run in alike):
            which = f"{first}–{others[-1]}" if others else first
            self._note(self._words("play-hint-if-throw", throw=which, move=moves[first]), "green")

    def _with_counters(self, typed: str) -> Position:
        if not re.fullmatch(r"\d{0,3}", typed):
            raise MoveError(Phrase("play-not-a-count", typed=typed))
        return self.game.position_with(int(typed or 0))

    def _with_dice(self) -> Game:
        if not self.game.awaits_move:
            raise MoveError(Phrase("core-game-over" if self.game.finished else "core-throw-first"))
        return self.game

    def _let_computers_play(self) -> None:
        """Then the next person's first throw is made too, as nothing is left to take back."""
        from kockice.terminal.commands.advise import prepare

        prepare(self._screen, self.game.rules, hasty=seed_of(self.game) is None)
        self._pace = _PACE * pace_of(self.game.rules) / sqrt(len(self.table.bots))
        while level := self.table.opponent:
            if not self.game.dice:
                self._move_to(self.table.thrown())
                continue
            self._linger()
            move = self._choice(level)
            if isinstance(move, Keep):
                dice = spell(move.dice, "-")
                self._note(self._words("play-keeps", name=self._mover, dice=dice or "none"), "")
                self._linger()
            self._move_to(self.table.move(move))
            if not self.game.dice:
                self._linger(seat=self.game.turns[-1].seat)
        if self.table.uses_cup and not self.game.finished:
            self._move_to(self.table.thrown())

    def _choice(self, level: str) -> Move:
        from kockice.coach.opponents.bots import choose

        if own := self.own_bots.get(level):
            return own(self.game)
        moment = len(self.game.turns), self.game.how.throw
        return choose(level, self.game, SeededCup(seed_of(self.game)).random("choice", *moment))

    def _linger(self, seat: int | None = None) -> None:
        if self._dialogue.live and self._pace:
            self._draw(self._words("play-to-hurry"), seat)
            if self._dialogue.pause(self._pace):
                self._pace = 0
        self._notes = []

    def _move_to(self, table: Table) -> None:
        before, self.table = self.table, table
        self.save()
        turns = self.game.turns
        if turns and turns[:-1] == before.game.turns:
            at_turn = (
                before.game.play(TurnTo(turns[-1].seat))
                if not before.game.finished
                else before.game
            )
            self._log.append(remarks.told_write(at_turn, self.game, self._words))
            if not self._dialogue.live:
                self._screen.line(self._log[-1])
        elif (turns, self.game.players) != (before.game.turns, before.game.players):
            self._log = remarks.last_round(self.game, self._words)

    def _draw(self, guidance: str, seat: int | None = None) -> None:
        game, words = self.game, self._words
        console, live = self._screen.console, self._dialogue.live
        notes = self._notes or [
            Text(notice, "magenta") for notice in remarks.notices(self.table, words, self._keys)
        ]
        if game.finished:
            notes = [Text(outcome(game, words), "bold green"), *notes]
        if self.unsaved:
            notes = [Text(self.unsaved, "bold red"), *notes]
        shown = self._shown_seat if seat is None else seat
        frame = Frame(
            game,
            shown,
            words,
            self._keys,
            console,
            console.height if live else _ENDLESS,
            self.table.real_dice,
        )
        lines = frame.lines(self._log if live else [], notes, guidance)
        self._dialogue.draw(lines if live else [Text(), *lines])
        self._drawn = game

    @property
    def _shown_seat(self) -> int:
        """A person goes on seeing what they wrote until they let the computer play."""
        waiting = self.table.opponent or self.game.finished
        between_turns = not self.game.dice and self.game.turns
        return self.game.turns[-1].seat if waiting and between_turns else self.game.seat

    @property
    def _mover(self) -> str:
        return self.game.players[self.game.seat]

    def _note(self, text: str, style: str = "yellow") -> None:
        self._notes.append(Text(text, style))
