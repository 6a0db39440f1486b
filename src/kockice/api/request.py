"""What every route is given: a store of tables, and a request."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from kockice.api.offered_games import OfferedGames
from kockice.game.game import Game
from kockice.game.position import Position
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.workers import Progress
from kockice.tables.changes import Change, Opened
from kockice.tables.errors import NoKeyError
from kockice.tables.hosted import HostedTable
from kockice.tables.keys import holder_of
from kockice.words.catalogue import Words

Answer = TypeVar("Answer")
Subject = Rules | Game | Position
Work = Literal[
    "hints",
    "chances",
    "lookups",
    "analyses",
    "papers",
    "reviews",
    "long-reviews",
    "odds",
    "puzzles",
]
"""The kinds of slow work. A server keeps one kind from holding up another."""


class Store(Protocol):
    async def table(self, table_id: str) -> HostedTable: ...

    async def open(self, table_id: str, opened: Opened) -> bool:
        """Does nothing, and gives False, if there is such a table already."""

    async def change(
        self, table_id: str, make: Callable[[HostedTable], Change | None], seen: int | None = None
    ) -> HostedTable:
        """Stores the change that `make` gives, if any. `seen` is the asker's version."""


class Worker(Protocol):
    async def run(
        self,
        kind: Work,
        work: Callable[[Progress], Answer],
        subject: Subject | None = None,
        key: Hashable = None,
    ) -> Answer:
        """Does the work once the coach is ready for its subject. Askers of one key share it."""

    def check_size(self, rules: Rules) -> None:
        """Refuses rules that the coach can't take on."""

    def prepare(self, rules: Rules) -> None:
        """Gets the coach ready for these rules, while nobody waits."""


@dataclass(frozen=True)
class Request:
    words: Words
    bearer: str
    """The key that it came with, or nothing."""
    games: OfferedGames
    worker: Worker

    @property
    def key(self) -> str:
        if not self.bearer:
            raise NoKeyError(Phrase("server-no-key"))
        return self.bearer

    @property
    def holder(self) -> str:
        return holder_of(self.key)


async def table_in_sight(store: Store, request: Request, table_id: str) -> HostedTable:
    table = await store.table(table_id)
    if table.sealed:
        table.check_sight(request.holder if request.bearer else None)
    return table
