"""All the circles. A table doesn't know its circle: a circle catches up whenever it is read."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hmac import compare_digest
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from kockice.circles import changes
from kockice.circles.circle import Circle
from kockice.circles.contests import Contest
from kockice.circles.results import kept_of_table
from kockice.circles.stored import circles, games
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Adopted, Ended, Rekeyed, Unsealed
from kockice.tables.errors import ConflictError, DamagedError, ForbiddenError, NotFoundError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import is_table_id
from kockice.tables.server.store import TableStore

T = TypeVar("T")
P = ParamSpec("P")


class CircleStore:
    def __init__(self, tables: TableStore) -> None:
        self.tables, self.query = tables, tables.log.query

    async def found(self, circle_id: str) -> Circle:
        """Whoever asks."""
        return _found(
            await self.query(circles.circle, circle_id) if is_table_id(circle_id) else None
        )

    async def circle(self, circle_id: str, holder: str) -> Circle:
        return _opened(await self.found(circle_id), holder)

    async def change(
        self,
        circle: Circle,
        make: Callable[Concatenate[Connection, Circle, P], T],
        /,
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """`make` gets the circle as it is now, if the same link still opens it."""

        def under_lock(db: Connection) -> T:
            now = _opened(_found(circles.locked(db, circle.id)), circle.holder)
            return make(db, now, *args, **named)

        return await self.tables.log.transact(under_lock)

    async def catch_up(self, circle: Circle) -> None:
        """Reads the tables that have changed, and then the rematches that those name."""
        read: set[str] = set()
        while changed := set(await self.query(games.changed_tables, circle.id)) - read:
            read |= changed
            for table_id in changed:
                with suppress(DamagedError):
                    await self._note(circle, table_id)

    async def add_table(self, circle: Circle, table: HostedTable, own: bool) -> None:
        await self.change(circle, changes.add_table, kept_of_table(table), table.version, own)

    async def game(self, circle: Circle, game_id: str) -> games.Listed:
        await self.catch_up(circle)
        return await self.query(changes.game, circle, game_id)

    async def take_seat(self, circle: Circle, table_id: str, name: str, holder: str) -> None:
        """The member's seat passes to this key, with a score pad or what else was theirs alone."""
        member, players = circle.member(name), (await self._own(circle, table_id)).result.players
        members = {each.name: each.member for each in players if each.member}

        def rekeyed(table: HostedTable) -> Rekeyed | None:
            table.game.check_unfinished()
            for index, seat in enumerate(table.seats):
                if seat.holder and members.get(str(seat.name)) == member.id:
                    shared = [table.seats[at].name in members for at in table.seats_of(seat.holder)]
                    whole = table.real_dice or sum(shared) == 1
                    return None if seat.holder == holder else Rekeyed(index, holder, whole)
            raise NotFoundError(Phrase("circle-no-seat", name=member.name))

        await self.tables.change(table_id, rekeyed)

    async def take_charge(self, circle: Circle, table_id: str, holder: str) -> None:
        def adopted(table: HostedTable) -> Adopted | None:
            table.check_unsealed()
            return None if table.creator == holder else Adopted(holder)

        await self._own(circle, table_id)
        await self.tables.change(table_id, adopted)

    async def enter(self, circle: Circle, contest_id: str, name: str, holder: str) -> str:
        await self.catch_up(circle)
        table_id = await self.change(circle, changes.enter, contest_id, name, holder)
        if (await self.tables.table(table_id)).creator != holder:
            raise ConflictError(Phrase("circle-entered", name=circle.member(name).name))
        return table_id

    async def entries(self, circle: Circle, contest: Contest) -> list[games.Listed]:
        await self.catch_up(circle)
        listed = await self.query(games.entries, circle.id, contest.id)
        if not (contest.closed and (sealed := [e.result.id for e in listed if e.result.sealed])):
            return listed
        await self.unseal(sealed)
        await self.catch_up(circle)
        return await self.query(games.entries, circle.id, contest.id)

    async def unseal(self, tables: Sequence[str]) -> None:
        """All are stopped before any shows the seed."""
        for make in (_stop, _unseal):
            for table_id in tables:
                with suppress(DamagedError, NotFoundError):
                    await self.tables.change(table_id, make)

    async def _own(self, circle: Circle, table_id: str) -> games.Listed:
        if not (listed := await self.game(circle, table_id)).own:
            raise ForbiddenError(Phrase("circle-not-own"))
        return listed

    async def _note(self, circle: Circle, table_id: str) -> None:
        try:
            table = await self.tables.table(table_id)
        except NotFoundError:
            await self.tables.log.transact(changes.forget_table, table_id)
        else:
            await self.change(circle, changes.note_table, kept_of_table(table), table.version)


def _found(circle: Circle | None) -> Circle:
    if circle is None:
        raise NotFoundError(Phrase("circle-missing"))
    return circle


def _opened(circle: Circle, holder: str) -> Circle:
    if not compare_digest(circle.holder, holder):
        raise ForbiddenError(Phrase("circle-wrong-key"))
    return circle


def _stop(table: HostedTable) -> Ended | None:
    return None if table.game.finished else Ended()


def _unseal(table: HostedTable) -> Ended | Unsealed | None:
    """The player may have undone the stop meanwhile. It is then made again, by the next reader."""
    return _stop(table) or (Unsealed() if table.sealed else None)
