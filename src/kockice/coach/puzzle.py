"""The puzzle of the day: a moment from a well-played game at which the natural move is a mistake.

The natural move is the one that brings the most points in this turn alone, leaving aside a box
that takes any dice, which everybody saves for a bad turn. It must also build on what a person
sees in the dice: a figure, the largest group, or most of a straight.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import islice
from random import Random

import numpy as np

from kockice.coach.grades import AS_GOOD, Grade
from kockice.coach.moves import WeighedMove, describe, ranked_moves, worth_of_moves
from kockice.coach.prospects import Prospects
from kockice.game.game import Game
from kockice.game.moves import Announce, Write
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.rules.boxes import Box
from kockice.rules.dice import COUNTED, faces_from
from kockice.rules.errors import RulesError
from kockice.rules.figures import Anything
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.outcomes import scores_in

_PATIENCE = 1000  # Decisions.
_OBVIOUS = 10  # Points. A move that loses more tempts nobody.


@dataclass(frozen=True)
class Puzzle:
    day: date
    position: Position
    natural: WeighedMove
    best: WeighedMove

    @property
    def lesson(self) -> Phrase:
        natural, best = (describe(m.move, self.position.rules) for m in (self.natural, self.best))
        return Phrase("coach-lesson", natural=natural, best=best, loss=self.natural.loss)


@lru_cache(maxsize=64)
def puzzle_of(rules: Rules, day: date) -> Puzzle:
    random = Random(f"{rules.id} {day}")
    # Left to itself, the search would nearly always stop at a last throw of the first rounds.
    skipped = int(random.random() * 2 * rules.rounds)
    throw = int(random.random() * rules.throws) + 1
    decisions = islice(_decisions(rules, random), skipped, skipped + 2 * _PATIENCE)
    for count, (position, moves) in enumerate(decisions):
        wanted = not position.bound and (position.how.throw == throw or count > _PATIENCE)
        if wanted and (natural := _natural_mistake(position, moves)):
            return Puzzle(day, position, natural, moves[0])
    raise RulesError(Phrase("coach-no-puzzle"))


def _decisions(rules: Rules, random: Random) -> Iterator[tuple[Position, list[WeighedMove]]]:
    """Those of one perfect game after another, the same whatever a machine's last digits are."""
    game = start = Game.start(rules, ["1"])
    while True:
        game = game.throw(rules.thrown(game.turn.kept or (), faces_from(random)))
        while game.awaits_move:
            position = game.position
            moves = ranked_moves(position)
            yield position, moves
            game = game.play(min((m.move for m in moves if m.loss <= AS_GOOD), key=repr))
        if game.finished:
            game = start


def _natural_mistake(position: Position, moves: list[WeighedMove]) -> WeighedMove | None:
    """There must be one right move, well ahead of the next."""
    if len(moves) < 3 or moves[1].grade in (Grade.BEST, Grade.GOOD):
        return None
    best = moves[0].move
    if isinstance(best, Write) and _takes_any(position.rules.places[best.box].box):
        return None
    if not (traps := [move for move in moves if _is_trap(position, move)]):
        return None
    points = worth_of_moves(position, _for_this_turn(position.sheet))
    natural = max(moves, key=lambda each: points[each.move])
    return natural if natural in traps else None


def _is_trap(position: Position, trap: WeighedMove) -> bool:
    if trap.grade not in (Grade.MISTAKE, Grade.BLUNDER) or trap.loss >= _OBVIOUS:
        return False
    dice, move = position.dice, trap.move
    groups = {face: dice.count(face) for face in dice if dice.count(face) > 1}
    largest = [face for face, size in groups.items() if size == max(groups.values())]
    if isinstance(move, Announce):
        return announced_place(position.rules, move.box).box.face in largest
    if isinstance(move, Write):
        face = position.rules.places[move.box].box.face
        return bool(move.points) and (face is None or face in largest)
    kept = Counter(move.dice)
    whole_groups = kept.items() <= groups.items() and any(face in kept for face in largest)
    return whole_groups or len(kept) == COUNTED - 1


def _takes_any(box: Box) -> bool:
    return isinstance(box.figure, Anything)


def _for_this_turn(sheet: Sheet) -> Prospects:
    counted = [not _takes_any(place.box) for place in sheet.rules.places.values()]
    points = {
        how: (scores_in(sheet, how)[0] * counted).astype(np.float64) for how in sheet.rules.hows
    }
    return Prospects.of_sheet(sheet, None, points)
