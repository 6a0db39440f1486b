"""The last rounds of a duel, solved when they are asked for and held in memory."""

from dataclasses import dataclass
from functools import lru_cache

from kockice.game.column import Column
from kockice.solver.arrays import Wholes
from kockice.solver.duel.kernel import solve_ply
from kockice.solver.duel.leads import Leads, final_leads
from kockice.solver.duel.plan import Plan, plan_from
from kockice.solver.lattice import Floats
from kockice.solver.memory import Memory

ENDGAME_PAIRS = 8_000  # Seven rounds have 6,435, if no bonus is in play.
_SHORT_ROUNDS = 3
_SHORT_PAIRS = 100_000  # No three rounds have so many, under any rules.
_in_memory = Memory["Endgame"](128 << 20, lambda endgame: max(endgame.size, 2 << 20))


@dataclass(frozen=True, eq=False)
class Endgame:
    plan: Plan
    plies: list[Leads]

    @property
    def size(self) -> int:
        return sum(rows.size for rows in self.plies)

    def chances(self, turns: int, mover: int, waiters: Wholes, leads: Wholes) -> Floats:
        return self.plies[turns].at(mover, waiters, leads)


def endgame_of(mover: Column, waiter: Column) -> Endgame | None:
    """An endgame that holds this position and all that follow it, unless that is too much work."""
    if known := _remembered(mover, waiter):
        return known
    plan = endgame_plan(mover, waiter)
    return _in_memory.made((mover, waiter), lambda: solve_endgame(plan)) if plan else None


def awaits_solving(mover: Column, waiter: Column) -> bool:
    return not _remembered(mover, waiter) and endgame_plan(mover, waiter) is not None


@lru_cache(maxsize=16)
def endgame_plan(mover: Column, waiter: Column) -> Plan | None:
    is_short = len(mover.open_boxes) <= _SHORT_ROUNDS
    return plan_from(mover, waiter, _SHORT_PAIRS if is_short else ENDGAME_PAIRS)


def solve_endgame(plan: Plan) -> Endgame:
    """Solves all but the first ply, whose one turn the caller solves move by move."""
    plies = [final_leads(plan.ply(0))]
    for turns in range(1, plan.turns):
        plies.append(solve_ply(plan, turns, plies[-1]))
    return Endgame(plan, plies)


def _remembered(mover: Column, waiter: Column) -> Endgame | None:
    holding = (key for key, known in _in_memory.all().items() if known.plan.holds(mover, waiter))
    return _in_memory.known(next(holding, None))
