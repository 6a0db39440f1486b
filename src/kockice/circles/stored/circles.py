"""A circle itself, and its contests."""

from dataclasses import replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from kockice.circles.circle import Circle
from kockice.circles.contests import Contest
from kockice.circles.stored.schema import CIRCLES, CONTESTS, GAMES, SEATS
from kockice.tables.storage.log import insert_new

_CIRCLE, _CONTEST = TypeAdapter(Circle), TypeAdapter(Contest)


def circle(db: sa.Connection, circle_id: str) -> Circle | None:
    state = db.scalar(sa.select(CIRCLES.c.state).where(CIRCLES.c.id == circle_id))
    return _CIRCLE.validate_json(state) if state else None


def locked(db: sa.Connection, circle_id: str) -> Circle | None:
    """Every change begins here, so those to one circle follow each other in all processes."""
    lock = CIRCLES.update().where(CIRCLES.c.id == circle_id).values(version=CIRCLES.c.version + 1)
    state = db.scalar(lock.returning(CIRCLES.c.state))
    return _CIRCLE.validate_json(state) if state else None


def add(db: sa.Connection, new: Circle) -> Circle | None:
    """Gives the circle of that id, which may be an earlier one."""
    db.execute(insert_new(db, CIRCLES).values(id=new.id, version=0, state=_state(new)))
    return circle(db, new.id)


def save(db: sa.Connection, new: Circle) -> Circle:
    db.execute(CIRCLES.update().where(CIRCLES.c.id == new.id).values(state=_state(new)))
    return new


def delete(db: sa.Connection, circle_id: str) -> None:
    db.execute(CIRCLES.delete().where(CIRCLES.c.id == circle_id))
    for table in (GAMES, SEATS, CONTESTS):
        db.execute(table.delete().where(table.c.circle_id == circle_id))


def contests(db: sa.Connection, circle_id: str) -> dict[str, Contest]:
    """The earliest first. A tournament is spelled as in its first contest."""
    found = db.execute(CONTESTS.select().where(CONTESTS.c.circle_id == circle_id))
    read = (replace(_CONTEST.validate_json(row.terms), closed=row.closed) for row in found)
    spelled: dict[str, str] = {}
    return {
        each.id: replace(
            each, tournament=spelled.setdefault(each.tournament.casefold(), each.tournament)
        )
        for each in sorted(read, key=lambda contest: contest.created)
    }


def add_contest(db: sa.Connection, circle: Circle, contest: Contest) -> None:
    values = {"closed": contest.closed, "terms": _CONTEST.dump_json(contest).decode()}
    db.execute(insert_new(db, CONTESTS).values(circle_id=circle.id, id=contest.id, **values))


def delete_contest(db: sa.Connection, circle_id: str, contest_id: str) -> None:
    one = CONTESTS.c.circle_id == circle_id, CONTESTS.c.id == contest_id
    db.execute(CONTESTS.delete().where(*one))


def _state(new: Circle) -> str:
    return _CIRCLE.dump_json(new).decode()
