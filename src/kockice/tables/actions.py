"""What people and opponents may do in a game. Each function checks, and gives the change."""

import time
from dataclasses import replace

from kockice.game.moves import Announce, Keep, Move
from kockice.game.position import announced_place
from kockice.rules.dice import Hand
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import (
    Announced,
    Change,
    Corrected,
    Deleted,
    Ended,
    Erased,
    Opened,
    Pace,
    Paced,
    PlayerChange,
    Removed,
    Renamed,
    Resigned,
    Threw,
    Undid,
    Wrote,
)
from kockice.tables.errors import ConflictError, ForbiddenError, NotFoundError
from kockice.tables.fairness import new_seed
from kockice.tables.hosted import HostedTable
from kockice.tables.table import Seat
from kockice.tables.versions import after

MOST_CORRECTIONS = 500


def check_member(table: HostedTable, holder: str) -> None:
    if holder != table.creator and not table.seats_of(holder):
        raise ForbiddenError(Phrase("server-wrong-key"))


def check_version(table: HostedTable, holder: str, version: int, stopping: bool = False) -> None:
    """Whoever is `stopping` a game need not have kept up with the opponents' moves."""
    check_member(table, holder)
    if not (table.acted if stopping else table.version) <= version <= table.version:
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
    is_shared = table.sealed or table.opened.challenge
    salt = salt if game.round == 1 and not (game.dice or is_shared) else None
    if game.dice or kept:
        game.play(Keep(kept))
    salted = replace(table, cup=table.cup.salted(len(game.turns), salt)) if salt else table
    return Threw(kept, salted.next_dice(kept), salt)


def opponents_move(table: HostedTable, move: Move) -> Change:
    if isinstance(move, Keep):
        return throw(table, move.dice)
    return announce(table, move) if isinstance(move, Announce) else Wrote(move.box)


def pace(table: HostedTable, holder: str, pace: Pace) -> Paced | None:
    check_member(table, holder)
    return None if pace == table.opened.pace else Paced(pace)


def check_hurry(table: HostedTable, holder: str, version: int) -> None:
    """Hurrying an opponent would end another player's chance to undo."""
    check_version(table, holder, version, stopping=True)
    if table.opponent and table.undoer is not None:
        _check_own(table, holder, table.undoer)


def announce(table: HostedTable, move: Announce) -> Announced:
    return Announced(announced_place(table.game.rules, move.box).box.id)


def undo(table: HostedTable, holder: str) -> Undid:
    if table.undoer is None:
        raise MoveError(Phrase("server-no-undo"))
    _check_own(table, holder, table.undoer)
    return Undid()


def check_writer(table: HostedTable, holder: str, seat: int) -> None:
    """On a score pad a key writes for its seats at any time."""
    _check_pad(table)
    check_seat(table, seat)
    _check_own(table, holder, seat)


def check_not_away(table: HostedTable, seat: int) -> None:
    if table.seats[seat].bot:
        raise ForbiddenError(Phrase("server-away", name=table.game.players[seat]))


def correct(table: HostedTable, holder: str, asked: Corrected | Erased) -> Corrected | Erased:
    check_writer(table, holder, asked.seat)
    if len(table.corrections) >= MOST_CORRECTIONS:
        raise MoveError(Phrase("server-many-corrections", most=MOST_CORRECTIONS))
    place = table.game.rules.place
    if isinstance(asked, Erased):
        return replace(asked, box=place(asked.box).id)
    if asked.to_seat is not None:
        check_writer(table, holder, asked.to_seat)
    change = replace(asked, box=place(asked.box).id, to=place(asked.to).id)
    made = after(table, change, table.moved).corrections[-1]
    if (made.seat, made.was) == (made.to_seat, made.now):
        raise MoveError(Phrase("server-same-entry"))
    return change


def change_players(table: HostedTable, holder: str, asked: PlayerChange) -> PlayerChange:
    check_creator(table, holder)
    _check_pad(table)
    if isinstance(asked, Renamed | Removed):
        check_seat(table, asked.seat)
    return asked


def resign(table: HostedTable, holder: str, seat: int) -> Resigned:
    check_under_way(table)
    check_seat(table, seat)
    _check_own(table, holder, seat)
    if seat in table.game.resigned:
        raise MoveError(Phrase("core-resigned", name=table.game.players[seat]))
    return Resigned(seat)


def end(table: HostedTable, holder: str) -> Ended:
    check_creator(table, holder)
    check_under_way(table)
    return Ended()


def delete(table: HostedTable, holder: str) -> Deleted:
    check_creator(table, holder)
    table.check_unsealed()
    return Deleted()


def rematch(table: HostedTable, holder: str) -> Opened:
    """A table for the same people and keys, with the second of them first and no stand-in."""
    check_member(table, holder)
    table.check_unsealed()
    if not table.game.finished:
        raise MoveError(Phrase("server-not-finished"))
    first, *others = (Seat(each.name, each.holder) if each.holder else each for each in table.seats)
    return replace(
        table.opened,
        seats=(*others, first),
        creator=table.creator,
        seed=new_seed(),
        salt=None,
        sealed=None,
        challenge=None,
        created=int(time.time()),
    )


def _check_pad(table: HostedTable) -> None:
    if not table.real_dice:
        raise MoveError(Phrase("server-real-dice-only"))
    if not table.begun:
        raise MoveError(Phrase("server-not-begun"))


def _check_own(table: HostedTable, holder: str, seat: int) -> None:
    if table.seats[seat].holder != holder:
        raise ForbiddenError(Phrase("server-not-your-seat", name=table.game.players[seat]))
