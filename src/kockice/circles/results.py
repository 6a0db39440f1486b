"""What a circle keeps of a game, so that it need never be played through again."""

import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum
from hashlib import sha256
from typing import Literal

from kockice.circles.circle import Circle
from kockice.coach.review.review import Review
from kockice.game.dates import dated
from kockice.game.game import Game
from kockice.game.record import write_record
from kockice.game.tags import write_tag
from kockice.game.tally import bonuses_of, digest_of, five_alike_of
from kockice.game.wins import is_undecided, stood_in, wins_of
from kockice.rules.codes import MARK, digest_of_sheet, is_own
from kockice.rules.errors import InputError
from kockice.rules.loading import is_shipped
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.text import size_of
from kockice.tables.hosted import HostedTable

_MOST_NOTES = 32  # KiB, of a record's tags that don't bear on the game.


class Status(StrEnum):
    UNREAD = "unread"
    RUNNING = "running"
    SEALED = "sealed"
    """An entry in a contest that has not closed."""
    COUNTED = "counted"


@dataclass(frozen=True)
class Placing:
    name: str
    total: int
    rank: int
    win: float
    """The share of the win that counts."""
    resigned: bool
    stood_in: bool
    five_alike: int | None
    """Like the bonuses, known only with the boxes."""
    bonuses: int | None
    member: int | None = None
    level: str | None = None
    """The level of a computer opponent."""
    rekeyed: bool = False
    luck: float | None = None
    """Like skill, known only if all of the player's turns are, and are their own."""
    skill: float | None = None


@dataclass(frozen=True)
class Result:
    id: str
    played: float
    """When it finished or, until then, when it last moved."""
    game: str
    rules: dict[str, str]
    dice: Literal["virtual", "real"]
    players: tuple[Placing, ...]
    finished: bool
    ended: bool
    cut_short: bool
    """The game stopped before the sheets were full, so its totals compare with no others."""
    undecided: bool
    """The game is nobody's win."""
    round: int
    rounds: int
    turn: int
    imported: bool = False
    sealed: bool = False
    estimated: bool = False
    rematch: str | None = None
    contest: str | None = None
    day: str | None = None
    """Of a record with a date: the midnight with which it began for the players, in ISO 8601."""

    @property
    def status(self) -> Status:
        return Status.SEALED if self.sealed else Status.COUNTED if self.finished else Status.RUNNING

    @property
    def totals(self) -> str:
        return json.dumps(sorted(each.total for each in self.players))

    def day_in(self, zone: tzinfo) -> date:
        if self.day:
            return datetime.fromisoformat(self.day).date()
        return datetime.fromtimestamp(self.played, zone).date()

    def in_todays_names(self, circle: Circle) -> "Result":
        named = (replace(p, name=circle.names.get(p.member or 0, p.name)) for p in self.players)
        return replace(self, players=tuple(named))

    def with_members(self, circle: Circle | None, known: Mapping[str, int | None]) -> "Result":
        """A name that the game had stays whose it was. A new one goes by today's members."""
        called = {
            name: member.id
            for name in (each.name.casefold() for each in self.players if not each.level)
            if circle and name not in known and (member := circle.called(name))
        }
        members = {name: old for name, old in known.items() if old not in called.values()} | called
        players = (
            replace(each, member=None if each.level else members.get(each.name.casefold()))
            for each in self.players
        )
        return replace(self, players=tuple(players))

    def judged(self, review: Review) -> "Result":
        players = tuple(
            placing
            if account.unjudged_turns or placing.resigned
            else replace(placing, luck=account.rounded["luck"], skill=account.rounded["skill"])
            for placing, account in zip(self.players, review.accounts, strict=True)
        )
        return replace(self, players=players, estimated=not review.exact)


@dataclass(frozen=True)
class Kept:
    result: Result
    rule_set: str
    digest: str | None
    record: str | None = None
    """Only once the game counts."""
    judged: bool | None = None


def kept_of_table(table: HostedTable) -> Kept:
    played = table.finished_at if table.game.finished else None
    result = _result(table.id, table.tagged_game, played or table.moved)
    players = tuple(
        replace(placing, level=None if seat.holder else seat.bot, rekeyed=seat.rekeyed)
        for placing, seat in zip(result.players, table.seats, strict=True)
    )
    dice: Literal["virtual", "real"] = "real" if table.real_dice else "virtual"
    result = replace(result, players=players, dice=dice, sealed=table.sealed, rematch=table.rematch)
    return _kept(result, table.game, table.record if result.status is Status.COUNTED else None)


def kept_of_record(game: Game, day: date | None, zone: tzinfo, number: int = 0) -> Kept:
    """It was played at noon of its day, or now if that is today or unknown.

    Its `number` in a file keeps the games of one day in order.
    """
    if not game.finished:
        raise InputError(Phrase("circle-unfinished-record"))
    if sum(size_of(write_tag(*tag)) for tag in game.tags) > _MOST_NOTES << 10:
        raise InputError(Phrase("circle-long-notes", most=_MOST_NOTES))
    result = replace(_result(secrets.token_hex(16), game, time.time()), imported=True)
    if day:
        today = datetime.now(zone).date()
        if not date(1900, 1, 1) <= day <= today + timedelta(days=1):
            raise InputError(Phrase("circle-not-a-date", typed=str(day)))
        midnight = datetime(day.year, day.month, day.day, tzinfo=zone)
        played = midnight.replace(hour=12).timestamp() if day < today else result.played
        result, game = replace(result, played=played, day=midnight.isoformat()), dated(game, day)
    return _kept(replace(result, played=result.played + number / 1e4), game, write_record(game))


def rule_set_of(rules: Rules) -> str:
    """Totals compare only within one."""
    house = dict(sorted(rules.house_rules))
    if is_own(rules.id):
        return json.dumps([f" {MARK}", house, digest_of_sheet(rules.definition)])
    file = "" if is_shipped(rules) else sha256(rules.definition.encode()).hexdigest()[:16]
    return json.dumps([rules.id, house, file])


def _kept(result: Result, game: Game, record: str | None) -> Kept:
    judged = not any(turn.throws for turn in game.turns) if record else None
    return Kept(result, rule_set_of(game.rules), digest_of(game), record, judged)


def _result(game_id: str, game: Game, played: float) -> Result:
    wins, helped = wins_of(game), stood_in(game)
    players = tuple(
        Placing(
            name=name,
            total=sheet.total,
            rank=rank,
            win=wins[seat],
            resigned=seat in game.resigned,
            stood_in=seat in helped,
            five_alike=five_alike_of(game, seat),
            bonuses=bonuses_of(game, seat),
        )
        for seat, (name, sheet, rank) in enumerate(
            zip(game.players, game.sheets, game.ranks, strict=True)
        )
    )
    return Result(
        id=game_id,
        played=played,
        game=game.rules.id,
        rules=dict(game.rules.house_rules),
        dice="virtual" if game.tagged("Commitment") else "real",
        players=players,
        finished=game.finished,
        ended=game.ended,
        cut_short=any(game.sheets[seat].rounds_left for seat in game.playing),
        undecided=is_undecided(game),
        round=game.round,
        rounds=game.rules.rounds,
        turn=game.seat,
    )
