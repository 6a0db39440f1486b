"""A table on a server or in the app: made of stored changes, each of which gives a new version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from kockice.game.game import Game
from kockice.game.record import write_record
from kockice.game.stand_ins import stand_in_tags
from kockice.game.turnline import write_event
from kockice.rules.loading import restore_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables import changes
from kockice.tables.challenge import Challenge
from kockice.tables.changes import Change, Opened
from kockice.tables.errors import ForbiddenError
from kockice.tables.fairness import FairCup
from kockice.tables.table import Correction, Seat, Table, blank_history, pace_of, unused_name

PACES_TO_UNDO = 2.5
"""How long an opponent waits before its throw ends somebody's chance to undo."""
_PACES = {"slow": 2, "usual": 1, "quick": 0.3}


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
    """The change that made this version."""
    creator: str
    moved: float
    """When the table last changed, other than by a claim, in seconds since 1970."""
    version: int = 0
    seating: int = 0
    """The last version in which a key gained or lost a seat."""
    acted: int = 0
    """The last version that was not an opponent's move."""
    mover: int | None = None
    """The seat that the change was about."""
    rematch: str | None = None
    claims: tuple[Claim, ...] = ()
    """The claims that await an answer, at most one for a seat and one for a key."""
    claims_made: int = 0
    finished_at: float | None = None
    """When it first finished. A later mend doesn't move that, but taking back an early end does."""
    sealed: bool = False

    @classmethod
    def open(cls, table_id: str, opened: Opened) -> Self:
        rules = restore_rules(opened.game, opened.definition, dict(opened.house_rules))
        return cls(
            id=table_id,
            opened=opened,
            change=opened,
            creator=opened.creator,
            moved=opened.created,
            history=blank_history(game_for(rules, opened.seats), opened.real_dice),
            seats=opened.seats,
            cup=Challenge.read(opened.challenge).cup
            if opened.challenge
            else FairCup(opened.seed).salted(0, opened.salt),
            sealed=bool(opened.sealed),
        )

    @property
    def deleted(self) -> bool:
        return isinstance(self.change, changes.Deleted)

    @property
    def has_own_seed(self) -> bool:
        """A challenge's dice were never a secret, so there is nothing to commit to."""
        return not (self.real_dice or self.opened.challenge)

    @property
    def revealed(self) -> bool:
        return self.game.finished and not (self.real_dice or self.sealed)

    @property
    def undoer(self) -> int | None:
        """Who may undo. Nobody once the seed is out, for it tells the dice to come."""
        if self.revealed or not self.can_undo:
            return None
        seat = self.earlier[-1].seat
        return next(iter(self.seats_of(self.creator)), None) if seat is None else seat

    @property
    def paces(self) -> float:
        """How long an opponent waits before its next move."""
        if self.undoer is None:
            return pace_of(self.game.rules) * _PACES[self.opened.pace]
        return PACES_TO_UNDO / 2 if self.opened.pace == "quick" else PACES_TO_UNDO

    @property
    def record(self) -> str:
        tags = self.cup.tags(revealed=self.revealed) if self.has_own_seed else []
        tags += [("Correction", _told(each, self.game.players)) for each in self.corrections]
        return write_record(replace(self.game, tags=(*tags, *self.tagged_game.tags)))

    @property
    def tagged_game(self) -> Game:
        """The game with the tags that a review reads."""
        return replace(self.game, tags=tuple(stand_in_tags(self.game)))

    def seats_of(self, holder: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == holder]

    def check_unsealed(self) -> None:
        if self.sealed:
            raise ForbiddenError(Phrase("server-sealed"))

    def check_sight(self, holder: str | None) -> None:
        if holder is None or not self.seats_of(holder):
            self.check_unsealed()

    def check_coaching(self) -> None:
        self.check_unsealed()
        if not (self.opened.hints or self.opened.tutor is not None or self.game.finished):
            raise ForbiddenError(Phrase("server-no-coaching"))


def game_for(rules: Rules, seats: Sequence[Seat]) -> Game:
    """A game needs a name in every seat, so an open one gets a question mark for now."""
    names: list[str] = []
    for seat in seats:
        others = [*names, *(other.name for other in seats)]
        names.append(unused_name("?", others) if seat.name is None else seat.name)
    return Game.start(rules, names)


def _told(correction: Correction, names: Sequence[str]) -> str:
    seat, to_seat, now = correction.seat, correction.to_seat, correction.now
    after = write_event(now) if now else "erased"
    receiver = "" if to_seat == seat else f"{names[to_seat]}: "
    return f"{names[seat]}: {write_event(correction.was)} -> {receiver}{after}"
