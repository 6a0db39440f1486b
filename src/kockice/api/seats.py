"""Routes for who sits at a table."""

from dataclasses import dataclass

from kockice.answers.table import TableJson
from kockice.api.bodies import Claiming, Handover, Joining, Keyring, Ruling
from kockice.api.moves import state_of
from kockice.api.request import Request, Store, table_in_sight
from kockice.api.route import Json, route
from kockice.coach.opponents.levels import level_name, read_level
from kockice.tables import actions, seating
from kockice.tables.changes import Handed
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of, new_key


@dataclass(frozen=True)
class Seated:
    key: str


@dataclass(frozen=True)
class Held:
    seats: list[int]
    creator: bool


@dataclass(frozen=True)
class Fitting:
    seats: list[str | None]
    creator: str | None


@route("POST /tables/{table_id}/seats", "moves", status=201)
async def take_seat(store: Store, request: Request, table_id: str, asked: Joining) -> Seated:
    """Takes the first open seat; 409 if there is none. A key that has a seat keeps that one."""
    key = asked.key or new_key()
    await store.change(
        table_id, lambda now: seating.join(now, asked.name, holder_of(key), asked.salt)
    )
    return Seated(key)


@route("GET /tables/{table_id}/seats", keyed=True)
async def held_seats(store: Store, request: Request, table_id: str) -> Held:
    table = await table_in_sight(store, request, table_id)
    actions.check_member(table, request.holder)
    return Held(table.seats_of(request.holder), request.holder == table.creator)


@route("POST /tables/{table_id}/keys", "moves")
async def try_keys(store: Store, request: Request, table_id: str, asked: Keyring) -> Fitting:
    """Which of these keys holds each seat, and which is the creator's."""
    table = await table_in_sight(store, request, table_id)
    keys: dict[str | None, str] = {holder_of(key): key for key in asked.keys if key.isascii()}
    return Fitting([keys.get(seat.holder) for seat in table.seats], keys.get(table.creator))


@route("PUT /tables/{table_id}/seats/{seat}", keyed=True)
async def hand_over(
    store: Store, request: Request, table_id: str, seat: int, asked: Handover
) -> Json[TableJson]:
    """Gives a seat to an opponent, or back to its player."""
    bot = None if asked.bot is None else read_level(asked.bot)
    name = request.words.say(level_name(bot)) if bot else ""

    def handed(table: HostedTable) -> Handed | None:
        change = seating.hand_over(table, request.holder, seat, bot, name)
        if bot:
            request.worker.check_size(table.game.rules)
        return change

    return state_of(await store.change(table_id, handed), request.words)


@route("POST /tables/{table_id}/seats/{seat}/key", keyed=True, status=201)
async def replace_key(store: Store, request: Request, table_id: str, seat: int) -> Seated:
    """The creator makes a key for a player who lost theirs. The old one loses the seat."""
    key = new_key()
    await store.change(
        table_id, lambda now: seating.new_key_for(now, request.holder, seat, holder_of(key))
    )
    return Seated(key)


@route("POST /tables/{table_id}/seats/{seat}/claims", "tables")
async def claim_seat(
    store: Store, request: Request, table_id: str, seat: int, asked: Claiming
) -> Json[TableJson]:
    """Asks that the seat pass to this key. The state lists the claim until it is answered."""
    table = await store.change(table_id, lambda now: seating.claim(now, seat, holder_of(asked.key)))
    return state_of(table, request.words)


@route("PUT /tables/{table_id}/claims/{claim}", keyed=True)
async def answer_claim(
    store: Store, request: Request, table_id: str, claim: int, asked: Ruling
) -> Json[TableJson]:
    """The creator or the seat's own key answers, and once the table's patience is over, any."""
    table = await store.change(
        table_id, lambda now: seating.answer_claim(now, request.holder, claim, asked.granted)
    )
    return state_of(table, request.words)
