"""The few kinds of slip, told from the move that was played and the best one."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum

from kockice.coach.advice.moves import WeighedMove
from kockice.coach.advice.parts import Parts
from kockice.game.moves import Announce, Keep, Write
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.rules.boxes import Box
from kockice.rules.dice import Hand, holds
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_SMALLEST_FIGURE = 3  # Dice. Nobody calls a pair made.


class Slip(StrEnum):
    FIGURE = "figure"
    KEEP_POINTS = "keep-points"
    KEEP_BONUS = "keep-bonus"
    KEEP_DIFFERENCE = "keep-difference"
    KEEP_SAVED = "keep-saved"
    KEEP_BOXES = "keep-boxes"
    STOPPING = "stopping"
    CHANCE = "chance"
    BONUS = "bonus"
    CROSSING_OUT = "crossing-out"
    BOX = "box"
    COLUMN = "column"
    ANNOUNCING = "announcing"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"slip-{self.value}")

    def occurs_in(self, rules: Rules) -> bool:
        has_choice = len({place.box for place in Sheet.blank(rules).in_reach}) > 1
        return {
            Slip.KEEP_BONUS: bool(rules.bonus),
            Slip.KEEP_DIFFERENCE: bool(rules.difference),
            Slip.KEEP_SAVED: rules.saves_throws,
            Slip.KEEP_BOXES: has_choice,
            Slip.BOX: has_choice,
            Slip.CROSSING_OUT: has_choice,
            Slip.CHANCE: any(_is_chance(rules, box) for box in rules.boxes),
            Slip.BONUS: bool(rules.bonus) and has_choice,
            Slip.COLUMN: rules.columns > 1,
            Slip.ANNOUNCING: Kind.ANNOUNCED in rules.kinds,
        }.get(self, True)


@dataclass(frozen=True)
class Cost:
    kind: Slip
    count: int
    loss: float


class Costs:
    """Slips added up by their kinds."""

    def __init__(self) -> None:
        self._counts, self._losses = defaultdict[Slip, int](int), defaultdict[Slip, float](float)

    def add(self, kind: Slip, loss: float) -> None:
        self._counts[kind] += 1
        self._losses[kind] += loss

    @property
    def costliest_first(self) -> list[Cost]:
        costs = [Cost(kind, count, self._losses[kind]) for kind, count in self._counts.items()]
        return sorted(costs, key=lambda cost: -cost.loss)


def slip_of(parts: Parts, worse: WeighedMove, better: WeighedMove) -> Slip:
    position, played, best = parts.position, worse.move, better.move
    if isinstance(played, Announce) or isinstance(best, Announce):
        return Slip.ANNOUNCING
    if isinstance(played, Keep):
        broken = (not holds(played.dice, figure) for figure in _figures_saved(position, best))
        if any(broken):
            return Slip.FIGURE
        return Slip(f"keep-{parts.causes(worse, better)[0].about}")
    rules, box = position.rules, position.rules.places[played.box].box
    if isinstance(best, Write) and rules.places[best.box].box == box:
        return Slip.COLUMN
    if _is_chance(rules, box):
        return Slip.CHANCE
    if isinstance(best, Keep):
        return Slip.STOPPING
    if _neglects_bonus(position, played, best):
        return Slip.BONUS
    return Slip.BOX if played.points else Slip.CROSSING_OUT


def _is_chance(rules: Rules, box: Box) -> bool:
    return box.takes_any and not (rules.difference and box in rules.difference.boxes)


def _figures_saved(position: Position, best: Keep | Write) -> list[Hand]:
    """The dice of the made figures that the best move writes or keeps."""
    writes = [best] if isinstance(best, Write) else position.writes()
    boxes = [position.rules.places[write.box].box for write in writes if write.points]
    figures = [
        box.way_for(position.dice).figure.find(box.counted(position.dice)) or position.dice
        for box in boxes
        if not (box.face or box.takes_any)
    ]
    saved = position.dice if isinstance(best, Write) else best.dice
    return [dice for dice in figures if len(dice) >= _SMALLEST_FIGURE and holds(saved, dice)]


def _neglects_bonus(position: Position, played: Write, best: Write) -> bool:
    """Does the write fall behind the best on the bonus's pace, other than for a rich figure?"""

    def lead(write: Write) -> int:
        place = position.rules.places[write.box]
        column = position.sheet.columns[place.column]
        return (column.write(place.box, write.score).ahead - column.ahead) * column.plays_for_bonus

    is_number = position.rules.places[best.box].box.face is not None
    return lead(played) < lead(best) and (is_number or played.score.points >= best.score.points)
