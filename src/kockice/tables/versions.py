"""From one version of a table to the next.

Stored changes are replayed through here, so it must go on taking all that it ever took. It checks
the rules of the game; who may make a change is for `actions` and `seating` to check.
"""

from dataclasses import replace
from itertools import takewhile

from kockice.game.entries import Entry
from kockice.game.game import Game, next_turn
from kockice.game.moves import Announce, End, Extra, Keep, Resign, Throw, Write
from kockice.game.pad import Pad
from kockice.game.turn import Turn
from kockice.rules.phrase import Phrase
from kockice.tables import changes, pad
from kockice.tables.changes import Change, Laid
from kockice.tables.hosted import Claim, HostedTable, game_for
from kockice.tables.table import Seat, blank_history

_Changed = tuple[HostedTable, int | None]
"""A table, with the seat that the change was about."""


def after(table: HostedTable, change: Change, made: float) -> HostedTable:
    changed: _Changed
    if isinstance(change, changes.SeatChange):
        changed = _reseated(table, change, made), change.seat
    elif isinstance(change, changes.GameChange):
        changed = _played(_gone_on(table, change), change)
    elif isinstance(change, changes.PadChange):
        changed = _mended(table, change)
    else:
        changed = _as_a_whole(table, change), None
    new, mover = changed
    if new.seats is not table.seats and not isinstance(change, changes.SeatChange):
        new = replace(new, seating=table.version + 1, claims=())
    if isinstance(change, changes.MoveChange) and change.hinted and mover == table.game.seat:
        new = replace(new, seats=_noting_a_hint(table))
    moved = table.moved if isinstance(change, changes.Claimed | changes.Paced) else made
    if new.game.finished and table.finished_at is None:
        new = replace(new, finished_at=made)
    elif table.game.ended and not new.game.finished and isinstance(change, changes.Undid):
        new = replace(new, finished_at=None)
    version = table.version + 1
    is_move = isinstance(change, changes.MoveChange)
    acted = table.acted if is_move and table.opponent and mover == table.game.seat else version
    return replace(new, version=version, acted=acted, change=change, mover=mover, moved=moved)


def _as_a_whole(table: HostedTable, change: changes.TableChange) -> HostedTable:
    match change:
        case changes.Opened():
            raise ValueError(f"A table is opened once, and not at version {table.version + 1}")
        case changes.Paced(pace):
            return replace(table, opened=replace(table.opened, pace=pace))
        case changes.Adopted(holder):
            return replace(_passed(table, table.seats_of(table.creator), holder), creator=holder)
        case changes.Unsealed():
            return replace(table, sealed=False)
        case changes.Rematched(rematch):
            return replace(table, rematch=rematch)
        case changes.Deleted():
            return table


def _played(table: HostedTable, change: changes.GameChange) -> _Changed:
    history, game = _noting_a_stand_in(table), table.game
    match change:
        case changes.Threw(kept, dice, salt):
            thrown = (history.play(Keep(kept)) if game.dice or kept else history).play(Throw(dice))
            cup = table.cup.salted(len(game.turns), salt)
            return replace(table, history=thrown, cup=cup, earlier=()), game.seat
        case changes.Announced(box):
            return table.moved_to(history.play(Announce(box)), game.seat), game.seat
        case changes.Wrote(box, points, extra, laid, told_seat):
            seat, told = game.seat if told_seat is None else told_seat, Write(box, points, extra)
            if not isinstance(history, Pad):
                return table.moved_to(history.play(told), seat), seat
            with_dice = replace(table, history=_lay(history, seat, laid) if laid else history)
            return table.moved_to(pad.write(with_dice, seat, told).history, seat), seat
        case Laid(seat=told_seat):
            seat = game.seat if told_seat is None else told_seat
            return table.moved_to(_lay(table.pad, seat, change), seat), seat
        case changes.Undid():
            return table.undone(), table.earlier[-1].seat if not table.earlier[-1].seats else None
        case changes.Resigned(seat) if table.real_dice:
            resigning = Phrase("undone-resigned", name=game.players[seat])
            return table.entered(table.pad.play(Resign(seat)), seat, resigning), seat
        case changes.Resigned(seat):
            return replace(table, history=_resigned(game, seat), earlier=()), seat
        case changes.Ended():
            return table.entered(table.history.play(End()), None, Phrase("undone-end")), None


def _mended(table: HostedTable, change: changes.PadChange) -> _Changed:
    match change:
        case changes.Corrected(seat, box, to, points, extra, to_seat):
            receiver = seat if to_seat is None else to_seat
            return pad.mend(table, seat, box, receiver, Write(to, points, extra)), seat
        case changes.Erased(seat, box):
            return pad.erase(table, seat, box), seat
        case changes.ExtraSet(seat, points, column):
            return pad.set_extra(table, Extra(seat, points, column)), seat
        case changes.Added(name):
            return pad.add_player(table, name, table.creator), len(table.seats)
        case changes.Renamed(seat, name):
            return pad.rename_player(table, seat, name), seat
        case changes.Removed(seat):
            return pad.remove_player(table, seat), None
        case changes.Reordered(order):
            return pad.reorder_players(table, order), None
        case changes.Copied():
            return _copied(table, change), change.seat


def _copied(table: HostedTable, copy: changes.Copied) -> HostedTable:
    entries = tuple(Entry(each.seat, each.write, extra_due=each.extra_due) for each in copy.entries)
    by_hand = {(seat, column): points for seat, column, points in copy.by_hand}
    new = Pad(table.game.rules, copy.players, entries, by_hand, resigned=frozenset(copy.resigned))
    new = new.reseat(range(len(copy.players)), copy.players)
    if copy.big_general:
        new = _lay(new, copy.big_general.seat or 0, copy.big_general)
    seats = tuple(Seat(name, table.creator) for name in new.players)
    reseated = None if seats == table.seats else seats
    copied = table.entered(
        replace(new, ended=copy.ended), copy.seat, Phrase("undone-copy"), reseated
    )
    return replace(copied, corrections=copy.corrections)


def _gone_on(table: HostedTable, change: changes.GameChange) -> HostedTable:
    """In format 2 a mend wiped out a Big General on a full sheet, so stored play may follow one."""
    if not (table.real_dice and table.game.big_general) or isinstance(change, changes.Undid):
        return table
    match change:
        case changes.Wrote(box, seat=int(seat)) if pad.is_rewriting(table, seat, box):
            return table
    due = next_turn(table.pad.sheets, table.pad.resigned)
    return replace(table, history=replace(table.pad, turn=due))


def _noting_a_stand_in(table: HostedTable) -> Game | Pad:
    """The table's history before a move. A turn's first throw is no decision."""
    history = table.history
    if not (history.turn.dice and table.seats[history.turn.seat].away):
        return history
    return replace(history, turn=replace(history.turn, stand_in=True))


def _noting_a_hint(table: HostedTable) -> tuple[Seat, ...]:
    """The seats, with the hint kept outside the history, where an undo would take it back."""
    game = table.game
    seats, at = list(table.seats), (len(game.turns), game.throw_number)
    seats[game.seat] = replace(seats[game.seat], hinted=(*seats[game.seat].hinted, at))
    return tuple(seats)


def _resigned(game: Game, seat: int) -> Game:
    """If the others go on, thrown dice are written first: else the next player gets the same."""
    left = game.play(Resign(seat))
    if left.dice or not game.dice:
        return left
    richest = max(game.position.writes(), key=lambda write: sum(write.score))
    return game.play(richest).play(Resign(seat))


def _lay(on: Pad, seat: int, laid: Laid) -> Pad:
    cleared = replace(on.at_turn_of(seat), turn=Turn(seat))
    if not laid.dice:
        return cleared
    only_last = laid.any_throw or not laid.served
    return cleared.play(Throw(on.rules.read_hand(laid.dice), only_last, laid.any_throw))


def _reseated(table: HostedTable, change: changes.SeatChange, made: float) -> HostedTable:
    index, old, version = change.seat, table.seats[change.seat], table.version + 1
    claims = tuple(claim for claim in table.claims if claim.seat != index)
    match change:
        case changes.Joined(_, name, holder, salt):
            seated = _seated(table, {index: Seat(name, holder)})
            return replace(seated, cup=table.cup.salted(0, salt), seating=version)
        case changes.Handed(_, name, bot):
            return _seated(table, {index: replace(old, name=name, bot=bot)})
        case changes.Claimed(_, holder):
            claims = tuple(claim for claim in claims if claim.holder != holder)
            new = [Claim(version, index, holder, made)] if holder else []
            return replace(table, claims=(*claims, *new), claims_made=table.claims_made + len(new))
        case changes.Rekeyed(_, holder, whole):
            passing = table.seats_of(str(old.holder)) if whole else [index]
            creator = holder if whole and old.holder == table.creator else table.creator
            return replace(_passed(table, passing, holder), creator=creator, claims=claims)


def _passed(table: HostedTable, passing: list[int], holder: str) -> HostedTable:
    seats = {at: replace(table.seats[at], holder=holder, rekeyed=True) for at in passing}
    return replace(_seated(table, seats), seating=table.version + 1)


def _seated(table: HostedTable, changed: dict[int, Seat]) -> HostedTable:
    """Undo can no longer go back to other seats, for that would take this change back too."""
    seats = tuple(changed.get(index, seat) for index, seat in enumerate(table.seats))
    start = blank_history(game_for(table.game.rules, seats), table.real_dice)
    earlier = tuple(takewhile(lambda step: not step.seats, reversed(table.earlier)))[::-1]
    return replace(
        table, seats=seats, history=table.history if table.begun else start, earlier=earlier
    )
