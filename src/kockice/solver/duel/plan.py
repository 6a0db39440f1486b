"""All that two columns can still come to: their standings by rounds, and the leads that matter."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from kockice.game.column import Column
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Wholes, wholes
from kockice.solver.column.standings import Standings, standings_of
from kockice.solver.lattice import WIDTH

_NEVER = np.iinfo(np.int64).max


class Stage(NamedTuple):
    """The standings that one column can have with a certain number of rounds left."""

    standings: Wholes  # Rising.
    lowest: Wholes  # [standing]: the total that comes with it is at least this...
    highest: Wholes  # ...and at most this.
    most_to_come: Wholes  # [standing]
    extra: Wholes  # [standing] is what a further five alike would earn.
    after: Wholes  # [standing, write] is a place in the next stage, or NONE.
    gain: Wholes  # [standing, write]

    def holds(self, column: Column) -> bool:
        standing = standings_of(column.rules).of(column)
        totals = (self.lowest <= column.total) & (column.total <= self.highest)
        return bool(np.any(totals & (self.standings == standing)))


class Ply(NamedTuple):
    """A ply has a row for each pair of standings: the waiter's chances, by the waiter's lead."""

    mover: Stage
    waiter: Stage

    def leads(self, mover: int | slice = slice(None)) -> tuple[Wholes, Wholes]:
        """[mover, waiter]: the lowest lead of a row, and how many it has.

        A row has the leads that can arise, up to the first on either side at which the points
        are decided. Any lead beyond has the same chance as that one.
        """
        lost = -self.waiter.most_to_come - 1
        won = self.mover.most_to_come[mover, None] + 1
        low = np.clip(self.waiter.lowest - self.mover.highest[mover, None], lost, won)
        high = np.clip(self.waiter.highest - self.mover.lowest[mover, None], lost, won)
        return low, high - low + 1


@dataclass(frozen=True, eq=False)
class Plan:
    """A ply goes by its turns to go, both players' together, and a stage by its rounds left."""

    rules: Rules
    early: tuple[Stage, ...]
    """The stages of the player who moves first in each round."""
    late: tuple[Stage, ...]

    @property
    def turns(self) -> int:
        return len(self.early) + len(self.late) - 2

    def ply(self, turns: int) -> Ply:
        early, late = self.early[turns // 2], self.late[(turns + 1) // 2]
        return Ply(late, early) if turns % 2 else Ply(early, late)

    def holds(self, mover: Column, waiter: Column) -> bool:
        turns = len(mover.open_boxes) + len(waiter.open_boxes)
        if mover.rules != self.rules or turns > self.turns:
            return False
        return self.ply(turns).mover.holds(mover) and self.ply(turns).waiter.holds(waiter)

    @cached_property
    def chances(self) -> list[int]:
        """How many each ply holds."""
        return [int(self.ply(turns).leads()[1].sum()) for turns in range(self.turns + 1)]

    @cached_property
    def pairs(self) -> list[int]:
        plies = map(self.ply, range(self.turns + 1))
        return [len(ply.mover.standings) * len(ply.waiter.standings) for ply in plies]

    @cached_property
    def work(self) -> list[float]:
        """About how many turns of sixteen leads each ply takes."""
        return [n / WIDTH + pairs / 2 for n, pairs in zip(self.chances, self.pairs, strict=True)]


def plan_from(mover: Column, waiter: Column, most_pairs: int) -> Plan | None:
    """A duel's plan, or None, found out early, if it has more pairs of standings than that."""
    rounds = len(mover.open_boxes), len(waiter.open_boxes)
    if comb(sum(rounds), rounds[0]) > most_pairs:  # The open boxes alone make more.
        return None
    sides = [_stages(column, most_pairs) for column in (mover, waiter)]
    if sides[0] is None or sides[1] is None:
        return None
    early, late = sorted((sides[0], sides[1]), key=len)
    plan = Plan(mover.rules, early, late)
    return plan if sum(plan.pairs) <= most_pairs else None


@lru_cache(maxsize=8)
def _stages(column: Column, most_pairs: int) -> tuple[Stage, ...] | None:
    """A column's stages, or None as soon as one has too many pairs against its like."""
    book = standings_of(column.rules)
    total = wholes([column.total])
    stages = [_stage(book, wholes([book.of(column)]), total, total)]
    for _ in column.open_boxes:
        reached = _reached(stages[-1])
        if len(reached[0]) ** 2 > most_pairs:
            return None
        stages.append(_stage(book, *reached))
    linked = [stages.pop()]
    for stage in reversed(stages):
        linked.append(_linked(stage, linked[-1]))
    return tuple(linked)


def _stage(book: Standings, standings: Wholes, lowest: Wholes, highest: Wholes) -> Stage:
    """A stage not yet linked to the next: its writes lead to standings, and nothing is to come."""
    nothing = np.zeros_like(standings)
    return Stage(standings, lowest, highest, nothing, book.extra(standings), *book.steps(standings))


def _reached(stage: Stage) -> tuple[Wholes, Wholes, Wholes]:
    """The standings that a turn leads to, and their lowest and highest totals."""
    is_open = stage.after != NONE
    standings, places = np.unique(stage.after[is_open], return_inverse=True)
    lowest, highest = np.full_like(standings, _NEVER), np.zeros_like(standings)
    np.minimum.at(lowest, places, (stage.lowest[:, None] + stage.gain)[is_open])
    np.maximum.at(highest, places, ((stage.highest + stage.extra)[:, None] + stage.gain)[is_open])
    return standings, lowest, highest


def _linked(stage: Stage, next_stage: Stage) -> Stage:
    is_open = stage.after != NONE
    after = wholes(np.where(is_open, next_stage.standings.searchsorted(stage.after), NONE))
    to_come = np.where(is_open, stage.gain + next_stage.most_to_come[after], 0)
    return stage._replace(after=after, most_to_come=to_come.max(axis=1) + stage.extra)
