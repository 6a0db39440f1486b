"""What people and opponents may do at a table. Each function checks, and gives the change."""

import time
from dataclasses import replace

from kockice.game.moves import Keep, Move
from kockice.game.players import read_name
from kockice.rules.dice import Hand
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Change, Corrected, Handed, Joined, Opened, Threw, Undid, Wrote
from kockice.tables.errors import ConflictError, ForbiddenError, NotFoundError
from kockice.tables.fairness import new_seed
from kockice.tables.hosted import HostedTable
from kockice.tables.table import unused_name

MOST_CORRECTIONS = 100


def check_member(table: HostedTable, holder: str) -> None:
    if holder != table.opened.creator and not table.seats_of(holder):
        raise ForbiddenError(Phrase("server-wrong-key"))


def check_version(table: HostedTable, holder: str, version: int) -> None:
    check_member(table, holder)
    if version != table.version:
        raise ConflictError(Phrase("server-stale", version=str(table.version)))


def check_turn(table: HostedTable, holder: str) -> None:
    if not table.begun:
        raise MoveError(Phrase("server-not-begun"))
    if table.game.finished:
        raise MoveError(Phrase("core-game-over"))
    seat = table.seats[table.game.seat]
    if seat.holder != holder or seat.bot:
        raise ForbiddenError(Phrase("server-not-your-turn", name=seat.name))


def check_seat(table: HostedTable, seat: int) -> None:
    if seat not in range(len(table.seats)):
        raise NotFoundError(Phrase("server-no-seat", last=len(table.seats) - 1))


def join(table: HostedTable, name: str, holder: str, salt: str | None) -> Joined:
    for index, seat in enumerate(table.seats):
        if seat.name is None:
            return Joined(index, read_name(name), holder, salt)
    raise ConflictError(Phrase("server-table-full"))


def hand_over(table: HostedTable, holder: str, seat: int, bot: str | None, bot_name: str) -> Handed:
    if holder != table.opened.creator:
        raise ForbiddenError(Phrase("server-creator-only"))
    check_seat(table, seat)
    if table.game.finished:
        raise MoveError(Phrase("core-game-over"))
    if bot is None and table.seats[seat].holder is None:
        raise MoveError(Phrase("server-nobody-to-return"))
    name = table.seats[seat].name or unused_name(bot_name, (each.name for each in table.seats))
    return Handed(seat, name, bot)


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


def rematch(table: HostedTable, holder: str) -> Opened:
    """The same people with the same keys, and the second of them first."""
    check_member(table, holder)
    if not table.game.finished:
        raise MoveError(Phrase("server-not-finished"))
    seats = (*table.seats[1:], table.seats[0])
    return replace(table.opened, seats=seats, seed=new_seed(), salt=None, created=int(time.time()))


def _check_own(table: HostedTable, holder: str, seat: int) -> None:
    if table.seats[seat].holder != holder:
        raise ForbiddenError(Phrase("server-not-your-seat", name=table.game.players[seat]))
