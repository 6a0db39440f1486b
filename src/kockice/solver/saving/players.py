"""The values of a whole sheet with saved throws: solved, shipped, or fitted here and kept."""

from functools import lru_cache
from importlib.resources import files
from math import ceil
from pathlib import Path

import numpy as np

from kockice.game.column import Column
from kockice.home import number_in
from kockice.rules.ruleset import Rules
from kockice.solver.cache import Cache, key_of
from kockice.solver.column.layout import layout_of
from kockice.solver.column.standings import standings_of
from kockice.solver.memory import Memory
from kockice.solver.saving.exact import Exact, standings_from
from kockice.solver.saving.fitted import Fitted, fit, unpacked
from kockice.solver.workers import Progress

SHIPPED = Path(str(files(__package__) / "shipped"))
ALWAYS_EXACT = 5
"""So many open boxes."""
_FORMAT = "saving 1"  # To be changed whenever the same layout would give other features.
_ON_DISK = Cache("saving", most_bytes=64 << 20)
_MOST_STANDINGS, _GAMES = 30_000, 1000
_in_memory = Memory[Exact | Fitted](8)


def values_at(column: Column) -> Exact | Fitted:
    whole = whole_values(column.rules)
    if isinstance(whole, Exact) or len(column.open_boxes) > ALWAYS_EXACT:
        return whole
    return _endgame(column.rules, standings_of(column.rules).of(column))


def whole_values(rules: Rules, progress: Progress | None = None) -> Exact | Fitted:
    return _in_memory.made(
        rules, lambda: _load(rules) or _made(rules, progress or (lambda _: None))
    )


def known_values(rules: Rules) -> Exact | Fitted | None:
    return _in_memory.known(rules, lambda: _load(rules))


def shipped_file(rules: Rules) -> Path:
    return SHIPPED / f"{layout_key(rules)[:12]}.npz"


@lru_cache(maxsize=32)
def layout_key(rules: Rules) -> str:
    """Only whole numbers go into it, for it must be the same in a browser."""
    layout = layout_of(rules)
    bonus = rules.bonus and rules.bonus.steps
    serving = rules.throws, rules.all_dice_serve, rules.big_general
    return key_of(_FORMAT, layout.writes, layout.jokers, layout.bits, bonus, serving)


@lru_cache(maxsize=256)
def _endgame(rules: Rules, standing: int) -> Exact:
    return Exact(rules, standings_from(rules, standing, 10**6) or [])


def _games() -> int:
    return max(ceil(number_in("KOCKICE_EFFORT", 1) * _GAMES), 100)


def _made(rules: Rules, progress: Progress) -> Exact | Fitted:
    progress(0)
    blank = standings_of(rules).of(Column.blank(rules))
    if rounds := standings_from(rules, blank, _MOST_STANDINGS):
        return Exact(rules, rounds)
    fitted = fit(rules, _games(), progress)
    _ON_DISK.save(key_of(layout_key(rules), _games()), fitted.packed)
    return fitted


def _load(rules: Rules) -> Fitted | None:
    if shipped_file(rules).is_file():
        with np.load(shipped_file(rules)) as file:
            return unpacked(rules, file["weights"])
    packed = _ON_DISK.load(key_of(layout_key(rules), _games()), np.float32)
    return None if packed is None else unpacked(rules, packed)
