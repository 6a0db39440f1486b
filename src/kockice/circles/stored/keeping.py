"""Writing a circle's games and their seats. The circle must be locked."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from kockice.circles.circle import Member
from kockice.circles.results import Kept, Result, Status
from kockice.circles.stored.schema import GAMES, SEATS
from kockice.tables.storage.log import insert_new

_UNREAD = -1
_COLUMNS = ("id", "played", "contest", "players")


class Followed(NamedTuple):
    """How a table stands in a circle."""

    version: int
    own: bool
    link: str
    contest: str | None
    rematch: str | None
    """The one that the circle has heard of. If that was taken out, it stays out."""
    members: dict[str, int | None]
    """By their names at the table, case-folded."""


def followed(db: sa.Connection, circle_id: str, table_id: str) -> Followed | None:
    query = sa.select(*GAMES.c["version", "own", "link", "contest", "result"])
    if not (row := db.execute(query.where(*_games(circle_id, [table_id]))).first()):
        return None
    seats = db.execute(
        sa.select(SEATS.c.name, SEATS.c.member).where(*_seats(circle_id, [table_id]))
    )
    members = {name.casefold(): member for name, member in seats}
    rematch = json.loads(row.result or "{}").get("rematch")
    return Followed(row.version, row.own, row.link, row.contest, rematch, members)


def circles_of(db: sa.Connection, table_id: str) -> list[str]:
    return sorted(db.scalars(sa.select(GAMES.c.circle_id).where(GAMES.c.id == table_id)))


def follow(db: sa.Connection, circle_id: str, table_id: str, **how: object) -> bool:
    """A table joins, to be read next time. False if the circle has it already."""
    new = insert_new(db, GAMES).values(circle_id=circle_id, id=table_id, version=_UNREAD, **how)
    return db.scalar(new.returning(GAMES.c.id)) is not None


def follow_rematch(db: sa.Connection, circle_id: str, table_id: str, rematch: str) -> None:
    """Its names are the same people's as at that table."""
    before = followed(db, circle_id, table_id)
    if before and follow(db, circle_id, rematch, own=before.own, link=before.link):
        seats = db.execute(SEATS.select().where(*_seats(circle_id, [table_id]))).mappings()
        if copies := [{**seat, "game_id": rematch} for seat in seats]:
            db.execute(SEATS.insert(), copies)


def follow_anew(db: sa.Connection, circle_id: str, table_id: str, own: bool, link: str) -> None:
    """A table that an old link brought is vouched for, with the names that it has gained."""
    db.execute(SEATS.delete().where(*_seats(circle_id, [table_id]), SEATS.c.member.is_(None)))
    anew = {"version": _UNREAD, "status": Status.UNREAD, "own": own, "link": link}
    db.execute(GAMES.update().where(*_games(circle_id, [table_id])).values(anew))


def add_records(db: sa.Connection, circle_id: str, records: Sequence[Kept]) -> None:
    if records:
        rows = [{"circle_id": circle_id, "own": False, **_row(each)} for each in records]
        db.execute(GAMES.insert(), rows)
        _add_seats(db, circle_id, [each.result for each in records])


def rewrite(db: sa.Connection, circle_id: str, kept: Kept, version: int | None) -> None:
    ids = [kept.result.id]
    db.execute(GAMES.update().where(*_games(circle_id, ids)).values(version=version, **_row(kept)))
    db.execute(SEATS.delete().where(*_seats(circle_id, ids)))
    _add_seats(db, circle_id, [kept.result])


def remove(db: sa.Connection, circle_id: str, game_ids: Collection[str]) -> None:
    db.execute(GAMES.delete().where(*_games(circle_id, game_ids)))
    db.execute(SEATS.delete().where(*_seats(circle_id, game_ids)))


def give_guests_games(db: sa.Connection, circle_id: str, member: Member) -> None:
    """Not those in which the member sits too. Names are compared here, to fold all letters."""
    guests = SEATS.c.circle_id == circle_id, SEATS.c.member.is_(None), SEATS.c.level.is_(None)
    names = db.scalars(sa.select(SEATS.c.name).where(*guests).distinct())
    own = [name for name in names if name.casefold() == member.name.casefold()]
    other = SEATS.alias().c
    met = sa.select(other.game_id).where(other.circle_id == circle_id, other.member == member.id)
    theirs = SEATS.c.name.in_(own), SEATS.c.game_id.not_in(met)
    db.execute(SEATS.update().where(*guests, *theirs).values(member=member.id))


def give_games(db: sa.Connection, circle_id: str, gone: Member, staying: Member) -> None:
    theirs = SEATS.c.circle_id == circle_id, SEATS.c.member == gone.id
    db.execute(SEATS.update().where(*theirs).values(member=staying.id))


def _games(circle_id: str, ids: Collection[str]) -> tuple[sa.ColumnElement[bool], ...]:
    return GAMES.c.circle_id == circle_id, GAMES.c.id.in_(ids)


def _seats(circle_id: str, ids: Collection[str]) -> tuple[sa.ColumnElement[bool], ...]:
    return SEATS.c.circle_id == circle_id, SEATS.c.game_id.in_(ids)


def _row(kept: Kept) -> Mapping[str, Any]:
    result = kept.result
    rest = {name: value for name, value in vars(result).items() if name not in _COLUMNS}
    own = {"id": result.id, "played": result.played, "contest": result.contest}
    found_by = {"status": result.status.value, "totals": result.totals}
    return {**vars(kept), **own, **found_by, "result": json.dumps(rest)}


def _add_seats(db: sa.Connection, circle_id: str, results: Sequence[Result]) -> None:
    seats = [
        {
            **{"circle_id": circle_id, "game_id": result.id, "seat": seat, **vars(placing)},
            "whole": not (result.cut_short or placing.resigned or placing.stood_in),
            "duels": not (result.undecided or placing.stood_in),
        }
        for result in results
        for seat, placing in enumerate(result.players)
    ]
    db.execute(SEATS.insert(), seats)
