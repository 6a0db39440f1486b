"""Routes for a table as a whole: making it, playing again and deleting it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from kockice.api.bodies import NewSeat, NewTable
from kockice.api.request import Request, Store, table_in_sight
from kockice.api.route import route
from kockice.coach.opponents.levels import level_name, read_level
from kockice.game.players import MOST_PLAYERS, read_name
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.changes import Deleted, Opened, Rematched
from kockice.tables.errors import ConflictError, NotFoundError
from kockice.tables.fairness import new_seed
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of, new_key, next_table_id, table_id_of
from kockice.tables.table import Seat, unused_name
from kockice.words.catalogue import Words


class Made(TypedDict):
    id: str
    key: str


@dataclass(frozen=True)
class Rematch:
    id: str


@route("POST /tables", "tables", status=201)
async def make_table(store: Store, request: Request, asked: NewTable) -> Made:
    """The key holds the seats made with a name. With no open seat the game has begun."""
    return await open_table(store, request, asked)


async def open_table(
    store: Store,
    request: Request,
    asked: NewTable,
    elsewhere: Callable[[str], bool] = lambda name: False,
) -> Made:
    """The seat of a person who is `elsewhere` gets a key that nobody has."""
    rules = asked.agreed(request.games)
    key = asked.key or new_key()
    made = Made(id=table_id_of(key), key=key)
    seats = _seats(asked.seats, holder_of(key), request.words)
    seats = tuple(
        replace(seat, holder=holder_of(new_key()))
        if seat.holder and elsewhere(str(seat.name))
        else seat
        for seat in seats
    )
    people = sum(not seat.bot for seat in seats)
    if asked.hints or asked.tutor is not None or people < len(seats):
        request.worker.check_size(rules)
    opened = Opened(
        game=rules.id,
        definition=rules.definition,
        house_rules=rules.house_rules,
        seats=seats,
        creator=holder_of(key),
        seed=new_seed(),
        created=int(time.time()),
        real_dice=asked.dice == "real",
        hints=people <= 1 if asked.hints is None else asked.hints,
        tutor=asked.tutor,
        salt=asked.salt,
        patience=asked.patience,
        pace=asked.pace,
    )
    await open_once(store, made["id"], opened)
    if people < len(seats):
        request.worker.prepare(rules)  # While the people take their first turn.
    return made


@route("DELETE /tables/{table_id}", keyed=True, status=204)
async def delete_table(store: Store, request: Request, table_id: str) -> None:
    """The creator deletes the table, and nothing of it is kept."""
    await store.change(table_id, lambda now: actions.delete(now, request.holder))


@route("POST /tables/{table_id}/rematch", "tables", keyed=True, status=201)
async def rematch(store: Store, request: Request, table_id: str) -> Rematch:
    """The same table for all who ask. Everybody's key holds their seats there too.

    One that was deleted gives way to its own rematch, or to a new one. So does one that nobody
    has begun, if the players have changed since.
    """
    table = await table_in_sight(store, request, table_id)
    opened, following = actions.rematch(table, request.holder), next_table_id(table.id)
    while not await store.open(following, opened) and await _gives_way(store, following, opened):
        following = next_table_id(following)
    await store.change(
        table.id, lambda now: None if now.rematch == following else Rematched(following)
    )
    return Rematch(following)


async def open_once(store: Store, table_id: str, asked: Opened) -> None:
    """A key makes one table. An opponent's name is not compared, for it follows the language."""

    def terms(opened: Opened) -> object:
        seats = [seat.bot or seat.name for seat in opened.seats]
        return opened.game, opened.house_rules, opened.real_dice, opened.challenge, seats

    if await store.open(table_id, asked):
        return
    with suppress(NotFoundError):
        if terms((await store.table(table_id)).opened) == terms(asked):
            return
    raise ConflictError(Phrase("server-key-used"))


async def _gives_way(store: Store, table_id: str, wanted: Opened) -> bool:
    def if_outdated(table: HostedTable) -> Deleted | None:
        is_other = [seat.name for seat in table.seats] != [seat.name for seat in wanted.seats]
        return Deleted() if is_other and not table.version else None

    with suppress(NotFoundError):
        return (await store.change(table_id, if_outdated)).deleted
    return True


def _seats(asked: list[NewSeat], creator: str, words: Words) -> tuple[Seat, ...]:
    if not 1 <= len(asked) <= MOST_PLAYERS:
        raise InputError(Phrase("core-player-count", most=MOST_PLAYERS))
    names = [None if seat.name is None else read_name(seat.name) for seat in asked]
    seats = []
    for index, seat in enumerate(asked):
        if seat.open == (seat.name is not None or seat.bot is not None):
            raise InputError(Phrase("server-what-seat"))
        if seat.bot is None:
            seats.append(Seat() if seat.open else Seat(names[index], creator))
        else:
            level = read_level(seat.bot)
            names[index] = names[index] or unused_name(words.say(level_name(level)), names)
            seats.append(Seat(names[index], bot=level))
    return tuple(seats)
