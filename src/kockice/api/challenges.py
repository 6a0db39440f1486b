"""Routes for challenges and the dice of the day. Nothing is stored but a player's own table."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import reduce
from typing import Annotated

from kockice.answers.partings import PartingJson, partings_json
from kockice.api.bodies import Body, Count, Key, Within
from kockice.api.games import agreed
from kockice.api.request import Request, Store, table_in_sight
from kockice.api.route import route
from kockice.api.tables import Made, open_once
from kockice.game.game import Game
from kockice.game.players import read_name
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.challenge import Challenge, attempt_at
from kockice.tables.changes import Opened
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of, new_key, table_id_of
from kockice.tables.table import Seat, unused_name
from kockice.words.catalogue import Words
from kockice.words.houserules import agreed_rules


class Challenged(Body):
    code: str


class Accepting(Challenged):
    name: str
    key: Key | None = None


class Challenging(Body):
    seat: Count = 0
    name: str | None = None
    """Unless told, that which the game has in `codes`, or else the seat's."""
    hinted: bool = False
    codes: Annotated[list[str], Within(max_length=2)] = field(default_factory=list)
    """Challenges with this table's dice, whose games then stand beside the seat's."""


@dataclass(frozen=True)
class AttemptJson:
    name: str
    rank: int
    total: int
    big_general: bool
    hinted: bool


@dataclass(frozen=True)
class ChallengeJson:
    id: str
    code: str
    day: str | None
    game: str
    """The game's name, and its house rules."""
    results: list[AttemptJson]
    partings: list[PartingJson]


@route("GET /games/{game}/today", "papers")
async def dice_of_the_day(
    store: Store, request: Request, game: str, rule: Sequence[str] = ()
) -> ChallengeJson:
    """The same for everybody who has this sheet, until midnight in UTC."""
    today = datetime.now(UTC).date()
    return _told(Challenge.of_the_day(agreed(request, game, rule), today), request.words)


@route("POST /challenges", "papers")
async def read_challenge(store: Store, request: Request, asked: Challenged) -> ChallengeJson:
    return await request.worker.run(
        "papers", lambda _: _told(Challenge.read(asked.code), request.words)
    )


@route("POST /challenges/tables", "tables", status=201)
async def accept_challenge(store: Store, request: Request, asked: Accepting) -> Made:
    """A table of one seat with the challenge's dice, and no hints."""
    rules = (await request.worker.run("papers", lambda _: Challenge.read(asked.code))).rules
    key = asked.key or new_key()
    seats = (Seat(read_name(asked.name), holder_of(key)),)
    sheet = rules.id, rules.definition, rules.house_rules
    opened = Opened(*sheet, seats, holder_of(key), "", int(time.time()), challenge=asked.code)
    await open_once(store, table_id_of(key), opened)
    return Made(id=table_id_of(key), key=key)


@route("POST /tables/{table_id}/challenge", "papers")
async def challenge(
    store: Store, request: Request, table_id: str, asked: Challenging
) -> ChallengeJson:
    """The challenge that holds a seat's finished game."""
    table = await table_in_sight(store, request, table_id)
    return await request.worker.run(
        "papers", lambda _: _told(_challenge_at(table, asked), request.words)
    )


def _challenge_at(table: HostedTable, asked: Challenging) -> Challenge:
    game, seat = table.game, asked.seat
    actions.check_seat(table, seat)
    if not table.revealed or any(turn.stand_in for turn in game.turns_of(seat)):
        raise InputError(Phrase("server-no-challenge"))
    cup = replace(table.cup, seat=seat, seats=len(table.seats))
    own = Challenge.read(code) if (code := table.opened.challenge) else Challenge(game.rules, cup)
    others = list(map(Challenge.read, asked.codes))
    met = reduce(Challenge.with_attempt, (each for it in others for each in it.attempts), own)
    hinted = asked.hinted or bool(table.seats[seat].hinted)
    attempt = attempt_at(table.id, game, seat, asked.name or game.players[seat], hinted)
    if not asked.name:
        attempt = next((each for each in met.attempts if each.id == attempt.id), attempt)
    is_same = all(each.id == own.id for each in others)
    if not is_same or met.game_of(attempt).sheet.boxes != game.sheets[seat].boxes:
        raise InputError(Phrase("server-no-challenge"))
    return met.with_attempt(attempt)


def _told(challenge: Challenge, words: Words) -> ChallengeJson:
    rules, games = challenge.rules, dict[str, Game]()
    for attempt in challenge.attempts:
        games[unused_name(attempt.name, games)] = challenge.game_of(attempt)
    merits = [(game.big_general, game.sheet.total) for game in games.values()]
    results = [
        AttemptJson(name, 1 + sum(other > own for other in merits), own[1], own[0], attempt.hinted)
        for name, own, attempt in zip(games, merits, challenge.attempts, strict=True)
    ]
    return ChallengeJson(
        challenge.id,
        challenge.code,
        str(challenge.day) if challenge.day else None,
        " · ".join([words.say(rules.name), *agreed_rules(rules, words)]),
        results,
        partings_json(games, words),
    )
