"""One column of a sheet: what is written in it, and what dice would bring there."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from kockice.rules.boxes import Box
from kockice.rules.dice import HANDS, Hand, all_alike
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Score:
    """What a write brings: the box's points, and the extra for a further five alike."""

    points: int
    extra: int = 0


@dataclass(frozen=True)
class Column:
    rules: Rules = field(repr=False)
    entries: tuple[int | None, ...]
    """The points in each of the rules' boxes; None in an open one."""
    extra: int = 0

    @classmethod
    def blank(cls, rules: Rules) -> "Column":
        return cls(rules, (None,) * len(rules.boxes))

    @cached_property
    def filled(self) -> dict[str, int]:
        pairs = zip(self.rules.boxes, self.entries, strict=True)
        return {box.id: points for box, points in pairs if points is not None}

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in self.rules.boxes if box.id not in self.filled)

    @cached_property
    def upper_sum(self) -> int:
        return sum(self.filled.get(box.id, 0) for box in self.rules.boxes if box.face)

    @property
    def bonus(self) -> int:
        """The upper section's, once it is earned."""
        bonus = self.rules.bonus
        return bonus.points if bonus and self.upper_sum >= bonus.at else 0

    @cached_property
    def total(self) -> int:
        return sum(self.filled.values()) + self.bonus + self.extra

    @property
    def earns_extra(self) -> bool:
        """Would a further five alike earn the extra?"""
        return bool(self.rules.joker and self.filled.get(self.rules.joker.box.id))

    def is_joker(self, hand: Hand) -> bool:
        """Are these five alike, with their own box filled?"""
        joker = self.rules.joker
        return joker is not None and all_alike(hand) and joker.box.id in self.filled

    def joker_counts_in(self, box: Box, hand: Hand) -> bool:
        if not (self.rules.joker and self.is_joker(hand) and box in self.rules.joker.counts_in):
            return False
        return self.rules.number_box(hand[0]) not in self.open_boxes

    def allowed_boxes(self, hand: Hand) -> tuple[Box, ...]:
        """Any open box, unless a joker must be placed."""
        groups = self.rules.joker_placing(hand[0]) if self.is_joker(hand) else [self.rules.boxes]
        for group in groups:
            if allowed := tuple(box for box in group if box.id not in self.filled):
                return allowed
        return ()

    def score(self, box: Box, hand: Hand, served: bool) -> Score:
        joker = self.rules.joker
        if not (joker and self.is_joker(hand)):
            return Score(box.score(hand, served))
        points = box.score(hand, served)
        if not points and self.joker_counts_in(box, hand):
            points = box.fixed_value or 0
        return Score(points, joker.extra if self.earns_extra else 0)

    def possible_scores(self, box: Box) -> list[Score]:
        """All that some dice could bring in this open box now, rising."""
        scores = {
            self.score(box, hand, served)
            for hand in HANDS
            for served in ((False, True) if box.served_bonus else (False,))
            if not self.rules.wins_outright(hand, served)
            and (not self.is_joker(hand) or box in self.allowed_boxes(hand))
        }
        return sorted(scores, key=lambda score: (score.points, score.extra))

    def write(self, box: Box, score: Score) -> "Column":
        """Checks nothing: the game decides what may be written."""
        pairs = zip(self.rules.boxes, self.entries, strict=True)
        entries = tuple(score.points if other.id == box.id else old for other, old in pairs)
        return replace(self, entries=entries, extra=self.extra + score.extra)
