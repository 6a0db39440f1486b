"""What requests carry. Here is only their form; the rules and the table judge their meaning."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, dataclass_transform

from kockice.api.offered_games import OfferedGames
from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.players import MOST_PLAYERS
from kockice.rules.codes import own_sheet
from kockice.rules.dice import FACES, read_dice
from kockice.rules.errors import MoveError
from kockice.rules.loading import agree, restore_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.changes import PATIENCE, Pace
from kockice.tables.fairness import SALT
from kockice.tables.keys import KEY


class Within:
    """Limits on a field, in Pydantic's words. A server has it check them."""

    def __init__(self, **limits: object) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, kind: object, schema_of: Any) -> Any:
        return {**schema_of(kind), **self._limits}


Salt = Annotated[str, Within(pattern=f"^{SALT}$")]
Key = Annotated[str, Within(pattern=f"^{KEY}$")]
Dice = Annotated[list[Annotated[int, Within(ge=FACES[0], le=FACES[-1])]], Within(max_length=100)]
Count = Annotated[int, Within(ge=0, le=1_000_000)]
HouseRules = Annotated[dict[str, str | int | list[str]], Within(max_length=100)]

UNTOLD = -1


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class Body:
    """Each kind of body is a dataclass. A server refuses other fields, and converts no value."""

    __pydantic_config__: Any = {  # noqa: RUF012 (Pydantic reads it from the class.)
        "strict": True,
        "extra": "forbid",
        "allow_inf_nan": False,
        "use_attribute_docstrings": True,
    }

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True)(cls)

    @classmethod
    def __get_pydantic_core_schema__(cls, kind: object, schema_of: Any) -> Any:
        """The body itself may come as a dict."""
        schema_of.resolve_ref_schema(schema := schema_of(kind))["strict"] = False
        return schema


class NewSeat(Body):
    """One of the three: a person at this device, an opponent's level, or left open."""

    name: str | None = None
    bot: str | None = None
    open: bool = False


class Agreement(Body):
    game: str = ""
    """A game's id, or a sheet's code. Beside a rule file, it names that."""
    rules: HouseRules = field(default_factory=dict)
    rule_file: str | None = None
    """A rule file's text."""

    def agreed(self, offered: OfferedGames) -> Rules:
        if self.rule_file is None:
            return offered.rules(self.game, self.rules)
        if self.game:
            return restore_rules(self.game, self.rule_file, self.rules)
        return agree(own_sheet(self.rule_file), self.rules)


class NewTable(Agreement):
    dice: Literal["virtual", "real"] = "virtual"
    seats: list[NewSeat]
    hints: bool | None = None
    """Unless told, on if at most one person plays."""
    tutor: Annotated[float, Within(ge=0, le=1000)] | None = None
    """Warn of a loss above this."""
    patience: Count = PATIENCE
    """Seconds until a player counts as absent."""
    pace: Pace = "usual"
    salt: Salt | None = None
    """The browser's share of the dice."""
    key: Key | None = None
    """Random, of 22 characters or more. With it a request can be sent again."""


class Joining(Body):
    name: str
    salt: Salt | None = None
    key: Key | None = None


class Claiming(Body):
    key: Key


class Ruling(Body):
    granted: bool


class Keyring(Body):
    keys: list[str]


class Handover(Body):
    bot: str | None
    """An opponent's level, or null to give the seat back."""


class Versioned(Body):
    version: int
    """The version of the state which the player saw."""


class Hurrying(Versioned):
    whole_turn: bool = False


class Pacing(Body):
    pace: Pace


class ForSeat(Versioned):
    seat: Count


class Intended(Versioned):
    """`keep`, `announce` or `box`: the move that the player is about to make."""

    keep: Dice | None = None
    announce: str | None = None
    box: str | None = None

    def move(self, complaint: str = "coach-keep-or-box") -> Move:
        if [self.keep, self.announce, self.box].count(None) != 2:
            raise MoveError(Phrase(complaint))
        if self.announce is not None:
            return Announce(self.announce)
        return Keep(read_dice(self.keep or ())) if self.box is None else Write(self.box)


class Moving(Intended):
    """`keep`, `announce` or `box`. With real dice: `dice`, `box` and `points`, or both."""

    seat: Count | None = None
    """With real dice, the seat to write for, whoever's turn it is."""
    salt: Salt | None = None
    dice: Dice | None = None
    served: bool = False
    points: Count | None = None
    extra: Count | None = None
    hinted: bool = False
    """The player had a hint, or the tutor's warning, in this turn."""


class Mending(ForSeat):
    box: str
    points: Count | None = field(default_factory=lambda: UNTOLD)
    """Null erases the entry, unless it is moved."""
    extra: Count | None = None
    to: str | None = None
    """Another box, if the entry went into the wrong one."""
    to_seat: Count | None = None
    """Another player, likewise."""


class SettingExtra(ForSeat):
    points: Count
    column: Count | None = None
    """From 0. Unless told, the whole sheet's."""


class Naming(Versioned):
    name: str


class Ordering(Versioned):
    order: Annotated[list[int], Within(max_length=MOST_PLAYERS)]
    """Each new seat's old number."""
