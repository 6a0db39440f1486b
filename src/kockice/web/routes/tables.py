"""Routes for a table as a whole: making it, inviting to it, playing again and deleting it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from fastapi import APIRouter, BackgroundTasks, Request

from kockice.coach.limits import check_size
from kockice.coach.opponents.levels import level_name, read_level
from kockice.game.players import MOST_PLAYERS, read_name
from kockice.rules.errors import InputError
from kockice.rules.loading import is_shipped
from kockice.rules.nicknames import other_game
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.tables import actions
from kockice.tables.changes import Opened, Rematched
from kockice.tables.errors import ConflictError, NotFoundError, UnavailableError
from kockice.tables.fairness import new_seed
from kockice.tables.keys import holder_of, new_key, next_table_id, table_id_of
from kockice.tables.store import TableStore
from kockice.tables.table import Seat, unused_name
from kockice.web.coaching import once_solved
from kockice.web.hosting.addresses import address_for_friends, qr_image
from kockice.web.queues import ANALYSES, TABLES, Urgency, Visitor
from kockice.web.routes.bodies import NewSeat, NewTable
from kockice.web.routes.dependencies import (
    AtTable,
    InLanguage,
    Keyed,
    Member,
    OfServer,
    Services,
    Visiting,
    key_of,
    rate,
)
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api/tables")


@dataclass(frozen=True)
class Made:
    id: str
    key: str
    note: str | None = None


@dataclass(frozen=True)
class Rematch:
    id: str


@dataclass(frozen=True)
class Invitation:
    url: str
    qr: str
    reachable: bool


@router.post("", status_code=201, response_model_exclude_none=True, dependencies=rate("tables"))
async def make_table(
    asked: NewTable,
    services: OfServer,
    words: InLanguage,
    later: BackgroundTasks,
    visitor: Visiting,
) -> Made:
    """The key holds the seats made with a name. With no open seat the game has begun."""
    return await open_table(asked, services, words, later, visitor)


async def open_table(
    asked: NewTable,
    services: Services,
    words: Words,
    later: BackgroundTasks,
    visitor: Visitor,
    elsewhere: Callable[[str], bool] = lambda name: False,
) -> Made:
    """The seat of a person who is `elsewhere` gets a key that nobody has."""
    rules = services.games.rules(asked.game, asked.rules)
    key = asked.key or new_key()
    note = other_game(asked.game) if is_shipped(rules) else None
    made = Made(table_id_of(key), key, words.say(note) if note else None)
    seats = _seats(asked.seats, holder_of(made.key), words)
    seats = tuple(
        replace(seat, holder=holder_of(new_key()))
        if seat.holder and elsewhere(str(seat.name))
        else seat
        for seat in seats
    )
    people = sum(not seat.bot for seat in seats)
    if asked.hints or asked.tutor is not None or people < len(seats):
        check_size(rules)
    opened = Opened(
        game=rules.id,
        definition=rules.definition,
        house_rules=rules.house_rules,
        seats=seats,
        creator=holder_of(made.key),
        seed=new_seed(),
        created=int(time.time()),
        real_dice=asked.dice == "real",
        hints=people <= 1 if asked.hints is None else asked.hints,
        tutor=asked.tutor,
        salt=asked.salt,
        patience=asked.patience,
    )
    if not await services.store.open(made.id, opened):
        await _check_same(services.store, made.id, opened)
    if people < len(seats):
        later.add_task(_solve_ahead, rules, replace(visitor, urgency=Urgency.WATCHED))
    return made


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, member: Keyed) -> None:
    """The creator's. Nothing of the table is kept."""
    await member.store.change(table_id, lambda now: actions.delete(now, member.holder))


@router.post("/{table_id}/rematch", status_code=201, dependencies=rate("tables"))
async def rematch(member: Keyed, table: AtTable) -> Rematch:
    """The same table for all who ask. Everybody's key holds their seats there too.

    One that was deleted gives way to its own rematch, or to a new one.
    """
    opened, following = actions.rematch(table, member.holder), next_table_id(table.id)
    while not await member.store.open(following, opened) and await _is_deleted(member, following):
        following = next_table_id(following)
    await member.store.change(
        table.id, lambda now: None if now.rematch == following else Rematched(following)
    )
    return Rematch(following)


@router.get("/{table_id}/invitation", dependencies=rate("papers"))
async def invitation(
    request: Request, table: AtTable, services: OfServer, visitor: Visiting, private: bool = False
) -> Invitation:
    """The table's link. A private one carries the request's key, and its seats, elsewhere."""
    path = f"/t/{table.id}"
    if private:
        actions.check_member(table, holder_of(key_of(request)))
        path += f"#key={key_of(request)}"
    return await invitation_to(path, request, services, visitor)


async def invitation_to(
    path: str, request: Request, services: Services, visitor: Visitor
) -> Invitation:
    address, reachable = address_for_friends(request, services.settings.listens_on)
    url = address + path
    return Invitation(url, await ANALYSES.run(visitor, lambda: qr_image(url)), reachable)


async def _check_same(store: TableStore, table_id: str, asked: Opened) -> None:
    """A key makes one table. An opponent's name is not compared, for it follows the language."""

    def terms(opened: Opened) -> object:
        seats = [seat.bot or seat.name for seat in opened.seats]
        return opened.game, opened.house_rules, opened.real_dice, seats

    with suppress(NotFoundError):
        if terms((await store.table(table_id)).opened) == terms(asked):
            return
    raise ConflictError(Phrase("server-key-used"))


async def _is_deleted(member: Member, table_id: str) -> bool:
    with suppress(NotFoundError):
        await member.store.table(table_id)
        return False
    return True


async def _solve_ahead(rules: Rules, visitor: Visitor) -> None:
    """While the people take their first turn, so that the opponent's does not begin with a wait."""
    with suppress(UnavailableError):
        await once_solved(TABLES, visitor, rules, lambda: None, rules)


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
