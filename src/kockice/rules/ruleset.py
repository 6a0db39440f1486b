"""A game as the table has agreed it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, boxes_by_name, names_of
from kockice.rules.dice import Hand, HowThrown, all_alike, all_hands, read_dice
from kockice.rules.errors import InputError
from kockice.rules.house import UNLESS_OFFERED, Announcing, BigGeneral, JokerRule, Saving, Served
from kockice.rules.kinds import KIND_NAMES, Kind
from kockice.rules.names import Name, pick
from kockice.rules.phrase import Either, Phrase
from kockice.rules.sums import Bonus, Difference, Joker


@dataclass(frozen=True)
class Place:
    """A box in one of a sheet's columns, which count from 0 here and from 1 in the id."""

    id: str
    column: int
    box: Box
    kind: Kind
    column_name: Name | Phrase | None = field(default=None, compare=False)
    """None where the column has only its number."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def name(self) -> Name | Phrase:
        if self.id == self.box.id:
            return self.box.name
        if self.column_name is None:
            return Phrase("core-in-column", box=self.box.name, column=self.column + 1)
        return Phrase("core-in-kind", box=self.box.name, kind=self.column_name)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """All that the place can hold, rising."""
        box = self.box
        if self.kind is Kind.MAXIMUM:
            return 0, box.best_value
        if self.kind is Kind.SERVED:
            served = HowThrown(1, served=True)
            hands = all_hands(box.ways[0].counted)
            return tuple(sorted({0, *(box.score(hand, served) for hand in hands)}))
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
    counted: int = field(compare=False, repr=False)
    """So many of the dice count in a box."""
    throws: int = field(compare=False, repr=False)
    last_throws: int = field(compare=False, repr=False)
    """The throws of a player's last turn."""
    kinds: tuple[Kind, ...] = field(compare=False, repr=False)
    own_names: Mapping[int, Name] = field(compare=False, repr=False)
    """The columns that the rule file has named, by their numbers from 0."""
    boxes: tuple[Box, ...] = field(compare=False, repr=False)
    left_out: tuple[Box, ...] = field(compare=False, repr=False)
    """The boxes that a house rule has taken off the sheet."""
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
        """A column goes by its kind where no other is of that kind, and else by its number."""
        return tuple(
            kind.value if self.has_kinds and self.kinds.count(kind) == 1 else str(number)
            for number, kind in enumerate(self.kinds, start=1)
        )

    @cached_property
    def watched(self) -> tuple[Box, ...]:
        """The boxes of which it matters later whether they hold points. The joker's comes first."""
        needed = {box.needs for box in self.boxes}
        of_joker = [self.joker.box] if self.joker else []
        return tuple(dict.fromkeys([*of_joker, *(box for box in self.boxes if box.id in needed)]))

    @property
    def has_jokers(self) -> bool:
        """Do further five alike do more than earn the extra?"""
        return bool(self.joker and (self.joker.counts_in or self.joker_placing(1)[1:]))

    @property
    def has_middle(self) -> bool:
        """Has the sheet a middle, between two neighbouring boxes of the difference?"""
        difference, index = self.difference, self.boxes.index
        return bool(difference and index(difference.low) == index(difference.high) + 1)

    @cached_property
    def number_rows(self) -> tuple[int, ...]:
        """Where the number boxes stand among the boxes."""
        return tuple(row for row, box in enumerate(self.boxes) if box.face)

    @cached_property
    def saves_throws(self) -> bool:
        return self._agreed("saved-throws") == Saving.ON

    def most_saved(self, turns: int) -> int:
        """The most throws that a player can have saved after so many turns."""
        return (self.throws - 1) * turns if self.saves_throws else 0

    @cached_property
    def most_throws(self) -> int:
        return max(self.throws, self.last_throws) + self.most_saved(self.rounds - 1)

    @property
    def rounds(self) -> int:
        return len(self.places)

    @cached_property
    def places(self) -> dict[str, Place]:
        """Every box of a sheet by its id, column after column."""
        places = [
            Place(
                f"{box.id}/{name}" if self.columns > 1 else box.id,
                column,
                box,
                kind,
                self.column_name(column) if self.has_heads else None,
            )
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

    def box(self, box_id: str) -> Box:
        return next(box for box in self.boxes if box.id == box_id)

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
        if not slash or is_whole_name or not (said.isdecimal() or self.has_heads):
            name, said = typed, "1" if self.columns == 1 else ""
        box = find_box(self.boxes, name)
        if (column := self.column_called(said)) is not None:
            return self.places_of(box)[column]
        if self.has_kinds and self.columns > 1:
            known = Either(place.id for place in self.places_of(box))
            raise InputError(Phrase("core-which-kind", known=known))
        raise InputError(Phrase("core-which-column", box=box.id, columns=self.columns))

    def column_name(self, column: int) -> Name | Phrase:
        if column in self.own_names:
            return self.own_names[column]
        if not self.has_kinds:
            return Phrase("core-column", column=column + 1)
        label, is_repeated = self.kinds[column].label, self.column_ids[column].isdecimal()
        return Phrase("core-numbered-kind", kind=label, column=column + 1) if is_repeated else label

    @property
    def has_heads(self) -> bool:
        """Do the columns go by more than their numbers?"""
        return self.has_kinds or bool(self.own_names)

    def column_sign(self, column: int) -> Name:
        """A column's head: its kind's sign or its number, over the beginning of any name."""
        sign = self.kinds[column].sign if self.has_kinds else Name.of(en=str(column + 1))
        if not (name := self.own_names.get(column)):
            return sign
        above = sign.spellings[0].replace("\n", "")
        return Name(tuple((tag, f"{above}\n{text[:3].strip()}") for tag, text in name.texts))

    def column_names(self, column: int) -> set[str]:
        """All that a column goes by but its number, folded."""
        kind, own = self.kinds[column], self.own_names.get(column)
        is_only = not self.column_ids[column].isdecimal()
        names = (*KIND_NAMES[kind], *kind.sign.spellings) if is_only else ()
        folded = map(fold, (*names, *(own.spellings if own else ())))
        return {name for name in folded if name and not name.isdecimal()}

    def column_called(self, typed: str) -> int | None:
        """A column's number, from its number counted from 1, its name, or its kind's letter."""
        for column in range(self.columns):
            if typed == str(column + 1) or fold(typed) in self.column_names(column):
                return column
        return None

    def _agreed(self, rule: str) -> str:
        return dict(self.offered).get(rule, UNLESS_OFFERED[rule])


def find_box(boxes: tuple[Box, ...], typed: str) -> Box:
    meant = pick(typed, names_of(boxes), "core-unknown-box", InputError)
    return next(box for box in boxes if box.id == meant)
