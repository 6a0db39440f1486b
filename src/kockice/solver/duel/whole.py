"""A duel from the first throw to the last, solved ply by ply and kept on disk."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from kockice.game.column import Column
from kockice.home import cache_folder
from kockice.rules.errors import RulesError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Wholes, jokers_of, scores_of
from kockice.solver.cache import key_of
from kockice.solver.column.points import has_points_table
from kockice.solver.duel import kernel
from kockice.solver.duel.leads import MARGIN, Leads, final_leads
from kockice.solver.duel.plan import Plan, plan_from
from kockice.solver.duel.store import Plies, pack, unpack
from kockice.solver.lattice import Floats
from kockice.solver.workers import Progress, cores, file_lock

MOST_MEMORY = 3_700_000_000
_MOST_PAIRS = 10_000_000
_SMALL_PAIRS = 400_000  # Ten boxes without a bonus have 352,716.
_SMALL_MEMORY = 1_000_000_000

_FORMAT = "duel 1"  # To be changed whenever the same rules would give other files.
_SMALL_ON_DISK = 1_000_000_000
_LARGE_ON_DISK = 3_000_000_000

# Measured on the shipped games, for saying beforehand what a solve will need.
_PACKED_BYTES = 0.5  # For a chance.
_CORE_SECONDS = 2.5e-6  # For a unit of work.
_PROCESS_BYTES = 250_000_000


@dataclass(frozen=True)
class Needs:
    seconds: float
    memory: int
    disk: int


@dataclass(frozen=True, eq=False)
class WholeDuel:
    plan: Plan

    @cached_property
    def is_small(self) -> bool:
        """Is it solved in seconds, and so without being asked for?"""
        return sum(self.plan.pairs) <= _SMALL_PAIRS and self.cost().memory <= _SMALL_MEMORY

    @property
    def store(self) -> Plies:
        """Small duels come and go by themselves, and must not push out a large one."""
        size, most = ("small", _SMALL_ON_DISK) if self.is_small else ("large", _LARGE_ON_DISK)
        return Plies(cache_folder() / "duels" / size / self._key, most)

    @property
    def missing(self) -> list[int]:
        """The plies that are not on disk."""
        store = self.store
        return [turns for turns in range(1, self.plan.turns + 1) if not store.has(turns)]

    def cost(self, first: int = 1) -> Needs:
        """What a solve takes that begins with this ply."""
        plan = self.plan
        # Two plies are in memory at once, with three whole numbers for each row, and one packed.
        held = [
            4 * chances + (4 * 2 * MARGIN + 3 * 8) * pairs + _PACKED_BYTES / 2 * chances
            for chances, pairs in zip(plan.chances, plan.pairs, strict=True)
        ]
        return Needs(
            seconds=_CORE_SECONDS * sum(plan.work[first:]) / cores(),
            memory=_PROCESS_BYTES + int(max(map(sum, pairwise(held)))),
            disk=int(_PACKED_BYTES * sum(plan.chances)),
        )

    def chances(self, turns: int, mover: int, waiters: Wholes, leads: Wholes) -> Floats | None:
        """The waiters' chances at these leads. None if that ply is not on disk."""
        rows = Leads.blank(self.plan.ply(turns), slice(mover, mover + 1))
        found = self.store.read(turns, [(mover, rows.chances)])
        return rows.at(0, waiters, leads) if found else None

    def stored_rows(self, turns: int) -> Leads | None:
        rows = Leads.blank(self.plan.ply(turns))
        movers = ((mover, rows.of_mover(mover)) for mover in range(len(rows.low)))
        return rows if self.store.read(turns, movers) else None

    def solve(self, progress: Progress | None = None, keep: bool = True) -> tuple[float, float]:
        """The first player's chance, and the seconds that it took, compiling aside.

        With `keep` it begins at the first ply that is not on disk, and saves each at once.
        """
        with self._lock() if keep else ExitStack():
            first, rows = self._resume() if keep else (1, final_leads(self.plan.ply(0)))
            seconds = 0.0
            if first <= self.plan.turns:
                kernel.prepare(self.plan)
                started = time.perf_counter()
                for turns in range(first, self.plan.turns + 1):
                    rows = self._solve_ply(turns, rows, progress, keep)
                seconds = time.perf_counter() - started
        # The first ply has one chance, the second player's. It is rounded as it will be read.
        return 1 - float(unpack(pack(rows.chances))[MARGIN]), seconds

    def _resume(self) -> tuple[int, Leads]:
        """The first ply to be solved, and the rows of the one that it is solved from."""
        while (turns := min(self.missing, default=self.plan.turns + 1) - 1) > 0:
            if rows := self.stored_rows(turns):
                return turns + 1, rows
            if self.store.has(turns):  # It can be neither read nor removed.
                break
        return 1, final_leads(self.plan.ply(0))

    def _solve_ply(self, turns: int, later: Leads, progress: Progress | None, keep: bool) -> Leads:
        work, rows, packed = self.plan.work, Leads.blank(self.plan.ply(turns)), list[bytes]()
        for mover in kernel.solve_movers(
            self.plan, turns, later, rows, lambda at: pack(rows.of_mover(at)) if keep else b""
        ):
            packed.append(mover)
            if progress:
                share = len(packed) / len(rows.low)
                progress((sum(work[1:turns]) + share * work[turns]) / sum(work[1:]))
        if keep:
            self.store.write(turns, packed)
        return rows

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Waits for another process that is solving this duel."""
        with ExitStack() as held:
            with suppress(OSError):  # Then nothing can be saved either.
                held.enter_context(file_lock(self.store.folder / "lock"))
            yield

    @cached_property
    def _key(self) -> str:
        """Names make no difference."""
        rules = self.plan.rules
        scores = [scores_of(rules, how) for how in rules.hows]
        faces = [
            (box.face, box.needs and rules.boxes.index(rules.box(box.needs))) for box in rules.boxes
        ]
        serving = rules.hows, rules.big_general
        return key_of(_FORMAT, *scores, faces, rules.bonus, serving, jokers_of(rules))


@lru_cache(maxsize=8)
def whole_duel(rules: Rules) -> WholeDuel | None:
    """The rules' duel. None for a sheet without a points table, or one too large to solve."""
    blank = Column.blank(rules)
    plan = plan_from(blank, blank, _MOST_PAIRS) if has_points_table(rules) else None
    duel = plan and WholeDuel(plan)
    return duel if duel and duel.cost().memory <= MOST_MEMORY else None


def solvable_duel(rules: Rules) -> WholeDuel:
    """The whole duel, or an error that says why there is none."""
    if duel := whole_duel(rules):
        return duel
    if not has_points_table(rules):
        raise RulesError(Phrase("duel-columns"))
    memory = Phrase("duel-gigabytes", size=MOST_MEMORY / 1e9)
    raise RulesError(Phrase("duel-too-large", game=rules.name, memory=memory))
