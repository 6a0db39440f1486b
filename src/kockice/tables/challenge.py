"""Same dice with no server: a *challenge* is a sheet, its dice, and the games played with them.

All of it travels as a code, in a link. Links that were sent depend on its form, so that stays.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from typing import Any, Self

from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Move, Throw, Write
from kockice.game.players import MOST_PLAYERS, read_name
from kockice.rules.codes import digest_of_sheet
from kockice.rules.dice import read_dice, spell
from kockice.rules.errors import InputError, KockiceError
from kockice.rules.loading import is_shipped, restore_rules, shipped_rules
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables.fairness import FairCup, Salt
from kockice.tables.table import Seat, Table

_CHECK = 6
"""So many bytes of a digest come first, and tell a code that was cut or altered."""
_LARGEST = 256 * 1024
_MOST_SALTS = 2 * MOST_PLAYERS + 1


@dataclass(frozen=True)
class Attempt:
    """One player's game, without its dice."""

    id: str
    name: str
    hinted: bool
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Challenge:
    rules: Rules
    cup: FairCup
    day: date | None = None
    attempts: tuple[Attempt, ...] = ()

    @classmethod
    def of_the_day(cls, rules: Rules, day: date) -> Self:
        """Each sheet has dice of its own, so that playing one gives away no other's."""
        return cls(rules, FairCup(f"{day} {_digest(*_sheet_of(rules))}"), day)

    @classmethod
    def read(cls, code: str) -> Self:
        try:
            return cls._of(*json.loads(_unpacked(code)))
        except (ValueError, TypeError, AttributeError, RecursionError, zlib.error, KockiceError):
            raise InputError(Phrase("server-not-a-challenge")) from None

    @classmethod
    def _of(cls, sheet: Any, dice: Any, day: Any, attempts: Any) -> Self:
        (game, definition, house), (seed, salts, seat, seats) = sheet, dice
        if len(attempts) > MOST_PLAYERS or len(salts) > _MOST_SALTS or len(seed) > 64:
            raise ValueError
        if seats not in range(1, MOST_PLAYERS + 1) or seat not in range(seats):
            raise ValueError
        rules = restore_rules(game, definition, house) if definition else shipped_rules(game, house)
        salted = tuple(Salt(int(f"{turn}"), f"{salt:.32}") for turn, salt in salts)
        played = (
            Attempt(str(mark), read_name(name), bool(hinted), tuple(map(_read_move, moves.split())))
            for mark, name, hinted, moves in attempts
        )
        cup = FairCup(str(seed), salted, int(seat), seats)
        return cls(rules, cup, date.fromisoformat(day) if day else None, tuple(played))

    @property
    def code(self) -> str:
        rules = self.rules
        sheet = rules.id, "" if is_shipped(rules) else rules.definition, dict(rules.house_rules)
        attempts = [
            (each.id, each.name, each.hinted, " ".join(map(_write_move, each.moves)))
            for each in self.attempts
        ]
        told = sheet, self._dice, str(self.day or ""), attempts
        return _code_of(zlib.compress(json.dumps(told, separators=(",", ":")).encode(), 9))

    @property
    def id(self) -> str:
        """The same for the same sheet and dice, whoever has played them."""
        return _digest(*_sheet_of(self.rules), self._dice)

    @property
    def _dice(self) -> tuple[object, ...]:
        cup = self.cup
        return cup.seed, [(each.turn, each.salt) for each in cup.salts], cup.seat, cup.seats

    def with_attempt(self, new: Attempt) -> Self:
        """Past a table's number of players, the earliest but the first give way."""
        others = [each for each in self.attempts if each.id != new.id]
        return replace(self, attempts=(*others[:1], *others[1:][2 - MOST_PLAYERS :], new))

    def game_of(self, attempt: Attempt) -> Game:
        name = attempt.name
        table = Table(history=Game.start(self.rules, [name]), seats=(Seat(name),), cup=self.cup)
        with suppress(KockiceError):
            for move in attempt.moves:
                table = (table if table.game.dice else table.thrown()).move(move)
            game = table.game if table.game.finished else table.thrown().game  # A Big General.
            if game.finished:
                return game
        raise InputError(Phrase("server-no-challenge"))


def attempt_at(table_id: str, game: Game, seat: int, name: str, hinted: bool) -> Attempt:
    steps = (step for turn in (*game.turns, game.turn) if turn.seat == seat for step in turn.events)
    moves = (_read_move(_write_move(step)) for step in steps if not isinstance(step, Throw))
    return Attempt(_digest(table_id, seat)[:6], read_name(name), hinted, tuple(moves))


def _write_move(move: Move) -> str:
    if isinstance(move, Keep):
        return f"({spell(move.dice)}"
    return f"!{move.box}" if isinstance(move, Announce) else move.box


def _read_move(text: str) -> Move:
    if text[0] == "(":
        return Keep(read_dice(text[1:]))
    return Announce(text[1:]) if text[0] == "!" else Write(text)


def _sheet_of(rules: Rules) -> tuple[object, ...]:
    return digest_of_sheet(rules.definition), sorted(rules.house_rules)


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _code_of(packed: bytes) -> str:
    return urlsafe_b64encode(sha256(packed).digest()[:_CHECK] + packed).decode().rstrip("=")


def _unpacked(code: str) -> bytes:
    packed = urlsafe_b64decode(code + "==")[_CHECK:]
    if _code_of(packed) != code:
        raise ValueError
    return zlib.decompressobj().decompress(packed, _LARGEST)
