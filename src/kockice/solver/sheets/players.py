"""The player of a whole sheet: solved or learned once, and kept in memory and on disk."""

import time
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.resources import files
from math import ceil
from pathlib import Path

import numpy as np

from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.dice import MOST_DICE
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Singles
from kockice.solver.cache import Cache, key_of
from kockice.solver.memory import Memory, within_room
from kockice.solver.sheets import exact, learning
from kockice.solver.sheets.codes import codes_of
from kockice.solver.sheets.exact import Exact, Positions
from kockice.solver.sheets.layout import sheet_layout
from kockice.solver.sheets.learning import Notes
from kockice.solver.sheets.net import Net, unpacked
from kockice.solver.workers import Progress

SHIPPED = Path(str(files(__package__) / "shipped"))

_FORMAT = "sheets 3"  # To be changed whenever the same layout would give other features or values.
_ON_DISK = Cache("sheets", most_bytes=256 << 20)
_MOST_POSITIONS = 2_000_000
_POSITION_BYTES = 64  # While it is solved.
_WORK = 7.5e8
"""The work of learning, in turns times the writes and hands that a turn weighs."""
_HASTE = 16
_FEWEST_MEASURED = 20_000  # Turns.

_in_memory = Memory["Player"](16)
_hasty = Memory[Net](16)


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
    """A whole sheet's positions. None if there are too many to solve."""
    announcing = len(rules.boxes) if Kind.ANNOUNCED in rules.kinds else 1
    saving = rules.most_saved(rules.rounds) ** 2 // 4 or 1
    work = (1 + (rules.dice == MOST_DICE)) * announcing * saving
    most = within_room(_MOST_POSITIONS * _POSITION_BYTES) // _POSITION_BYTES
    return exact.positions_from(Sheet.blank(rules), most // work)


def player_of(rules: Rules, progress: Progress | None = None) -> Player:
    def made() -> Player:
        key = key_of(_key(rules), "under way")
        notes = Notes(partial(_ON_DISK.load, key, np.float32), partial(_ON_DISK.save, key))
        return _saved(rules, solve(rules, progress, notes)[0])

    return _in_memory.made(rules, lambda: _load(rules) or made())


def cached_player(rules: Rules) -> Player | None:
    return _in_memory.known(rules, lambda: _load(rules))


def solve(
    rules: Rules, progress: Progress | None = None, notes: Notes | None = None
) -> tuple[Player, float]:
    """A player made afresh and not kept, and the seconds that took, compiling aside."""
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
        player = learned(rules, games_for(rules), progress, notes)
    return player, time.perf_counter() - started


def learned(
    rules: Rules, games: int, progress: Progress | None = None, notes: Notes | None = None
) -> Player:
    """A net lags behind its own improving play, so it is raised to what that play really brings."""
    net = learning.learn(rules, games, progress=progress, notes=notes)
    measured = learning.measure(net, ceil(max(games / 16, _FEWEST_MEASURED / rules.rounds)))
    net.raise_rounds(measured.shortfalls)
    return Player(net, *measured.without_luck)


def keep(rules: Rules, player: Player) -> None:
    _in_memory.keep(rules, _saved(rules, player))


def hasty_net(rules: Rules, progress: Progress | None = None) -> Net:
    """A net that plays while the real one is learned."""

    def learn() -> Net:
        key = key_of(_key(rules), "hasty")
        if (packed := _ON_DISK.load(key, np.float32)) is None:
            packed = learned(rules, ceil(games_for(rules) / _HASTE), progress).packed
            _ON_DISK.save(key, packed)
        return unpacked(rules, packed[2:])

    return _hasty.made(rules, learn)


def games_for(rules: Rules) -> int:
    """So many games take about the same time on any sheet, or are all that a small one needs."""
    turn = (sheet_layout(rules).columns.holds.size + len(rules.hands)) * (1 + rules.saves_throws)
    return ceil(number_in("KOCKICE_EFFORT", 1) * min(_WORK / turn / rules.rounds, 50_000)) or 1


def shipped_file(rules: Rules) -> Path:
    return SHIPPED / f"{_layout_key(rules)[:12]}.npz"


@lru_cache(maxsize=64)
def _layout_key(rules: Rules) -> str:
    return key_of(_FORMAT, sheet_layout(rules).key)


def _key(rules: Rules) -> str:
    return key_of(_layout_key(rules), None if all_positions(rules) else games_for(rules))


def _exact_player(solved: Exact) -> Player:
    return Player(solved, solved.to_come(codes_of(Sheet.blank(solved.rules)), NONE), None)


def _unpacked(rules: Rules, packed: Singles) -> Player:
    if not shipped_file(rules).is_file() and (positions := all_positions(rules)):
        return _exact_player(Exact(rules, positions, packed.reshape(positions.size, -1).copy()))
    return Player(unpacked(rules, packed[2:]), float(packed[0]), float(packed[1]))


def _load(rules: Rules) -> Player | None:
    if (file := shipped_file(rules)).is_file():
        return _unpacked(rules, np.load(file)["player"])
    packed = _ON_DISK.load(_key(rules), np.float32)
    return None if packed is None else _unpacked(rules, packed)


def _saved(rules: Rules, player: Player) -> Player:
    _ON_DISK.save(_key(rules), player.packed)
    return player
