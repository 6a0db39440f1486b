"""A game: rules, players and all that has happened. Every move gives a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from kockice.game.column import Column, Score
from kockice.game.players import read_players
from kockice.game.sheet import Option, Sheet, impossible_points
from kockice.game.turn import Event, Keep, Throw, Turn, Write
from kockice.rules.dice import Hand, read_dice, read_hand, spell
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Game:
    """Make one with `Game.start` or `read_record`. It never throws dice: they are given to it."""

    rules: Rules
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...] = field(repr=False)
    turns: tuple[Turn, ...] = field(default=(), repr=False)
    """Those that ended in a write."""
    turn: Turn = field(default_factory=Turn)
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
        return len(self.turns) % len(self.players)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(len(self.turns) // len(self.players) + 1, self.rules.rounds)

    @property
    def dice(self) -> Hand:
        return self.turn.dice

    @property
    def sheet(self) -> Sheet:
        """That of the player whose turn it is."""
        return self.sheets[self.seat]

    @cached_property
    def served(self) -> bool:
        return self.turn.is_served(self.rules)

    @property
    def big_general(self) -> bool:
        """Has the player whose turn it is won on the spot?"""
        return self.rules.wins_outright(self.dice, self.served)

    @cached_property
    def finished(self) -> bool:
        return self.big_general or len(self.turns) == self.rules.rounds * len(self.players)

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

    def options(self) -> list[Option]:
        """Where the dice on the table may be written."""
        if self.finished or not self.dice or self.turn.kept is not None:
            return []
        return self.sheet.options(self.dice, self.served)

    def throw(self, dice: str | Iterable[int], *, only_last: bool = False) -> "Game":
        """All five dice as they lie, kept ones too. `only_last`: earlier throws are unknown."""
        return self.play(Throw(read_hand(dice), only_last))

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
        if self.finished:
            raise MoveError(Phrase("core-won-outright" if self.big_general else "core-game-over"))
        match event:
            case Throw():
                return replace(self, turn=self.turn.after_throw(event))
            case Keep():
                return replace(self, turn=self.turn.after_keep(event))
            case Write():
                return self._after_write(event)

    def _after_write(self, write: Write) -> "Game":
        if self.turn.kept is not None:
            raise MoveError(Phrase("core-throw-first"))
        place = self.sheet.open_place(write.box)
        column = self.sheet.columns[place.column]
        score = (self._thrown_score if self.dice else _told_score)(column, place, write)
        sheet = self.sheet.write(place, score)
        return replace(
            self,
            sheets=(*self.sheets[: self.seat], sheet, *self.sheets[self.seat + 1 :]),
            turns=(
                *self.turns,
                replace(self.turn, write=Write(place.id, score.points, score.extra)),
            ),
            turn=Turn(),
        )

    def _thrown_score(self, column: Column, place: Place, write: Write) -> Score:
        allowed = column.allowed_boxes(self.dice)
        if place.box not in allowed:
            raise MoveError(Phrase("core-joker-forced", boxes=Either(box.name for box in allowed)))
        score = column.score(place.box, self.dice, self.served)
        if write.points not in (None, score.points):
            why = next(option.why for option in self.options() if option.box == place.id)
            blanks = {"dice": spell(self.dice), "box": place.name, "told": str(write.points)}
            raise MoveError(Phrase("core-wrong-points", points=score.points, why=why, **blanks))
        if write.extra not in (None, score.extra):
            raise MoveError(Phrase("core-impossible-extra", extra=str(write.extra)))
        return score


def _told_score(column: Column, place: Place, write: Write) -> Score:
    """Points without dice. The extra is added unasked only where no other dice give them."""
    if write.points is None:
        raise MoveError(Phrase("core-dice-or-points"))
    possible = column.possible_scores(place.box)
    fitting = [score for score in possible if score.points == write.points]
    if not fitting:
        raise impossible_points(place, write.points, (score.points for score in possible))
    for score in fitting:
        if write.extra in (None, score.extra):
            return score
    raise MoveError(Phrase("core-impossible-extra", extra=str(write.extra)))
