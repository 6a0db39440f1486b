"""Reading a circle's games."""

import json
from collections.abc import Collection
from dataclasses import fields
from itertools import groupby
from typing import NamedTuple

import sqlalchemy as sa

from kockice.circles.results import Kept, Placing, Result, Status
from kockice.circles.stored.schema import GAMES, OF_ITS_GAME, SEATS
from kockice.tables.storage.log import CHANGES

_PLACING = [SEATS.c[field.name] for field in fields(Placing)]
_LISTED = ("id", "played", "contest", "result", "rule_set", "digest", "judged", "version", "own")
_COUNTED = GAMES.c.status == Status.COUNTED
_UNJUDGED = GAMES.c.judged == False  # noqa: E712  PostgreSQL uses no index for IS FALSE.


class Listed(NamedTuple):
    kept: Kept
    version: int | None
    own: bool

    @property
    def result(self) -> Result:
        return self.kept.result


class Period(NamedTuple):
    """From one time up to another, in seconds since 1970."""

    since: float
    until: float


def counting(rule_set: str | None, period: Period) -> list[sa.ColumnElement[bool]]:
    within = [_COUNTED, GAMES.c.played >= period.since, GAMES.c.played < period.until]
    return within if rule_set is None else [*within, GAMES.c.rule_set == rule_set]


def one(db: sa.Connection, circle_id: str, game_id: str) -> Listed | None:
    """With its record."""
    return next(iter(_latest(db, circle_id, GAMES.c.id == game_id, records=True)), None)


def running(db: sa.Connection, circle_id: str, most: int) -> list[Listed]:
    unfinished = GAMES.c.status == Status.RUNNING, GAMES.c.contest.is_(None)
    return _latest(db, circle_id, *unfinished, most=most)


def counted(
    db: sa.Connection,
    circle_id: str,
    rule_set: str | None,
    period: Period,
    before: Result | None,
    most: int,
    records: bool = False,
) -> list[Listed]:
    where = counting(rule_set, period)
    if before:
        where.append(sa.tuple_(GAMES.c.played, GAMES.c.id) < (before.played, before.id))
    return _latest(db, circle_id, *where, most=most, records=records)


def entries(db: sa.Connection, circle_id: str, contest_id: str | None = None) -> list[Listed]:
    """Those of one contest, with their records, or those of all."""
    if contest_id is None:
        return _latest(db, circle_id, GAMES.c.contest.is_not(None))
    return _latest(db, circle_id, GAMES.c.contest == contest_id, records=True)


def with_totals(db: sa.Connection, circle_id: str, totals: Collection[str]) -> list[Listed]:
    found = _latest(db, circle_id, GAMES.c.totals.in_(totals))
    return [each for each in found if each.result.status is Status.COUNTED]


def of_member(db: sa.Connection, circle_id: str, member: int) -> list[Listed]:
    own = sa.select(SEATS.c.game_id).where(SEATS.c.circle_id == circle_id, SEATS.c.member == member)
    return _latest(db, circle_id, _COUNTED, GAMES.c.id.in_(own))


def unjudged(db: sa.Connection, circle_id: str, most: int) -> list[Listed]:
    return _latest(db, circle_id, _UNJUDGED, most=most, records=True)


def count_unjudged(db: sa.Connection, circle_id: str) -> int:
    query = sa.select(sa.func.count()).where(GAMES.c.circle_id == circle_id, _UNJUDGED)
    return db.execute(query).scalar_one()


def changed_tables(db: sa.Connection, circle_id: str) -> list[str]:
    """The tables with a later version than the circle has read."""
    later = sa.exists().where(
        CHANGES.c.table_id == GAMES.c.id, CHANGES.c.version == GAMES.c.version + 1
    )
    return list(db.scalars(sa.select(GAMES.c.id).where(GAMES.c.circle_id == circle_id, later)))


def have_met(db: sa.Connection, circle_id: str, members: Collection[int]) -> bool:
    """Did two of them play in one game or contest?"""
    place = sa.func.coalesce(GAMES.c.contest, GAMES.c.id)
    theirs = sa.select(place).where(OF_ITS_GAME, SEATS.c.circle_id == circle_id)
    shared = theirs.where(SEATS.c.member.in_(members)).group_by(place).having(sa.func.count() > 1)
    return db.scalar(shared.limit(1)) is not None


def _latest(
    db: sa.Connection,
    circle_id: str,
    *where: sa.ColumnElement[bool],
    most: int | None = None,
    records: bool = False,
) -> list[Listed]:
    record = GAMES.c.record if records else sa.null().label("record")
    read = GAMES.c.circle_id == circle_id, GAMES.c.status != Status.UNREAD, *where
    order = GAMES.c.played.desc(), GAMES.c.id.desc()
    games = (
        sa.select(record, *GAMES.c[_LISTED]).where(*read).order_by(*order).limit(most).subquery()
    )
    query = (
        sa.select(*_PLACING, games)
        .where(SEATS.c.circle_id == circle_id, SEATS.c.game_id == games.c.id)
        .order_by(games.c.played.desc(), games.c.id.desc(), SEATS.c.seat)
    )
    listed = []
    for _, seats in groupby(db.execute(query), lambda row: row.id):
        game, *_ = rows = list(seats)
        players = tuple(Placing(*row[: len(_PLACING)]) for row in rows)
        own = {"id": game.id, "played": game.played, "contest": game.contest, "players": players}
        result = Result(**json.loads(game.result), **own)
        kept = Kept(result, game.rule_set, game.digest, game.record, game.judged)
        listed.append(Listed(kept, game.version, game.own))
    return listed
