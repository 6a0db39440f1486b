"""All the circles. A table doesn't know its circle: a circle catches up whenever it is read."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from hmac import compare_digest

from kockice.circles import rows
from kockice.circles.circle import Circle
from kockice.circles.contests import Contest
from kockice.circles.results import result_of_table
from kockice.circles.schema import CONTESTS, GAMES
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Ended, Rekeyed, Unsealed
from kockice.tables.errors import ConflictError, DamagedError, ForbiddenError, NotFoundError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import entry_id_of, is_table_id
from kockice.tables.server.store import TableStore

_AT_ONCE = 20


class CircleStore:
    def __init__(self, tables: TableStore) -> None:
        self.tables, self.query, self.transact = tables, tables.log.query, tables.log.transact

    async def circle(self, circle_id: str, holder: str) -> Circle:
        circle = await self.query(rows.circle, circle_id) if is_table_id(circle_id) else None
        if circle is None:
            raise NotFoundError(Phrase("circle-missing"))
        if not compare_digest(circle.holder, holder):
            raise ForbiddenError(Phrase("circle-wrong-key"))
        return circle

    async def change(self, circle: Circle, make: Callable[[Circle], Circle]) -> Circle:
        """Stores what `make` gives, asking it again whenever another change came first."""
        while True:
            changed = replace(make(circle), version=circle.version + 1)
            for member in set(changed.members) - set(circle.members):
                was = circle.by_spelling.get(member.name.casefold())
                grew = member.former and not (was and was.spellings == member.spellings)
                if grew and await self.query(rows.have_met, circle.id, member):
                    raise ConflictError(Phrase("circle-have-met"))
            if await self.transact(rows.save_circle, changed):
                return changed
            circle = await self.circle(circle.id, circle.holder)

    async def catch_up(self, circle: Circle) -> None:
        """Reads the tables that have changed, and then the rematches that those name."""
        read: set[str] = set()
        while changed := set(await self.query(rows.changed_tables, circle.id)) - read:
            read |= changed
            for table_id in changed:
                with suppress(DamagedError):
                    await self._note(circle, table_id)

    async def game(self, circle: Circle, game_id: str) -> rows.Listed:
        if _is_plain(game_id) and (
            found := await self.query(rows.games, circle.id, GAMES.c.id == game_id)
        ):
            return found[0]
        raise NotFoundError(Phrase("circle-no-game"))

    async def all_records(self, circle: Circle) -> AsyncIterator[list[rows.Dated]]:
        """A few at a time."""
        last = ""
        while some := await self.query(rows.records, circle.id, GAMES.c.id > last, most=_AT_ONCE):
            yield some
            last = some[-1].id

    async def take_seat(self, circle: Circle, table_id: str, name: str, holder: str) -> None:
        """The member's seat passes to this key. A score pad passes whole."""
        member, listed = circle.member(name), await self.game(circle, table_id)
        if not listed.own:
            raise ForbiddenError(Phrase("circle-not-own"))

        def rekeyed(table: HostedTable) -> Rekeyed | None:
            table.game.check_unfinished()
            for index, seat in enumerate(table.seats):
                if seat.holder and str(seat.name).casefold() in member.spellings:
                    whole = table.real_dice or len(table.seats) == 1
                    return None if seat.holder == holder else Rekeyed(index, holder, whole)
            raise NotFoundError(Phrase("circle-no-seat", name=member.name))

        await self.tables.change(table_id, rekeyed)

    async def contest(self, circle: Circle, contest_id: str) -> Contest:
        if _is_plain(contest_id) and (
            found := await self.query(rows.contests, circle.id, CONTESTS.c.id == contest_id)
        ):
            return found[0]
        raise NotFoundError(Phrase("circle-no-contest"))

    async def enter(self, circle: Circle, contest: Contest, name: str, holder: str) -> str:
        """Gives the table's id. It follows from the name, so two at once can't both enter."""
        member = circle.member(name)
        if not contest.closed:
            entries = [each.result for each in await self.entries(circle, contest)]
            own = (each.id for each in entries if circle.member(each.players[0].name) == member)
            table_id = next(own, entry_id_of(contest.id, member.name))
            await self.tables.open(table_id, contest.entry(member.name, holder))
            await self.transact(rows.add_table, circle.id, table_id, True, contest.id)
            if (await self.tables.table(table_id)).creator != holder:
                raise ConflictError(Phrase("circle-entered", name=member.name))
            contest = await self.contest(circle, contest.id)
            if not contest.closed:
                return table_id
        await self.entries(circle, contest)
        raise ConflictError(Phrase("circle-closed"))

    async def entries(self, circle: Circle, contest: Contest) -> list[rows.Listed]:
        """A contest's entries. At its close all are stopped before any shows the seed."""
        await self.catch_up(circle)
        listed = await self.query(rows.games, circle.id, GAMES.c.contest == contest.id)
        sealed = [each.result.id for each in listed if each.result.sealed]
        if not (contest.closed and sealed):
            return listed
        for make in (_stop, _unseal):
            for table_id in sealed:
                with suppress(DamagedError):
                    await self.tables.change(table_id, make)
        await self.catch_up(circle)
        return await self.query(rows.games, circle.id, GAMES.c.contest == contest.id)

    async def close(self, circle: Circle, contest: Contest) -> Contest:
        await self.transact(rows.close_contest, circle.id, contest.id)
        await self.entries(circle, closed := replace(contest, closed=True))
        return closed

    async def _note(self, circle: Circle, table_id: str) -> None:
        try:
            table = await self.tables.table(table_id)
        except NotFoundError:
            await self.transact(rows.forget_table, table_id)
            return
        result, record = result_of_table(table), table.record if table.game.finished else ""
        await self.transact(rows.note_table, circle.id, result, table.game, record, table.version)


def _is_plain(some_id: str) -> bool:
    """PostgreSQL takes no NUL in a query."""
    return some_id.isascii() and some_id.isprintable()


def _stop(table: HostedTable) -> Ended | None:
    return None if table.game.finished else Ended()


def _unseal(table: HostedTable) -> Ended | Unsealed | None:
    """The player may have undone the stop meanwhile. It is then made again, by the next reader."""
    return _stop(table) or (Unsealed() if table.sealed else None)
