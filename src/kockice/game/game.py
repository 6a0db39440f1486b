"""A game: rules, players and all that has happened. Every move gives a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from kockice.game.moves import Event, Keep, Move, Throw, Write
from kockice.game.players import read_players
from kockice.game.position import Option, Position
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.dice import Hand, HowThrown, read_dice
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Game:
    """Make one with `Game.start` or `read_record`. It never throws dice: they are given to it."""

    rules: Rules
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...] = field(repr=False)
    turns: tuple[Turn, ...] = field(default=(), repr=False)
    """Those that ended in a write."""
    turn: Turn = field(default_factory=lambda: Turn(seat=0))
    """The one in progress, or the one that a Big General ended."""
    tags: tuple[tuple[str, str], ...] = ()
    """A record's tags other than those of the rules and the players."""

    @classmethod
    def start(cls, rules: Rules, players: Sequence[str]) -> "Game":
        names = read_players(players)
        return cls(rules, names, (Sheet.blank(rules),) * len(names))

    @property
    def seat(self) -> int:
        """Whose turn it is, counted from 0."""
        return self.turn.seat

    @property
    def round(self) -> int:
        """Counted from 1."""
        return self.rules.rounds + 1 - max(self.sheet.rounds_left, 1)

    @property
    def dice(self) -> Hand:
        return self.turn.dice

    @property
    def sheet(self) -> Sheet:
        """That of the player whose turn it is."""
        return self.sheets[self.seat]

    @property
    def rivals(self) -> tuple[Sheet, ...]:
        """The others' sheets, in the order in which they play next."""
        return self.sheets[self.seat + 1 :] + self.sheets[: self.seat]

    @cached_property
    def how(self) -> HowThrown:
        return self.turn.how(self.rules)

    @property
    def awaits_move(self) -> bool:
        """Do dice lie on the table for the player to keep or write?"""
        return not self.finished and bool(self.dice) and self.turn.kept is None

    @property
    def can_throw(self) -> bool:
        """Is a throw due, or would a keep lead to one?"""
        return bool(self.position.keeps()) if self.awaits_move else not self.finished

    @cached_property
    def position(self) -> Position:
        """That of the player whose turn it is. Unless a move is awaited, the error says why."""
        self._check_unfinished()
        if not self.awaits_move:
            raise MoveError(Phrase("core-throw-first"))
        return Position(self.sheet, self.dice, self.how, self.rivals)

    @property
    def big_general(self) -> bool:
        """Has the player whose turn it is won on the spot?"""
        return self.rules.wins_outright(self.dice, self.how)

    @cached_property
    def finished(self) -> bool:
        return self.big_general or not any(sheet.rounds_left for sheet in self.sheets)

    @property
    def totals(self) -> dict[str, int]:
        return {name: sheet.total for name, sheet in zip(self.players, self.sheets, strict=True)}

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place in the ranking, from 1. Equal totals share one."""
        outright = self.seat if self.big_general else None
        merits = [(seat == outright, sheet.total) for seat, sheet in enumerate(self.sheets)]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody, until the game is finished."""
        ranked = zip(self.players, self.ranks, strict=True)
        return tuple(name for name, rank in ranked if rank == 1) if self.finished else ()

    @property
    def events(self) -> list[Event]:
        return [event for turn in (*self.turns, self.turn) for event in turn.events]

    def tagged(self, name: str) -> list[str]:
        return [value.strip() for tag, value in self.tags if tag.lower() == name.lower()]

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    def legal_moves(self) -> list[Move]:
        """None while a throw is due, and none at the end."""
        return self.position.legal_moves() if self.awaits_move else []

    def options(self) -> list[Option]:
        """Where the dice on the table may be written."""
        return self.position.options() if self.awaits_move else []

    def throw(self, dice: str | Iterable[int], *, only_last: bool = False) -> "Game":
        """All the dice as they lie, kept ones too. `only_last`: earlier throws are unknown."""
        return self.play(Throw(self.rules.read_hand(dice), only_last))

    def keep(self, dice: str | Iterable[int]) -> "Game":
        return self.play(Keep(read_dice(dice)))

    def write(self, box: str, points: int | None = None, *, extra: int | None = None) -> "Game":
        """End the turn. Points are checked against the dice, and are needed if there are none."""
        return self.play(Write(box, points, extra))

    def undo(self) -> "Game":
        """The game before its last throw, keep or write."""
        if not self.events:
            raise MoveError(Phrase("core-nothing-to-undo"))
        return self.replayed(self.events[:-1])

    def replayed(self, events: Iterable[Event]) -> "Game":
        """The same table from its start, with these events in place of its own."""
        start = replace(Game.start(self.rules, self.players), tags=self.tags)
        return reduce(Game.play, events, start)

    def play(self, event: Event) -> "Game":
        self._check_unfinished()
        match event:
            case Throw():
                if not self.can_throw:
                    raise MoveError(Phrase("core-no-throws-left"))
                return replace(self, turn=self.turn.after_throw(event))
            case Keep():
                self.position.check_keep(event)
                return replace(self, turn=replace(self.turn, keeps=(*self.turn.keeps, event.dice)))
            case Write():
                return self._written((self.position if self.dice else self.sheet).checked(event))

    def without_dice(self) -> "Game":
        """With the turn in progress begun anew."""
        self._check_unfinished()
        return replace(self, turn=Turn(self.seat))

    def _written(self, write: Write) -> "Game":
        sheet = self.sheet.write(self.rules.places[write.box], write.score)
        return replace(
            self,
            sheets=(*self.sheets[: self.seat], sheet, *self.sheets[self.seat + 1 :]),
            turns=(*self.turns, replace(self.turn, write=write)),
            turn=Turn((self.seat + 1) % len(self.players)),
        )

    def _check_unfinished(self) -> None:
        if self.finished:
            raise MoveError(Phrase("core-won-outright" if self.big_general else "core-game-over"))
