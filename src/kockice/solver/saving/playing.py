"""Many games played out, a round at a time."""

import numpy as np

from kockice.game.sheet import Sheet
from kockice.solver.arrays import NONE, integers, jokers_of, wholes, writes_of
from kockice.solver.column.standings import standings_of
from kockice.solver.kernels.choosing import Style
from kockice.solver.lattice import Floats
from kockice.solver.results import Batch
from kockice.solver.saving.turns import Values, play_turns


def play_games(
    sheet: Sheet, values: Values, style: Style, games: int, random: np.random.Generator
) -> tuple[Batch, Floats]:
    """With each game's points less its luck, if the style is the best."""
    rules, book, each = sheet.rules, standings_of(sheet.rules), np.arange(games)
    standings, saved = wholes([book.of(sheet.columns[0])] * games), integers([sheet.saved] * games)
    shape = games, sheet.rounds_left
    hands, keeps = np.full((2, *shape, rules.most_throws), NONE, np.int16)
    (writes, gains), without_luck = np.zeros((2, *shape), np.int16), np.zeros(games)
    for turn in range(sheet.rounds_left):
        starts, played = play_turns(rules, standings, values, saved, style, random)
        without_luck += starts[each, saved] - (values(standings)[each, saved] if turn else 0)
        throws = played.hands.shape[1]
        hands[:, turn, :throws], keeps[:, turn, :throws] = played.hands, played.keeps
        last = played.hands[each, (played.hands != NONE).sum(axis=1) - 1]
        extra = book.extra(standings) * (jokers_of(rules).face_of[last] != NONE)
        box, (after, gain) = book.box[played.writes], book.steps(standings)
        is_locked = book.needs[box] & ~standings > 0
        writes[:, turn] = np.where(is_locked, writes_of(rules).first[box], played.writes)
        gains[:, turn] = gain[each, played.writes] + extra
        standings, saved = after[each, played.writes], played.left
    return Batch(rules, hands, keeps, writes, gains, np.zeros(shape, np.bool_)), without_luck
