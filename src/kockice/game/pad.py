"""A score pad: a list of entries, written in any order and mended, for players who come and go.

Sums and ranks follow from the entries, as does the game that a record and a review show.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from kockice.game.column import Column
from kockice.game.entries import Entry, settled
from kockice.game.game import Game, next_turn
from kockice.game.moves import Event, Extra, TurnTo, Write
from kockice.game.players import read_players
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Pad:
    rules: Rules
    players: tuple[str, ...]
    entries: tuple[Entry, ...] = ()
    by_hand: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """By seat and column: what the writer has added to a row of extras."""
    turn: Turn = field(default_factory=lambda: Turn(0))
    """The turn in progress, or the Big General."""
    tags: tuple[tuple[str, str], ...] = ()
    any_order: bool = False
    """No orderly game could have made these entries."""
    resigned: frozenset[int] = frozenset()
    ended: bool = False

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        rules, extras = self.rules, self._brought
        rows = {box.id: row for row, box in enumerate(rules.boxes)}
        cells: list[list[list[int | None]]] = [
            [[None] * len(rows) for _ in rules.kinds] for _ in self.players
        ]
        saved = [0] * len(self.players)
        for entry in self.entries:
            place = rules.places[entry.write.box]
            cells[entry.seat][place.column][rows[place.box.id]] = entry.write.points
            if rules.saves_throws:
                left = saved[entry.seat] + rules.throws - entry.turn.thrown
                saved[entry.seat] = max(left, 0) if entry.turn.thrown else 0

        if rules.saves_throws:  # The turn in progress may show more than the entries do.
            spent = len(self.turn.keeps) + 1 - rules.throws
            saved[self.turn.seat] = max(saved[self.turn.seat], spent)

        def column(seat: int, at: int) -> Column:
            extra = extras[seat, at] + self.by_hand.get((seat, at), 0)
            return Column(rules, tuple(cells[seat][at]), extra, rules.kinds[at])

        return tuple(
            Sheet(rules, tuple(column(seat, at) for at in range(rules.columns)), None, saved[seat])
            for seat in range(len(self.players))
        )

    @cached_property
    def game(self) -> Game:
        turns = tuple(entry.turn for entry in self.entries)
        rest = self.tags, self.any_order, self.resigned, self.ended
        return Game(self.rules, self.players, self.sheets, turns, self.turn, *rest)

    def number_of(self, seat: int, box: str) -> int:
        """The number of the entry in this box."""
        place = self.rules.place(box)
        for number, entry in enumerate(self.entries):
            if (entry.seat, entry.write.box) == (seat, place.id):
                return number
        raise MoveError(Phrase("server-nothing-written", box=place.name))

    def play(self, event: Event) -> "Pad":
        """The pad after an event that is as strictly checked as in any game."""
        game = self.game.play(event)
        pad = replace(self, turn=game.turn, resigned=game.resigned, ended=game.ended)
        if isinstance(event, Write) and (write := game.turns[-1].write):
            return replace(pad, entries=(*self.entries, Entry(self.turn.seat, write, self.turn)))
        return pad._with_rows(game.sheets) if isinstance(event, Extra) else pad

    def at_turn_of(self, seat: int) -> "Pad":
        """The pad with the turn given to this player, whoever was due."""
        self.game.check_unfinished()
        self._check_playing(seat)
        return self if seat == self.turn.seat else replace(self.play(TurnTo(seat)), any_order=True)

    def write(self, seat: int, told: Write) -> "Pad":
        """The pad with an entry in any open box. Another player's dice stay on the table."""
        own = self.at_turn_of(seat)
        write, is_legal = _taken(own.game, told)
        is_waived = told.extra == 0 and self.sheets[seat].shown_extra(told)
        entries = (*self.entries, Entry(seat, write, own.turn, False if is_waived else None))
        pad = replace(self, entries=entries, any_order=own.any_order or not is_legal)
        pad.sheets[seat].check_needs()
        if not self.turn.dice or seat == self.turn.seat:
            pad = replace(pad, turn=next_turn(pad.sheets, self.resigned))
        moves_extras = self.by_hand or any(each.extra_due for each in entries if each.seat == seat)
        return pad._with(entries) if moves_extras else pad

    def insert(self, seat: int, told: Write) -> "Pad":
        """The pad with an entry that is no part of a turn, as one made after the end."""
        return self._with_told(len(self.entries), seat, told, self.sheets[seat])

    def erase(self, number: int) -> "Pad":
        return self._with((*self.entries[:number], *self.entries[number + 1 :]))

    def mend(self, number: int, seat: int, told: Write) -> "Pad":
        """An entry becomes this one. With no points told, it keeps its own and its dice."""
        old, box = self.entries[number], self.rules.place(told.box).id
        stays = (seat, box) == (old.seat, old.write.box)
        self._check_playing(seat)
        room = Sheet.blank(self.rules) if stays else self.sheets[seat]
        if told.points is None:
            return self._replacing({number: old.moved(seat, box, room)})
        return self._with_told(number, seat, told, room)

    def swap(self, one: int, other: int) -> "Pad":
        """Each of two entries takes its points to the other's place."""
        entries, blank = self.entries, Sheet.blank(self.rules)
        for number in (one, other):
            self._check_playing(entries[number].seat)
        if entries[one].write.points == entries[other].write.points:
            raise MoveError(Phrase("server-same-entry"))
        return self._replacing(
            {
                number: entries[number].moved(entries[to].seat, entries[to].write.box, blank)
                for number, to in ((one, other), (other, one))
            }
        )

    def set_extra(self, row: Extra) -> "Pad":
        """A row set lower than its entries have brought takes the extra from the latest of them."""
        pad, left = self, row.points
        for number, entry in enumerate(self.entries):
            column = self.rules.places[entry.write.box].column
            if entry.write.extra and entry.seat == row.seat and row.column in (None, column):
                left -= entry.write.extra
                if left < 0:
                    pad = pad._replacing({number: pad.entries[number].without_extra})
        return pad.play(row)

    def reseat(self, seats: Sequence[int | None], names: Sequence[str]) -> "Pad":
        """`seats` gives each new seat's old one, or None for a newcomer. The rest are gone."""
        new = {old: seat for seat, old in enumerate(seats) if old is not None}
        turn = self.turn
        return replace(
            self,
            players=read_players(names),
            by_hand={(new[old], at): n for (old, at), n in self.by_hand.items() if old in new},
            turn=replace(turn, seat=new[turn.seat]) if turn.seat in new else Turn(0),
            resigned=frozenset(new[old] for old in self.resigned if old in new),
        )._with(replace(each, seat=new[each.seat]) for each in self.entries if each.seat in new)

    @property
    def _brought(self) -> Counter[tuple[int, int]]:
        """The entries' extras, by seat and column."""
        brought = Counter[tuple[int, int]]()
        for entry in self.entries if self.rules.joker else ():
            brought[entry.seat, self.rules.places[entry.write.box].column] += entry.write.extra or 0
        return brought

    def _check_playing(self, seat: int) -> None:
        if seat in self.resigned:
            raise MoveError(Phrase("core-resigned", name=self.players[seat]))

    def _with_told(self, number: int, seat: int, told: Write, room: Sheet) -> "Pad":
        """The writer has the last word on an extra, unless no joker can have earned it."""
        pad = self._replacing({number: Entry(seat, room.as_on_a_card(told))})
        entry = pad.entries[number]
        if told.extra and not entry.write.extra:
            raise MoveError(Phrase("core-impossible-extra", extra=str(told.extra)))
        is_waived = entry.write.extra and told.extra == 0
        return pad._replacing({number: entry.without_extra}) if is_waived else pad

    def _replacing(self, entries: dict[int, Entry]) -> "Pad":
        return self._with((dict(enumerate(self.entries)) | entries).values())

    def _with(self, told: Iterable[Entry]) -> "Pad":
        """The pad with these entries in place of its own, and all that follows from them."""
        entries, orderly = settled(self.rules, len(self.players), list(told))
        pad = replace(self, entries=entries)
        for sheet in pad.sheets:
            sheet.check_needs()
        pad = pad._with_rows(pad.sheets)
        left = [sheet.rounds_left for sheet in pad.sheets]
        due = next_turn(pad.sheets, self.resigned)
        stands = any(left) if pad.game.big_general else self.turn.dice and left[self.turn.seat]
        turn = self.turn if stands else due
        return replace(pad, turn=turn, any_order=not orderly or turn.seat != due.seat)

    def _with_rows(self, sheets: Sequence[Sheet]) -> "Pad":
        """The pad with these sheets' rows of extras, as far as a row can hold them."""
        brought = self._brought
        by_hand = {
            (seat, at): min(max(column.extra, 0), sheet.most_extra) - brought[seat, at]
            for seat, sheet in enumerate(sheets)
            for at, column in enumerate(sheet.columns)
        }
        return replace(self, by_hand={row: points for row, points in by_hand.items() if points})


def boxes_behind(game: Game) -> list[int]:
    """How many boxes each seat lacks to keep pace. Those later in the round may lack one."""
    filled = [game.rules.rounds - sheet.rounds_left for sheet in game.sheets]
    most = max(filled)
    last = max(seat for seat, count in enumerate(filled) if count == most)
    return [
        0 if seat in game.resigned else most - (seat > last) - count
        for seat, count in enumerate(filled)
    ]


def _taken(game: Game, told: Write) -> tuple[Write, bool]:
    """The write that is meant, and whether a turn could have made it now."""
    sheet = game.sheet
    try:
        return game.position.checked(told) if game.dice else sheet.checked(told, game.called), True
    except MoveError:
        if game.dice:
            return replace(game.position, bound=game.announced, any_order=True).checked(told), False
        write = sheet.as_on_a_card(told)
        if write.extra and not sheet.columns[sheet.rules.places[write.box].column].earns_extra:
            raise
        return write, False
