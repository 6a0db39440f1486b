"""What a move really brings on a learned sheet: the rest of the game played out many times."""

from typing import NamedTuple

import numpy as np

from kockice.game.moves import Keep, Write
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.solver.evaluators import evaluator_of
from kockice.solver.kernels.choosing import best_style
from kockice.solver.sheets.playing import play_games
from kockice.solver.sheets.values import values_at
from kockice.solver.turn.course import Course
from kockice.solver.turn.endings import Endings
from kockice.solver.turn.prospects import Prospects
from kockice.solver.workers import parallel

CHUNK = 512


class PlayedOut(NamedTuple):
    totals: np.ndarray
    luck: np.ndarray
    """It is 0 on average, so any share of it may be taken off a result to lessen the noise."""


def after_move(
    position: Position, move: Keep | Write, games: int, chances: Prospects | None = None
) -> PlayedOut:
    """Every move gets the same dice. A keep's endings each get their exact share of the games."""
    sheet = position.sheet
    if isinstance(move, Write):
        return play_out([sheet.write(sheet.rules.places[move.box], move.score)] * games, sheet)
    course = Course(sheet.rules, evaluator_of(sheet.rules).prospects_at(position), chances)
    endings = Endings(sheet, course, since=position.how.throw).after(move.dice)
    sheets = [sheet.write(each.place, each.score) for each in endings]
    shares = np.cumsum([each.chance for each in endings])[:-1]
    drawn = shares.searchsorted((np.arange(games) + 0.5) / games)
    return play_out([sheets[each] for each in drawn], sheet)


def play_out(sheets: list[Sheet], origin: Sheet, seed: int = 0) -> PlayedOut:
    """One game from each of these sheets, which all follow from `origin`."""
    totals = np.array([sheet.total for sheet in sheets])
    if not sheets[0].rounds_left:
        return PlayedOut(totals, np.zeros(len(totals)))
    values, style = values_at(origin), best_style(origin.rules.dice)

    def play(first: int) -> tuple[np.ndarray, np.ndarray]:
        some, dice = sheets[first : first + CHUNK], np.random.default_rng([seed, first])
        (played,) = play_games(some, values, [style], len(some), dice)
        return played.gains.sum(axis=0), played.luck.sum(axis=0)

    with parallel() as in_parallel:
        chunks = in_parallel(play, range(0, len(sheets), CHUNK))
        gains, luck = map(np.concatenate, zip(*chunks, strict=True))
    return PlayedOut(totals + gains, luck)
