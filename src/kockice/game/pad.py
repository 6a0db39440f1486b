"""A game kept on a score pad: written in any order, mended, and with players who come and go.

Its record stays that of an orderly game for as long as it could be one.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from kockice.game.column import joker_values
from kockice.game.game import Game, call_after, next_turn
from kockice.game.moves import Extra, Score, TurnTo, Write
from kockice.game.players import read_players
from kockice.game.position import Position, announced_place
from kockice.game.sheet import Sheet
from kockice.game.turn import Turn
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place


def at_turn_of(game: Game, seat: int) -> Game:
    """With the turn given to this player, whoever was due."""
    game.check_unfinished()
    _check_playing(game, seat)
    return game if seat == game.seat else replace(game, any_order=True).play(TurnTo(seat))


def write(game: Game, seat: int, told: Write) -> Game:
    """Another player's dice stay on the table."""
    own = at_turn_of(game, seat)
    entry, orderly = _taken(own, told)
    waived = False if told.extra == 0 and own.sheet.shown_extra(told) else None
    written = replace(own, any_order=True, turn=replace(own.turn, extra_due=waived)).play(entry)
    written = replace(written, any_order=own.any_order or not orderly)
    if game.dice and seat != game.seat:
        written = replace(written, turn=game.turn)
    moves_extras = game.set_extras or any(turn.extra_due for turn in written.turns_of(seat))
    return _refitted(written, written.turns) if moves_extras else written


def entry_in(game: Game, seat: int, box: str) -> tuple[int, Write]:
    """The number of the turn that filled this box, and what it wrote."""
    place = game.rules.place(box)
    for number, turn in enumerate(game.turns):
        if turn.seat == seat and turn.write and turn.write.box == place.id:
            return number, turn.write
    raise MoveError(Phrase("server-nothing-written", box=place.name))


def alternatives(game: Game, seat: int, box: str) -> dict[str, tuple[Score, ...]]:
    """What dice could have brought in that turn: in its own box, or in one that is still open."""
    number, entry = entry_in(game, seat, box)
    then = _refitted(game, game.turns[:number]).sheets[seat]
    places = [game.rules.places[entry.box], *game.sheets[seat].open_places]
    return {place.id: then.possible_scores(place) for place in places}


def erase(game: Game, seat: int, box: str) -> Game:
    number, _ = entry_in(game, seat, box)
    return _refitted(game, (*game.turns[:number], *game.turns[number + 1 :]))


def mend(game: Game, seat: int, box: str, to_seat: int, told: Write) -> Game:
    """The entry becomes this one. With no points told it keeps its own, and if it can, its dice."""
    number, was = entry_in(game, seat, box)
    _check_playing(game, to_seat)
    place, old = game.rules.place(told.box), game.turns[number]
    room = (
        Sheet.blank(game.rules) if (to_seat, place.id) == (seat, was.box) else game.sheets[to_seat]
    )
    if told.points is None:
        new = replace(old, seat=to_seat, write=room.as_on_a_card(Write(place.id, was.points)))
        new = replace(new, extra_due=True if was.extra else old.extra_due)
    else:
        new = Turn(to_seat, write=room.as_on_a_card(told))
    mended = _refitted(game, (*game.turns[:number], new, *game.turns[number + 1 :]))
    extra = entry_in(mended, to_seat, place.id)[1].extra
    if told.extra and not extra:
        raise MoveError(Phrase("core-impossible-extra", extra=str(told.extra)))
    return _without_extra(mended, number) if extra and told.extra == 0 else mended


def set_extra(game: Game, row: Extra) -> Game:
    """A row set lower than its entries have brought takes the extra from the latest of them."""
    places, left = game.rules.places, row.points
    for number, turn in enumerate(game.turns):
        if turn.seat == row.seat and turn.write and turn.write.extra:
            is_in_row = row.column in (None, places[turn.write.box].column)
            left -= turn.write.extra * is_in_row
            game = _without_extra(game, number) if is_in_row and left < 0 else game
    return game.play(row)


def reseat(game: Game, seats: Sequence[int | None], names: Sequence[str]) -> Game:
    """`seats` gives each new seat's old one, or None for a newcomer. Those left out are gone."""
    new_seat = {old: new for new, old in enumerate(seats) if old is not None}
    turns = tuple(replace(t, seat=new_seat[t.seat]) for t in game.turns if t.seat in new_seat)
    moved = replace(
        game,
        players=read_players(names),
        sheets=tuple(Sheet.blank(game.rules) if old is None else game.sheets[old] for old in seats),
        turns=turns,
        turn=replace(game.turn, seat=new_seat[game.seat]) if game.seat in new_seat else Turn(0),
        resigned=frozenset(new_seat[old] for old in game.resigned if old in new_seat),
    )
    return _refitted(moved, turns)


def boxes_behind(game: Game) -> list[int]:
    """For each seat, how many it lacks to keep pace. Those later in the round may lack one."""
    filled = [game.rules.rounds - sheet.rounds_left for sheet in game.sheets]
    most = max(filled)
    last = max(seat for seat, count in enumerate(filled) if count == most)
    return [
        0 if seat in game.resigned else most - (seat > last) - count
        for seat, count in enumerate(filled)
    ]


def _check_playing(game: Game, seat: int) -> None:
    if seat in game.resigned:
        raise MoveError(Phrase("core-resigned", name=game.players[seat]))


def _taken(game: Game, told: Write) -> tuple[Write, bool]:
    """Also says whether a turn could have written it now. If none could, it is still taken."""
    sheet = game.sheet
    try:
        return game.position.checked(told) if game.dice else sheet.checked(told, game.called), True
    except MoveError:
        if game.dice:
            return replace(game.position, bound=game.announced, any_order=True).checked(told), False
        entry = sheet.as_on_a_card(told)
        if entry.extra and not sheet.columns[sheet.rules.places[entry.box].column].earns_extra:
            raise
        return entry, False


def _without_extra(game: Game, number: int) -> Game:
    turn = game.turns[number]
    assert turn.write
    waived = replace(turn, write=replace(turn.write, extra=0), extra_due=False)
    return _refitted(game, (*game.turns[:number], waived, *game.turns[number + 1 :]))


def _refitted(game: Game, turns: Iterable[Turn]) -> Game:
    """With these turns in place of its own. An extra that was set by hand stays as far ahead."""
    rules, turns = game.rules, tuple(turns)
    joker_box = rules.joker.box if rules.joker else None
    entries = [
        (turn.seat, rules.places[turn.write.box], turn.write) for turn in turns if turn.write
    ]
    earning = {
        (seat, at.column) for seat, at, entry in entries if at.box == joker_box and entry.points
    }
    sheets, fitted, orderly = [Sheet.blank(rules)] * len(game.players), list[Turn](), True
    for turn, (seat, place, _) in zip(turns, entries, strict=True):
        called = call_after(fitted[-1] if fitted else None, seat, sheets)
        kept, fits = _refitted_turn(sheets[seat], turn, called, (seat, place.column) in earning)
        assert kept.write
        orderly &= fits and seat == next_turn(sheets, frozenset()).seat
        sheets[seat] = sheets[seat].write(place, kept.write.score)
        fitted.append(kept)
    brought = game.brought_extras
    for extra in game.set_extras:
        seat, column = extra.seat, extra.column or 0
        by_hand = extra.points - brought[seat, column]
        points = min(max(sheets[seat].columns[column].extra + by_hand, 0), sheets[seat].most_extra)
        sheets[seat] = sheets[seat].with_extra(points, column)
    due = next_turn(sheets, game.resigned)
    turn = game.turn if game.dice and sheets[game.seat].rounds_left else due
    any_order = not orderly or turn.seat != due.seat
    return replace(game, sheets=tuple(sheets), turns=tuple(fitted), turn=turn, any_order=any_order)


def _refitted_turn(
    sheet: Sheet, turn: Turn, called: Place | None, earns: bool
) -> tuple[Turn, bool]:
    """With the extra that is now due. It loses its dice if they no longer fit its points."""
    assert turn.write
    rules, plain = sheet.rules, replace(turn.write, extra=None)
    due = True if turn.write.extra else turn.extra_due
    if turn.dice and due is not False:
        with suppress(MoveError):
            entry, fits = _with_its_dice(sheet, replace(turn, write=plain), called)
            if entry.extra or not (earns and due):
                return replace(turn, write=entry, extra_due=due), fits
    bare, extra = Turn(turn.seat, stand_in=turn.stand_in, extra_due=due), None
    if due is False:
        extra = 0
    elif due and earns and plain.points in joker_values(rules, rules.places[plain.box].box):
        extra = rules.joker.extra if rules.joker else 0
    try:
        return replace(bare, write=sheet.checked(replace(plain, extra=extra), called)), True
    except MoveError:
        return replace(bare, write=replace(plain, extra=extra or 0)), False


def _with_its_dice(sheet: Sheet, turn: Turn, called: Place | None) -> tuple[Write, bool]:
    """The turn's write on this sheet, and whether the columns' rules would have allowed it."""
    assert turn.write
    if len(turn.throws) > sheet.throws:
        raise MoveError(Phrase("core-no-throws-left"))
    announced = announced_place(sheet.rules, turn.announced) if turn.announced else None
    how = turn.how(sheet.rules)
    position = Position(sheet, turn.dice, how, (), called or announced, turn.only_last)
    entry = replace(position, bound=announced, any_order=True).checked(turn.write)
    unannounced = turn.keeps and sheet.must_announce and not position.bound
    return entry, not (unannounced or position.why_barred(sheet.rules.places[entry.box]))
