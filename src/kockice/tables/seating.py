"""Who may take, leave and regain a seat. Each function checks, and gives the change if any is due.

So that no table is stuck for want of one person, any player may act once it has waited in vain.
"""

import time
from math import ceil

from kockice.game.players import read_name
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.actions import check_creator, check_member, check_seat
from kockice.tables.changes import Claimed, Handed, Joined, Rekeyed
from kockice.tables.errors import ConflictError, ForbiddenError
from kockice.tables.hosted import HostedTable
from kockice.tables.table import unused_name

MOST_CLAIMS = 100


def join(table: HostedTable, name: str, holder: str, salt: str | None) -> Joined | None:
    if table.seats_of(holder):
        return None
    for index, seat in enumerate(table.seats):
        if seat.name is None:
            return Joined(index, read_name(name), holder, salt)
    raise ConflictError(Phrase("server-table-full"))


def hand_over(
    table: HostedTable, holder: str, index: int, bot: str | None, bot_name: str
) -> Handed | None:
    check_member(table, holder)
    table.check_unsealed()
    check_seat(table, index)
    seat = table.seats[index]
    awaited = index == table.game.seat if table.begun else seat.name is None
    if seat.holder != holder and bot and awaited and not seat.bot:
        _check_creator_or_waited(table, holder, table.moved)
    elif seat.holder != holder:
        check_creator(table, holder)
    table.game.check_unfinished()
    if bot is None and seat.holder is None:
        raise MoveError(Phrase("server-nobody-to-return"))
    name = seat.name or unused_name(bot_name, (each.name for each in table.seats))
    return None if seat.bot == bot else Handed(index, name, bot)


def new_key_for(table: HostedTable, holder: str, seat: int, new_holder: str) -> Rekeyed:
    check_creator(table, holder)
    _check_person(table, seat)
    return Rekeyed(seat, new_holder)


def claim(table: HostedTable, seat: int, holder: str) -> Claimed | None:
    table.check_unsealed()
    _check_person(table, seat)
    asked = any((each.seat, each.holder) == (seat, holder) for each in table.claims)
    if asked or table.seats[seat].holder == holder:
        return None
    if table.claims_made >= MOST_CLAIMS:
        raise MoveError(Phrase("server-many-claims", most=MOST_CLAIMS))
    return Claimed(seat, holder)


def answer_claim(
    table: HostedTable, holder: str, claim_id: int, granted: bool
) -> Claimed | Rekeyed:
    """The seat's own key may answer too. A creator who lost theirs regains all that it held."""
    check_member(table, holder)
    asked = next((each for each in table.claims if each.id == claim_id), None)
    if asked is None:
        raise ConflictError(Phrase("server-claim-answered"))
    old_holder = table.seats[asked.seat].holder
    if holder != old_holder:
        _check_creator_or_waited(table, holder, asked.made)
    if not granted:
        return Claimed(asked.seat)
    return Rekeyed(asked.seat, asked.holder, whole=holder != old_holder == table.creator)


def _check_person(table: HostedTable, seat: int) -> None:
    check_seat(table, seat)
    if table.seats[seat].holder is None:
        raise MoveError(Phrase("server-nobody-to-return"))


def _check_creator_or_waited(table: HostedTable, holder: str, since: float) -> None:
    left = since + table.opened.patience - time.time()
    if holder != table.creator and left > 0:
        raise ForbiddenError(Phrase("server-creator-only-yet", seconds=ceil(left)))
