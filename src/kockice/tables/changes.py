"""All that can happen at a table. These are what is stored, so their fields are fixed for good."""

from dataclasses import dataclass
from typing import Literal

from kockice.game.moves import Write
from kockice.rules.dice import Hand
from kockice.tables.table import Correction, Seat

PATIENCE = 120
"""Seconds for which a table waits for somebody, before any player may act in their stead."""

Pace = Literal["slow", "usual", "quick"]
"""Of the opponents."""


@dataclass(frozen=True)
class Opened:
    """The first change of every table. It carries the rules, which later files can't alter."""

    game: str
    definition: str
    house_rules: tuple[tuple[str, str], ...]
    seats: tuple[Seat, ...]
    creator: str
    seed: str
    created: int
    real_dice: bool = False
    hints: bool = False
    tutor: float | None = None
    """The tutor speaks before a move that would lose more points than this."""
    salt: str | None = None
    patience: int = PATIENCE
    sealed: bool | None = None
    """Others play from the same seed. Until it is unsealed, only its own key sees the table."""
    challenge: str | None = None
    """The code of a challenge, whose dice take the place of the seed's."""
    pace: Pace = "usual"
    kind: Literal["begin"] = "begin"


@dataclass(frozen=True)
class Joined:
    seat: int
    name: str
    holder: str
    salt: str | None = None
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class Handed:
    """A seat goes to an opponent or, without one, back. Only an open seat's name is new."""

    seat: int
    name: str
    bot: str | None = None
    kind: Literal["handover"] = "handover"


@dataclass(frozen=True)
class Claimed:
    """Somebody without the seat's key says that it is theirs. Without a holder, that is refused."""

    seat: int
    holder: str | None = None
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Rekeyed:
    """A seat gets a new key. With `whole`, so does all else that its old key held."""

    seat: int
    holder: str
    whole: bool = False
    kind: Literal["key"] = "key"


@dataclass(frozen=True)
class Threw:
    kept: Hand
    dice: Hand
    salt: str | None = None
    hinted: bool = False
    kind: Literal["throw"] = "throw"


@dataclass(frozen=True)
class Announced:
    box: str
    hinted: bool = False
    kind: Literal["announce"] = "announce"


@dataclass(frozen=True)
class Laid:
    """Real dice as they lie, in place of any that were told before. No dice clear the turn."""

    dice: Hand
    served: bool = False
    seat: int | None = None
    """Unless told, the one whose turn it is. So too in a write."""
    any_throw: bool = False
    """Served dice need not have been the turn's first throw."""
    kind: Literal["dice"] = "dice"


@dataclass(frozen=True)
class Wrote:
    box: str
    points: int | None = None
    extra: int | None = None
    laid: Laid | None = None
    seat: int | None = None
    hinted: bool = False
    kind: Literal["write"] = "write"


@dataclass(frozen=True)
class Undid:
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Corrected:
    """The entry in `box` should have been in `to`: with these points, or else with its own."""

    seat: int
    box: str
    to: str
    points: int | None = None
    extra: int | None = None
    to_seat: int | None = None
    kind: Literal["correction"] = "correction"


@dataclass(frozen=True)
class Erased:
    seat: int
    box: str
    kind: Literal["erase"] = "erase"


@dataclass(frozen=True)
class ExtraSet:
    seat: int
    points: int
    column: int | None = None
    kind: Literal["extra"] = "extra"


@dataclass(frozen=True)
class Added:
    name: str
    kind: Literal["add"] = "add"


@dataclass(frozen=True)
class Renamed:
    seat: int
    name: str
    kind: Literal["rename"] = "rename"


@dataclass(frozen=True)
class Removed:
    seat: int
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Reordered:
    order: tuple[int, ...]
    """Each new seat's old number."""
    kind: Literal["reorder"] = "reorder"


@dataclass(frozen=True)
class CopiedEntry:
    seat: int
    write: Write
    extra_due: bool | None = None


@dataclass(frozen=True)
class Copied:
    """A whole pad in place of the table's. The app takes over the games of format 2 in this way."""

    players: tuple[str, ...]
    entries: tuple[CopiedEntry, ...]
    by_hand: tuple[tuple[int, int, int], ...]
    """A seat, a column, and the points added to its row of extras."""
    resigned: tuple[int, ...]
    ended: bool
    big_general: Laid | None
    corrections: tuple[Correction, ...]
    seat: int | None = None
    kind: Literal["copy"] = "copy"


@dataclass(frozen=True)
class Rematched:
    table: str
    kind: Literal["rematch"] = "rematch"


@dataclass(frozen=True)
class Paced:
    pace: Pace
    kind: Literal["pace"] = "pace"


@dataclass(frozen=True)
class Resigned:
    seat: int
    kind: Literal["resign"] = "resign"


@dataclass(frozen=True)
class Ended:
    kind: Literal["end"] = "end"


@dataclass(frozen=True)
class Adopted:
    """All that the creator's key held passes to a new one, by way of the table's circle."""

    holder: str
    kind: Literal["adopt"] = "adopt"


@dataclass(frozen=True)
class Unsealed:
    kind: Literal["unseal"] = "unseal"


@dataclass(frozen=True)
class Deleted:
    """The table is deleted. This takes the place of all its other changes too."""

    kind: Literal["deleted"] = "deleted"


MoveChange = Threw | Announced | Wrote
"""One that is `hinted` followed a hint, or the tutor's warning, in its turn."""
SeatChange = Joined | Handed | Claimed | Rekeyed
GameChange = MoveChange | Laid | Undid | Resigned | Ended
PlayerChange = Added | Renamed | Removed | Reordered
PadChange = Corrected | Erased | ExtraSet | PlayerChange | Copied
TableChange = Opened | Paced | Adopted | Rematched | Unsealed | Deleted
Change = SeatChange | GameChange | PadChange | TableChange
