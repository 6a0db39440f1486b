"""What a player is measured against: each level's loss for a decision, and the coach's boxes."""

from typing import NamedTuple

import numpy as np

from kockice.coach.opponents.batches import play_batches
from kockice.coach.opponents.levels import LEVELS
from kockice.coach.study.guide.guide import key_of_study
from kockice.game.sheet import Sheet
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE
from kockice.solver.cache import Cache
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress

_ON_DISK = Cache("standards", most_bytes=1 << 20)
_ERRING = [name for name, level in LEVELS.items() if level.temperature]
_FEWEST = 200  # Games.


class Standards(NamedTuple):
    levels: dict[str, float]
    """The points that each gives away in a decision, on average."""
    places: dict[str, float]
    """The points that perfect play writes there, on average."""


def standards_of(rules: Rules, progress: Progress) -> Standards:
    figures = _ON_DISK.load(key_of_study(rules), np.float64)
    if figures is None:
        figures = _played(rules, progress)
        _ON_DISK.save(key_of_study(rules), figures)
    losses, means = figures[: len(_ERRING)].tolist(), figures[len(_ERRING) :].tolist()
    return Standards(
        dict(zip(_ERRING, losses, strict=True)), dict(zip(rules.places, means, strict=True))
    )


def _played(rules: Rules, progress: Progress) -> np.ndarray:
    """Each level plays alone, and falls short of par by what its decisions lose."""
    evaluator, blank, levels = evaluator_of(rules), Sheet.blank(rules), [*_ERRING, "perfect"]
    games, losses = max(evaluator.sample_size(blank) // 5, _FEWEST), []
    for done, level in enumerate(levels):
        progress(done / len(levels))
        short, decisions, whole_games, sums = 0.0, 0, 0, np.zeros(rules.rounds)
        for (batch,) in play_batches(blank, [level], games, seed=0):
            whole = ~batch.outright.any(axis=1)
            short += (evaluator.par() - batch.gains[whole].sum(axis=1)).sum()
            decisions += (batch.hands[whole] != NONE).sum() + batch.announced[whole].sum()
            places, points = batch.entries(batch.writes[whole])
            sums += np.bincount(places.ravel(), points.ravel(), rules.rounds)
            whole_games += whole.sum()
        losses.append(max(short / decisions, 0))
    return np.array([*losses[:-1], *sums / whole_games])
