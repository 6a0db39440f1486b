"""A game as the table has agreed it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, boxes_by_name, names_of
from kockice.rules.dice import COUNTED, Hand, HowThrown, all_alike, all_hands, read_dice
from kockice.rules.errors import InputError
from kockice.rules.house import UNLESS_OFFERED, Announcing, BigGeneral, JokerRule, Served
from kockice.rules.kinds import Kind
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Either, Phrase


@dataclass(frozen=True)
class Bonus:
    """Earned by a column whose number boxes add up to `at` or more."""

    at: int
    points: int

    def is_in_reach(self, upper_sum: Any, open_faces: Any) -> Any:
        """`open_faces` is the sum of the open number boxes' faces. Both may be arrays."""
        return upper_sum + COUNTED * open_faces >= self.at


@dataclass(frozen=True)
class Joker:
    """What five alike become once `box` is filled.

    They earn `extra` unless that box was crossed out. If the number box of their face is
    filled too, they are worth the full value of the boxes in `counts_in`.
    """

    box: Box
    extra: int
    counts_in: tuple[Box, ...]


@dataclass(frozen=True)
class Difference:
    """(`high` − `low`) × `times`, never below 0. The first two count in no other way."""

    high: Box
    low: Box
    times: Box

    @property
    def boxes(self) -> tuple[Box, Box, Box]:
        return self.high, self.low, self.times


@dataclass(frozen=True)
class Place:
    """A box in one of a sheet's columns, which count from 0 here and from 1 in the id."""

    id: str
    column: int
    box: Box
    kind: Kind

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def name(self) -> Name | Phrase:
        if self.id == self.box.id:
            return self.box.name
        if self.id[-1].isdecimal():
            return Phrase("core-in-column", box=self.box.name, column=self.column + 1)
        return Phrase("core-in-kind", box=self.box.name, kind=self.kind.label)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that the place can hold, rising."""
        box = self.box
        if self.kind is Kind.MAXIMUM:
            return 0, box.best_value
        if self.kind is Kind.SERVED:
            served = HowThrown(1, served=True)
            return tuple(sorted({0, *(box.score(hand, served) for hand in all_hands(COUNTED))}))
        return box.values


@dataclass(frozen=True)
class Rules:
    """A rule file with house rules applied. Make one with `load_rules`."""

    id: str
    definition: str = field(repr=False)
    """The rule file with its base written out, so that it depends on no other file."""
    house_rules: tuple[tuple[str, str], ...]
    """The house rules that differ from the rule file's own."""

    name: Name = field(compare=False, repr=False)
    about: Name | None = field(compare=False, repr=False)
    note: Name | None = field(compare=False, repr=False)
    shared_sheet: bool = field(compare=False, repr=False)
    offered: tuple[tuple[str, str], ...] = field(compare=False, repr=False)
    """The house rules of choice that the game offers, each with its agreed value."""
    answers: tuple[tuple[str, ...], ...] = field(compare=False, repr=False)
    """For each of those, the values on offer."""
    dice: int = field(compare=False, repr=False)
    throws: int = field(compare=False, repr=False)
    last_throws: int = field(compare=False, repr=False)
    """The throws of a player's last turn."""
    kinds: tuple[Kind, ...] = field(compare=False, repr=False)
    boxes: tuple[Box, ...] = field(compare=False, repr=False)
    bonus: Bonus | None = field(compare=False, repr=False)
    joker: Joker | None = field(compare=False, repr=False)
    difference: Difference | None = field(compare=False, repr=False)
    worth_more: tuple[tuple[Box, Box], ...] = field(default=(), compare=False, repr=False)
    """Without wild aces a straight may have to be worth more than certain other boxes."""

    @property
    def columns(self) -> int:
        return len(self.kinds)

    @cached_property
    def has_kinds(self) -> bool:
        """Is any column other than free?"""
        return set(self.kinds) != {Kind.FREE}

    @cached_property
    def column_ids(self) -> tuple[str, ...]:
        numbers = tuple(str(column + 1) for column in range(self.columns))
        return tuple(kind.value for kind in self.kinds) if self.has_kinds else numbers

    @property
    def has_middle(self) -> bool:
        """Has the sheet a middle, between two neighbouring boxes of the difference?"""
        difference, index = self.difference, self.boxes.index
        return bool(difference and index(difference.low) == index(difference.high) + 1)

    @cached_property
    def number_rows(self) -> tuple[int, ...]:
        """Where the number boxes stand among the boxes."""
        return tuple(row for row, box in enumerate(self.boxes) if box.face)

    @property
    def most_throws(self) -> int:
        return max(self.throws, self.last_throws)

    @property
    def rounds(self) -> int:
        return len(self.places)

    @cached_property
    def places(self) -> dict[str, Place]:
        """Every box of a sheet by its id, column after column."""
        places = [
            Place(f"{box.id}/{name}" if self.columns > 1 else box.id, column, box, kind)
            for column, (name, kind) in enumerate(zip(self.column_ids, self.kinds, strict=True))
            for box in self.boxes
        ]
        return {place.id: place for place in places}

    @cached_property
    def served(self) -> Served:
        return Served(self._agreed("served"))

    @property
    def all_dice_serve(self) -> bool:
        """Does a later throw of all the dice serve, as the first does?"""
        return self.served is Served.ALL_FIVE

    @property
    def serving_matters(self) -> bool:
        pays = self.big_general or any(box.served_bonus for box in self.boxes)
        return pays or Kind.SERVED in self.kinds

    @cached_property
    def served_need_no_announcing(self) -> bool:
        return self._agreed("announce") == Announcing.OR_SERVED

    @cached_property
    def big_general(self) -> bool:
        return self._agreed("big-general") == BigGeneral.WINS

    @property
    def hands(self) -> tuple[Hand, ...]:
        return all_hands(self.dice)

    @cached_property
    def hows(self) -> tuple[HowThrown, ...]:
        """Every way in which dice can come."""
        throws = range(1, self.most_throws + 1)
        ways = (self.how(throw, all_dice) for throw in throws for all_dice in (False, True))
        return tuple(dict.fromkeys(ways))

    def how(self, throw: int, all_dice: bool = False) -> HowThrown:
        """`all_dice`: no die was kept before this throw."""
        return HowThrown(throw, throw == 1 or (all_dice and self.all_dice_serve))

    def wins_outright(self, hand: Hand, how: HowThrown) -> bool:
        return self.big_general and how.served and all_alike(hand)

    def serves_at_any_throw(self, hand: Hand) -> bool:
        """May these dice, which are known to have served, have come with any throw?"""
        return self.all_dice_serve and not self.wins_outright(hand, self.how(1))

    def read_hand(self, dice: str | Iterable[int]) -> Hand:
        hand = read_dice(dice)
        if len(hand) != self.dice:
            raise InputError(Phrase("core-not-five-dice", count=len(hand), dice=self.dice))
        return hand

    def thrown(self, kept: Hand, faces: Iterator[int]) -> Hand:
        """The hand after a throw in which the dice that were not kept show these faces."""
        return tuple(sorted((*kept, *islice(faces, self.dice - len(kept)))))

    def places_of(self, box: Box) -> list[Place]:
        return [place for place in self.places.values() if place.box.id == box.id]

    def place_in(self, kind: Kind, box: Box) -> Place | None:
        return next((place for place in self.places_of(box) if place.kind is kind), None)

    def runs(self, kind: Kind) -> tuple[tuple[Box, ...], ...]:
        """The first open box of each run is in reach."""
        return kind.runs(
            self.boxes, self.boxes.index(self.difference.low) if self.difference else 0
        )

    def number_box(self, face: int) -> Box | None:
        return next((box for box in self.boxes if box.face == face), None)

    def joker_placing(self, face: int) -> tuple[tuple[Box, ...], ...]:
        """Groups of boxes. A joker of this face goes into the first group that has an open one."""
        if self._agreed("joker") != JokerRule.FORCED:
            return (self.boxes,)
        own = tuple(box for box in self.boxes if box.face == face)
        lower = tuple(box for box in self.boxes if box.face is None)
        return own, lower, self.boxes

    def place(self, typed: str) -> Place:
        """The box meant by an id or a name in any language, with its column: /2, or /down."""
        if typed in self.places:
            return self.places[typed]
        name, slash, said = (part.strip() for part in typed.rpartition("/"))
        is_whole_name = not said.isdecimal() and fold(typed) in boxes_by_name(self.boxes)
        if not slash or is_whole_name or not (said.isdecimal() or self.has_kinds):
            name, said = typed, "1" if self.columns == 1 else ""
        box = find_box(self.boxes, name)
        if (column := self.column_called(said)) is not None:
            return self.places_of(box)[column]
        if self.has_kinds and self.columns > 1:
            known = Either(place.id for place in self.places_of(box))
            raise InputError(Phrase("core-which-kind", known=known))
        raise InputError(Phrase("core-which-column", box=box.id, columns=self.columns))

    def column_name(self, column: int) -> Name | Phrase:
        return (
            self.kinds[column].label if self.has_kinds else Phrase("core-column", column=column + 1)
        )

    def column_called(self, typed: str) -> int | None:
        """A column's number, from its number counted from 1 or its kind's id, name or letter."""
        for column, kind in enumerate(self.kinds):
            names = (*kind.label.spellings, *kind.sign.spellings) if self.has_kinds else ()
            if typed == str(column + 1) or fold(typed) in set(
                filter(str.isalpha, map(fold, names))
            ):
                return column
        return None

    def _agreed(self, rule: str) -> str:
        return dict(self.offered).get(rule, UNLESS_OFFERED[rule])


def find_box(boxes: tuple[Box, ...], typed: str) -> Box:
    meant = pick(typed, names_of(boxes), "core-unknown-box", InputError)
    return next(box for box in boxes if box.id == meant)
