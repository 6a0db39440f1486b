"""Dice that can be checked: each throw follows from a committed seed and the players' salts."""

import hashlib
import re
import secrets
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from kockice.game.game import Game
from kockice.game.turn import Turn
from kockice.rules.dice import FACES, spell
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

SALT = "[0-9a-f]{32}"
_FAIR_BYTES = 256 - 256 % len(FACES)


@dataclass(frozen=True)
class Salt:
    """A browser's randomness, which counts from this turn on. Turns count from 0."""

    turn: int
    salt: str


@dataclass(frozen=True)
class FairCup:
    """All the dice of a game. A throw depends on its place in the game and not on earlier moves."""

    seed: str
    salts: tuple[Salt, ...] = ()
    seat: int = 0
    seats: int = 1
    """With these, a player alone gets the dice that one seat of a larger table had."""

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def salted(self, turn: int, salt: str | None) -> "FairCup":
        return replace(self, salts=(*self.salts, Salt(turn, salt))) if salt else self

    def tags(self, *, revealed: bool) -> list[tuple[str, str]]:
        salts = [("Salt", f"{each.turn} {each.salt}") for each in self.salts]
        seed = [("Seed", self.seed)] if revealed else []
        return [("Commitment", self.commitment), *salts, *seed]

    def faces(self, turn: int, throw: int) -> Iterator[int]:
        turn = self.seat + self.seats * turn
        salts = ",".join(each.salt for each in self.salts if each.turn <= turn)
        for block in count():
            digest = hashlib.sha256(f"{self.seed}:{salts}:{turn}:{throw}:{block}".encode()).digest()
            yield from (FACES[byte % len(FACES)] for byte in digest if byte < _FAIR_BYTES)


@dataclass(frozen=True)
class Verdict:
    fair: bool
    throws: int
    """How many were found right."""
    detail: Phrase


def new_seed() -> str:
    return secrets.token_hex(32)


def verify_dice(game: Game) -> Verdict:
    """Do the dice of a recorded game follow from the commitment in its tags?"""
    commitment, cup = _read_tags(game)
    if cup.commitment != commitment:
        return Verdict(False, 0, Phrase("fair-wrong-seed"))
    seats = [turn.seat for turn in (*game.turns, game.turn)]
    if not {salt.turn for salt in cup.salts} <= set(map(seats.index, seats)):
        return Verdict(False, 0, Phrase("fair-late-salt"))
    throws, rounds = 0, Counter[int]()
    for index, turn in enumerate((*game.turns, game.turn)):
        rounds[turn.seat] += 1
        if fault := _fault(game.rules, cup, index, turn):
            blanks = {"round": rounds[turn.seat], "name": game.players[turn.seat], "cause": fault}
            return Verdict(False, throws, Phrase("fair-in-turn", **blanks))
        throws += len(turn.throws)
    return Verdict(True, throws, Phrase("fair-verified", count=throws))


def _fault(rules: Rules, cup: FairCup, index: int, turn: Turn) -> Phrase | None:
    if turn.only_last or (turn.write and not turn.throws):
        return Phrase("fair-throws-missing")
    for throw, (kept, dice) in enumerate(zip(((), *turn.keeps), turn.throws, strict=False), 1):
        if dice != (due := rules.thrown(kept, cup.faces(index, throw))):
            return Phrase("fair-wrong-dice", throw=throw, dice=spell(dice), due=spell(due))
    return None


def _read_tags(game: Game) -> tuple[str, FairCup]:
    commitments, seeds, salts = (
        [value.lower() for value in game.tagged(name)] for name in ("commitment", "seed", "salt")
    )
    if not commitments:
        raise InputError(Phrase("fair-no-commitment"))
    if not seeds:
        raise InputError(Phrase("fair-no-seed"))
    if len(commitments) > 1 or len(seeds) > 1:
        raise InputError(Phrase("fair-tag-twice"))
    return commitments[0], FairCup(seeds[0], tuple(map(_read_salt, salts)))


def _read_salt(tag: str) -> Salt:
    if parts := re.fullmatch(rf"([0-9]{{1,4}})\s+({SALT})", tag):
        return Salt(int(parts[1]), parts[2])
    raise InputError(Phrase("fair-not-a-salt", typed=tag))
