"""The points to come on a sheet with too many standings: a least-squares fit for each round.

Rounds are fitted from the last back, each to exact turns on top of the next round's fit. A standing
is seen as its pairs of open boxes, and as the bonus that its open number boxes would bring with so
many throws each. There is a weight for each of those features and each number of saved throws.
A first fit to any standings plays some games, and the second is fitted to where those went.
"""

from collections.abc import Callable
from functools import lru_cache
from math import comb

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.dice import FACES
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Singles, Wholes, wholes
from kockice.solver.column.standings import standings_of
from kockice.solver.kernels.choosing import best_style
from kockice.solver.lattice import Floats
from kockice.solver.saving.playing import play_games
from kockice.solver.saving.turns import solve_turns
from kockice.solver.workers import Progress, parallel

_THROWS = (2, 3, 4.5, 6.5, 10, 18)
_RIDGE = 0.1
_AT_ONCE = 2000


class Fitted:
    def __init__(self, rules: Rules, weights: list[Singles]) -> None:
        """`weights[open boxes - 1][feature, saved]`"""
        self.rules, self.weights = rules, weights

    def __call__(self, standings: Wholes) -> Singles:
        left = int(standings_of(self.rules).is_open(standings[0]).sum())
        if not left:
            return np.zeros((len(standings), _width(self.rules, 0)), np.float32)
        return _features(self.rules, standings) @ self.weights[left - 1]

    @property
    def packed(self) -> Singles:
        return np.concatenate(self.weights, axis=1).ravel()


def unpacked(rules: Rules, packed: Singles) -> Fitted:
    ends = np.cumsum([_width(rules, left) for left in range(1, rules.rounds + 1)])
    return Fitted(
        rules, np.split(packed.astype(np.float32).reshape(-1, ends[-1]), ends[:-1], axis=1)
    )


def fit(rules: Rules, games: int, progress: Progress) -> Fitted:
    """It is the same on any number of cores."""
    book, random = standings_of(rules), np.random.default_rng(0)
    rough = _fit(
        rules, lambda left: _some(rules, left, 2 * games, random), lambda s: progress(s / 3)
    )
    writes = play_games(Sheet.blank(rules), rough, best_style(rules.dice), games, random)[0].writes
    met, weighed = [wholes([book.of(Sheet.blank(rules).columns[0])] * games)], [wholes([])]
    for written in writes.T[:-1]:
        after = book.steps(met[-1]).after
        met.append(after[np.arange(games), written])
        weighed.append(random.choice(np.unique(after[after != NONE]), 2 * games))

    def standings(left: int) -> Wholes:
        return np.concatenate([met[-left], weighed[-left], _some(rules, left, games, random)])

    return _fit(rules, standings, lambda share: progress((1 + 2 * share) / 3))


def _fit(rules: Rules, standings: Callable[[int], Wholes], progress: Progress) -> Fitted:
    """`standings` gives some with so many open boxes."""
    fitted = Fitted(rules, [])

    def sums(some: Wholes) -> tuple[Floats, Floats]:
        seen = _features(rules, some).astype(np.float64)
        return seen.T @ seen, seen.T @ solve_turns(rules, some, fitted)

    with parallel() as each:
        for left in range(1, rules.rounds + 1):
            parts = np.array_split(some := standings(left), len(some) // _AT_ONCE + 1)
            # The first round is solved in this thread, where Ctrl-C can stop the compiling.
            both = zip(*(each if left > 1 else map)(sums, parts), strict=True)
            squares, products = (np.sum(part, axis=0) for part in both)
            weights = np.linalg.solve(squares + _RIDGE * np.eye(len(squares)), products)
            fitted.weights.append(weights.astype(np.float32))
            progress(left / rules.rounds)
    return fitted


def _width(rules: Rules, left: int) -> int:
    return rules.most_saved(rules.rounds - left) + 1


def _some(rules: Rules, left: int, count: int, random: np.random.Generator) -> Wholes:
    """Standings with any boxes open, of players who did well in the numbers and who did badly."""
    book, boxes = standings_of(rules), len(rules.boxes)
    is_filled = random.random((count, boxes)).argsort(axis=1) >= left
    dice = random.binomial(rules.counted, random.uniform(0.5, 0.85, (count, 1)), (count, boxes))
    scored = (is_filled & (random.random((count, boxes)) < 0.5)) @ book.flag
    bits = wholes(is_filled @ (1 << wholes(range(boxes))) | scored)
    return book.joined(bits, np.minimum((is_filled * dice) @ book.faces, book.mark))


def _features(rules: Rules, standings: Wholes) -> Singles:
    book = standings_of(rules)
    bits = standings[:, None] >> np.arange(len(rules.boxes) + len(rules.watched)) & 1 == 0
    one, other = np.triu_indices(bits.shape[1])
    open_faces = bits[:, : len(book.faces)] @ (1 << book.faces >> 1)
    hopes = _hopes(rules)[open_faces, book.parts(standings)[1]]
    numbers = np.bitwise_count(open_faces)[:, None] == FACES
    marks = np.concatenate([bits, numbers], axis=1)
    first, second = np.triu_indices(len(_THROWS))
    parts = [
        bits[:, one] & bits[:, other],
        (marks[:, :, None] * hopes[:, None, :]).reshape(len(bits), -1),
        hopes[:, first] * hopes[:, second],
        np.sqrt(np.abs(hopes)),
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


@lru_cache(maxsize=8)
def _hopes(rules: Rules) -> Singles:
    """[a bit for each open face, upper sum, throws]: the share of the bonus still to come."""
    bonuses, dice = standings_of(rules).bonuses, rules.counted
    hit, sums = 1 - (1 - 1 / len(FACES)) ** np.array(_THROWS), np.arange(len(bonuses))
    ends = np.tile(bonuses[None, :, None], (1, 1, len(_THROWS))).astype(np.float64)
    for face in FACES:
        with_face = sum(
            comb(dice, count)
            * hit**count
            * (1 - hit) ** (dice - count)
            * ends[:, np.minimum(sums + count * face, sums[-1])]
            for count in range(dice + 1)
        )
        ends = np.concatenate([ends, np.asarray(with_face)])
    return np.asarray((ends - bonuses[:, None]) / max(bonuses[-1], 1), dtype=np.float32)
