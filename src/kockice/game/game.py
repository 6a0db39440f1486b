"""A game: rules, players and all that has happened. Every move gives a new one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from random import Random

from kockice.game.moves import (
    Announce,
    End,
    Event,
    Extra,
    Keep,
    Move,
    Resign,
    Step,
    Throw,
    Total,
    TurnTo,
    Write,
)
from kockice.game.players import read_players
from kockice.game.position import Option, Position, announced_place
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.dice import Hand, HowThrown, faces_from, read_dice
from kockice.rules.errors import MoveError
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Game:
    """Make one with `Game.start` or `read_record`. Its dice are given to it."""

    rules: Rules
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...] = field(repr=False)
    turns: tuple[Turn, ...] = field(default=(), repr=False)
    """The turns that ended in a write."""
    turn: Turn = field(default_factory=lambda: Turn(seat=0))
    """The turn in progress, or the one that a Big General ended."""
    tags: tuple[tuple[str, str], ...] = ()
    """The record's tags that do not bear on the game itself."""
    any_order: bool = False
    """Turns need not come in order, as on paper. Points without dice are taken as they are told."""
    resigned: frozenset[int] = frozenset()
    ended: bool = False
    """The game was stopped before the sheets were full."""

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
        """The round, counted from 1."""
        return self.rules.rounds + 1 - max(self.sheet.rounds_left, 1)

    @property
    def dice(self) -> Hand:
        return self.turn.dice

    @property
    def throw_number(self) -> int:
        """The number of this turn's latest throw, from 1. Before the first it is 0."""
        return self.how.throw

    @property
    def saved(self) -> int:
        """The saved throws that the player on turn has not spent."""
        return min(self.sheet.saved, self.sheet.throws - self.throw_number)

    def position_with(self, saved: int) -> Position:
        """The position, once the player has said how many counters the turn began with."""
        spent = self.turn.thrown - self.rules.throws
        told = self.sheet.with_saved(saved)
        return replace(self.position, sheet=replace(told, saved=max(saved, spent)))

    @property
    def kept(self) -> Hand:
        """The dice set aside for a throw that is due."""
        return self.turn.kept or ()

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player whose turn it is."""
        return self.sheets[self.seat]

    @property
    def playing(self) -> list[int]:
        """The seats that have not resigned, in the order of play from the one on turn."""
        seats = [*range(self.seat, len(self.players)), *range(self.seat)]
        return [seat for seat in seats if seat not in self.resigned]

    @property
    def rivals(self) -> tuple[Sheet, ...]:
        """The others' sheets, in the order in which they play next."""
        return tuple(self.sheets[seat] for seat in self.playing[1:])

    @cached_property
    def how(self) -> HowThrown:
        return self.turn.how(self.rules)

    @property
    def awaits_move(self) -> bool:
        """Do dice lie on the table for the player to keep or write?"""
        return not self.finished and bool(self.dice) and self.turn.kept is None

    @property
    def can_throw(self) -> bool:
        """Is a throw due, or would a keep, after any announcement, lead to one?"""
        if not self.awaits_move:
            return not self.finished
        return self.position.must_announce or bool(self.position.keeps())

    @cached_property
    def position(self) -> Position:
        """The position of the player on turn. Unless a move is awaited, the error says why."""
        self.check_unfinished()
        if not self.awaits_move:
            raise MoveError(Phrase("core-throw-first"))
        bound = self.announced or self.called
        return Position(self.sheet, self.dice, self.how, self.rivals, bound, self.turn.only_last)

    @property
    def announced(self) -> Place | None:
        return announced_place(self.rules, self.turn.announced) if self.turn.announced else None

    @property
    def called(self) -> Place | None:
        """The box in which the player before has bound this turn to end."""
        last = self.turns[-1] if self.turns else None
        return call_after(last, self.seat, self.sheets)

    @property
    def big_general(self) -> bool:
        """Has the player whose turn it is won on the spot?"""
        return self.rules.wins_outright(self.dice, self.how)

    @cached_property
    def finished(self) -> bool:
        if self.big_general or self.ended or (self.resigned and len(self.playing) < 2):
            return True
        if self.sheet.rounds_left and not self.resigned:
            return False
        return not any(self.sheets[seat].rounds_left for seat in self.playing)

    @property
    def totals(self) -> dict[str, int]:
        return {name: sheet.total for name, sheet in zip(self.players, self.sheets, strict=True)}

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place in the ranking, from 1. Equal totals share one."""
        outright = self.seat if self.big_general else None
        merits = [
            (seat == outright, seat not in self.resigned, sheet.total)
            for seat, sheet in enumerate(self.sheets)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody, until the game is finished."""
        ranked = zip(self.players, self.ranks, strict=True)
        return tuple(name for name, rank in ranked if rank == 1) if self.finished else ()

    @property
    def events(self) -> list[Event]:
        """The events that lead from the start to this game."""
        events: list[Event] = [*self.told_totals]
        out_of_turn = self.any_order or self.resigned
        for turn in (*self.turns, self.turn):
            if steps := turn.events:
                events += [TurnTo(turn.seat), *steps] if out_of_turn else steps
        return [
            *events,
            *self.set_extras,
            *map(Resign, sorted(self.resigned)),
            *[End()] * self.ended,
        ]

    @property
    def set_extras(self) -> list[Extra]:
        """The rows of extras that differ from what the turns brought."""
        brought = Counter[tuple[int, int]]()
        for turn in self.turns:
            if turn.write and turn.write.extra:
                brought[turn.seat, self.rules.places[turn.write.box].column] += turn.write.extra
        return [
            Extra(seat, column.extra, index)
            for seat, sheet in enumerate(self.sheets)
            for index, column in enumerate(sheet.columns)
            if column.extra != brought[seat, index]
        ]

    @property
    def told_totals(self) -> list[Total]:
        sheets = enumerate(self.sheets)
        return [Total(seat, sheet.told) for seat, sheet in sheets if sheet.told is not None]

    def tagged(self, name: str) -> list[str]:
        return [value.strip() for tag, value in self.tags if tag.lower() == name.lower()]

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    def legal_moves(self) -> list[Move]:
        """The legal moves. There are none while a throw is due, and none at the end."""
        return self.position.legal_moves() if self.awaits_move else []

    def options(self) -> list[Option]:
        """Where the dice on the table may be written."""
        return self.position.options() if self.awaits_move else []

    def throw(self, dice: str | Iterable[int], *, only_last: bool = False) -> "Game":
        """The game after a throw of all these dice, kept ones too. See `Throw` for `only_last`."""
        return self.play(Throw(self.rules.read_hand(dice), only_last))

    def throw_with(self, random: Random) -> "Game":
        """The dice that were not kept show faces drawn from `random`."""
        return self.play(Throw(self.rules.thrown(self.kept, faces_from(random))))

    def keep(self, dice: str | Iterable[int]) -> "Game":
        return self.play(Keep(read_dice(dice)))

    def announce(self, box: str) -> "Game":
        return self.play(Announce(box))

    def write(self, box: str, points: int | None = None, *, extra: int | None = None) -> "Game":
        """End the turn. Points are checked against the dice, and are needed if there are none."""
        return self.play(Write(box, points, extra))

    def undo(self) -> "Game":
        """The game before its last throw or move."""
        if not self.events:
            raise MoveError(Phrase("core-nothing-to-undo"))
        return self.replayed(self.events[:-1])

    def replayed(self, events: Iterable[Event]) -> "Game":
        """The same game from its start, with these events in place of its own."""
        start = Game.start(self.rules, self.players)
        return reduce(Game.play, events, replace(start, tags=self.tags, any_order=self.any_order))

    def play(self, event: Event) -> "Game":
        if not isinstance(event, Event):
            raise MoveError(Phrase("core-not-a-move", typed=repr(event)))
        if not isinstance(event, Resign | Extra):
            self.check_unfinished()
        match event:
            case Resign(seat):
                return self._without(seat)
            case Extra(seat, points, column):
                sheet = self.sheets[seat].with_extra(points, column)
                return replace(self, sheets=self._sheets_with(seat, sheet))
            case Total(seat, points):
                sheets = self._sheets_with(seat, self.sheets[seat].with_total(points))
                return replace(self, sheets=sheets, turn=next_turn(sheets, self.resigned))
            case TurnTo(seat):
                return self if seat == self.seat else replace(self, turn=Turn(seat))
            case End():
                return replace(self, ended=True)
        return self._stepped(event)

    def _stepped(self, event: Step) -> "Game":
        match event:
            case Throw():
                if self.awaits_move and not self._as_agreed.keeps():
                    raise MoveError(self._as_agreed.why_no_throw)
                return replace(self, turn=self.turn.after_throw(event))
            case Keep():
                game = self._with_unseen_throw() if self.rules.saves_throws else self
                kept = game._as_agreed.checked_keep(event)
                return replace(game, turn=replace(self.turn, keeps=(*self.turn.keeps, kept)))
            case Announce():
                if len(self.turn.throws) > 1 or self.turn.keeps:
                    raise MoveError(Phrase("core-announce-late"))
                box = self._as_agreed.announced(event).box
                return replace(self, turn=replace(self.turn, announced=box.id))
            case Write() if self.dice:
                return self._written(self._as_agreed.checked(event))
            case Write() if self.any_order:
                return self._written(self.sheet.as_on_a_card(event))
            case Write():
                return self._written(self.sheet.checked(event, self.called))

    def _with_unseen_throw(self) -> "Game":
        """A turn whose throws are unknown may have saved some, which show once they are used."""
        most = sum(self.rules.throws - (turn.thrown or 1) for turn in self.turns_of(self.seat))
        if self.turn.thrown < self.sheet.throws or self.sheet.saved >= most:
            return self
        sheet = replace(self.sheet, saved=self.sheet.saved + 1)
        return replace(self, sheets=self._sheets_with(self.seat, sheet))

    def _sheets_with(self, seat: int, sheet: Sheet) -> tuple[Sheet, ...]:
        return (*self.sheets[:seat], sheet, *self.sheets[seat + 1 :])

    @property
    def _as_agreed(self) -> Position:
        """The position to check a move in. In any order, only its announcement binds a turn."""
        if not self.any_order:
            return self.position
        return replace(self.position, bound=self.announced, any_order=True)

    def without_dice(self) -> "Game":
        """The game with the turn in progress begun anew."""
        self.check_unfinished()
        return replace(self, turn=Turn(self.seat))

    def check_unfinished(self) -> None:
        if self.finished:
            early = "core-ended-early" if self.ended or self.resigned else "core-game-over"
            raise MoveError(Phrase("core-won-outright" if self.big_general else early))

    def _written(self, write: Write) -> "Game":
        sheet = self.sheet.write(self.rules.places[write.box], write.score, self.turn.thrown)
        if self.any_order:
            sheet.check_needs()
        sheets = self._sheets_with(self.seat, sheet)
        turns = (*self.turns, replace(self.turn, write=write))
        return replace(self, sheets=sheets, turns=turns, turn=next_turn(sheets, self.resigned))

    def _without(self, seat: int) -> "Game":
        """Dice on the table stay there, unless they are this player's and the others go on."""
        left = replace(self, resigned=self.resigned | {seat})
        if self.dice and (left.finished or seat != self.seat):
            return left
        return replace(left, turn=next_turn(left.sheets, left.resigned))


def call_after(last: Turn | None, seat: int, sheets: Sequence[Sheet]) -> Place | None:
    """A write in the announced column calls the next player, or a player alone themselves."""
    rules = sheets[seat].rules
    if not (last and last.write and Kind.CALLED in rules.kinds):
        return None
    written = rules.places[last.write.box]
    if written.kind is not Kind.ANNOUNCED or (last.seat == seat and len(sheets) > 1):
        return None
    place = rules.place_in(Kind.CALLED, written.box)
    return place if place and sheets[seat].is_open(place) else None


def next_turn(sheets: Sequence[Sheet], resigned: frozenset[int]) -> Turn:
    """The turn of the first player with the most open boxes: while all keep pace, the next."""
    return Turn(
        max(range(len(sheets)), key=lambda at: (at not in resigned, sheets[at].rounds_left))
    )
