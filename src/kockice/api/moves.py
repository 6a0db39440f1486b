"""Routes for the game at a table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from kockice.answers.table import TableJson, table_json
from kockice.api.bodies import ForSeat, Moving, Pacing, Versioned
from kockice.api.request import Request, Store, table_in_sight
from kockice.api.route import File, Json, encoded, route
from kockice.game.moves import Announce, Keep
from kockice.game.record import read_record
from kockice.rules.dice import read_dice
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.changes import Change, Laid, MoveChange, Undid, Wrote
from kockice.tables.errors import DamagedError
from kockice.tables.fairness import verify_dice
from kockice.tables.hosted import HostedTable
from kockice.tables.pad import check_big_general, is_rewriting
from kockice.tables.versions import after
from kockice.words.catalogue import Words


@dataclass(frozen=True)
class Verification:
    fair: bool
    throws: int
    detail: str


@lru_cache(maxsize=128)
def state_of(table: HostedTable, words: Words) -> Json[TableJson]:
    """A table's state, worked out once for the mover and all watchers who read this language."""
    return encoded(table_json(table, words))


@route("GET /tables/{table_id}")
async def state(store: Store, request: Request, table_id: str) -> Json[TableJson]:
    """The WebSocket at /live sends the same, at once and after every change."""
    return state_of(await table_in_sight(store, request, table_id), request.words)


@route("POST /tables/{table_id}/moves", keyed=True)
async def move(store: Store, request: Request, table_id: str, asked: Moving) -> Json[TableJson]:
    """Answered once the move is on disk. A turn's first throw is `"keep": []`."""

    def moved(table: HostedTable, holder: str) -> Change:
        seat = table.game.seat if asked.seat is None else asked.seat
        if asked.box and is_rewriting(table, seat, asked.box):
            actions.check_writer(table, holder, seat)
            return _on_the_pad(table, replace(asked, seat=seat))
        if asked.seat is None or (seat == table.game.seat and not table.real_dice):
            actions.check_turn(table, holder)
        else:
            actions.check_writer(table, holder, seat)
            actions.check_not_away(table, seat)
            table.game.check_unfinished()
        change = _on_the_pad(table, asked) if table.real_dice else _virtual(table, asked)
        return change if isinstance(change, Laid) else replace(change, hinted=asked.hinted)

    return await act(store, request, table_id, asked.version, moved)


@route("POST /tables/{table_id}/undo", keyed=True)
async def undo(store: Store, request: Request, table_id: str, asked: Versioned) -> Json[TableJson]:
    """Takes back the last write, until the next throw. With real dice, one change after another."""
    return await act(store, request, table_id, asked.version, actions.undo)


@route("POST /tables/{table_id}/resign", keyed=True)
async def resign(store: Store, request: Request, table_id: str, asked: ForSeat) -> Json[TableJson]:
    """The player ranks last, and the others go on if there are two or more."""
    resigned = partial(actions.resign, seat=asked.seat)
    return await act(store, request, table_id, asked.version, resigned, stopping=True)


@route("POST /tables/{table_id}/end", keyed=True)
async def end(store: Store, request: Request, table_id: str, asked: Versioned) -> Json[TableJson]:
    """The creator ends the game as it stands."""
    return await act(store, request, table_id, asked.version, actions.end, stopping=True)


@route("PUT /tables/{table_id}/pace", keyed=True)
async def pace(store: Store, request: Request, table_id: str, asked: Pacing) -> Json[TableJson]:
    """Any player sets the opponents' pace."""
    paced = partial(actions.pace, holder=request.holder, pace=asked.pace)
    return state_of(await store.change(table_id, paced), request.words)


@route("GET /tables/{table_id}/record", gives="text/plain")
async def record(store: Store, request: Request, table_id: str) -> File:
    """A damaged table's record goes as far as it can, and ends in a comment that says so."""
    try:
        return File((await table_in_sight(store, request, table_id)).record.encode())
    except DamagedError as error:
        if error.record is None:
            raise
        return File(f"{error.record}# {request.words('server-record-breaks-off')}\n".encode())


@route("GET /tables/{table_id}/verification", "papers")
async def verification(store: Store, request: Request, table_id: str) -> Verification:
    """What `kockice verify` says of the record."""
    table = await table_in_sight(store, request, table_id)
    verdict = await request.worker.run("papers", lambda _: verify_dice(read_record(table.record)))
    return Verification(verdict.fair, verdict.throws, request.words.say(verdict.detail))


async def act(
    store: Store,
    request: Request,
    table_id: str,
    version: int,
    make: Callable[[HostedTable, str], Change],
    stopping: bool = False,
) -> Json[TableJson]:
    """Stores what `make` gives for the table at that version and the key's holder."""
    holder = request.holder

    def checked(table: HostedTable) -> Change:
        actions.check_version(table, holder, version, stopping)
        change = make(table, holder)
        if table.real_dice and table.game.big_general and not isinstance(change, Undid):
            check_big_general(table, after(table, change, table.moved))
        return change

    return state_of(await store.change(table_id, checked, version), request.words)


def _virtual(table: HostedTable, asked: Moving) -> MoveChange:
    if asked.dice is not None or asked.served:
        raise MoveError(Phrase("server-real-dice-only"))
    if isinstance(move := asked.move("server-keep-or-box"), Keep):
        return actions.throw(table, move.dice, asked.salt)
    if isinstance(move, Announce):
        return actions.announce(table, move)
    if not table.game.dice:
        raise MoveError(Phrase("core-throw-first"))
    return Wrote(table.game.rules.place(move.box).id, asked.points, asked.extra)


def _on_the_pad(table: HostedTable, asked: Moving) -> Wrote | Laid:
    if asked.announce is not None:
        raise MoveError(Phrase("server-no-announcing"))
    dice = read_dice(asked.dice or ())
    any_throw = asked.served and table.game.rules.serves_at_any_throw(dice)
    laid = None if asked.dice is None else Laid(dice, asked.served, any_throw=any_throw)
    if asked.keep is None and asked.box is not None:
        box = table.game.rules.place(asked.box).id
        return Wrote(box, asked.points, asked.extra, laid, asked.seat)
    if asked.keep is None and laid:
        return replace(laid, seat=asked.seat)
    raise MoveError(Phrase("server-dice-or-box"))
