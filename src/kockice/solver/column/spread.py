"""How the points still to come in a column are spread, as far as its points table can tell.

The mean is the table's own. It is shared out among the open boxes by what each adds to it, and
each box is given the spread of a turn that aims at it alone, tried as often as its share takes.
The boxes are then added up as if they were independent.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kockice.game.column import Column
from kockice.rules.boxes import Box
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import Wholes, scores_of
from kockice.solver.column.outcomes import Outcomes
from kockice.solver.column.points import bonus_chances_at, points_table
from kockice.solver.column.standings import standings_of
from kockice.solver.lattice import Floats
from kockice.solver.turn.values import solve_turn
from kockice.solver.winning import Rivals

_TRIES = np.geomspace(1 / 64, 4096, 73)
_TINY = 1e-12
_MOST_EXTRAS = 3  # That are reckoned with while the joker's box is still open.


@dataclass(frozen=True, eq=False)
class _BoxSpread:
    values: Wholes
    chances: Floats  # [tries, value], for the best of so many turns.
    means: Floats  # [tries]
    deviation: float  # Of one turn.

    def with_mean(self, means: Floats) -> Floats:
        """[standing, value]"""
        place = np.interp(means, self.means, np.arange(len(self.means)))
        below = np.minimum(place.astype(int), len(self.means) - 2)
        part = (place - below)[:, None]
        chances: Floats = (1 - part) * self.chances[below] + part * self.chances[below + 1]
        return chances


def spreads(rules: Rules, standings: Wholes) -> Floats:
    """[standing, points]: the chance that just so many are still to come."""
    book, table = standings_of(rules), points_table(rules)
    filled, sums, scored = book.parts(standings)
    with_bonus = table.to_come_at(filled, sums, scored & ~int(bool(rules.joker)))
    with_extras = table.to_come_at(filled, sums, scored)
    bonus = rules.bonus.points if rules.bonus else 0
    bonus_chances = bonus_chances_at(rules, filled, sums)

    means = _box_means(rules, filled, with_bonus - bonus * bonus_chances)
    spread = _with_boxes(np.ones((len(standings), 1)), rules, means * (book.faces > 0))
    if bonus:
        spread = _with_bonus(spread, bonus, bonus_chances)
    spread = _with_boxes(spread, rules, means * (book.faces == 0))
    if rules.joker and book.extra(standings).any():
        rounds = int(book.is_open(standings).sum(axis=1).max())
        spread = _with_extras(spread, rules.joker.extra, with_extras - with_bonus, rounds)
    return spread


def _box_means(rules: Rules, filled: Wholes, to_come: Floats) -> Floats:
    """[standing, box], adding up to `to_come`.

    An open box adds its own points to what is to come, and also a turn that may be spent on any
    other box. The less there is to gain or lose in the box, the more that turn is worth.
    """
    book = standings_of(rules)
    is_open = book.is_open(filled)
    without = filled[:, None] | 1 << np.arange(len(rules.boxes))
    adds = to_come[:, None] - points_table(rules).to_come_at(without, book.mark, 0)
    ease = is_open / np.array([box.deviation + _TINY for box in _box_spreads(rules)])
    least, most = (is_open * [box.values[end] for box in rules.boxes] for end in (0, -1))
    means = np.clip(_brought_to(to_come, adds, ease), least, most)
    is_short = (means.sum(axis=1) < to_come)[:, None]
    return _brought_to(to_come, means, np.where(is_short, most - means, means - least))


def _brought_to(totals: Floats, parts: Floats, weights: Floats) -> Floats:
    """The parts of each row, changed in step with their weights until they add up to its total."""
    change = (totals - parts.sum(axis=1)) / (weights.sum(axis=1) + _TINY)
    changed: Floats = parts + change[:, None] * weights
    return changed


def _with_boxes(spread: Floats, rules: Rules, means: Floats) -> Floats:
    for box, box_means in zip(_box_spreads(rules), means.T, strict=True):
        if box_means.any():
            spread = _added(spread, box.values, box.with_mean(box_means))
    return spread


def _with_bonus(upper: Floats, bonus: int, chances: Floats) -> Floats:
    """The spread with the bonus, which comes with as many of the highest sums as its chance."""
    higher = np.cumsum(upper[:, ::-1], axis=1)[:, ::-1] - upper
    earning = np.clip(chances[:, None] - higher, 0, upper)
    spread = np.zeros((len(upper), upper.shape[1] + bonus))
    spread[:, :-bonus] = upper - earning
    spread[:, bonus:] += earning
    return spread


def _with_extras(spread: Floats, extra: int, means: Floats, rounds: int) -> Floats:
    """The spread with the extras, of which each round has the same chance."""
    chance = np.clip(means / extra / max(rounds, 1), 0, 1)[:, None]
    counts = np.ones((len(spread), 1))
    for _ in range(rounds):
        counts = _added(counts, np.arange(2), np.hstack([1 - chance, chance]))
    return _added(spread, extra * np.arange(rounds + 1), counts)


def _added(spread: Floats, values: Wholes, chances: Floats) -> Floats:
    """The spread of a sum with one more part, which has `chances[standing]` of its `values`."""
    width = spread.shape[1]
    wider = np.zeros((len(spread), width + values.max()))
    for value, chance in zip(values.tolist(), chances.T, strict=True):
        wider[:, value : value + width] += chance[:, None] * spread
    return wider


@lru_cache(maxsize=32)
def _box_spreads(rules: Rules) -> list[_BoxSpread]:
    return [_box_spread(rules, box) for box in rules.boxes]


def _box_spread(rules: Rules, box: Box) -> _BoxSpread:
    values = np.union1d([0], box.values)
    number = rules.boxes.index(box)
    scores = {how: scores_of(rules, how)[:, number, None] for how in rules.hows}
    beats = {how: (each > values).astype(np.float64) for how, each in scores.items()}
    at_most = np.clip(1 - solve_turn(rules, beats).start, 0, 1)
    best_of = np.vstack([np.ones_like(at_most), at_most ** _TRIES[:, None], values == values[-1]])
    chances = np.diff(best_of, prepend=0)
    once = np.diff(at_most, prepend=0)
    deviation = np.sqrt(np.abs(once @ (values - once @ values) ** 2))
    if rules.joker and box is rules.joker.box:
        values, chances = _with_extras_to_follow(values, chances, rules.joker.extra)
    return _BoxSpread(values, chances, chances @ values, float(deviation))


def _with_extras_to_follow(values: Wholes, chances: Floats, extra: int) -> tuple[Wholes, Floats]:
    """Five alike come half-way through on average, so each further one has half their chance."""
    counts = np.arange(_MOST_EXTRAS + 1)
    at_least = ((1 - chances[:, :1]) / 2) ** counts
    exactly = -np.diff(at_least, append=0)
    scoring = (chances[:, 1:, None] * exactly[:, None, :]).reshape(len(chances), -1)
    return np.append(0, values[1:, None] + extra * counts), np.hstack([chances[:, :1], scoring])


@lru_cache(maxsize=256)
def final_total(column: Column) -> Floats:
    """[total]: the chance that the column ends with it."""
    standing = np.array([standings_of(column.rules).of(column)])
    return np.pad(spreads(column.rules, standing)[0], (column.total, 0))


def estimated_chances(column: Column, rivals: Rivals, outcomes: Outcomes) -> Floats:
    """The chance of winning after each outcome of a turn."""
    standings, places = np.unique(outcomes.after, return_inverse=True)
    to_come = spreads(column.rules, standings)[places]
    totals = (column.total + outcomes.gain)[:, None] + np.arange(to_come.shape[1])
    return rivals.with_outright((to_come * rivals.shares(totals.max())[totals]).sum(axis=1))
