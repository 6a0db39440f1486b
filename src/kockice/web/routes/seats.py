"""Routes for who sits at a table."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from kockice.answers.table import TableJson
from kockice.coach.limits import check_size
from kockice.coach.opponents.levels import level_name, read_level
from kockice.tables import actions, seating
from kockice.tables.changes import Handed
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of, new_key
from kockice.web.routes.bodies import Claiming, Handover, Joining, Keyring, Ruling
from kockice.web.routes.dependencies import AtTable, InLanguage, Keyed, OfServer, rate
from kockice.web.routes.moves import state_response

router = APIRouter(prefix="/api/tables/{table_id}")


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


@router.post("/seats", status_code=201, dependencies=rate("moves"))
async def take_seat(table_id: str, asked: Joining, services: OfServer) -> Seated:
    """The first open one; 409 if there is none. A key that has a seat keeps that one."""
    key = asked.key or new_key()
    await services.store.change(
        table_id, lambda now: seating.join(now, asked.name, holder_of(key), asked.salt)
    )
    return Seated(key)


@router.get("/seats")
async def held_seats(member: Keyed, table: AtTable) -> Held:
    actions.check_member(table, member.holder)
    return Held(table.seats_of(member.holder), member.holder == table.creator)


@router.post("/keys", dependencies=rate("moves"))
async def try_keys(table: AtTable, asked: Keyring) -> Fitting:
    """Which of these keys holds each seat, and which is the creator's."""
    keys: dict[str | None, str] = {holder_of(key): key for key in asked.keys if key.isascii()}
    return Fitting([keys.get(seat.holder) for seat in table.seats], keys.get(table.creator))


@router.put("/seats/{seat}", response_model=TableJson)
async def hand_over(table_id: str, seat: int, asked: Handover, member: Keyed) -> Response:
    """Gives a seat to an opponent, or back to its player."""
    bot = None if asked.bot is None else read_level(asked.bot)
    name = member.words.say(level_name(bot)) if bot else ""

    def handed(table: HostedTable) -> Handed | None:
        change = seating.hand_over(table, member.holder, seat, bot, name)
        if bot:
            check_size(table.game.rules)
        return change

    return state_response(await member.store.change(table_id, handed), member.words)


@router.post("/seats/{seat}/key", status_code=201)
async def replace_key(table_id: str, seat: int, member: Keyed) -> Seated:
    """The creator makes one for a player who lost theirs. The old one loses the seat."""
    key = new_key()
    await member.store.change(
        table_id, lambda now: seating.new_key_for(now, member.holder, seat, holder_of(key))
    )
    return Seated(key)


@router.post("/seats/{seat}/claims", response_model=TableJson, dependencies=rate("tables"))
async def claim_seat(
    table_id: str, seat: int, asked: Claiming, services: OfServer, words: InLanguage
) -> Response:
    """Asks that the seat pass to this key. The state lists the claim until it is answered."""
    holder = holder_of(asked.key)
    table = await services.store.change(table_id, lambda now: seating.claim(now, seat, holder))
    return state_response(table, words)


@router.put("/claims/{claim}", response_model=TableJson)
async def answer_claim(table_id: str, claim: int, asked: Ruling, member: Keyed) -> Response:
    """By the creator or the seat's own key, and once the table's patience is over, by any."""
    table = await member.store.change(
        table_id, lambda now: seating.answer_claim(now, member.holder, claim, asked.granted)
    )
    return state_response(table, member.words)
