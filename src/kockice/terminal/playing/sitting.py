"""A game at the terminal: who is a computer, whose dice are thrown, and what may be taken back.

All of that stands in the record's tags, so a saved game needs nothing beside it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random, SystemRandom

from kockice.coach.levels import LEVELS
from kockice.game.game import Game
from kockice.game.turn import Event, Keep, Throw, Turn, Write
from kockice.rules.dice import DICE, FACES
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase

_DICE, _SEED, _BOT = "Dice", "PlaySeed", "Bot"


@dataclass(frozen=True)
class Sitting:
    game: Game

    @cached_property
    def real_dice(self) -> bool:
        """A record without the tag was played with real dice if some throws in it are unknown."""
        if told := self._tags(_DICE):
            return told[-1].lower() == "real"
        turns = self.game.turns
        return self.game.turn.only_last or any(turn.only_last or not turn.throws for turn in turns)

    @property
    def seed(self) -> str | None:
        return next(iter(self._tags(_SEED)), None)

    @cached_property
    def bots(self) -> dict[int, str]:
        """Each computer's level by its seat, from tags such as [Bot "2 expert"]."""
        seats = {str(seat + 1): seat for seat in range(len(self.game.players))}
        told = [tag.partition(" ") for tag in self._tags(_BOT)]
        return {seats[seat]: level for seat, _, level in told if seat in seats and level in LEVELS}

    @property
    def bot(self) -> str | None:
        """The level of the computer whose turn it is."""
        return None if self.game.finished else self.bots.get(self.game.seat)

    @property
    def has_people(self) -> bool:
        return len(self.bots) < len(self.game.players)

    @property
    def throws_itself(self) -> bool:
        """Does the program throw this turn's dice? For a computer it always does."""
        return bool(self.bot) or not self.real_dice

    def with_bots(self, bots: Mapping[int, str]) -> "Sitting":
        return self._tagged(_BOT, *(f"{seat + 1} {level}" for seat, level in bots.items()))

    def with_real_dice(self) -> "Sitting":
        return self._tagged(_DICE, "real")

    def with_seed(self, seed: int) -> "Sitting":
        return self._tagged(_SEED, str(seed))

    def with_turn(self, turn: Turn) -> "Sitting":
        return Sitting(replace(self.game, turn=turn))

    def after(self, event: Event) -> "Sitting":
        """A keep is followed at once by its throw, where the program throws."""
        moved = Sitting(self.game.play(event))
        return moved.thrown() if isinstance(event, Keep) and self.throws_itself else moved

    def thrown(self) -> "Sitting":
        kept, source = self.game.turn.kept or (), self.randomness("dice")
        return self.after(Throw(tuple(sorted([*kept, *_faces(source, DICE - len(kept))]))))

    def randomness(self, purpose: str) -> Random:
        """With a seed it depends on the turn and the throw alone, not on what was undone."""
        if self.seed is None:
            return SystemRandom()
        return Random(f"{self.seed} {purpose} {len(self.game.turns)} {self.game.turn.throw}")

    @property
    def can_undo(self) -> bool:
        """What a person typed can be taken back, until the program has thrown after it."""
        game = self.game
        if not game.events:
            return False
        seat = game.seat if game.turn != Turn() else (game.seat - 1) % len(game.players)
        return seat not in self.bots and (self.real_dice or isinstance(game.events[-1], Write))

    def undone(self) -> "Sitting":
        if self.game.events and not self.can_undo:
            raise MoveError(Phrase("play-undo-too-late"))
        return Sitting(self.game.undo())

    def _tags(self, name: str) -> list[str]:
        return [value.strip() for tag, value in self.game.tags if tag.lower() == name.lower()]

    def _tagged(self, name: str, *values: str) -> "Sitting":
        others = [tag for tag in self.game.tags if tag[0].lower() != name.lower()]
        return Sitting(replace(self.game, tags=(*others, *((name, value) for value in values))))


def _faces(source: Random, count: int) -> list[int]:
    # Of Random's methods only random() is promised to repeat itself in later Pythons.
    return [FACES[int(source.random() * len(FACES))] for _ in range(count)]
