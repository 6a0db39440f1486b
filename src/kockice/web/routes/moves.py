"""Routes for the game at a table."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from kockice.answers.table import TableJson, state_json
from kockice.game.moves import Announce, Keep
from kockice.game.record import read_record
from kockice.rules.dice import read_dice
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.tables import actions
from kockice.tables.changes import Change, Laid, Wrote
from kockice.tables.errors import DamagedError
from kockice.tables.fairness import verify_dice
from kockice.tables.hosted import HostedTable
from kockice.tables.pad import is_rewriting
from kockice.web.queues import PAPERS
from kockice.web.refusals import answers_in
from kockice.web.routes.bodies import ForSeat, Moving, Versioned
from kockice.web.routes.dependencies import (
    AtTable,
    InLanguage,
    Keyed,
    Member,
    Visiting,
    rate,
    table_in_sight,
)
from kockice.words.catalogue import Words

router = APIRouter(prefix="/api/tables/{table_id}")


@dataclass(frozen=True)
class Verification:
    fair: bool
    throws: int
    detail: str


def state_response(table: HostedTable, words: Words) -> Response:
    return Response(state_json(table, words), media_type="application/json")


@router.post("/moves", response_model=TableJson)
async def move(table_id: str, asked: Moving, member: Keyed) -> Response:
    """Answered once the move is on disk. A turn's first throw is `"keep": []`."""

    def moved(table: HostedTable) -> Change:
        seat = table.game.seat if asked.seat is None else asked.seat
        if asked.box and is_rewriting(table, seat, asked.box):
            actions.check_writer(table, member.holder, seat)
            return _on_the_pad(table, asked.model_copy(update={"seat": seat}))
        if asked.seat is None or (asked.seat == table.game.seat and not table.real_dice):
            actions.check_turn(table, member.holder)
        else:
            actions.check_writer(table, member.holder, asked.seat)
            actions.check_not_away(table, asked.seat)
            table.game.check_unfinished()
        return _on_the_pad(table, asked) if table.real_dice else _virtual(table, asked)

    return await act(table_id, asked, member, moved)


@router.get("", response_model=TableJson)
async def state(table: AtTable, words: InLanguage) -> Response:
    """The WebSocket at /live sends the same, at once and after every change."""
    return state_response(table, words)


@router.post("/undo", response_model=TableJson)
async def undo(table_id: str, asked: Versioned, member: Keyed) -> Response:
    """Takes back the last write, until the next throw. With real dice, one change after another."""
    return await act(table_id, asked, member, lambda table: actions.undo(table, member.holder))


@router.post("/resign", response_model=TableJson)
async def resign(table_id: str, asked: ForSeat, member: Keyed) -> Response:
    """The player ranks last, and the others go on if there are two or more."""
    return await act(
        table_id, asked, member, lambda now: actions.resign(now, member.holder, asked.seat), True
    )


@router.post("/end", response_model=TableJson)
async def end(table_id: str, asked: Versioned, member: Keyed) -> Response:
    """The creator ends the game as it stands."""
    return await act(table_id, asked, member, lambda now: actions.end(now, member.holder), True)


@router.get("/record", **answers_in("text/plain"))
async def record(table_id: str, request: Request, words: InLanguage) -> Response:
    """That of a damaged table goes as far as it can, and ends in a comment that says so."""
    try:
        return PlainTextResponse((await table_in_sight(request, table_id)).record)
    except DamagedError as error:
        if error.record is None:
            raise
        return PlainTextResponse(f"{error.record}# {words('server-record-breaks-off')}\n")


@router.get("/verification", dependencies=rate("papers"))
async def verification(table: AtTable, words: InLanguage, visitor: Visiting) -> Verification:
    """What `kockice verify` says of the record."""
    verdict = await PAPERS.run(visitor, lambda: verify_dice(read_record(table.record)))
    return Verification(verdict.fair, verdict.throws, words.say(verdict.detail))


async def act(
    table_id: str,
    asked: Versioned,
    member: Member,
    make: Callable[[HostedTable], Change],
    stopping: bool = False,
) -> Response:
    def checked(table: HostedTable) -> Change:
        actions.check_version(table, member.holder, asked.version, stopping)
        return make(table)

    return state_response(await member.store.change(table_id, checked, asked.version), member.words)


def _virtual(table: HostedTable, asked: Moving) -> Change:
    if asked.dice is not None or asked.served:
        raise MoveError(Phrase("server-real-dice-only"))
    if isinstance(move := asked.move("server-keep-or-box"), Keep):
        return actions.throw(table, move.dice, asked.salt)
    if isinstance(move, Announce):
        return actions.announce(table, move)
    if not table.game.dice:
        raise MoveError(Phrase("core-throw-first"))
    return Wrote(table.game.rules.place(move.box).id, asked.points, asked.extra)


def _on_the_pad(table: HostedTable, asked: Moving) -> Change:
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
