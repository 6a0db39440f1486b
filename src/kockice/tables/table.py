"""A table: a game with its seats, its dice and what was agreed. Every change gives a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TypedDict

from kockice.game.game import Game
from kockice.game.record import write_record
from kockice.game.turn import Keep, Throw, Turn, Write
from kockice.game.turnline import write_turn
from kockice.rules.errors import MoveError
from kockice.rules.loading import restore_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.changes import (
    Change,
    Corrected,
    Handed,
    Joined,
    Laid,
    Opened,
    Rematched,
    Seat,
    Threw,
    Undid,
    Wrote,
)
from kockice.tables.corrections import Correction, correct
from kockice.tables.errors import ForbiddenError
from kockice.tables.fairness import Cup


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    opened: Opened
    seats: tuple[Seat, ...]
    game: Game
    cup: Cup
    change: Change
    """The one that made this version."""
    version: int = 0
    mover: int | None = None
    """The seat that the change was about."""
    before: Game | None = None
    """What an undo would bring back."""
    corrections: tuple[Correction, ...] = ()
    rematch: str | None = None

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> "Table":
        rules = restore_rules(opened.game, opened.definition, dict(opened.house_rules))
        cup = Cup(opened.seed).salted(0, opened.salt)
        return cls(table_id, opened, opened.seats, _start(rules, opened.seats), cup, opened)

    @property
    def begun(self) -> bool:
        return all(seat.name for seat in self.seats)

    @property
    def hints(self) -> bool:
        return self.opened.hints

    @property
    def tutor(self) -> float | None:
        """The tutor speaks before a move that would lose more points than this."""
        return self.opened.tutor

    @property
    def opponent(self) -> str | None:
        """The level of the computer opponent that is to move, if one is."""
        bot = self.seats[self.game.seat].bot
        return bot if bot and self.begun and not self.game.finished else None

    @property
    def revealed(self) -> bool:
        return not self.opened.real_dice and self.game.finished

    @property
    def undoer(self) -> int | None:
        """Who may undo. Nobody once the seed is out, for it tells the dice to come."""
        if self.before is None or self.revealed or self.rematch:
            return None
        return None if self.seats[self.before.seat].bot else self.before.seat

    @property
    def record(self) -> str:
        tags = [] if self.opened.real_dice else self.cup.tags(revealed=self.revealed)
        for each in self.corrections:
            was, now = _spell(each.was), _spell(each.now)
            tags.append(("Correction", f"{self.game.players[each.seat]}: {was} -> {now}"))
        return write_record(replace(self.game, tags=tuple(tags)))

    def seats_of(self, holder: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == holder]

    def check_coaching(self) -> None:
        if not (self.hints or self.tutor is not None or self.game.finished):
            raise ForbiddenError(Phrase("server-no-coaching"))

    def after(self, change: Change) -> "Table":
        """Checks the rules of the game. Who may make the change is for `moves` to check."""
        return replace(self, version=self.version + 1, change=change, **self._changed(change))

    def _changed(self, change: Change) -> "_Changed":
        game = self.game
        match change:
            case Threw(kept, dice, salt):
                kept_aside = game.play(Keep(kept)) if game.dice or kept else game
                cup = self.cup.salted(len(game.turns), salt)
                thrown = kept_aside.play(Throw(dice))
                return {"game": thrown, "cup": cup, "before": None, "mover": game.seat}
            case Wrote(box, points, extra, laid):
                written = (_lay(game, laid) if laid else game).play(Write(box, points, extra))
                return {"game": written, "before": game, "mover": game.seat}
            case Laid():
                return {"game": _lay(game, change), "before": game, "mover": game.seat}
            case Undid() if self.before:
                return {"game": self.before, "before": None, "mover": self.before.seat}
            case Corrected(seat):
                mended, correction = correct(game, change)
                corrections = (*self.corrections, correction)
                return {"game": mended, "corrections": corrections, "before": None, "mover": seat}
            case Joined(seat, name, holder, salt):
                return self._seated(seat, Seat(name, holder)) | {"cup": self.cup.salted(0, salt)}
            case Handed(seat, name, bot):
                return self._seated(seat, Seat(name, self.seats[seat].holder, bot))
            case Rematched(table_id):
                return {"rematch": table_id, "mover": None}
        raise ValueError(f"{change.kind} can't follow version {self.version} of a table")

    def _seated(self, index: int, seat: Seat) -> "_Changed":
        seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        game = self.game if self.begun else _start(self.game.rules, seats)
        return {"seats": seats, "game": game, "mover": index}


class _Changed(TypedDict, total=False):
    """The parts of a table that a change replaces."""

    seats: tuple[Seat, ...]
    game: Game
    cup: Cup
    mover: int | None
    before: Game | None
    corrections: tuple[Correction, ...]
    rematch: str


def unused_name(name: str, taken: Iterable[str | None]) -> str:
    """The name, with a number after it if somebody has it already."""
    folded = {other.casefold() for other in taken if other}
    spellings = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in spellings if each.casefold() not in folded)


def _start(rules: Rules, seats: Sequence[Seat]) -> Game:
    """A game needs a name in every seat, so an open one gets a question mark for now."""
    names: list[str] = []
    for seat in seats:
        others = [*names, *(other.name for other in seats)]
        names.append(unused_name("?", others) if seat.name is None else seat.name)
    return Game.start(rules, names)


def _lay(game: Game, laid: Laid) -> Game:
    if game.finished:
        raise MoveError(Phrase("core-game-over"))
    cleared = replace(game, turn=Turn())
    return cleared.throw(laid.dice, only_last=not laid.served) if laid.dice else cleared


def _spell(write: Write) -> str:
    return write_turn(Turn(write=write))
