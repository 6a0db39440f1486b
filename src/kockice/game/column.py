"""One column of a sheet: what is written in it, and what dice would bring there."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import prod

from kockice.game.moves import Score
from kockice.rules.boxes import Box
from kockice.rules.dice import FACES, Hand, HowThrown, all_alike
from kockice.rules.kinds import Kind
from kockice.rules.ruleset import Rules
from kockice.rules.sums import most_in_numbers


@dataclass(frozen=True)
class Column:
    rules: Rules = field(repr=False)
    entries: tuple[int | None, ...]
    """The points in each of the rules' boxes; None in an open one."""
    extra: int = 0
    kind: Kind = Kind.FREE

    @classmethod
    def blank(cls, rules: Rules, kind: Kind = Kind.FREE) -> "Column":
        return cls(rules, (None,) * len(rules.boxes), kind=kind)

    @cached_property
    def filled(self) -> dict[str, int]:
        pairs = zip(self.rules.boxes, self.entries, strict=True)
        return {box.id: points for box, points in pairs if points is not None}

    @cached_property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in self.rules.boxes if box.id not in self.filled)

    @cached_property
    def next_boxes(self) -> tuple[Box, ...]:
        """The open boxes that the column's own order lets come next."""
        runs = (
            [box for box in run if box.id not in self.filled] for run in self.rules.runs(self.kind)
        )
        firsts = {run[0].id for run in runs if run}
        return tuple(box for box in self.open_boxes if box.id in firsts)

    @cached_property
    def upper_sum(self) -> int:
        return sum([self.entries[box] or 0 for box in self.rules.number_rows])

    @property
    def bonus(self) -> int:
        """The upper section's, once it is earned."""
        return self.rules.bonus.points_for(self.upper_sum) if self.rules.bonus else 0

    @property
    def most_bonus(self) -> int:
        """The highest bonus that the column can still end with."""
        most = self.upper_sum + most_in_numbers(self.open_boxes)
        return self.rules.bonus.points_for(most) if self.rules.bonus else 0

    @property
    def plays_for_bonus(self) -> bool:
        return self.most_bonus > self.bonus

    @property
    def ahead(self) -> int:
        """The upper sum's lead over the filled boxes' even shares of what the bonus needs."""
        if not (bonus := self.rules.bonus):
            return 0
        faces, open_faces = (
            sum(b.face or 0 for b in each) for each in (self.rules.boxes, self.open_boxes)
        )
        return self.upper_sum - round(bonus.next_at(self.upper_sum) * (1 - open_faces / faces))

    @property
    def difference(self) -> int | None:
        """The difference's points. None until its boxes are filled."""
        boxes = self.rules.difference.boxes if self.rules.difference else ()
        if not boxes or any(box.id not in self.filled for box in boxes):
            return None
        high, low, *times = (self.filled[box.id] for box in boxes)
        return max(high - low, 0) * prod(times) if low else 0

    @property
    def figures_sum(self) -> int:
        """The sum of the lower boxes that count as they stand."""
        lower = sum(filter(None, self.entries)) - self.upper_sum
        if difference := self.rules.difference:
            return lower - sum(self.filled.get(box.id, 0) for box in difference.boxes[:2])
        return lower

    @cached_property
    def total(self) -> int:
        sums = self.upper_sum + self.bonus + (self.difference or 0) + self.figures_sum
        return (sums + self.extra) * self.kind.weight

    @property
    def earns_extra(self) -> bool:
        """Would a further five alike earn the extra?"""
        return bool(self.rules.joker and self.filled.get(self.rules.joker.box.id))

    @cached_property
    def scored(self) -> int:
        """A bit for each of the rules' watched boxes that holds points."""
        watched = enumerate(self.rules.watched)
        return sum(1 << bit for bit, box in watched if self.filled.get(box.id))

    def is_locked(self, box: Box) -> bool:
        """Is the box worth 0, because one that it needs holds no points?"""
        return box.needs is not None and not self.filled.get(box.needs)

    @property
    def takes_jokers(self) -> bool:
        return self.rules.joker is not None and self.rules.joker.box.id in self.filled

    def is_joker(self, hand: Hand) -> bool:
        return self.takes_jokers and all_alike(hand)

    def allowed_boxes(self, hand: Hand, among: tuple[Box, ...] | None = None) -> tuple[Box, ...]:
        """The boxes, of these or all open ones, that a joker's placing leaves for this hand."""
        among = self.open_boxes if among is None else among
        for group in self.rules.joker_placing(hand[0]) if self.is_joker(hand) else ():
            if allowed := tuple(box for box in among if box in group):
                return allowed
        return among

    def taken(self, box: Box, points: int, how: HowThrown) -> int:
        """What this kind of column makes of the points that dice are worth in a box."""
        if self.kind is Kind.SERVED:
            return points if how.served else 0
        return 0 if self.kind is Kind.MAXIMUM and points != box.best_value else points

    def score(self, box: Box, hand: Hand, how: HowThrown) -> Score:
        score = self.unlocked_score(box, hand, how)
        return Score(0, score.extra) if self.is_locked(box) else score

    def unlocked_score(self, box: Box, hand: Hand, how: HowThrown) -> Score:
        points, joker = box.score(hand, how), self.rules.joker
        if not (joker and self.is_joker(hand)):
            return Score(self.taken(box, points, how))
        own_box_is_filled = self.rules.number_box(hand[0]) not in self.open_boxes
        if not points and box in joker.counts_in and own_box_is_filled:
            points = box.fixed_value or 0
        return Score(self.taken(box, points, how), joker.extra if self.earns_extra else 0)

    def possible_scores(self, box: Box) -> tuple[Score, ...]:
        """The scores that some dice could bring in this box now, rising."""
        # Only a joker and a need depend on what is filled, so others share the blank one's answer.
        blank = Column.blank(self.rules, self.kind)
        return _possible_scores(self if self.takes_jokers or box.needs else blank, box)

    def write(self, box: Box, score: Score) -> "Column":
        """Checks nothing: the game decides what may be written."""
        pairs = zip(self.rules.boxes, self.entries, strict=True)
        entries = tuple(score.points if other.id == box.id else old for other, old in pairs)
        return replace(self, entries=entries, extra=self.extra + score.extra)


@lru_cache(maxsize=4096)
def _possible_scores(column: Column, box: Box) -> tuple[Score, ...]:
    among = (box,) if column.kind in (Kind.ANNOUNCED, Kind.CALLED) else (*column.next_boxes, box)
    scores = {
        column.score(box, hand, how)
        for hand in column.rules.hands
        if not column.is_joker(hand) or box in column.allowed_boxes(hand, among)
        for how in column.rules.hows
        if not column.rules.wins_outright(hand, how)
    }
    return tuple(sorted(scores))


def joker_values(rules: Rules, box: Box) -> set[int]:
    """The points that a joker can bring in this box."""
    if not rules.joker or box == rules.joker.box:
        return set()
    column = Column(rules, tuple(None if other == box else 0 for other in rules.boxes))
    hands = [(face,) * rules.dice for face in FACES]
    return {column.unlocked_score(box, hand, how).points for hand in hands for how in rules.hows}
