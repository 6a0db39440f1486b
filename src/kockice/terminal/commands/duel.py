"""`kockice solve --duel`: two players' whole game, each playing to win."""

import sys
from dataclasses import dataclass
from math import ceil

from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.duel.whole import WholeDuel, solvable_duel
from kockice.terminal.drawing.screen import Screen

_MEGABYTE = 1_000_000
_GIGABYTE = 1_000_000_000
_MINUTE = 60
_LINES_OF_PROGRESS = 10


@dataclass(frozen=True)
class DuelResult:
    first_player_wins: float
    seconds: float
    sentence: str


def solve_duel(screen: Screen, rules: Rules, *, fresh: bool) -> DuelResult:
    """Solves a duel. With `fresh`, nothing is read from the cache or left in it."""
    duel = solvable_duel(rules)
    if not duel.is_small and (fresh or duel.missing):
        _announce(screen, duel, keep=not fresh)
    try:
        chance, seconds = _solve(screen, duel, keep=not fresh)
    except KeyboardInterrupt:
        if not fresh:
            screen.warn(screen.words("duel-interrupted"))
        raise
    if duel.missing and not fresh:
        screen.warn(screen.words("duel-not-kept", folder=str(duel.store.folder)))
    return DuelResult(chance, seconds, screen.words("duel-first-player", percent=100 * chance))


def _announce(screen: Screen, duel: WholeDuel, keep: bool) -> None:
    first = min(duel.missing, default=1) if keep else 1
    words, cost = screen.words, duel.cost(first)
    if first > 1:
        screen.warn(words("duel-resumed"))
    screen.warn(words("duel-needs", time=_time(cost.seconds), memory=_size(cost.memory)))
    if keep:
        screen.warn(words("duel-disk", disk=_size(cost.disk), folder=str(duel.store.folder)))


def _solve(screen: Screen, duel: WholeDuel, keep: bool) -> tuple[float, float]:
    """A terminal gets a bar. A log gets a line now and then, if the solve is a long one."""
    in_lines = not (sys.stderr.isatty() or duel.is_small)
    told = 0

    def progress(share: float) -> None:
        nonlocal told
        report(share, 1)
        if in_lines and (parts := int(share * _LINES_OF_PROGRESS)) > told:
            told = parts
            screen.warn(screen.words("duel-progress", percent=100 * parts // _LINES_OF_PROGRESS))

    with screen.progress(screen.words("duel-solving")) as report:
        return duel.solve(progress, keep)


def _time(seconds: float) -> Phrase:
    return Phrase("duel-minutes", count=ceil(seconds / _MINUTE))


def _size(size: int) -> Phrase:
    if size < _GIGABYTE:
        return Phrase("duel-megabytes", size=10 * ceil(size / _MEGABYTE / 10))
    return Phrase("duel-gigabytes", size=size / _GIGABYTE)
