"""Routes that read games from elsewhere: a device's saved file, and the pad of format 2."""

import json
import re
from dataclasses import dataclass
from typing import Any

from kockice.api.request import Request, Store
from kockice.api.route import route
from kockice.game.moves import Write
from kockice.game.record import read_record
from kockice.game.tags import write_tag
from kockice.offline.engine.reading import read, read_line, write_line
from kockice.offline.engine.store import DeviceStore
from kockice.rules.errors import InputError, MoveError
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Change, Copied, CopiedEntry, Laid, Opened, Wrote
from kockice.tables.errors import DamagedError, NotFoundError
from kockice.tables.fairness import new_seed
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of, new_key
from kockice.tables.table import Correction, Seat
from kockice.tables.versions import after

FORMAT = 3

Paper = dict[str, Any]


@dataclass(frozen=True)
class Logged:
    id: str
    log: str


@dataclass(frozen=True)
class Saved:
    tables: list[Logged]
    remembered: dict[str, Any]
    """What the page kept beside the tables, by its names there."""


@route("POST /device/files")
async def saved_file(store: Store, request: Request, record: bytes) -> Saved:
    """What a device has saved. Only a table's first change is checked, for replaying takes long."""
    try:
        content = json.loads(record)
        is_newer, saved = content["kockice"] > FORMAT, read(Saved, content, "file")
        for table in saved.tables:
            opened, _ = read_line(table.log.partition("\n")[0])
            if not (re.fullmatch(r"[\w-]+", table.id, re.ASCII) and isinstance(opened, Opened)):
                raise ValueError(table.id)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(Phrase("offline-not-a-file")) from None
    if is_newer:
        raise InputError(Phrase("offline-newer-file"))
    return Saved(saved.tables, saved.remembered)


@route("POST /device/logs")
async def is_whole(store: Store, request: Request, asked: Logged) -> bool:
    try:
        DeviceStore({asked.id: asked.log}).now(asked.id)
    except (DamagedError, NotFoundError):
        return False
    return True


@route("POST /device/pads")
async def old_pad(store: Store, request: Request, record: bytes) -> Logged:
    """A game of format 2 with its variant's heading, as a table in which undo goes as far back."""
    game, heading = json.loads(record)
    first, *papers = [*(step["paper"] for step in game["earlier"]), game["paper"]]
    tags = [write_tag("Rule", f"{rule}={value}") for rule, value in game["house"].items()]
    rules = read_record("\n".join([*heading, *tags, write_tag("Player", "?")])).rules
    creator, created = holder_of(new_key()), int(game["created"])
    seats = tuple(Seat(name, creator) for name in first["players"])
    agreed = rules.id, rules.definition, rules.house_rules
    opened = Opened(*agreed, seats, creator, new_seed(), created, real_dice=True)
    table, log = HostedTable.open(game["id"], opened), write_line(opened, created)
    steps = zip([first, *papers], [None, *(step["seat"] for step in game["earlier"])], strict=True)
    for paper, seat in steps:
        copy = _copy_of(paper, seat, rules.dice)
        if paper is not first or not _shows(table, copy):
            change = _change_to(table, copy)
            table, log = (
                after(table, change, game["moved"]),
                log + write_line(change, game["moved"]),
            )
    return Logged(game["id"], log)


def _copy_of(paper: Paper, seat: int | None, dice: int) -> Copied:
    def write(told: Paper) -> Write:
        return Write(told["box"], told["points"], told["extra"])

    outright = paper["outright"]
    return Copied(
        tuple(paper["players"]),
        tuple(CopiedEntry(each["seat"], write(each), each.get("due")) for each in paper["entries"]),
        tuple((row["seat"], row["column"], row["points"]) for row in paper["byHand"]),
        tuple(paper["resigned"]),
        paper["ended"],
        outright and Laid((outright["face"],) * dice, served=True, seat=outright["seat"]),
        tuple(
            Correction(
                made["seat"], write(made["was"]), made["to"], made["now"] and write(made["now"])
            )
            for made in paper["corrections"]
        ),
        seat,
    )


def _change_to(table: HostedTable, copy: Copied) -> Change:
    """Most steps are one more entry, which takes far less room than a copy."""
    if len(copy.entries) != len(table.pad.entries) + 1:
        return copy
    last = copy.entries[-1]
    wrote = Wrote(last.write.box, last.write.points, last.write.extra, seat=last.seat)
    try:
        return wrote if _shows(after(table, wrote, 0), copy) else copy
    except MoveError:
        return copy


def _shows(table: HostedTable, copy: Copied) -> bool:
    copied = after(table, copy, 0)
    games = [
        (
            each.game.sheets,
            each.game.players,
            each.game.finished,
            each.game.resigned,
            each.corrections,
        )
        for each in (table, copied)
    ]
    return games[0] == games[1]
