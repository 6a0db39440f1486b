"""What requests carry. Here is only their form; the rules and the table judge their meaning."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kockice.game.moves import Announce, Keep, Move, Write
from kockice.game.players import LONGEST_NAME, MOST_PLAYERS
from kockice.rules.dice import FACES, read_dice
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import PATIENCE
from kockice.tables.fairness import SALT
from kockice.tables.keys import KEY

Salt = Annotated[str, Field(pattern=f"^{SALT}$", description="The browser's share of the dice.")]
Key = Annotated[
    str,
    Field(
        pattern=f"^{KEY}$",
        description="Random, of 22 characters or more. With it a request can be sent again.",
    ),
]
Name = Annotated[str, Field(description=f"At most {LONGEST_NAME} characters.")]
Dice = Annotated[list[Annotated[int, Field(ge=FACES[0], le=FACES[-1])]], Field(max_length=100)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
RECORD_BODY = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class NewSeat(Body):
    """One of the three: a person at this device, an opponent's level, or left open."""

    name: Name | None = None
    bot: str | None = None
    open: bool = False


class Agreement(Body):
    game: str = Field(examples=["general"])
    rules: dict[str, str | int | list[str]] = Field(default_factory=dict, max_length=100)


class NewTable(Agreement):
    dice: Literal["virtual", "real"] = "virtual"
    seats: list[NewSeat] = Field(
        description=f"From 1 to {MOST_PLAYERS}.", examples=[[{"name": "Ana"}, {"open": True}]]
    )
    hints: bool | None = Field(None, description="Unless told, on if at most one person plays.")
    tutor: float | None = Field(None, ge=0, le=1000, description="Warn of a loss above this.")
    patience: Count = Field(PATIENCE, description="Seconds until a player counts as absent.")
    salt: Salt | None = None
    key: Key | None = None


class Joining(Body):
    name: Name
    salt: Salt | None = None
    key: Key | None = None


class Claiming(Body):
    key: Key


class Ruling(Body):
    granted: bool


class Keyring(Body):
    keys: list[str]


class Handover(Body):
    bot: str | None = Field(description="An opponent's level, or null to give the seat back.")


class Versioned(Body):
    version: int = Field(description="That of the state which the player saw.")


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

    seat: Count | None = Field(None, description="With real dice, whoever's turn it is.")
    salt: Salt | None = None
    dice: Dice | None = None
    served: bool = False
    points: Count | None = None
    extra: Count | None = None


class Mending(ForSeat):
    box: str
    points: Count | None = Field(None, description="Null erases the entry, unless it is moved.")
    extra: Count | None = None
    to: str | None = Field(None, description="Another box, if the entry went into the wrong one.")
    to_seat: Count | None = Field(None, description="Another player, likewise.")


class SettingExtra(ForSeat):
    points: Count
    column: Count | None = Field(None, description="From 0. Unless told, the whole sheet's.")


class Naming(Versioned):
    name: Name


class Ordering(Versioned):
    order: list[int] = Field(max_length=MOST_PLAYERS, description="Each new seat's old number.")
