"""A table kept in its record's tags, so that a saved game needs nothing beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from random import Random, SystemRandom

from kockice.coach.opponents.levels import LEVELS
from kockice.game.game import Game
from kockice.rules.dice import faces_from
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables.table import Seat, Table, blank_history
from kockice.terminal.bots.own import is_own

_DICE, _SEED, _BOT = "Dice", "PlaySeed", "Bot"


@dataclass(frozen=True)
class SeededCup:
    seed: str | None

    def faces(self, turn: int, throw: int) -> Iterator[int]:
        return faces_from(self.random("dice", turn, throw - 1))

    def random(self, purpose: str, turn: int, throws_made: int) -> Random:
        """A source of chance. With a seed it depends on the turn and the throw, not on undoing."""
        if self.seed is None:
            return SystemRandom()
        return Random(f"{self.seed} {purpose} {turn} {throws_made}")


def table_of(game: Game) -> Table:
    """The game is played through again, so that its last entries can still be undone."""
    if game.told_totals:
        raise InputError(Phrase("core-total-and-boxes"))
    start = Table(
        history=blank_history(game, has_real_dice(game)),
        seats=seats_of(game),
        cup=SeededCup(seed_of(game)),
    )
    return reduce(Table.play, game.events, start)


def rematch_of(table: Table) -> Table:
    """The second player begins. After a game with a seed, the dice follow from that one."""
    seats, seed = (*table.seats[1:], table.seats[0]), seed_of(table.game)
    game = with_bots(Game.start(table.game.rules, [str(seat.name) for seat in seats]), seats)
    if seed is not None:
        game = with_seed(game, Random(seed).getrandbits(32))
    return table_of(with_real_dice(game) if table.real_dice else game)


def seats_of(game: Game) -> tuple[Seat, ...]:
    """A computer's has a tag such as [Bot "2 expert"]."""
    told = [tag.partition(" ") for tag in game.tagged(_BOT)]
    bots = {seat: level for seat, _, level in told if level in LEVELS or is_own(level)}
    return tuple(Seat(name, bot=bots.get(str(n))) for n, name in enumerate(game.players, start=1))


def has_real_dice(game: Game) -> bool:
    """A record without the tag was played with real dice if some throws in it are unknown."""
    if told := game.tagged(_DICE):
        return told[-1].lower() == "real"
    return game.turn.only_last or any(turn.only_last or not turn.throws for turn in game.turns)


def seed_of(game: Game) -> str | None:
    return next(iter(game.tagged(_SEED)), None)


def with_bots(game: Game, seats: Sequence[Seat]) -> Game:
    numbered = enumerate(seats, start=1)
    return _tagged(game, _BOT, *(f"{number} {seat.bot}" for number, seat in numbered if seat.bot))


def with_real_dice(game: Game) -> Game:
    return _tagged(game, _DICE, "real")


def with_seed(game: Game, seed: int) -> Game:
    return _tagged(game, _SEED, str(seed))


def _tagged(game: Game, name: str, *values: str) -> Game:
    others = [tag for tag in game.tags if tag[0].lower() != name.lower()]
    return replace(game, tags=(*others, *((name, value) for value in values)))
