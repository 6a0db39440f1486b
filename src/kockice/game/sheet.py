"""A player's sheet: one column or several."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from kockice.game.column import Column, Score
from kockice.rules.dice import Hand
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Either, Phrase
from kockice.rules.reasons import why
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Option:
    """A box that the dice may be written into, what they would bring there, and why."""

    box: str
    points: int
    extra: int
    why: Phrase


@dataclass(frozen=True)
class Sheet:
    rules: Rules = field(repr=False)
    columns: tuple[Column, ...]

    @classmethod
    def blank(cls, rules: Rules) -> "Sheet":
        return cls(rules, (Column.blank(rules),) * rules.columns)

    @classmethod
    def of(cls, rules: Rules, entries: Iterable[tuple[str, int]], extra: int = 0) -> "Sheet":
        """A sheet from its boxes and their points, written in an order that nobody knows."""
        sheet = cls.blank(rules)
        for box, points in entries:
            place = sheet.open_place(box)
            if points not in place.box.values:
                raise impossible_points(place, points, place.box.values)
            sheet = sheet.write(place, Score(points))
        return sheet._with_extra(extra) if extra else sheet

    @property
    def boxes(self) -> dict[str, int]:
        """The filled boxes and their points."""
        return {
            place.id: self.columns[place.column].filled[place.box.id]
            for place in self.rules.places.values()
            if not self.is_open(place)
        }

    @property
    def extra(self) -> int:
        return sum(column.extra for column in self.columns)

    @property
    def bonus(self) -> int:
        """All that stands in no box: upper bonuses, and the extra for further five alike."""
        return sum(column.bonus for column in self.columns) + self.extra

    @property
    def total(self) -> int:
        return sum(column.total for column in self.columns)

    @property
    def rounds_left(self) -> int:
        return sum(column.entries.count(None) for column in self.columns)

    def is_open(self, place: Place) -> bool:
        return place.box.id not in self.columns[place.column].filled

    def open_place(self, box: str) -> Place:
        place = self.rules.place(box)
        if not self.is_open(place):
            raise MoveError(Phrase("core-box-filled", box=place.name))
        return place

    def options(self, hand: Hand, served: bool) -> list[Option]:
        allowed = [{box.id for box in column.allowed_boxes(hand)} for column in self.columns]
        places = self.rules.places.values()
        return [self._option(p, hand, served) for p in places if p.box.id in allowed[p.column]]

    def write(self, place: Place, score: Score) -> "Sheet":
        """Checks nothing: the game decides what may be written."""
        return self._with(place.column, self.columns[place.column].write(place.box, score))

    def _option(self, place: Place, hand: Hand, served: bool) -> Option:
        column, box = self.columns[place.column], place.box
        score = column.score(box, hand, served)
        as_joker = score.points != box.score(hand, served)
        reason = Phrase("core-why-joker") if as_joker else why(box, hand, served)
        if score.extra:
            extra = Phrase("core-why-extra", extra=score.extra)
            reason = Phrase("core-why-both", first=reason, second=extra)
        return Option(place.id, score.points, score.extra, reason)

    def _with(self, index: int, column: Column) -> "Sheet":
        return replace(self, columns=(*self.columns[:index], column, *self.columns[index + 1 :]))

    def _with_extra(self, extra: int) -> "Sheet":
        earning = [index for index, column in enumerate(self.columns) if column.earns_extra]
        each = self.rules.joker.extra if self.rules.joker else 0
        most = sum(len(self.columns[index].filled) - 1 for index in earning)
        if extra not in (each * times for times in range(most + 1)):
            raise MoveError(Phrase("core-impossible-extra", extra=str(extra)))
        return self._with(earning[0], replace(self.columns[earning[0]], extra=extra))


def impossible_points(place: Place, points: int, possible: Iterable[int]) -> MoveError:
    values = sorted(set(possible))
    blanks = {"box": place.name, "points": str(points)}
    if len(values) > 6 and values[-1] - values[0] == len(values) - 1:
        return MoveError(Phrase("core-points-range", low=values[0], high=values[-1], **blanks))
    return MoveError(Phrase("core-impossible-points", possible=Either(values), **blanks))
