"""Puzzles: moments from well-played games with one right move, and another that tempts."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import islice
from random import Random

from kockice.coach.advice.grades import AS_GOOD, Grade
from kockice.coach.advice.moves import WeighedMove, ranked_moves
from kockice.coach.advice.natural import builds_on_the_dice, natural_move
from kockice.coach.advice.parts import Parts
from kockice.coach.opponents.levels import is_plausible
from kockice.coach.review.slips import Slip, slip_of
from kockice.game.described import describe
from kockice.game.game import Game
from kockice.game.moves import Keep, Write
from kockice.game.position import Position
from kockice.rules.errors import RulesError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.workers import Progress

_PATIENCE = 1000  # Decisions.
_OBVIOUS = 10  # Points. A move that loses more tempts nobody.
_RUNNERS_UP = 3


@dataclass(frozen=True)
class Puzzle:
    position: Position
    natural: WeighedMove
    """The move that tempts."""
    best: WeighedMove
    kind: Slip | None = None
    """The kind of slip that it was picked to practise."""

    @property
    def lesson(self) -> Phrase:
        natural, best = (describe(m.move, self.position.rules) for m in (self.natural, self.best))
        message = "slip-lesson" if self.kind else "coach-lesson"
        return Phrase(message, natural=natural, best=best, loss=self.natural.loss)


@lru_cache(maxsize=64)
def puzzle_of(rules: Rules, day: date, progress: Progress | None = None) -> Puzzle:
    """The puzzle of the day, in which the natural move is a mistake."""
    random = Random(f"{rules.id} {day}")
    # Left to itself, the search would nearly always stop at a last throw of the first rounds.
    skipped = int(random.random() * 2 * rules.rounds)
    throw = int(random.random() * rules.throws) + 1
    decisions = islice(_decisions(rules, random, progress), skipped, skipped + 2 * _PATIENCE)
    for count, (position, moves) in enumerate(decisions):
        wanted = _is_clear(position, moves) and (position.how.throw == throw or count > _PATIENCE)
        if wanted and (natural := _natural_mistake(position, moves)):
            return Puzzle(position, natural, moves[0])
    raise RulesError(Phrase("coach-no-puzzle"))


def practice_of(rules: Rules, kind: Slip, number: int, progress: Progress | None = None) -> Puzzle:
    """A puzzle in which one of the next best moves is a slip of this kind."""
    random = Random(f"{rules.id} {kind} {number}")
    skipped = int(random.random() * 2 * rules.rounds)
    decisions = islice(_decisions(rules, random, progress), skipped, skipped + 2 * _PATIENCE)
    for position, moves in decisions if kind.occurs_in(rules) else ():
        for trap in _runners_up(position, moves) if _is_clear(position, moves) else ():
            if slip_of(Parts(position), trap, moves[0]) is kind:
                return Puzzle(position, trap, moves[0], kind)
    raise RulesError(Phrase("slip-no-puzzle", kind=kind.phrase))


def _decisions(
    rules: Rules, random: Random, progress: Progress | None
) -> Iterator[tuple[Position, list[WeighedMove]]]:
    """The decisions of one perfect game after another, the same on any machine."""
    game = start = Game.start(rules, ["1"])
    while True:
        game = game.throw_with(random)
        while game.awaits_move:
            position = game.position
            moves = ranked_moves(position)
            yield position, moves
            game = game.play(min((m.move for m in moves if m.loss <= AS_GOOD), key=repr))
        if game.finished:
            game = start
            if progress:
                progress(0)  # Nobody can tell how long a search will take.


def _is_clear(position: Position, moves: list[WeighedMove]) -> bool:
    """Is there one right move, well ahead of the next?"""
    has_choice = len(moves) > 2 and not position.bound
    return has_choice and moves[1].grade not in (Grade.BEST, Grade.GOOD)


def _runners_up(position: Position, moves: list[WeighedMove]) -> list[WeighedMove]:
    """The next best of the moves that a person might make."""
    return [
        each
        for each in moves[1:]
        if each.loss < _OBVIOUS
        and (not isinstance(each.move, Keep) or is_plausible(position.dice, each.move.dice))
    ][:_RUNNERS_UP]


def _natural_mistake(position: Position, moves: list[WeighedMove]) -> WeighedMove | None:
    best = moves[0].move
    if isinstance(best, Write) and position.rules.places[best.box].box.takes_any:
        return None
    traps = [
        each
        for each in moves
        if each.grade in (Grade.MISTAKE, Grade.BLUNDER)
        and each.loss < _OBVIOUS
        and builds_on_the_dice(position, each.move)
    ]
    return natural if traps and (natural := natural_move(position, moves)) in traps else None
