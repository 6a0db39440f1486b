"""A game as the table has agreed it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from kockice.rules.boxes import Box, names_of
from kockice.rules.dice import COUNTED, Hand, HowThrown, all_alike, all_hands, read_dice
from kockice.rules.errors import InputError
from kockice.rules.house import UNLESS_OFFERED, BigGeneral, JokerRule, Served
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Phrase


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
class Place:
    """A box in one of a sheet's columns, which count from 0 here and from 1 in the id."""

    id: str
    column: int
    box: Box

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def name(self) -> Name | Phrase:
        if self.id == self.box.id:
            return self.box.name
        return Phrase("core-in-column", box=self.box.name, column=self.column + 1)


@dataclass(frozen=True)
class Rules:
    """A rule file with house rules applied. Make one with `load_rules`."""

    id: str
    definition: str = field(repr=False)
    """The rule file with its base written out, so that it depends on no other file."""
    house_rules: tuple[tuple[str, str], ...]
    """Those that differ from the rule file's own."""

    name: Name = field(compare=False, repr=False)
    about: Name | None = field(compare=False, repr=False)
    note: Name | None = field(compare=False, repr=False)
    shared_sheet: bool = field(compare=False, repr=False)
    offered: tuple[tuple[str, str], ...] = field(compare=False, repr=False)
    """The house rules of choice that the game offers, each with its agreed value."""
    dice: int = field(compare=False, repr=False)
    throws: int = field(compare=False, repr=False)
    columns: int = field(compare=False, repr=False)
    boxes: tuple[Box, ...] = field(compare=False, repr=False)
    bonus: Bonus | None = field(compare=False, repr=False)
    joker: Joker | None = field(compare=False, repr=False)

    @property
    def rounds(self) -> int:
        return len(self.places)

    @cached_property
    def places(self) -> dict[str, Place]:
        """Every box of a sheet by its id, column after column."""
        places = [
            Place(f"{box.id}/{column + 1}" if self.columns > 1 else box.id, column, box)
            for column in range(self.columns)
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

    @cached_property
    def big_general(self) -> bool:
        return self._agreed("big-general") == BigGeneral.WINS

    @property
    def hands(self) -> tuple[Hand, ...]:
        return all_hands(self.dice)

    @cached_property
    def hows(self) -> tuple[HowThrown, ...]:
        """Every way in which dice can come."""
        throws = range(1, self.throws + 1)
        ways = (self.how(throw, all_dice) for throw in throws for all_dice in (False, True))
        return tuple(dict.fromkeys(ways))

    def how(self, throw: int, all_dice: bool = False) -> HowThrown:
        """`all_dice`: no die was kept before this throw."""
        return HowThrown(throw, throw == 1 or (all_dice and self.all_dice_serve))

    def wins_outright(self, hand: Hand, how: HowThrown) -> bool:
        return self.big_general and how.served and all_alike(hand)

    def read_hand(self, dice: str | Iterable[int]) -> Hand:
        hand = read_dice(dice)
        if len(hand) != self.dice:
            raise InputError(Phrase("core-not-five-dice", count=len(hand)))
        return hand

    def thrown(self, kept: Hand, faces: Iterator[int]) -> Hand:
        """The hand after a throw in which the dice that were not kept show these faces."""
        return tuple(sorted((*kept, *islice(faces, self.dice - len(kept)))))

    def places_of(self, box: Box) -> list[Place]:
        return [place for place in self.places.values() if place.box == box]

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
        """The box meant by an id or a name in any language, with "/2" for a second column."""
        if typed in self.places:
            return self.places[typed]
        name, slash, column = (part.strip() for part in typed.rpartition("/"))
        if not (slash and column.isdecimal()):
            name, column = typed, "1" if self.columns == 1 else ""
        box = find_box(self.boxes, name)
        for place in self.places.values():
            if place.box is box and str(place.column + 1) == column:
                return place
        raise InputError(Phrase("core-which-column", box=box.id, columns=self.columns))

    def _agreed(self, rule: str) -> str:
        return dict(self.offered).get(rule, UNLESS_OFFERED[rule])


def find_box(boxes: tuple[Box, ...], typed: str) -> Box:
    meant = pick(typed, names_of(boxes), "core-unknown-box", InputError)
    return next(box for box in boxes if box.id == meant)
