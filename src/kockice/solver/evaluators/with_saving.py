"""The evaluator of one free column with saved throws, whose exact mean needs no player."""

import numpy as np

from kockice.solver.cache import Cache, key_of
from kockice.solver.column import saving
from kockice.solver.column.layout import layout_of
from kockice.solver.evaluators.by_sheet import BySheet
from kockice.solver.results import Solved
from kockice.solver.workers import Progress

_MEANS = Cache("means", most_bytes=1 << 20)
_MOST_BYTES = 4 << 30


class WithSaving(BySheet):
    def solve(self, progress: Progress, *, fresh: bool) -> Solved:
        if saving.bytes_for(self.rules) > _MOST_BYTES:
            return super().solve(progress, fresh=fresh)
        key = key_of(*layout_of(self.rules))
        if not fresh and (known := _MEANS.load(key, np.float64)) is not None:
            return Solved(known.item(), None, 0)
        expected, seconds = saving.exact_mean(self.rules, progress)
        if not fresh:
            _MEANS.save(key, np.array([expected]))
        return Solved(expected, None, seconds)
