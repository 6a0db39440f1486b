"""The moment of a decision: a sheet, the dice on the table and the rivals' sheets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from kockice.game.game import Game
from kockice.game.players import MOST_PLAYERS
from kockice.game.sheet import Sheet
from kockice.rules.dice import THROWS, Hand
from kockice.rules.errors import InputError, KockiceError, MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Position:
    sheet: Sheet
    dice: Hand
    throw: int
    served: bool
    rivals: tuple[Sheet, ...] = ()
    """In the order in which they play after this turn."""

    @classmethod
    def of(cls, game: Game) -> "Position":
        """That of the player whose turn it is."""
        if game.finished:
            raise MoveError(Phrase("core-won-outright" if game.big_general else "core-game-over"))
        if not game.dice or game.turn.kept is not None:
            raise MoveError(Phrase("core-throw-first"))
        rivals = game.sheets[game.seat + 1 :] + game.sheets[: game.seat]
        return cls(game.sheet, game.dice, game.turn.throw, game.served, rivals)

    @classmethod
    def set_up(
        cls, sheet: Sheet, dice: Hand, throw: int, all_five: bool, rivals: Sequence[Sheet]
    ) -> "Position":
        """One that a person describes. `all_five`: no die was kept before this throw."""
        if not 1 <= throw <= THROWS:
            raise InputError(Phrase("coach-no-such-throw", typed=str(throw)))
        if not sheet.rounds_left:
            raise MoveError(Phrase("coach-full-sheet"))
        for number, rival in enumerate(rivals, start=1):
            with _blaming_rival(number):
                _check_pace(sheet, rival)
        served = is_served(sheet.rules, throw, all_five)
        in_order = sorted(rivals, key=lambda rival: -rival.rounds_left)
        return cls(sheet, dice, throw, served, tuple(in_order))

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def big_general(self) -> bool:
        return self.rules.wins_outright(self.dice, self.served)


def is_served(rules: Rules, throw: int, all_five: bool) -> bool:
    return (throw == 1 or all_five) and rules.serves(throw, kept=())


def read_rivals(
    rules: Rules, typed: Sequence[str], read_sheet: Callable[[Rules, str], Sheet]
) -> list[Sheet]:
    """A mistake says whose sheet it is in."""
    if len(typed) >= MOST_PLAYERS:
        raise InputError(Phrase("core-player-count", most=MOST_PLAYERS))
    rivals = []
    for number, sheet in enumerate(typed, start=1):
        with _blaming_rival(number):
            rivals.append(read_sheet(rules, sheet))
    return rivals


def _check_pace(sheet: Sheet, rival: Sheet) -> None:
    """A rival who sits after the player has filled as many boxes, and one before has one more."""
    own, filled = len(sheet.boxes), len(rival.boxes)
    if filled not in (own, own + 1):
        raise MoveError(Phrase("coach-rival-pace", filled=filled, same=own, more=own + 1))


@contextmanager
def _blaming_rival(number: int) -> Iterator[None]:
    try:
        yield
    except KockiceError as error:
        raise type(error)(Phrase("coach-at-rival", number=number, cause=error.phrase)) from None
