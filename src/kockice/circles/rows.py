"""A circle in the database. Every function blocks, and takes the connection first."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from kockice.circles.circle import Circle, Member
from kockice.circles.contests import Contest
from kockice.circles.results import Result, digest_of, rule_set_of
from kockice.circles.schema import CIRCLES, CONTESTS, GAMES, PLACINGS
from kockice.game.game import Game
from kockice.tables.keys import next_table_id
from kockice.tables.storage.log import CHANGES, DELETED, insert_new

_CIRCLE, _RESULT, _CONTEST = TypeAdapter(Circle), TypeAdapter(Result), TypeAdapter(Contest)
_UNREAD = -1
_OPENING = sa.select(CHANGES.c.change).where(
    CHANGES.c.table_id == sa.bindparam("id"), CHANGES.c.version == 0
)


class Listed(NamedTuple):
    result: Result
    version: int | None
    own: bool
    contest: str | None
    judged: bool | None


class Dated(NamedTuple):
    id: str
    played: float
    record: str


def circle(db: sa.Connection, circle_id: str) -> Circle | None:
    state = db.scalar(sa.select(CIRCLES.c.state).where(CIRCLES.c.id == circle_id))
    return _CIRCLE.validate_json(state) if state else None


def save_circle(db: sa.Connection, new: Circle) -> bool:
    """False if another has made that version first."""
    values = {"version": new.version, "state": _CIRCLE.dump_json(new).decode()}
    if not new.version:
        return _add(db, CIRCLES, id=new.id, **values)
    before = CIRCLES.c.id == new.id, CIRCLES.c.version == new.version - 1
    return bool(db.execute(CIRCLES.update().where(*before).values(values)).rowcount)


def delete_circle(db: sa.Connection, circle_id: str) -> None:
    db.execute(CIRCLES.delete().where(CIRCLES.c.id == circle_id))
    for table in (GAMES, PLACINGS, CONTESTS):
        db.execute(table.delete().where(table.c.circle_id == circle_id))


def have_met(db: sa.Connection, circle_id: str, member: Member) -> bool:
    """Did two of the member's names play in one game or contest? They are then two people."""
    uncounted = games(db, circle_id, GAMES.c.rule_set.is_(None) | GAMES.c.contest.is_not(None))
    places = [
        each.contest or each.result.id
        for each in uncounted
        for player in each.result.players
        if player.name.casefold() in member.spellings and not player.level
    ]
    if len(set(places)) < len(places):
        return True
    named = PLACINGS.c.circle_id == circle_id, PLACINGS.c.name.in_(member.spellings)
    played = sa.select(PLACINGS.c.game_id).where(*named).group_by(PLACINGS.c.game_id)
    return db.scalar(played.having(sa.func.count() > 1).limit(1)) is not None


def add_table(
    db: sa.Connection, circle_id: str, table_id: str, own: bool, contest: str | None = None
) -> None:
    _add(db, GAMES, circle_id=circle_id, id=table_id, version=_UNREAD, own=own, contest=contest)


def changed_tables(db: sa.Connection, circle_id: str) -> list[str]:
    """The tables with a later version than the circle has read."""
    later = sa.exists().where(
        CHANGES.c.table_id == GAMES.c.id, CHANGES.c.version == GAMES.c.version + 1
    )
    return list(db.scalars(sa.select(GAMES.c.id).where(GAMES.c.circle_id == circle_id, later)))


def note_table(
    db: sa.Connection, circle_id: str, result: Result, game: Game, record: str, version: int
) -> None:
    """Stores a table's result in place of any record of it. Its rematch joins the circle, once."""
    known = [each.result.rematch for each in games(db, circle_id, GAMES.c.id == result.id)]
    values = {"version": version, **_values(result, game, record)}
    older = GAMES.update().where(*_game(circle_id, result.id), GAMES.c.version < version)
    if noted := db.execute(older.values(values).returning(GAMES.c.own, GAMES.c.contest)).first():
        _place(db, circle_id, result, values["rule_set"])
        if values["digest"]:
            remove_game(db, circle_id, values["digest"])
        if result.rematch and result.rematch not in known and not noted.contest:
            add_table(db, circle_id, result.rematch, noted.own)


def add_record(db: sa.Connection, circle_id: str, result: Result, game: Game, record: str) -> str:
    """Gives the game's id, which is its table's if the circle has it from there."""
    values = _values(result, game, record)
    same = sa.select(GAMES.c.id).where(GAMES.c.circle_id == circle_id, GAMES.c.digest == result.id)
    if known := db.scalar(same.limit(1)):
        return str(known)
    if _add(db, GAMES, circle_id=circle_id, id=result.id, own=False, **values):
        _place(db, circle_id, result, values["rule_set"])
    return result.id


def note_judged(db: sa.Connection, circle_id: str, judged: Listed) -> None:
    result = judged.result
    same = GAMES.update().where(*_game(circle_id, result.id), GAMES.c.version == judged.version)
    values = {"judged": True, "result": _RESULT.dump_json(result).decode()}
    if rule_set := db.scalar(same.values(values).returning(GAMES.c.rule_set)):
        _place(db, circle_id, result, rule_set)


def remove_game(db: sa.Connection, circle_id: str, game_id: str) -> None:
    db.execute(GAMES.delete().where(*_game(circle_id, game_id)))
    _unplace(db, circle_id, game_id)


def forget_table(db: sa.Connection, table_id: str) -> None:
    """A deleted one leaves every circle. A rematch of it that a circle has yet to hear of stays."""
    rematch = next_table_id(table_id)
    while (opening := db.scalar(_OPENING, {"id": rematch})) == DELETED:
        rematch = next_table_id(rematch)
    kept = GAMES.c.circle_id, GAMES.c.own, GAMES.c.contest, GAMES.c.result
    gone = db.execute(GAMES.delete().where(GAMES.c.id == table_id).returning(*kept)).all()
    for circle_id, own, contest, result in gone:
        _unplace(db, circle_id, table_id)
        is_known = result and _RESULT.validate_json(result).rematch == rematch
        if opening and not (is_known or contest):
            add_table(db, circle_id, rematch, own)


def games(
    db: sa.Connection, circle_id: str, *where: sa.ColumnElement[bool], most: int | None = None
) -> list[Listed]:
    """The latest first."""
    columns = (GAMES.c[name] for name in Listed._fields)
    query = sa.select(*columns).where(GAMES.c.circle_id == circle_id, *where)
    found = db.execute(query.order_by(GAMES.c.played.desc(), GAMES.c.id.desc()).limit(most))
    return [Listed(_RESULT.validate_json(result), *rest) for result, *rest in found if result]


def records(
    db: sa.Connection, circle_id: str, *where: sa.ColumnElement[bool], most: int | None = None
) -> list[Dated]:
    """The games' records, in the order of their ids."""
    query = sa.select(GAMES.c.id, GAMES.c.played, GAMES.c.record).order_by(GAMES.c.id).limit(most)
    counting = GAMES.c.circle_id == circle_id, GAMES.c.record.is_not(None)
    return [Dated(*row) for row in db.execute(query.where(*counting, *where))]


def count_games(db: sa.Connection, circle_id: str, *where: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).where(GAMES.c.circle_id == circle_id, *where)
    return db.execute(query).scalar_one()


def add_contest(db: sa.Connection, circle_id: str, contest: Contest) -> None:
    terms = _CONTEST.dump_json(contest).decode()
    _add(db, CONTESTS, circle_id=circle_id, id=contest.id, closed=False, terms=terms)


def close_contest(db: sa.Connection, circle_id: str, contest_id: str) -> None:
    one = CONTESTS.c.circle_id == circle_id, CONTESTS.c.id == contest_id
    db.execute(CONTESTS.update().where(*one).values(closed=True))


def contests(db: sa.Connection, circle_id: str, *where: sa.ColumnElement[bool]) -> list[Contest]:
    """The earliest first."""
    found = db.execute(CONTESTS.select().where(CONTESTS.c.circle_id == circle_id, *where))
    read = (replace(_CONTEST.validate_json(row.terms), closed=row.closed) for row in found)
    return sorted(read, key=lambda contest: contest.created)


def _add(db: sa.Connection, table: sa.Table, **values: Any) -> bool:
    return db.scalar(insert_new(db, table).values(values).returning(table.c.id)) is not None


def _game(circle_id: str, game_id: str) -> tuple[sa.ColumnElement[bool], ...]:
    return GAMES.c.circle_id == circle_id, GAMES.c.id == game_id


def _values(result: Result, game: Game, record: str) -> dict[str, Any]:
    people = [each for each in result.players if not (each.level or each.stood_in)]
    finish = sorted((each.name.casefold(), each.rank) for each in people if not result.undecided)
    counted = {
        "rule_set": rule_set_of(game.rules),
        "finish": json.dumps(finish),
        "digest": digest_of(game),
        "judged": not any(turn.throws for turn in game.turns),
        "record": record,
    }
    if result.sealed or not result.finished:
        counted = dict.fromkeys(counted)
    return {**counted, "played": result.played, "result": _RESULT.dump_json(result).decode()}


def _place(db: sa.Connection, circle_id: str, result: Result, rule_set: str | None) -> None:
    _unplace(db, circle_id, result.id)
    game = {"circle_id": circle_id, "game_id": result.id, "rule_set": rule_set}
    placings = [
        {**game, "name": each.name.casefold(), "played": result.played, "win": each.win}
        | {
            figure: getattr(each, figure) if result.is_whole(each) else None
            for figure in ("total", "luck", "skill")
        }
        for each in result.players
        if rule_set and not each.level
    ]
    if placings:
        db.execute(PLACINGS.insert(), placings)


def _unplace(db: sa.Connection, circle_id: str, game_id: str) -> None:
    of_game = PLACINGS.c.circle_id == circle_id, PLACINGS.c.game_id == game_id
    db.execute(PLACINGS.delete().where(*of_game))
