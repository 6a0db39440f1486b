"""The next turn of many standings that have equally many boxes filled: its worth, and its play."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kockice.rules.dice import FACES
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles, Wholes, integers
from kockice.solver.column.layout import Layout, layout_of
from kockice.solver.column.leaves import dice_of
from kockice.solver.column.standings import standings_of
from kockice.solver.kernels.choosing import (
    Chance,
    Moves,
    Style,
    best_style,
    choose,
    list_keeps,
    new_moves,
    placed,
    thrown,
)
from kockice.solver.kernels.compiling import inline, kernel, whole
from kockice.solver.kernels.lanes import Vectors, gather, load, store, vectors
from kockice.solver.kernels.unrolled import Dice
from kockice.solver.lattice import CLOSED, WIDTH
from kockice.solver.saving.chain import Chain, new_chain, one_more_throw

Values = Callable[[Wholes], Singles]
"""[standing, saved]: the points to come, for standings with equally many boxes filled."""
AT_ONCE = 512


class Played(NamedTuple):
    hands: NDArray[np.int16]  # [game, throw]
    keeps: NDArray[np.int16]  # [game, throw]
    writes: Integers  # [game]
    left: Integers  # [game]: the throws after the first, and in the end those that are saved.


class _Writes(NamedTuple):
    to_come: Singles  # [saved, a standing after a write]
    after: Integers  # [vector, write, lane] is such a standing.
    gain: Vectors  # [vector, write], or CLOSED.
    extra: Vectors  # [vector]
    filled: Integers  # [standing] has a bit for each box.


def solve_turns(rules: Rules, standings: Wholes, values: Values) -> Singles:
    """[standing, saved]: the points to come, by the values of the standings after the turn."""
    parts = (standings[first : first + AT_ONCE] for first in range(0, len(standings), AT_ONCE))
    nobody = np.zeros(0, np.int32), best_style(rules.dice), np.random.default_rng(0)
    return np.concatenate([play_turns(rules, each, values, *nobody)[0] for each in parts])


def play_turns(
    rules: Rules,
    standings: Wholes,
    values: Values,
    saved: Integers,
    style: Style,
    random: np.random.Generator,
) -> tuple[Singles, Played]:
    """As `solve_turns`, and each that has its `saved` throws told is played."""
    layout, writes, spare = layout_of(rules), _writes_of(rules, standings, values), rules.throws - 1
    throws = int(saved.max()) + rules.throws if len(saved) else 0
    shape = len(saved), throws
    dice = random.integers(len(FACES), size=(*shape, rules.dice), dtype=np.uint8)
    chance = Chance(dice, random.random(shape, dtype=np.float32))
    hands, keeps = np.full((2, *shape), NONE, np.int16)
    played = Played(hands, keeps, integers(saved * 0), integers(saved + spare))
    starts = vectors(len(writes.gain), throws or len(writes.to_come))
    scratch = new_chain(layout, throws), new_moves(rules.rounds + style.keeps.shape[1] + 1)
    _turns(layout, dice_of(layout), writes, starts, style, chance, played, *scratch)
    return starts.swapaxes(1, 2).reshape(-1, starts.shape[1])[: len(standings), spare:], played


def _writes_of(rules: Rules, standings: Wholes, values: Values) -> _Writes:
    book = standings_of(rules)
    padded = np.pad(standings, (0, -len(standings) % WIDTH), mode="edge")
    after, gain = book.steps(padded)
    is_open, number = after != NONE, np.zeros(after.shape, np.int32)
    met, number[is_open] = np.unique(after[is_open], return_inverse=True)

    def in_lanes(array: NDArray[np.generic]) -> NDArray[np.generic]:
        return array.reshape(-1, WIDTH, array.shape[1]).swapaxes(1, 2)

    gains, extras = vectors(len(padded) // WIDTH, gain.shape[1]), vectors(len(padded) // WIDTH)
    gains[:], extras[:] = (
        in_lanes(np.where(is_open, gain, CLOSED)),
        book.extra(padded).reshape(-1, WIDTH),
    )
    to_come = np.ascontiguousarray(values(met).T, dtype=np.float32)
    return _Writes(
        to_come, integers(in_lanes(number)), gains, extras, integers(book.parts(padded)[0])
    )


@kernel
def _turns(
    layout: Layout,
    dice: Dice,
    writes: _Writes,
    starts: Vectors,
    style: Style,
    chance: Chance,
    played: Played,
    chain: Chain,
    moves: Moves,
) -> None:
    count = len(chain.worth)
    for vector in range(len(starts)):
        store(chain.extra, 0, load(writes.extra, vector))
        for left in range(starts.shape[1]):
            for write in range(count):
                to_come = gather(writes.to_come[left], writes.after, vector * count + write)
                store(chain.worth, write, load(writes.gain[vector], write) + to_come)
            one_more_throw(layout, dice, chain, left, whole(0))
            store(starts[vector], left, load(chain.start, 0))
        for game in range(vector * WIDTH, min((vector + 1) * WIDTH, len(played.left))):
            _play(layout, writes, style, chance, played, chain, moves, game)


@inline
def _play(
    layout: Layout,
    writes: _Writes,
    style: Style,
    chance: Chance,
    played: Played,
    chain: Chain,
    moves: Moves,
    game: int,
) -> None:
    throws, vector, lane, filled = layout.throws, game // WIDTH, game % WIDTH, writes.filled[game]
    keep = nothing = len(throws.fewer)
    for throw in range(played.left[game] + 1):
        left, boxes = played.left[game] - throw, 0
        hand = thrown(throws.more, len(throws.chances), keep, chance.dice[game, throw])
        played.keeps[game, throw], played.hands[game, throw] = keep, hand
        extra = writes.extra[vector, lane] * (layout.jokers.face_of[hand] != NONE)
        way = throws.way[throw, int(keep == nothing)]
        of_box, reach = placed(
            layout.writes, layout.jokers, hand, way, whole(filled), ~whole(filled)
        )
        for box in range(len(of_box)):
            if reach >> box & 1:
                write = moves.what[boxes] = of_box[box]
                to_come = writes.to_come[left, writes.after[vector, write, lane]]
                moves.value[boxes] = writes.gain[vector, write, lane] + to_come + extra
                moves.tempts[boxes] = writes.gain[vector, write, lane] > 0
                boxes += 1
        count = list_keeps(moves, boxes, hand, chain.keeps[left, :, lane], style) if left else boxes
        move = choose(moves, count, left == 0, chance.whims[game, throw], style)
        if move < boxes:
            played.writes[game], played.left[game] = moves.what[move], left
            return
        keep = moves.what[move]
