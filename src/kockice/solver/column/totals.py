"""The exact chance of every total of perfect play, in one free column.

It goes forward a round at a time. Each position holds the chance of being there with so many
points, and hands that on, shifted by each write's points and scaled by that write's chance.
"""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kockice.game.column import Column
from kockice.solver.arrays import NONE, Integers, Singles, integers
from kockice.solver.column.layout import Layout, extra_at, step
from kockice.solver.column.one_turn import Workings, find_endings, new_workings
from kockice.solver.column.points import points_table
from kockice.solver.kernels.compiling import inline, kernel, whole
from kockice.solver.lattice import Floats
from kockice.solver.memory import within_room
from kockice.solver.results import ToCome
from kockice.solver.workers import Progress, parallel

_MOST_BYTES = 400_000_000  # The chances of two rounds are held at once.
_BATCH = 2048  # Positions.


class _Spans(NamedTuple):
    """Positions are numbered as they lie in the points table."""

    inner_bits: Integers  # [slot]
    fewest: Integers  # [position] is the fewest points that can have been gained on the way there.
    most: Integers  # [position] is NONE if there is no way.
    first: Integers  # [position] is where its chances begin among those of its round.


def to_come(column: Column, progress: Progress | None = None) -> ToCome | None:
    """The chances of a column's points to come. None if that would take too much memory."""
    rules, table = column.rules, points_table(column.rules)
    layout, (bits, slot) = table.layout, table.position_of(column)
    spans = _no_spans(layout, table.values.size)
    start = integers([(bits >> layout.slots.inner) * len(spans.inner_bits) + slot])
    if not (rounds := _rounds(layout, spans, start)):
        return None

    def endings_of(positions: Integers) -> Singles:
        shape = len(positions), 1 + bool(rules.joker), len(layout.writes.points)
        endings, turn = np.zeros(shape, dtype=np.float32), new_workings(layout)
        _find_all_endings(layout, table.values, spans, turn, turn.keeps.copy(), positions, endings)
        return endings

    endings_of(start[:0])  # In this thread, where Ctrl-C can stop the first run's compiling.
    now, bonuses, done = np.ones(1, dtype=np.float32), 0.0, 0
    with parallel() as each:
        for positions, later in pairwise(rounds):
            after = np.zeros(_size(spans, later), dtype=np.float32)
            met = positions[np.maximum.reduceat(now, spans.first[positions]) > 0]
            batches = np.split(met, range(_BATCH, len(met), _BATCH))
            hand_on = partial(_hand_on, layout, spans, now, after)
            bonuses += sum(map(hand_on, batches, each(endings_of, batches)))
            now, done = after, done + len(positions)
            if progress:
                progress(done / sum(map(len, rounds[:-1])))
    chances = np.zeros(spans.most[rounds[-1]].max() + 1)
    for end, own in zip(rounds[-1], np.split(now, spans.first[rounds[-1][1:]]), strict=True):
        chances[spans.fewest[end] : spans.most[end] + 1] += own
    return ToCome(chances / chances.sum(), bonuses / chances.sum())


def _no_spans(layout: Layout, positions: int) -> _Spans:
    inner_bits, of_sum = np.zeros(layout.slots.after.shape[1], dtype=np.int32), layout.slots.of_sum
    inner_bits[of_sum] = np.arange(len(of_sum))[:, None]
    return _Spans(inner_bits, *np.full((3, positions), NONE, dtype=np.int32))


def _rounds(layout: Layout, spans: _Spans, start: Integers) -> list[Integers] | None:
    """The positions that any play can come to, round by round. It fills in their spans."""
    rounds = [start]
    spans.fewest[start] = spans.most[start] = spans.first[start] = 0
    while True:
        _widen(layout, spans, rounds[-1])
        later = integers(np.flatnonzero((spans.most != NONE) & (spans.first == NONE)))
        if not len(later):
            return rounds
        if 4 * (_size(spans, rounds[-1]) + _size(spans, later)) > within_room(_MOST_BYTES):
            return None
        widths = spans.most[later] - spans.fewest[later] + 1
        spans.first[later] = np.cumsum(widths) - widths
        rounds.append(later)


def _size(spans: _Spans, positions: Integers) -> int:
    return int(np.sum(spans.most[positions] - spans.fewest[positions] + 1))


@inline
def _bits_and_slot(layout: Layout, spans: _Spans, position: int) -> tuple[int, int]:
    row, slot = divmod(whole(position), len(spans.inner_bits))
    return row << layout.slots.inner | spans.inner_bits[slot], slot


@kernel
def _widen(layout: Layout, spans: _Spans, positions: Integers) -> None:
    writes, fewest, most = layout.writes, spans.fewest, spans.most
    for position in positions:
        bits, slot = _bits_and_slot(layout, spans, position)
        for box in range(len(layout.bits.of_box)):
            if bits & layout.bits.of_box[box]:
                continue
            for write in range(writes.first[box], writes.first[box + 1]):
                row, after, gain = step(layout, bits, slot, write)
                to, least = row * len(spans.inner_bits) + after, fewest[position] + gain
                fewest[to] = least if most[to] == NONE else min(fewest[to], least)
                most[to] = max(most[to], most[position] + gain + extra_at(layout, bits))


@kernel
def _find_all_endings(
    layout: Layout,
    table: Singles,
    spans: _Spans,
    turn: Workings,
    kept: Floats,
    positions: Integers,
    endings: Singles,
) -> None:
    for number, position in enumerate(positions):
        bits, slot = _bits_and_slot(layout, spans, position)
        find_endings(layout, table, turn, bits, slot, kept, endings[number])


@kernel
def _hand_on(
    layout: Layout,
    spans: _Spans,
    now: Singles,
    after: Singles,
    positions: Integers,
    endings: Singles,
) -> float:
    """Gives the chance that one of these turns earns the bonus."""
    bonuses = 0.0
    for number, position in enumerate(positions):
        bits, slot = _bits_and_slot(layout, spans, position)
        fewest, earning = spans.fewest[position], 0.0
        own = now[spans.first[position] :][: spans.most[position] - fewest + 1]
        for with_extra in range(endings.shape[1]):
            for write, chance in enumerate(endings[number, with_extra]):
                if chance:
                    row, later, gain = step(layout, bits, slot, write)
                    earning += chance * (
                        write < len(layout.slots.earns) and layout.slots.earns[write, slot]
                    )
                    to = row * len(spans.inner_bits) + later
                    gained = fewest + gain + with_extra * layout.jokers.extra
                    there = after[spans.first[to] + gained - spans.fewest[to] :]
                    for points in range(len(own)):
                        there[points] += chance * own[points]
        for points in range(len(own) if earning else 0):
            bonuses += earning * own[points]
    return bonuses
