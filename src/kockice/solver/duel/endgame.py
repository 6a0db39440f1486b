"""The last rounds of a duel, solved when they are asked for and held in memory."""

from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from kockice.game.column import Column
from kockice.solver.duel.plan import Plan, plan_from
from kockice.solver.duel.rows import Rows, final_rows
from kockice.solver.lattice import Floats
from kockice.solver.standings import Wholes

ENDGAME_PAIRS = 8_000  # Seven rounds have 6,435, if no bonus is in play.
_SHORT_ROUNDS = 3
_SHORT_PAIRS = 100_000  # No three rounds have so many, under any rules.
_MOST_BYTES = 128 << 20
_MOST_ENDGAMES = 64

_lock = Lock()
_solving: "WeakValueDictionary[tuple[Column, Column], Lock]" = WeakValueDictionary()
_recent: list["Endgame"] = []  # The newest first. Replaced whole, so that readers need no lock.


@dataclass(frozen=True, eq=False)
class Endgame:
    plan: Plan
    plies: list[Rows]

    @property
    def size(self) -> int:
        return sum(rows.size for rows in self.plies)

    def chances(self, turns: int, mover: int, waiters: Wholes, leads: Wholes) -> Floats:
        return self.plies[turns].at(mover, waiters, leads)


def endgame_of(mover: Column, waiter: Column) -> Endgame | None:
    """One that holds this position and all that follow it, unless that is too much work."""
    if known := _remembered(mover, waiter):
        return known
    if not (plan := endgame_plan(mover, waiter)):
        return None
    with _lock:
        solving = _solving.setdefault((mover, waiter), Lock())
    with solving:
        return _remembered(mover, waiter) or _remember(solve_endgame(plan))


def awaits_solving(mover: Column, waiter: Column) -> bool:
    return not _remembered(mover, waiter) and endgame_plan(mover, waiter) is not None


@lru_cache(maxsize=16)
def endgame_plan(mover: Column, waiter: Column) -> Plan | None:
    is_short = len(mover.open_boxes) <= _SHORT_ROUNDS
    return plan_from(mover, waiter, _SHORT_PAIRS if is_short else ENDGAME_PAIRS)


def solve_endgame(plan: Plan) -> Endgame:
    """All but the first ply, whose one turn the caller solves move by move."""
    plies = [final_rows(plan.ply(0))]
    for turns in range(1, plan.turns):
        from kockice.solver.duel.kernel import solve_ply  # Numba is slow to import.

        plies.append(solve_ply(plan, turns, plies[-1]))
    return Endgame(plan, plies)


def _remembered(mover: Column, waiter: Column) -> Endgame | None:
    return next((known for known in _recent if known.plan.holds(mover, waiter)), None)


def _remember(endgame: Endgame) -> Endgame:
    global _recent
    with _lock:
        kept = [endgame, *_recent][:_MOST_ENDGAMES]
        while len(kept) > 1 and sum(each.size for each in kept) > _MOST_BYTES:
            kept.pop()
        _recent = kept
    return endgame
