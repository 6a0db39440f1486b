"""What can change in a circle. Each is checked and written in one transaction, under its lock."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from kockice.circles.circle import Circle
from kockice.circles.contests import Contest
from kockice.circles.results import Kept, Status, kept_of_table
from kockice.circles.sameness import Known
from kockice.circles.stored import circles, games, keeping
from kockice.coach.review.review import Review
from kockice.rules.phrase import Phrase
from kockice.tables.errors import ConflictError, ForbiddenError, NotFoundError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import new_key, table_id_of
from kockice.tables.storage.log import open_within, rematch_after


def rename(db: Connection, circle: Circle, name: str) -> Circle:
    return circles.save(db, replace(circle, name=name))


def replace_link(db: Connection, circle: Circle, holder: str) -> Circle:
    return circles.save(db, replace(circle, holder=holder))


def delete(db: Connection, circle: Circle) -> list[str]:
    """Gives the entries that are still sealed."""
    sealed = [each.result.id for each in games.entries(db, circle.id) if each.result.sealed]
    circles.delete(db, circle.id)
    return sealed


def add_member(db: Connection, circle: Circle, name: str) -> Circle:
    circle = circle.with_members([name])
    keeping.give_guests_games(db, circle.id, circle.members[-1])
    return circles.save(db, circle)


def change_member(
    db: Connection,
    circle: Circle,
    name: str,
    to: str | None,
    into: str | None,
    retired: bool | None,
) -> Circle:
    member = circle.member(name)
    if to is not None:
        circle = circle.renamed(member, to)
        keeping.give_guests_games(db, circle.id, member := circle.member(to))
    if into is not None:
        gone, staying = member, circle.member(into)
        circle = circle.merged(gone, staying)
        if games.have_met(db, circle.id, (gone.id, staying.id)):
            raise ConflictError(Phrase("circle-have-met"))
        keeping.remove(db, circle.id, _twins(db, circle, gone.id, staying.id))
        keeping.give_games(db, circle.id, gone, staying)
        member = circle.member(into)
    return circles.save(db, circle if retired is None else circle.retired(member, retired))


def add_table(db: Connection, circle: Circle, kept: Kept, version: int, own: bool) -> None:
    table_id = kept.result.id
    if not (known := keeping.followed(db, circle.id, table_id)):
        keeping.follow(db, circle.id, table_id, own=own, link=circle.holder)
    elif known.link != circle.holder:
        keeping.follow_anew(db, circle.id, table_id, own or known.own, circle.holder)
    note_table(db, circle, kept, version)


def note_table(db: Connection, circle: Circle, kept: Kept, version: int) -> None:
    """A table that came with a link since replaced gains no member, and brings no rematch."""
    known = keeping.followed(db, circle.id, table_id := kept.result.id)
    if not known or known.version >= version:
        return
    is_trusted = known.link == circle.holder
    result = kept.result.with_members(circle if is_trusted else None, known.members)
    rematch = result.rematch if is_trusted and not known.contest else known.rematch
    kept = replace(kept, result=replace(result, contest=known.contest, rematch=rematch))
    if result.status is Status.COUNTED:
        _take_place_of_record(db, circle, kept)
    keeping.rewrite(db, circle.id, kept, version)
    if rematch and rematch != known.rematch:
        keeping.follow_rematch(db, circle.id, table_id, rematch)


def note_judged(db: Connection, circle: Circle, was: games.Listed, review: Review | None) -> None:
    now = games.one(db, circle.id, was.result.id)
    if now and (now.version, now.kept.record) == (was.version, was.kept.record):
        result = now.result.judged(review) if review else now.result
        keeping.rewrite(db, circle.id, replace(now.kept, result=result, judged=True), now.version)


def take_out(db: Connection, circle: Circle, game_id: str) -> None:
    if game(db, circle, game_id).result.sealed:
        raise ForbiddenError(Phrase("server-sealed"))
    keeping.remove(db, circle.id, [game_id])


def forget_table(db: Connection, table_id: str) -> None:
    """A deleted one leaves every circle. A rematch of it that a circle has yet to hear of stays."""
    rematch = rematch_after(db, table_id)
    for circle_id in keeping.circles_of(db, table_id):
        circle, known = circles.locked(db, circle_id), keeping.followed(db, circle_id, table_id)
        is_trusted = circle and known and known.link == circle.holder and not known.contest
        if is_trusted and known and rematch and rematch != known.rematch:
            keeping.follow_rematch(db, circle_id, table_id, rematch)
        keeping.remove(db, circle_id, [table_id])


def enter(db: Connection, circle: Circle, contest_id: str, name: str, holder: str) -> str:
    """Gives the member's table, which is an earlier one if they have entered already."""
    entered, member = contest(db, circle, contest_id), circle.member(name)
    if entered.closed:
        raise ConflictError(Phrase("circle-closed"))
    for each in games.entries(db, circle.id, contest_id):
        if each.result.players[0].member == member.id:
            return each.result.id
    table = HostedTable.open(table_id_of(new_key()), entered.entry(member.name, holder))
    open_within(db, table.id, table.opened)
    keeping.follow(db, circle.id, table.id, own=True, link=circle.holder, contest=contest_id)
    note_table(db, circle, kept_of_table(table), table.version)
    return table.id


def change_contest(db: Connection, circle: Circle, /, contest_id: str, **new: Any) -> Contest:
    changed = replace(contest(db, circle, contest_id), **new)
    circles.delete_contest(db, circle.id, contest_id)
    circles.add_contest(db, circle, changed)
    return contest(db, circle, contest_id)


def delete_contest(db: Connection, circle: Circle, contest_id: str) -> list[str]:
    """Its games leave the circle with it. Gives those that are still sealed."""
    entries = [
        each.result for each in games.entries(db, circle.id, contest(db, circle, contest_id).id)
    ]
    keeping.remove(db, circle.id, [each.id for each in entries])
    circles.delete_contest(db, circle.id, contest_id)
    return [each.id for each in entries if each.sealed]


def game(db: Connection, circle: Circle, game_id: str) -> games.Listed:
    # PostgreSQL takes no NUL in a query.
    if game_id.isascii() and game_id.isprintable() and (found := games.one(db, circle.id, game_id)):
        return found
    raise NotFoundError(Phrase("circle-no-game"))


def contest(db: Connection, circle: Circle, contest_id: str) -> Contest:
    if found := circles.contests(db, circle.id).get(contest_id):
        return found
    raise NotFoundError(Phrase("circle-no-contest"))


def _twins(db: Connection, circle: Circle, gone: int, staying: int) -> list[str]:
    """The records that came once under each member's name. Of each two, the poorer."""
    known, twins = Known(each.kept for each in games.of_member(db, circle.id, staying)), []
    for kept in (each.kept for each in games.of_member(db, circle.id, gone)):
        players = (
            replace(p, member=staying) if p.member == gone else p for p in kept.result.players
        )
        if same := known.same_as(replace(kept, result=replace(kept.result, players=(*players,)))):
            known.remove(same)
            records = [each for each in (kept, same) if each.result.imported]
            records.sort(key=lambda each: (bool(each.digest), bool(each.result.day)))
            twins += [each.result.id for each in records[:1]]
    return twins


def _take_place_of_record(db: Connection, circle: Circle, table: Kept) -> None:
    """Once, when the table comes to these totals."""
    alike = [each.kept for each in games.with_totals(db, circle.id, [table.result.totals])]
    if all(each.result.id != table.result.id for each in alike) and (
        record := Known(each for each in alike if each.result.imported).same_as(table)
    ):
        keeping.remove(db, circle.id, [record.result.id])
