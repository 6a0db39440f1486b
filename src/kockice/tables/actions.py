"""What people and opponents may do in a game. Each function checks, and gives the change."""

import time
from dataclasses import replace

from kockice.game.moves import Keep, Move
from kockice.rules.dice import Hand
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import (
    Change,
    Corrected,
    Deleted,
    Ended,
    Opened,
    Resigned,
    Threw,
    Undid,
    Wrote,
)
from kockice.tables.errors import ConflictError, ForbiddenError, NotFoundError
from kockice.tables.fairness import new_seed
from kockice.tables.hosted import HostedTable
from kockice.tables.table import Seat

MOST_CORRECTIONS = 100


def check_member(table: HostedTable, holder: str) -> None:
    if holder != table.creator and not table.seats_of(holder):
        raise ForbiddenError(Phrase("server-wrong-key"))


def check_version(table: HostedTable, holder: str, version: int) -> None:
    check_member(table, holder)
    if version != table.version:
        raise ConflictError(Phrase("server-stale", version=str(table.version)))


def check_turn(table: HostedTable, holder: str) -> None:
    check_under_way(table)
    seat = table.seats[table.game.seat]
    if seat.holder != holder or seat.bot:
        raise ForbiddenError(Phrase("server-not-your-turn", name=seat.name))


def check_seat(table: HostedTable, seat: int) -> None:
    if seat not in range(len(table.seats)):
        raise NotFoundError(Phrase("server-no-seat", last=len(table.seats) - 1))


def check_creator(table: HostedTable, holder: str) -> None:
    if holder != table.creator:
        raise ForbiddenError(Phrase("server-creator-only"))


def check_under_way(table: HostedTable) -> None:
    if not table.begun:
        raise MoveError(Phrase("server-not-begun"))
    table.game.check_unfinished()


def throw(table: HostedTable, kept: Hand, salt: str | None = None) -> Threw:
    """A salt counts with a seat's first throw of the game, by when the commitment is public."""
    game = table.game
    salt = salt if game.round == 1 and not game.dice else None
    if game.dice or kept:
        game.play(Keep(kept))
    salted = replace(table, cup=table.cup.salted(len(game.turns), salt)) if salt else table
    return Threw(kept, salted.next_dice(kept), salt)


def opponents_move(table: HostedTable, move: Move) -> Change:
    return throw(table, move.dice) if isinstance(move, Keep) else Wrote(move.box)


def undo(table: HostedTable, holder: str) -> Undid:
    if table.undoer is None:
        raise MoveError(Phrase("server-no-undo"))
    _check_own(table, holder, table.undoer)
    return Undid()


def correct(table: HostedTable, holder: str, asked: Corrected) -> Corrected:
    if not table.real_dice:
        raise MoveError(Phrase("server-real-dice-only"))
    check_seat(table, asked.seat)
    _check_own(table, holder, asked.seat)
    if len(table.corrections) >= MOST_CORRECTIONS:
        raise MoveError(Phrase("server-many-corrections", most=MOST_CORRECTIONS))
    place = table.game.rules.place
    return replace(asked, box=place(asked.box).id, to=place(asked.to).id)


def resign(table: HostedTable, holder: str, seat: int) -> Resigned:
    check_under_way(table)
    check_seat(table, seat)
    _check_own(table, holder, seat)
    if seat in table.game.resigned:
        raise MoveError(Phrase("server-resigned", name=table.game.players[seat]))
    return Resigned(seat)


def end(table: HostedTable, holder: str) -> Ended:
    check_creator(table, holder)
    check_under_way(table)
    return Ended()


def delete(table: HostedTable, holder: str) -> Deleted:
    check_creator(table, holder)
    return Deleted()


def rematch(table: HostedTable, holder: str) -> Opened:
    """The same people with the same keys, and the second of them first. No stand-in stays."""
    check_member(table, holder)
    if not table.game.finished:
        raise MoveError(Phrase("server-not-finished"))
    first, *others = (Seat(each.name, each.holder) if each.holder else each for each in table.seats)
    return replace(
        table.opened,
        seats=(*others, first),
        creator=table.creator,
        seed=new_seed(),
        salt=None,
        created=int(time.time()),
    )


def _check_own(table: HostedTable, holder: str, seat: int) -> None:
    if table.seats[seat].holder != holder:
        raise ForbiddenError(Phrase("server-not-your-seat", name=table.game.players[seat]))
