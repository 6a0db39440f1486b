"""The player of a whole sheet: solved or learned once, and kept in memory and on disk."""

import time
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from math import ceil
from pathlib import Path
from threading import Condition, Lock
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache, cached

from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.dice import COUNTED
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.cache import Cache, key_of
from kockice.solver.layout import NONE, Singles
from kockice.solver.sheets import exact, learning
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.exact import Exact, Positions
from kockice.solver.sheets.net import Net, unpacked
from kockice.solver.sheets.plan import plan_of
from kockice.solver.workers import Progress

SHIPPED = Path(str(files(__package__) / "shipped"))

_FORMAT = "sheets 3"  # To be changed whenever the same plan would give other features or values.
_ON_DISK = Cache("sheets", most_bytes=256 << 20)
_MOST_POSITIONS = 2_000_000
_WORK = 7.5e8
"""Of learning, in turns times the writes and hands that a turn weighs."""
_HASTE = 16
_FEWEST_MEASURED = 20_000  # Turns.
_MOST_IN_MEMORY = 16

_lock = Lock()
_in_memory: dict[Rules, "Player"] = {}
_solving: "WeakValueDictionary[Rules, Lock]" = WeakValueDictionary()


@dataclass(frozen=True)
class Player:
    values: Exact | Net
    mean: float
    error: float | None
    """The standard error of a mean that was measured. None for an exact one."""

    @property
    def packed(self) -> Singles:
        if isinstance(self.values, Exact):
            return self.values.table
        return np.append(np.array([self.mean, self.error], np.float32), self.values.packed)


@lru_cache(maxsize=64)
def all_positions(rules: Rules) -> Positions | None:
    """None if the sheet has too many to solve."""
    work = (1 + (rules.dice > COUNTED)) * (len(rules.boxes) if Kind.ANNOUNCED in rules.kinds else 1)
    return exact.positions_from(Sheet.blank(rules), _MOST_POSITIONS // work)


def player_of(rules: Rules, progress: Progress | None = None) -> Player:
    """Threads that want the same one share the work."""
    with _lock:
        solving = _solving.setdefault(rules, Lock())
    with solving:
        return cached_player(rules) or keep(rules, solve(rules, progress)[0])


def cached_player(rules: Rules) -> Player | None:
    if player := _in_memory.get(rules):
        return player
    if (file := shipped_file(rules)).is_file():
        return _remember(rules, _unpacked(rules, np.load(file)["player"]))
    packed = _ON_DISK.load(_key(rules), np.float32)
    return None if packed is None else _remember(rules, _unpacked(rules, packed))


def solve(rules: Rules, progress: Progress | None = None) -> tuple[Player, float]:
    """Afresh and not kept; with the seconds that took, compiling aside."""
    if progress:
        progress(0)
    positions = all_positions(rules)
    if positions:
        exact.compile_for(rules)
    else:
        learning.learn(rules, 1)
    started = time.perf_counter()
    if positions:
        player = _exact_player(exact.solve(rules, positions, progress))
    else:
        player = learned(rules, games_for(rules), progress)
    return player, time.perf_counter() - started


def learned(rules: Rules, games: int, progress: Progress | None = None) -> Player:
    """A net lags behind its own improving play, so it is raised to what that play really brings."""
    net = learning.learn(rules, games, progress=progress)
    measured = learning.measure(net, ceil(max(games / 16, _FEWEST_MEASURED / rules.rounds)))
    net.raise_rounds(measured.shortfalls)
    return Player(net, *measured.without_luck)


def keep(rules: Rules, player: Player) -> Player:
    if not shipped_file(rules).is_file():
        _ON_DISK.save(_key(rules), player.packed)
        _remember(rules, player)
    return player


@cached(LRUCache(_MOST_IN_MEMORY), key=lambda rules, *_: rules, condition=Condition())
def hasty_net(rules: Rules, progress: Progress | None = None) -> Net:
    """It plays while the real one is learned."""
    net = learned(rules, ceil(games_for(rules) / _HASTE), progress).values
    assert isinstance(net, Net)
    return net


def games_for(rules: Rules) -> int:
    """As many as take about the same time on any sheet, but no more than a small one needs."""
    turn = plan_of(rules).columns.holds.size + len(rules.hands)
    return ceil(number_in("KOCKICE_EFFORT", 1) * min(_WORK / turn / rules.rounds, 50_000)) or 1


def shipped_file(rules: Rules) -> Path:
    return SHIPPED / f"{_plan_key(rules)[:12]}.npz"


@lru_cache(maxsize=64)
def _plan_key(rules: Rules) -> str:
    return key_of(_FORMAT, plan_of(rules).key)


def _key(rules: Rules) -> str:
    return key_of(_plan_key(rules), None if all_positions(rules) else games_for(rules))


def _exact_player(solved: Exact) -> Player:
    return Player(solved, solved.to_come(codes_of(Sheet.blank(solved.rules)), NONE), None)


def _unpacked(rules: Rules, packed: Singles) -> Player:
    if not shipped_file(rules).is_file() and (positions := all_positions(rules)):
        return _exact_player(Exact(rules, positions, packed.reshape(positions.size, -1).copy()))
    return Player(unpacked(rules, packed[2:]), float(packed[0]), float(packed[1]))


def _remember(rules: Rules, player: Player) -> Player:
    with _lock:
        _in_memory[rules] = player
        while len(_in_memory) > _MOST_IN_MEMORY:
            del _in_memory[next(iter(_in_memory))]
    return player
