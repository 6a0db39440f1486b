"""A table: a game with its seats, its dice, and what may be taken back.

The terminal plays at one as it is. The server adds keys and storage, in `hosted`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Protocol, Self

from kockice.game.game import Game
from kockice.game.moves import Announce, Event, Keep, Throw, TurnTo, Write
from kockice.game.pad import Pad
from kockice.rules.dice import Hand
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_MOST_UNDONE = 1000
_LONG_GAME = 30  # Rounds.


@dataclass(frozen=True)
class Seat:
    """Open while it has no name. With both a holder and a bot, the bot stands in for the person."""

    name: str | None = None
    holder: str | None = None
    bot: str | None = None
    rekeyed: bool = False
    """The seat was given a new key during this game."""
    hinted: tuple[tuple[int, int], ...] = ()
    """The turn and throw of each move that followed a hint."""

    @property
    def away(self) -> bool:
        return bool(self.bot and self.holder)


@dataclass(frozen=True)
class Correction:
    """An entry as it was, and as it now is on the sheet of `to_seat`; None if it was erased."""

    seat: int
    was: Write
    to_seat: int
    now: Write | None


@dataclass(frozen=True)
class Earlier:
    history: Game | Pad
    corrections: tuple[Correction, ...]
    seat: int | None
    """Whose change came next. None if it was about the whole table."""
    change: Phrase
    seats: tuple[Seat, ...] | None = None
    """If that change was to the seats."""


class Cup(Protocol):
    def faces(self, turn: int, throw: int) -> Iterator[int]:
        """What the dice of this throw show. Turns count from 0, and throws from 1."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Table:
    history: Game | Pad
    """All that has happened: on a pad if the dice are real."""
    seats: tuple[Seat, ...]
    cup: Cup
    corrections: tuple[Correction, ...] = ()
    earlier: tuple[Earlier, ...] = ()
    """What undo brings back, the latest last. A throw from the cup empties it."""
    taken_back: Phrase | None = None
    """What the latest undo took back."""

    @property
    def game(self) -> Game:
        return _game_of(self.history)

    @property
    def pad(self) -> Pad:
        if not isinstance(self.history, Pad):
            raise MoveError(Phrase("server-real-dice-only"))
        return self.history

    @property
    def real_dice(self) -> bool:
        return isinstance(self.history, Pad)

    @property
    def begun(self) -> bool:
        return all(seat.name for seat in self.seats)

    @property
    def opponent(self) -> str | None:
        """The level of the computer opponent that is to move, if one is."""
        bot = self.seats[self.game.seat].bot
        return bot if bot and self.begun and not self.game.finished else None

    @property
    def bots(self) -> list[str]:
        return [seat.bot for seat in self.seats if seat.bot]

    @property
    def has_people(self) -> bool:
        return len(self.bots) < len(self.seats)

    @property
    def uses_cup(self) -> bool:
        """Does the program throw this turn's dice? For a computer it always does."""
        return bool(self.opponent) or not self.real_dice

    @property
    def can_undo(self) -> bool:
        """An opponent's move is never taken back."""
        seat = self.earlier[-1].seat if self.earlier else None
        return bool(self.earlier) and (seat is None or not self.seats[seat].bot)

    def next_dice(self, kept: Hand) -> Hand:
        game = self.game
        return game.rules.thrown(kept, self.cup.faces(len(game.turns), game.how.throw + 1))

    def play(self, event: Event) -> Self:
        history = self.history.play(event)
        if isinstance(event, TurnTo):
            return replace(self, history=history)
        if isinstance(event, Write | Announce) or not self.uses_cup:
            return self.moved_to(history, self.game.seat)
        return replace(self, history=history, earlier=())

    def move(self, event: Event) -> Self:
        """Plays an event. Where the cup throws, a keep is followed at once by its throw."""
        moved = self.play(event)
        return moved.thrown() if isinstance(event, Keep) and self.uses_cup else moved

    def thrown(self) -> Self:
        return self.play(Throw(self.next_dice(self.game.kept)))

    def moved_to(self, history: Game | Pad, seat: int) -> Self:
        """The table after this player's entry, announcement or real dice."""
        game = _game_of(history)
        name, is_announcing = game.players[seat], game.announced and not self.game.announced
        change = Phrase("undone-announcement" if is_announcing else "undone-dice", name=name)
        if len(game.turns) > len(self.game.turns) and (write := game.turns[-1].write):
            box = game.rules.places[write.box].name
            points = f"{write.points} + {write.extra}" if write.extra else write.points
            change = Phrase("undone-entry", name=name, box=box, points=points)
        return self.entered(history, seat, change)

    def entered(
        self,
        history: Game | Pad,
        seat: int | None,
        change: Phrase,
        seats: tuple[Seat, ...] | None = None,
    ) -> Self:
        """The table as somebody has changed it, maybe in its seats too, in one step of undo."""
        # A copy, without all that was derived from it: a table keeps a thousand of them.
        before = Earlier(
            replace(self.history), self.corrections, seat, change, seats and self.seats
        )
        earlier = (*self.earlier[1 - _MOST_UNDONE :], before)
        return replace(self, history=history, seats=seats or self.seats, earlier=earlier)

    def undone(self) -> Self:
        *earlier, last = self.earlier
        undone = replace(
            self, history=last.history, corrections=last.corrections, earlier=tuple(earlier)
        )
        return replace(undone, seats=last.seats or self.seats, taken_back=last.change)


def blank_history(game: Game, real_dice: bool) -> Game | Pad:
    """The start of this game, with its players and its tags."""
    pad = Pad(game.rules, game.players, tags=game.tags, any_order=game.any_order)
    return pad if real_dice else pad.game


def _game_of(history: Game | Pad) -> Game:
    return history.game if isinstance(history, Pad) else history


def unused_name(name: str, taken: Iterable[str | None]) -> str:
    """The name, with a number after it if somebody has it already."""
    folded = {other.casefold() for other in taken if other}
    spellings = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in spellings if each.casefold() not in folded)


def pace_of(rules: Rules) -> float:
    """The share of its usual time that an opponent takes: in a long game it hurries."""
    return 0.4 if rules.rounds > _LONG_GAME else 1
