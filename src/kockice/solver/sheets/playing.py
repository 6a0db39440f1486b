"""Many games played out turn by turn, sixteen at a time, on what their writes are worth."""

from typing import Any, NamedTuple, Protocol

import numpy as np

from kockice.game.sheet import Sheet
from kockice.rules.dice import FACES
from kockice.rules.ruleset import Rules
from kockice.solver.arrays import NONE, Integers, Singles, integers
from kockice.solver.kernels.choosing import Chance, Style, choose, list_keeps, thrown
from kockice.solver.kernels.compiling import kernel, part, whole
from kockice.solver.kernels.lanes import Vectors, larger, load, spread, store, vectors
from kockice.solver.lattice import WIDTH
from kockice.solver.results import Batch
from kockice.solver.sheets.codes import Codes, call_after, codes_of, written
from kockice.solver.sheets.layout import (
    Columns,
    Outlooks,
    SheetLayout,
    Sums,
    outlooks_of,
    sheet_layout,
)
from kockice.solver.sheets.turn import (
    NEVER,
    Turns,
    extra_for,
    list_writes,
    mean_throw,
    new_turns,
    new_worth,
    seat,
    solve_lanes,
)

_MOST_GAINED = 40
"""A simulated player forgoes any throws beyond so many newly saved."""


class Values(Protocol):
    """What sheets are worth between turns, in points still to come."""

    def to_come(self, codes: Codes, call: int, saved: int = 0) -> float: ...

    def weigh(
        self, codes: Codes, calls: Integers, throws: Integers, alone: bool, worth: Singles
    ) -> None:
        """Fills in a `new_worth` for the boxes in reach, in turns of so many throws.

        That is what the write brings and all that is to come after it. A player who is not
        `alone` isn't called by their own announcement.
        """


class Played(NamedTuple):
    """[round, game] or, while a turn is played, [game]. A Big General is played on from."""

    codes: Codes  # [round, game, column], before the turn.
    hands: Integers  # [round, game, throw], or NONE if the throw wasn't made.
    keeps: Integers  # [round, game, throw] is what was kept before that throw.
    calls: Integers
    saved: Integers  # Before the turn.
    announced: Integers  # A box, or NONE. A last turn goes without.
    writes: Integers  # Numbered through all columns.
    gains: Integers
    expected: Singles  # All that was to come before the turn's first throw.
    left: Singles  # What was to come after its write.
    luck: Singles

    def as_batch(self, rules: Rules) -> Batch:
        told = self.hands, self.keeps, self.writes, self.gains, self.announced
        hands, keeps, writes, gains, announced = (each.swapaxes(0, 1) for each in told)
        return Batch(rules, hands, keeps, writes, gains, announced != NONE)


class _Round(NamedTuple):
    worth: Singles  # As `Values.weigh` leaves it.
    throws: Integers  # [game]
    order: Integers  # Games with about as many throws share a vector.
    is_last: bool


class _Scratch(NamedTuple):
    turn: Turns
    outlooks: Vectors
    games: Integers  # [lane]
    must_announce: Integers  # [lane]


def play_games(
    sheets: list[Sheet],
    values: Values,
    styles: list[Style],
    games: int,
    random: np.random.Generator,
    call: int = NONE,
) -> list[Played]:
    """Each seat's games, which take turns to start from these equally full sheets.

    `call` is the box to which the very first turn is called.
    """
    rules, rounds = sheets[0].rules, sheets[0].rounds_left
    layout, outlooks = sheet_layout(rules), outlooks_of(rules)
    usual = max(rules.throws, rules.last_throws)
    most = min(rules.most_throws, usual + max(sheet.saved for sheet in sheets) + _MOST_GAINED)
    seats = [_new_games(sheets, games, most) for _ in styles]
    seats[0].calls[0] = call
    dice = random.integers(
        len(FACES), size=(rounds, len(styles), games, most, rules.dice), dtype=np.uint8
    )
    whims = random.random(dice.shape[:-1], dtype=np.float32)
    worth = new_worth(rules, games, most)
    lists = (np.zeros(size, dtype=np.int32) for size in (WIDTH, WIDTH))
    scratch = _Scratch(new_turns(rules, most), vectors(len(outlooks.chances) + 1), *lists)
    before = np.full(games, NONE, dtype=np.int32)
    for number in range(rounds):
        for place, (played, style) in enumerate(zip(seats, styles, strict=True)):
            now, after = Played(*(each[number] for each in played)), played.codes[number + 1]
            if layout.columns.called != NONE:
                _call(layout.sums, layout.columns, before, now.codes, now.calls)
            is_last = number == rounds - 1
            throws = now.saved + (rules.last_throws if is_last else rules.throws)
            values.weigh(now.codes, now.calls, throws, len(seats) == 1, worth)
            turns = _Round(worth, throws, integers(throws.argsort(kind="stable")), is_last)
            chance = Chance(dice[number, place], whims[number, place])
            _play_turns(layout, outlooks, style, turns, chance, now, after, scratch)
            if rules.saves_throws and not is_last:
                left = throws - (now.hands != NONE).sum(axis=1)
                played.saved[number + 1] = left.clip(max=most - usual)
            before = now.writes
    return seats


def _new_games(sheets: list[Sheet], games: int, most_throws: int) -> Played:
    rules, rounds = sheets[0].rules, sheets[0].rounds_left
    turns = rounds, games
    throws = *turns, most_throws
    starts = np.resize([codes_of(sheet) for sheet in sheets], (games, rules.columns))
    codes = np.tile(starts, (rounds + 1, 1, 1))
    wholes: list[Any] = [np.full(shape, NONE, np.int32) for shape in [throws] * 2 + [turns] * 5]
    played = Played(codes, *wholes, *np.zeros((3, *turns), dtype=np.float32))
    played.saved[:] = np.resize([sheet.saved for sheet in sheets], games)
    return played


@kernel
def _call(sums: Sums, columns: Columns, before: Integers, codes: Codes, calls: Integers) -> None:
    for game in range(len(calls)):
        column, write = divmod(before[game], len(sums.writes.points))
        if before[game] != NONE:
            calls[game] = call_after(columns, codes[game], column, sums.writes.box[write])


@kernel
def _play_turns(
    layout: SheetLayout,
    outlooks: Outlooks,
    style: Style,
    turns: _Round,
    chance: Chance,
    played: Played,
    after: Codes,
    scratch: _Scratch,
) -> None:
    """Plays a turn of all games, and then again of those that announced, bound to their box."""
    turn, columns, count, lanes = scratch.turn, layout.columns, len(turns.order), whole(0)
    for step in range(2 * count):
        bound, game = step >= count, turns.order[step % count]
        box = whole(played.announced[game]) if bound else NONE
        if box != NONE or not bound:
            codes, call, throws = played.codes[game], played.calls[game], whole(turns.throws[game])
            must = seat(columns, turn, lanes, codes, call, box, throws, turns.worth[game])
            scratch.games[lanes], scratch.must_announce[lanes] = game, must
            lanes += 1
        if lanes == WIDTH or (lanes and step % count == count - 1):
            may_announce = columns.announced != NONE and not (bound or turns.is_last)
            solve_lanes(layout, turn, not may_announce)
            if may_announce:
                _weigh_announcing(layout, outlooks, scratch)
            store(turn.values, 0, mean_throw(turn.first, turn.first, layout.throws.chances))
            for lane in range(lanes):
                own = scratch.games[lane]
                hand = thrown(
                    layout.throws.more, len(turn.first), len(turn.values) - 1, chance.dice[own, 0]
                )
                if not bound:
                    played.expected[own] = turn.values[0, lane]
                    played.luck[own] = turn.first[hand, lane] - turn.values[0, lane]
                _play_on(
                    layout, outlooks, style, chance, played, after, scratch, lane, may_announce
                )
            lanes = 0


@part
def _weigh_announcing(layout: SheetLayout, outlooks: Outlooks, scratch: _Scratch) -> None:
    """Raises each first throw to its best announcement, played for that box's points."""
    turn, first, column = scratch.turn, layout.sums.writes.first, layout.columns.announced
    own, boxes = turn.worth[0, column], len(first) - 1
    for box in range(boxes):
        for outlook in range(outlooks.first[box], outlooks.first[box + 1]):
            mean, chances = load(turn.shut[column], box), outlooks.chances[outlook]
            for value in range(first[box + 1] - first[box]):
                mean = mean + load(own, first[box] + value) * spread(chances[value])
            store(scratch.outlooks, outlook, mean)
    for lane in range(WIDTH):
        turn.best[0, lane] = NEVER if scratch.must_announce[lane] else 0
    for hand in range(len(turn.first)):
        top = load(turn.first, hand) + load(turn.best, 0)
        for outlook in outlooks.of_hand[hand]:
            top = larger(top, load(scratch.outlooks, outlook))
        store(turn.first, hand, top)


@part
def _play_on(
    layout: SheetLayout,
    outlooks: Outlooks,
    style: Style,
    chance: Chance,
    played: Played,
    after: Codes,
    scratch: _Scratch,
    lane: int,
    may_announce: bool,
) -> None:
    """Plays a lane from the first throw to the write, or to an announcement."""
    turn, moves, game = scratch.turn, scratch.turn.moves, scratch.games[lane]
    keep = nothing = len(turn.values) - 1
    for throw in range(turn.throws[lane]):
        hand = thrown(layout.throws.more, len(turn.first), keep, chance.dice[game, throw])
        played.keeps[game, throw], played.hands[game, throw] = keep, hand
        way, is_last = (
            whole(layout.throws.way[throw, int(keep == nothing)]),
            throw == turn.throws[lane] - 1,
        )
        count = writes = list_writes(
            layout, turn, lane, whole(throw), whole(hand), way, not may_announce
        )
        for box in range(len(layout.sums.face) if may_announce and throw == 0 else 0):
            moves.value[count] = scratch.outlooks[outlooks.of_hand[hand, box], lane]
            moves.what[count], moves.tempts[count] = box, True
            count += turn.reach[lane, layout.columns.announced] >> box & 1
        announcements, best = count, NEVER
        if not (is_last or (may_announce and scratch.must_announce[lane])):
            count = list_keeps(moves, count, hand, turn.keeps[throw, :, lane], style)
        for move in range(count):
            best = max(best, moves.value[move])
        played.luck[game] += best - turn.keeps[throw - 1, keep, lane] if throw else 0
        move = choose(moves, count, is_last, chance.whims[game, throw], style)
        if move < writes:
            break
        if move < announcements:
            played.announced[game] = moves.what[move]
            return
        keep = moves.what[move]
    played.writes[game] = moves.what[move]
    column, write = divmod(moves.what[move], len(layout.sums.writes.points))
    for each in range(after.shape[1]):
        after[game, each] = turn.codes[lane, each]
    after[game, column], gain = written(layout.sums, turn.codes[lane, column], write)
    gain *= layout.columns.weight[column]
    played.gains[game] = gain + extra_for(layout, turn.codes[lane, column], column, hand)
    played.left[game] = turn.worth[min(throw, len(turn.worth) - 1), column, write, lane] - gain
