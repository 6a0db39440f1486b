"""A player's sheet: one column or several."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from kockice.game.column import Column, joker_values
from kockice.game.moves import Score, Write
from kockice.rules.dice import Hand, HowThrown, spell
from kockice.rules.errors import MoveError, blaming
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place, Rules


@dataclass(frozen=True)
class Sheet:
    rules: Rules = field(repr=False)
    columns: tuple[Column, ...]
    told: int | None = None
    """The total of a sheet whose boxes were not kept. It counts as full."""
    saved: int = 0
    """The throws that the player has saved, as far as the turns show."""

    @classmethod
    def blank(cls, rules: Rules) -> "Sheet":
        return cls(rules, tuple(Column.blank(rules, kind) for kind in rules.kinds))

    @classmethod
    def of(cls, rules: Rules, entries: Iterable[tuple[str, int]], extra: int = 0) -> "Sheet":
        """A sheet from its boxes and their points, written in an order that nobody knows."""
        sheet = cls.blank(rules)
        for box, points in entries:
            place = sheet.open_place(box)
            if points not in place.values:
                raise _impossible_points(place, points, place.values)
            sheet = sheet.write(place, Score(points))
        return sheet._with_earned_extra(extra) if extra else sheet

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
    def most_extra(self) -> int:
        """The most that one column's row of extras can hold."""
        return self.rules.joker.extra * (len(self.rules.boxes) - 1) if self.rules.joker else 0

    @property
    def bonus(self) -> int:
        """The upper bonuses, and the extra for further five alike."""
        return sum(column.bonus for column in self.columns) + self.extra

    @property
    def total(self) -> int:
        return sum(column.total for column in self.columns) if self.told is None else self.told

    @cached_property
    def rounds_left(self) -> int:
        if self.told is not None:
            return 0
        return sum(column.entries.count(None) for column in self.columns)

    @property
    def throws(self) -> int:
        """The number of throws in the sheet's next turn."""
        return self.saved + (self.rules.last_throws if self.rounds_left == 1 else self.rules.throws)

    @cached_property
    def open_places(self) -> list[Place]:
        return list(filter(self.is_open, self.rules.places.values()))

    @cached_property
    def in_reach(self) -> list[Place]:
        """Where a turn that is not called may end, if need be by announcing."""
        if not self.rules.has_kinds:
            return self.open_places
        stage = min((place.kind.stage for place in self.open_places), default=0)
        due = [{box.id for box in column.next_boxes} for column in self.columns]
        waiting = (place for place in self.open_places if place.kind.stage == stage)
        return [place for place in waiting if place.box.id in due[place.column]]

    @property
    def must_announce(self) -> bool:
        """Must the next turn announce before its second throw, unless it is called?"""
        return all(place.kind is Kind.ANNOUNCED for place in self.in_reach)

    def is_open(self, place: Place) -> bool:
        return place.box.id not in self.columns[place.column].filled

    def is_locked(self, place_id: str) -> bool:
        place = self.rules.places[place_id]
        return self.columns[place.column].is_locked(place.box)

    def open_place(self, box: str) -> Place:
        place = self.rules.place(box)
        if not self.is_open(place):
            raise MoveError(Phrase("core-box-filled", box=place.name))
        return place

    def allowed_places(self, hand: Hand, among: list[Place]) -> list[Place]:
        """The places among these that a joker's placing leaves for this hand."""
        if not any(column.is_joker(hand) for column in self.columns):
            return among
        allowed = [
            column.allowed_boxes(hand, tuple(place.box for place in among if place.column == index))
            for index, column in enumerate(self.columns)
        ]
        return [place for place in among if place.box in allowed[place.column]]

    def check_joker(self, place: Place, hand: Hand, among: list[Place]) -> None:
        if place not in (allowed := self.allowed_places(hand, among)):
            boxes = Either(other.box.name for other in allowed if other.column == place.column)
            raise MoveError(Phrase("core-joker-forced", boxes=boxes))

    def why_out_of_reach(self, place: Place, bound: Place | None = None) -> Phrase | None:
        """Why an open box is out of reach in a turn that may be bound to one. None if it is not."""
        if bound:
            return None if place == bound else Phrase(f"core-bound-{bound.kind}", box=bound.name)
        if place in self.in_reach:
            return None
        if due := [other.box.name for other in self.in_reach if other.column == place.column]:
            return Phrase(
                "core-next-in-column", kind=self.rules.column_name(place.column), boxes=Either(due)
            )
        return Phrase(f"core-waits-{place.kind}")

    def score(self, place: Place, hand: Hand, how: HowThrown) -> Score:
        return self.columns[place.column].score(place.box, hand, how)

    def possible_scores(self, place: Place) -> tuple[Score, ...]:
        return self.columns[place.column].possible_scores(place.box)

    def checked(self, write: Write, called: Place | None = None) -> Write:
        """A legal write without dice. The extra is added unasked only if no other dice fit."""
        place = self.open_place(write.box)
        if reason := self.why_out_of_reach(place, called):
            raise MoveError(reason)
        if write.points is None:
            raise MoveError(Phrase("core-dice-or-points"))
        possible = self.possible_scores(place)
        fitting = [score for score in possible if score.points == write.points]
        if not fitting and write.points in place.values:
            if self.is_locked(place.id):
                raise self._locked(place)
            self._check_jokers(place, write.points)
        if not fitting:
            raise _impossible_points(place, write.points, (score.points for score in possible))
        for score in fitting:
            if write.extra in (None, score.extra):
                return Write(place.id, *score)
        raise MoveError(Phrase("core-impossible-extra", extra=str(write.extra)))

    def shown_extra(self, write: Write) -> int:
        """The extra that comes unasked with these points, if only five alike bring them."""
        scores = self.possible_scores(self.rules.place(write.box))
        return min((each.extra for each in scores if each.points == write.points), default=0)

    def as_on_a_card(self, write: Write) -> Write:
        """A write without dice, made in an order that nobody knows. No extra is inferred."""
        place, joker = self.open_place(write.box), self.rules.joker
        if write.points is None:
            raise MoveError(Phrase("core-dice-or-points"))
        if write.points not in place.values:
            raise _impossible_points(place, write.points, place.values)
        by_joker = write.points in joker_values(self.rules, place.box)
        if write.extra and not (joker and write.extra == joker.extra and by_joker):
            raise MoveError(Phrase("core-impossible-extra", extra=str(write.extra)))
        return Write(place.id, *write.score)

    def check_needs(self) -> None:
        """In no order of writing has a box points while the one that it needs is crossed out."""
        for box in (each for each in self.rules.boxes if each.needs):
            for place, column in zip(self.rules.places_of(box), self.columns, strict=True):
                if column.filled.get(box.id) and column.filled.get(box.needs or "") == 0:
                    raise self._locked(place)

    def _locked(self, place: Place) -> MoveError:
        other = self.rules.box(place.box.needs or "").name
        return MoveError(Phrase("core-locked", box=place.name, other=other))

    def with_extra(self, points: int, column: int | None = None) -> "Sheet":
        """Whatever the boxes suggest. Without a column, it is the whole sheet's."""
        each = self.rules.joker.extra if self.rules.joker else 0
        most = self.most_extra * (len(self.columns) if column is None else 1)
        if self.told is not None:
            raise MoveError(Phrase("core-total-and-boxes"))
        if points and not each:
            raise MoveError(Phrase("core-no-extras"))
        if points not in range(0, most + 1, each or 1):
            raise MoveError(Phrase("core-extra-row", extra=str(points), each=each, most=most))
        if column is not None:
            return self._with(column, replace(self.columns[column], extra=points))
        sheet, room = self, self.most_extra
        for index in sorted(
            range(len(self.columns)), key=lambda at: not self.columns[at].earns_extra
        ):
            sheet, points = sheet.with_extra(min(points, room), index), max(points - room, 0)
        return sheet

    def with_total(self, points: int) -> "Sheet":
        if self.rounds_left < self.rules.rounds:
            raise MoveError(Phrase("core-total-and-boxes"))
        low = self.rules.difference and self.rules.difference.low
        richest = (
            (place.id, min(filter(None, place.values)) if place.box == low else max(place.values))
            for place in self.rules.places.values()
        )
        weights = sum(kind.weight for kind in self.rules.kinds)
        most = Sheet.of(self.rules, richest).total + self.most_extra * weights
        if not 0 <= points <= most:
            raise MoveError(Phrase("core-impossible-total", points=str(points), most=most))
        return replace(self, told=points)

    def with_saved(self, saved: int) -> "Sheet":
        if saved and not self.rules.saves_throws:
            raise MoveError(Phrase("core-no-saving"))
        most = self.rules.most_saved(self.rules.rounds - self.rounds_left)
        if not 0 <= saved <= most:
            raise MoveError(Phrase("core-impossible-saved", saved=str(saved), most=most))
        return replace(self, saved=saved)

    def write(self, place: Place, score: Score, thrown: int = 0) -> "Sheet":
        """Checks nothing: the game decides what may be written.

        A turn of which it is not known how often it has `thrown` leaves no throw saved.
        """
        sheet = self._with(place.column, self.columns[place.column].write(place.box, score))
        if not self.rules.saves_throws:
            return sheet
        return replace(
            sheet, saved=max(self.throws - thrown, 0) if thrown and sheet.rounds_left else 0
        )

    def _with(self, index: int, column: Column) -> "Sheet":
        return replace(self, columns=(*self.columns[:index], column, *self.columns[index + 1 :]))

    def _check_jokers(self, place: Place, points: int) -> None:
        """Says so, if only five alike bring these points and as a joker they must go elsewhere."""
        column, how = self.columns[place.column], self.rules.how(self.rules.throws)
        for hand in self.rules.hands:
            if column.is_joker(hand) and place.box.score(hand, how) == points:
                with blaming("core-only-a-joker", box=place.name, points=points, dice=spell(hand)):
                    self.check_joker(place, hand, self.in_reach)

    def _with_earned_extra(self, extra: int) -> "Sheet":
        earning = [index for index, column in enumerate(self.columns) if column.earns_extra]
        each = self.rules.joker.extra if self.rules.joker else 0
        most = sum(len(self.columns[index].filled) - 1 for index in earning)
        if extra not in (each * times for times in range(most + 1)):
            raise MoveError(Phrase("core-impossible-extra", extra=str(extra)))
        return self.with_extra(extra)


def _impossible_points(place: Place, points: int, possible: Iterable[int]) -> MoveError:
    values = sorted(set(possible))
    blanks = {"box": place.name, "points": str(points)}
    if len(values) > 6 and values[-1] - values[0] == len(values) - 1:
        return MoveError(Phrase("core-points-range", low=values[0], high=values[-1], **blanks))
    return MoveError(Phrase("core-impossible-points", possible=Either(values), **blanks))
