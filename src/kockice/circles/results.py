"""What a circle keeps of a game, so that it need never be played through again."""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal

from kockice.circles.circle import Circle
from kockice.coach.review.review import Review
from kockice.game.game import Game
from kockice.game.tags import write_tag
from kockice.game.wins import is_undecided, stood_in, wins_of
from kockice.rules.codes import MARK, digest_of_sheet, is_own
from kockice.rules.errors import InputError
from kockice.rules.loading import is_shipped
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.text import size_of
from kockice.tables.hosted import HostedTable

_MOST_NOTES = 32  # KiB, of a record's tags that don't bear on the game.
_DATES = (
    r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)(?:[ T].*)?",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})\.?",
)


@dataclass(frozen=True)
class Placing:
    name: str
    level: str | None
    """The level of a computer opponent."""
    total: int
    rank: int
    win: float
    """The share of the win that counts."""
    resigned: bool
    stood_in: bool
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

    def is_whole(self, placing: Placing) -> bool:
        return not (self.cut_short or placing.resigned or placing.stood_in)

    def in_todays_names(self, circle: Circle) -> "Result":
        named = (p if p.level else replace(p, name=circle.name_of(p.name)) for p in self.players)
        return replace(self, players=tuple(named))

    def judged(self, review: Review) -> "Result":
        players = tuple(
            placing
            if account.unjudged_turns or placing.resigned
            else replace(placing, luck=account.rounded["luck"], skill=account.rounded["skill"])
            for placing, account in zip(self.players, review.accounts, strict=True)
        )
        return replace(self, players=players, estimated=not review.exact)


def result_of_table(table: HostedTable) -> Result:
    result = _result(table.id, table.tagged_game, table.finished_at or table.moved)
    players = tuple(
        replace(placing, level=None if seat.holder else seat.bot, rekeyed=seat.rekeyed)
        for placing, seat in zip(result.players, table.seats, strict=True)
    )
    dice: Literal["virtual", "real"] = "real" if table.real_dice else "virtual"
    return replace(result, players=players, dice=dice, sealed=table.sealed, rematch=table.rematch)


def result_of_record(game: Game) -> Result:
    if not game.finished:
        raise InputError(Phrase("circle-unfinished-record"))
    if sum(size_of(write_tag(*tag)) for tag in game.tags) > _MOST_NOTES << 10:
        raise InputError(Phrase("circle-long-notes", most=_MOST_NOTES))
    return replace(_result(digest_of(game), game, _date_of(game)), imported=True)


def rule_set_of(rules: Rules) -> str:
    """Totals compare only within one."""
    house = dict(sorted(rules.house_rules))
    if is_own(rules.id):
        return json.dumps([f" {MARK}", house, digest_of_sheet(rules.definition)])
    file = "" if is_shipped(rules) else sha256(rules.definition.encode()).hexdigest()[:16]
    return json.dumps([rules.id, house, file])


def digest_of(game: Game) -> str:
    """A game's name that is the same for the same sheets, however they were typed."""
    sheets = sorted(
        (name.casefold(), sheet.total, sorted(sheet.boxes.items()))
        for name, sheet in zip(game.players, game.sheets, strict=True)
    )
    outright = game.winners if game.big_general else ()
    return sha256(json.dumps([rule_set_of(game.rules), sheets, outright]).encode()).hexdigest()[:32]


def _result(game_id: str, game: Game, played: float) -> Result:
    wins, helped = wins_of(game), stood_in(game)
    players = tuple(
        Placing(
            name=name,
            level=None,
            total=sheet.total,
            rank=rank,
            win=wins[seat],
            resigned=seat in game.resigned,
            stood_in=seat in helped,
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


def _date_of(game: Game) -> float:
    """Noon in UTC, which is the same day nearly everywhere. Without a date, or for today, now."""
    now = time.time()
    if not (told := [*game.tagged("Date"), *game.tagged("Datum")]):
        return now
    for found in filter(None, (re.fullmatch(form, told[0], re.ASCII) for form in _DATES)):
        with suppress(ValueError):
            year, month, day = map(int, found.group("year", "month", "day"))
            noon = datetime(year, month, day, 12, tzinfo=UTC).timestamp()
            if 0 < noon < now + 86_400:
                return now if now - noon < 43_200 else noon
    raise InputError(Phrase("circle-not-a-date", typed=told[0]))
