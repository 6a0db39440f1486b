"""A table on a server: made of stored changes, each of which gives a new version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from kockice.game.game import Game
from kockice.game.moves import End, Keep, Resign, Throw, Write
from kockice.game.record import write_record
from kockice.game.stand_ins import stand_in_tags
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


@dataclass(frozen=True)
class Claim:
    """A request for a seat whose key is lost. Its id is the version that it made."""

    id: int
    seat: int
    holder: str
    made: float


@dataclass(frozen=True, eq=False, kw_only=True)
class HostedTable(Table):
    id: str
    opened: Opened
    cup: FairCup
    change: Change
    """The one that made this version."""
    creator: str
    moved: float
    """When the table last changed, other than by a claim, in seconds since 1970."""
    version: int = 0
    seating: int = 0
    """The last version in which a key gained or lost a seat."""
    mover: int | None = None
    """The seat that the change was about."""
    corrections: tuple[Correction, ...] = ()
    rematch: str | None = None
    claims: tuple[Claim, ...] = ()
    """Those that await an answer, at most one for a seat and one for a key."""
    claims_made: int = 0
    stand_in_turns: frozenset[int] = frozenset()

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> Self:
        rules = restore_rules(opened.game, opened.definition, dict(opened.house_rules))
        return cls(
            id=table_id,
            opened=opened,
            change=opened,
            creator=opened.creator,
            moved=opened.created,
            game=_start(rules, opened.seats),
            seats=opened.seats,
            cup=FairCup(opened.seed).salted(0, opened.salt),
            real_dice=opened.real_dice,
        )

    @property
    def deleted(self) -> bool:
        return isinstance(self.change, changes.Deleted)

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
        return write_record(replace(self.game, tags=(*tags, *self.tagged_game.tags)))

    @property
    def tagged_game(self) -> Game:
        """With the tags that a review reads."""
        return replace(self.game, tags=tuple(stand_in_tags(self.stand_in_turns)))

    def seats_of(self, holder: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == holder]

    def check_coaching(self) -> None:
        if not (self.opened.hints or self.opened.tutor is not None or self.game.finished):
            raise ForbiddenError(Phrase("server-no-coaching"))

    def after(self, change: Change, made: float) -> Self:
        """Checks the rules of the game. Who may make the change is for `actions` to check."""
        mover: int | None
        if isinstance(change, changes.SeatChange):
            changed, mover = self._reseated(change, made), change.seat
        else:
            changed, mover = self._changed(change)
        return replace(
            changed,
            version=self.version + 1,
            change=change,
            mover=mover,
            moved=self.moved if isinstance(change, changes.Claimed) else made,
            earlier=changed.earlier[-1:],
        )

    def _changed(self, change: Change) -> tuple[Self, int | None]:
        game = self.game
        match change:
            case changes.Threw(kept, dice, salt):
                thrown = (game.play(Keep(kept)) if game.dice or kept else game).play(Throw(dice))
                cup = self.cup.salted(len(game.turns), salt)
                return replace(self._decided(), game=thrown, cup=cup, earlier=()), game.seat
            case changes.Wrote(box, points, extra, laid):
                written = (_lay(game, laid) if laid else game).play(Write(box, points, extra))
                return self._decided().entered(written), game.seat
            case changes.Laid():
                return self.entered(_lay(game, change)), game.seat
            case changes.Undid() if self.earlier:
                return self.undone(), self.earlier[-1].seat
            case changes.Corrected(seat):
                mended, correction = correct(game, change)
                corrections = (*self.corrections, correction)
                return replace(self, game=mended, corrections=corrections, earlier=()), seat
            case changes.Resigned(seat):
                return replace(self, game=self._resigned(seat), earlier=()), seat
            case changes.Ended():
                return self.entered(game.play(End())), None
            case changes.Rematched(table_id):
                return replace(self, rematch=table_id), None
            case changes.Deleted():
                return self, None
        raise ValueError(f"{change.kind} can't follow version {self.version} of a table")

    def _decided(self) -> Self:
        """Before a move: notes it, if an opponent makes it for a person. A first throw is none."""
        if not (self.game.dice and self.seats[self.game.seat].away):
            return self
        return replace(self, stand_in_turns=self.stand_in_turns | {len(self.game.turns)})

    def _resigned(self, seat: int) -> Game:
        """If the others go on, thrown dice are written first, or the next would throw the same."""
        game, left = self.game, self.game.play(Resign(seat))
        if self.real_dice or left.dice or not game.dice:
            return left
        richest = max(game.position.writes(), key=lambda write: sum(write.score))
        return game.play(richest).play(Resign(seat))

    def _reseated(self, change: changes.SeatChange, made: float) -> Self:
        index, old, version = change.seat, self.seats[change.seat], self.version + 1
        claims = tuple(claim for claim in self.claims if claim.seat != index)
        match change:
            case changes.Joined(_, name, holder, salt):
                seated = self._seated(index, Seat(name, holder))
                return replace(seated, cup=self.cup.salted(0, salt), seating=version)
            case changes.Handed(_, name, bot):
                return self._seated(index, replace(old, name=name, bot=bot))
            case changes.Claimed(_, holder):
                claims = tuple(claim for claim in claims if claim.holder != holder)
                new = [Claim(version, index, holder, made)] if holder else []
                return replace(
                    self, claims=(*claims, *new), claims_made=self.claims_made + len(new)
                )
            case changes.Rekeyed(_, holder, whole):
                passing = self.seats_of(str(old.holder)) if whole else [index]
                seats = tuple(
                    replace(seat, holder=holder, rekeyed=True) if at in passing else seat
                    for at, seat in enumerate(self.seats)
                )
                creator = holder if whole and old.holder == self.creator else self.creator
                return replace(self, seats=seats, creator=creator, claims=claims, seating=version)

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
