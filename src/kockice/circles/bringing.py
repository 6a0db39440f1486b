"""Games that were played elsewhere come into a circle, each of them once."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from kockice.circles import changes
from kockice.circles.circle import Circle, Member
from kockice.circles.contests import Contest
from kockice.circles.results import Kept
from kockice.circles.sameness import Known
from kockice.circles.stored import circles, games, keeping
from kockice.tables.keys import holder_of

Fate = Literal["new", "known", "moved"]
"""A known game that had no date has moved to the one that it came with."""


@dataclass(frozen=True)
class Brought:
    games: list[Kept]
    members: dict[int, Member] | None = None
    """Only of a circle's archive, whose placings have these ids."""
    source: str = ""
    """The hash of that circle's id."""
    contests: dict[str, Contest] = field(default_factory=dict)


class Arrival(NamedTuple):
    fate: Fate
    kept: Kept
    """As it came, with its members, and under the id that it has in the circle."""


def preview(db: Connection, circle: Circle, brought: Brought) -> list[Arrival]:
    return _sorted_out(
        db, circle.with_members(m.name for m in _newcomers(circle, brought)), brought
    )


def bring(db: Connection, circle: Circle, brought: Brought) -> list[Arrival]:
    for member in _newcomers(circle, brought):
        circle = changes.add_member(db, circle, member.name)
        circle = changes.change_member(db, circle, member.name, None, None, member.retired)
    arrivals = _sorted_out(db, circle, brought)
    new = [kept for fate, kept in arrivals if fate == "new"]
    keeping.add_records(db, circle.id, _in_their_contests(db, circle, new, brought))
    fresh = {kept.result.id for kept in new}
    poorer = {
        each.result.id
        for each in games.with_totals(db, circle.id, _totals([kept for _, kept in arrivals]))
        if not each.kept.digest and each.result.id not in fresh
    }
    for fate, kept in arrivals:
        if fate == "moved" or (kept.digest and kept.result.id in poorer):
            _enrich(db, circle, kept, fate)
    return arrivals


def _newcomers(circle: Circle, brought: Brought) -> list[Member]:
    return [each for each in (brought.members or {}).values() if not _id_in(circle, each, brought)]


def _id_in(circle: Circle, member: Member | None, brought: Brought) -> int | None:
    """In the archive's own circle a member goes by id, since a name may have passed to another."""
    if member and brought.source == holder_of(circle.id) and member.id in circle.names:
        return member.id
    found = member and circle.once_called(member.name)
    return found.id if found else None


def _totals(some: list[Kept]) -> set[str]:
    return {each.result.totals for each in some}


def _sorted_out(db: Connection, circle: Circle, brought: Brought) -> list[Arrival]:
    """A log or an archive may well have two games alike, so each stands for one at most."""
    known = Known(each.kept for each in games.with_totals(db, circle.id, _totals(brought.games)))
    arrivals: dict[int, Arrival] = {}
    for at, came in sorted(enumerate(brought.games), key=lambda each: not each[1].digest):
        kept = _with_members(came, circle, brought)
        may_recur = bool(kept.digest) and brought.members is None
        if not (same := known.same_as(kept)):
            arrivals[at] = Arrival("new", kept)
            if may_recur:
                known.add(kept)
            continue
        moves = bool(kept.result.day and same.result.imported and not same.result.day)
        kept = replace(kept, result=replace(kept.result, id=same.result.id))
        arrivals[at] = Arrival("moved" if moves else "known", kept)
        if moves or not may_recur:
            known.remove(same)
        if moves and may_recur:
            known.add(kept)
    return [arrivals[at] for at in sorted(arrivals)]


def _with_members(kept: Kept, circle: Circle, brought: Brought) -> Kept:
    if brought.members is None:
        return replace(kept, result=kept.result.with_members(circle, {}))
    known: dict[str, int | None] = {}
    for each in kept.result.players:
        member = _id_in(circle, brought.members.get(each.member or 0), brought)
        known[each.name.casefold()] = None if member in known.values() else member
    return replace(kept, result=kept.result.with_members(None, known))


def _in_their_contests(
    db: Connection, circle: Circle, new: list[Kept], brought: Brought
) -> list[Kept]:
    """An entry stays one only in a closed contest that lacks its member."""
    if not brought.contests:
        return new
    for contest_id in {each.result.contest for each in new} & {*brought.contests}:
        circles.add_contest(db, circle, brought.contests[str(contest_id)])
    closed = {each.id for each in circles.contests(db, circle.id).values() if each.closed}
    entries = [each.result for each in games.entries(db, circle.id)]
    entered, placed = {(each.contest, each.players[0].member) for each in entries}, []
    for kept in new:
        entry = kept.result.contest, kept.result.players[0].member
        fits = entry[0] in closed and entry not in entered and len(kept.result.players) == 1
        placed.append(kept if fits else replace(kept, result=replace(kept.result, contest=None)))
        entered.add(entry)
    return placed


def _enrich(db: Connection, circle: Circle, came: Kept, fate: Fate) -> None:
    """A record gains the date or the boxes that it lacked."""
    old = changes.game(db, circle, came.result.id).kept
    dated = came.result if fate == "moved" else old.result
    kept = came if came.digest and not old.digest else old
    players = kept.result.players
    if kept is came:
        members = {(each.total, each.name.casefold()): each.member for each in old.result.players}
        players = tuple(
            replace(each, member=each.member or members.get((each.total, each.name.casefold())))
            for each in players
        )
    result = replace(kept.result, players=players, contest=old.result.contest)
    result = replace(result, played=dated.played, day=dated.day)
    keeping.rewrite(db, circle.id, replace(kept, result=result), None)
