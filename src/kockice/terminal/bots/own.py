"""`--bot FILE.py:FUNCTION`: loading a user's function, and telling where it went wrong."""

import linecache
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from inspect import isfunction
from pathlib import Path
from types import FrameType, ModuleType
from typing import cast

from kockice.coach.opponents.levels import level_name, read_level
from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.position import Position
from kockice.game.typed import write_sheet
from kockice.rules.dice import spell
from kockice.rules.errors import InputError, KockiceError
from kockice.rules.phrase import Either, Phrase, Whole
from kockice.tables.table import Seat, unused_name
from kockice.words.catalogue import Words

_LONGEST_NAME = 30  # It leaves room for a namesake's number.


class BotError(KockiceError):
    """A user's bot has failed."""


class OwnBot:
    """Whatever it prints goes to standard error, so that `--json` stays whole."""

    def __init__(self, typed: str) -> None:
        file, _, name = typed.rpartition(":")
        if not (file and name.isidentifier()):
            raise InputError(Phrase("bot-how-to-name", typed=typed))
        self.typed, self._path = typed, Path(file).expanduser()
        self.name = (self._path.stem if name == "bot" else name)[:_LONGEST_NAME]
        self._function = self._load(name)

    def __call__(self, game: Game) -> Move:
        frames: list[FrameType] = []
        try:
            move = self._ask(game, frames)
        except (Exception, SystemExit) as error:
            raise self._failure("bot-raised", game, self._line_of(error), _told(error)) from None
        if not (fault := _fault_of(game, move)):
            return cast(Move, move)
        # A frame that has returned still knows its last line.
        line = _line(frames[0].f_code.co_filename, frames[0].f_lineno) if frames else self.typed
        raise self._failure("bot-illegal", game, line, fault)

    def _load(self, name: str) -> Callable[[Game], object]:
        """Runs a file as a script with its neighbours to import, but not as `__main__`."""
        if not self._path.is_file():
            raise InputError(Phrase("bot-no-file", path=str(self._path)))
        sys.path.append(str(self._path.resolve().parent))
        module = ModuleType(f"kockice_bot_{len(sys.modules)}")
        module.__file__, sys.modules[module.__name__] = str(self._path), module
        try:
            with redirect_stdout(sys.stderr):
                exec(compile(self._path.read_bytes(), self._path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise BotError(
                Phrase("bot-unloaded", line=self._line_of(error), cause=_told(error))
            ) from None
        if not callable(function := getattr(module, name, None)):
            functions = filter(isfunction, vars(module).values())
            own = [each.__name__ for each in functions if each.__module__ == module.__name__]
            raise InputError(
                Phrase("bot-no-function", path=str(self._path), name=name, known=Either(own))
            )
        return cast(Callable[[Game], object], function)

    def _ask(self, game: Game, frames: list[FrameType]) -> object:
        """Notes the frame of the call, unless a profiler is listening."""

        def note(frame: FrameType, event: str, _: object) -> None:
            if event == "call":
                frames.append(frame)
                sys.setprofile(None)

        with redirect_stdout(sys.stderr):
            if sys.getprofile():
                return self._function(game)
            sys.setprofile(note)
            try:
                return self._function(game)
            finally:
                sys.setprofile(None)

    def _line_of(self, error: BaseException) -> Phrase | str:
        """The last in the bot's folder that the error passed through."""
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            return _line(error.filename, error.lineno)
        steps, folder = traceback.extract_tb(error.__traceback__), self._path.resolve().parent
        own = [step for step in steps if Path(step.filename).resolve().parent == folder]
        return _line(own[-1].filename, own[-1].lineno or 0) if own else self.typed

    def _failure(self, message: str, game: Game, line: Phrase | str, cause: object) -> BotError:
        where = position_told(game.position)
        return BotError(Phrase(message, bot=self.name, line=line, cause=cause, position=where))


def read_bot(typed: str) -> str | OwnBot:
    """A level, or a user's own."""
    return OwnBot(typed) if is_own(typed) or typed.lower().endswith(".py") else read_level(typed)


def level_of(bot: str | OwnBot) -> str:
    """A seat knows a user's bot by how it was typed."""
    return bot.typed if isinstance(bot, OwnBot) else bot


def is_own(level: str) -> bool:
    return ":" in level


def bot_seat(bot: str | OwnBot, seats: Sequence[Seat], words: Words) -> Seat:
    name = bot.name if isinstance(bot, OwnBot) else words.say(level_name(bot))
    return Seat(unused_name(name, (seat.name for seat in seats)), bot=level_of(bot))


def position_told(position: Position) -> Phrase:
    sheet, throw = position.sheet, position.how.throw
    entries = Whole(write_sheet(sheet))
    told = Phrase(
        "bot-position",
        round=sheet.rules.rounds + 1 - sheet.rounds_left,
        throw=throw,
        dice=spell(position.dice, " "),
        sheet=Phrase("bot-sheet", entries=entries) if entries else Phrase("bot-blank-sheet"),
    )
    return Phrase("bot-bound", position=told, box=position.bound.name) if position.bound else told


def _fault_of(game: Game, move: object) -> Phrase | None:
    try:
        if isinstance(move, Move):
            game.play(move)
            return None
    except KockiceError as error:
        return Phrase("bot-returned", move=repr(move), why=error.phrase)
    except (TypeError, AttributeError):  # Its box or its dice are of the wrong type.
        pass
    return Phrase("core-not-a-move", typed=repr(move))


def _line(file: str, number: int) -> Phrase:
    code = linecache.getline(file, number).strip()
    return Phrase("bot-line", path=file, line=str(number), code=code)


def _told(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else " ".join(str(error).split())
    return f"{type(error).__name__}: {text}".removesuffix(": ")
