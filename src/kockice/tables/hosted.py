"""A table on a server: made of stored changes, each of which gives a new version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from kockice.game.game import Game
from kockice.game.moves import Keep, Throw, Write
from kockice.game.record import write_record
from kockice.game.turnline import write_event
from kockice.rules.loading import restore_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables import changes
from kockice.tables.changes import Change, Laid, Opened
from kockice.tables.corrections import Correction, correct
from kockice.tables.errors import ForbiddenError
from kockice.tables.fairness import FairCup
from kockice.tables.table import Seat, Table, unused_name


@dataclass(frozen=True, eq=False, kw_only=True)
class HostedTable(Table):
    id: str
    opened: Opened
    cup: FairCup
    change: Change
    """The one that made this version."""
    version: int = 0
    mover: int | None = None
    """The seat that the change was about."""
    corrections: tuple[Correction, ...] = ()
    rematch: str | None = None

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> Self:
        rules = restore_rules(opened.game, opened.definition, dict(opened.house_rules))
        return cls(
            id=table_id,
            opened=opened,
            change=opened,
            game=_start(rules, opened.seats),
            seats=opened.seats,
            cup=FairCup(opened.seed).salted(0, opened.salt),
            real_dice=opened.real_dice,
        )

    @property
    def revealed(self) -> bool:
        return not self.real_dice and self.game.finished

    @property
    def undoer(self) -> int | None:
        """Who may undo. Nobody once the seed is out, for it tells the dice to come."""
        return None if self.revealed or self.rematch else super().undoer

    @property
    def record(self) -> str:
        tags = [] if self.real_dice else self.cup.tags(revealed=self.revealed)
        for each in self.corrections:
            was, now = write_event(each.was), write_event(each.now)
            tags.append(("Correction", f"{self.game.players[each.seat]}: {was} -> {now}"))
        return write_record(replace(self.game, tags=tuple(tags)))

    def seats_of(self, holder: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == holder]

    def check_coaching(self) -> None:
        if not (self.opened.hints or self.opened.tutor is not None or self.game.finished):
            raise ForbiddenError(Phrase("server-no-coaching"))

    def after(self, change: Change) -> Self:
        """Checks the rules of the game. Who may make the change is for `actions` to check."""
        changed, mover = self._changed(change)
        version, undoable = self.version + 1, changed.earlier[-1:]
        return replace(changed, version=version, change=change, mover=mover, earlier=undoable)

    def _changed(self, change: Change) -> tuple[Self, int | None]:
        game = self.game
        match change:
            case changes.Threw(kept, dice, salt):
                thrown = (game.play(Keep(kept)) if game.dice or kept else game).play(Throw(dice))
                cup = self.cup.salted(len(game.turns), salt)
                return replace(self, game=thrown, cup=cup, earlier=()), game.seat
            case changes.Wrote(box, points, extra, laid):
                written = (_lay(game, laid) if laid else game).play(Write(box, points, extra))
                return self.entered(written), game.seat
            case changes.Laid():
                return self.entered(_lay(game, change)), game.seat
            case changes.Undid() if self.earlier:
                return self.undone(), self.earlier[-1].seat
            case changes.Corrected(seat):
                mended, correction = correct(game, change)
                corrections = (*self.corrections, correction)
                return replace(self, game=mended, corrections=corrections, earlier=()), seat
            case changes.Joined(seat, name, holder, salt):
                seated = self._seated(seat, Seat(name, holder))
                return replace(seated, cup=self.cup.salted(0, salt)), seat
            case changes.Handed(seat, name, bot):
                return self._seated(seat, Seat(name, self.seats[seat].holder, bot)), seat
            case changes.Rematched(table_id):
                return replace(self, rematch=table_id), None
        raise ValueError(f"{change.kind} can't follow version {self.version} of a table")

    def _seated(self, index: int, seat: Seat) -> Self:
        seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        game = self.game if self.begun else _start(self.game.rules, seats)
        return replace(self, seats=seats, game=game)


def _start(rules: Rules, seats: Sequence[Seat]) -> Game:
    """A game needs a name in every seat, so an open one gets a question mark for now."""
    names: list[str] = []
    for seat in seats:
        others = [*names, *(other.name for other in seats)]
        names.append(unused_name("?", others) if seat.name is None else seat.name)
    return Game.start(rules, names)


def _lay(game: Game, laid: Laid) -> Game:
    cleared = game.without_dice()
    return cleared.throw(laid.dice, only_last=not laid.served) if laid.dice else cleared
