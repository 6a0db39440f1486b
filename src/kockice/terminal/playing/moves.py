"""A typed line as a move. Digits are always dice and a box always begins with a letter.

A digit for every die is a real throw and fewer are a keep, so no line can be read in two ways.
A line is played whole or not at all.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches

from kockice.game.game import Game
from kockice.game.moves import Announce, Keep, Throw, Write
from kockice.game.turnline import CROSSED_OUT, split_dice
from kockice.rules.alphabets import fold
from kockice.rules.boxes import Box, boxes_by_name
from kockice.rules.dice import Hand, in_digits, read_dice
from kockice.rules.errors import InputError, MoveError
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Place, Rules
from kockice.tables import pad
from kockice.tables.table import Table
from kockice.terminal.drawing.rows import usable_places
from kockice.terminal.playing.keys import place_key
from kockice.terminal.playing.orders import Verb, split_verb

KEEP_NONE = "0"
_LINE = re.compile(
    r"""(?P<dice>\d[\d ,;\-–—]*)? (?P<first>!)? [ ]?
        (?: (?P<box>[^\W\d_].*?) (?:(?P<slash>[ ]?/[ ]?)?(?P<attached>\d{1,4}))?
            (?:[ =]+(?P<points>\d{1,4}))? (?:[ ]?\+[ ]?(?P<extra>\d{1,4}))? )?""",
    re.VERBOSE,
)
_LONGEST = 120


def after_line(table: Table, typed: str, keys: Mapping[str, str]) -> Table:
    verb, move = (None, typed) if box_named(table.game, typed, keys) else split_verb(typed)
    if announcing := _announcing(table, verb, move, keys):
        return announcing
    move = _in_plain_words(table.game, move[: _LONGEST + 1])
    line = _LINE.fullmatch(move) if len(move) <= _LONGEST else None
    if line is None or not _goes_with(verb, line):
        complaint = f"play-how-to-{verb}" if verb else "play-not-understood"
        raise InputError(Phrase(complaint, typed=typed))
    dice = (line["dice"] or "").strip()
    if verb is Verb.KEEP:
        return _as_first_throw(table).move(Keep(_read_keep(dice)))
    if table.real_dice:
        table = _after_real_dice(table, dice, bool(line["first"]))
    elif line["first"] or (dice and line["box"]):
        raise InputError(Phrase("play-not-understood", typed=typed))
    elif dice:
        return table.move(Keep(_read_keep(dice)))
    if not line["box"]:
        return table
    write = _read_write(table, move[line.start("box") :], keys)
    return _after_real_write(table, write) if table.real_dice else table.move(write)


def _announcing(
    table: Table, verb: Verb | None, move: str, keys: Mapping[str, str]
) -> Table | None:
    """The table after "announce threes" or "!threes", which real dice may stand before."""
    marked = re.fullmatch(r"(?:(\d[\d ,-]*) )?!(\S.*)", move)
    if verb is not Verb.ANNOUNCE and not (marked and Kind.ANNOUNCED in table.game.rules.kinds):
        return None
    if marked and marked[1]:
        table = after_line(table, marked[1], keys)
    places, *_ = read_entry(table.game, marked[2] if marked else move, keys)
    box = places[0].id if len(places) == 1 else places[0].box.id
    return _as_first_throw(table).move(Announce(box))


def _in_plain_words(game: Game, move: str) -> str:
    """The move with digits for pictures of dice and kinds, 0 for a stroke, and an id for 1s."""
    if (kind := re.search(r"/ ?([^\W\d]+(?: [^\W\d]{2,})?)", move)) and game.rules.has_kinds:
        column = game.rules.column_called(kind[1])
        if column is None:
            known = Either(each.label for each in game.rules.kinds)
            raise InputError(Phrase("core-which-kind", known=known))
        move = move.replace(kind[0], f"/{column + 1}")
    dice, entry = split_dice(game.rules, in_digits(move))
    if digit_first := re.match(r"\d[\D]*[^\W\d_xX]", entry):
        box = boxes_by_name(game.rules.boxes).get(fold(digit_first[0]))
        entry = box.id + entry[digit_first.end() :] if box else entry
    return dice + re.sub(rf"(?<=\w) {CROSSED_OUT}$", " 0", entry)


def _goes_with(verb: Verb | None, line: re.Match[str]) -> bool:
    if verb is Verb.KEEP:
        return bool(line["dice"]) and not (line["box"] or line["first"])
    return verb is None or bool(line["box"])


def _read_keep(typed: str) -> Hand:
    return () if typed == KEEP_NONE else read_dice(typed)


def _after_real_dice(table: Table, typed: str, first: bool) -> Table:
    """Dice alone are the turn's last throw. A keep, or a !, shows that they were its first."""
    turn, rules = table.game.turn, table.game.rules
    if typed and turn.kept is not None:
        table = table.move(Throw(_with_kept(rules, read_dice(typed), turn.kept)))
    elif typed and turn.dice and len(_read_keep(typed)) < rules.dice:
        table = _as_first_throw(table).move(Keep(_read_keep(typed)))
    elif typed:
        unthrown = table.undone() if turn.only_last else table
        table = unthrown.move(Throw(rules.read_hand(typed), only_last=not unthrown.game.dice))
    if first and len(table.game.turn.throws) != 1:
        raise MoveError(Phrase("play-not-first"))
    return _as_first_throw(table) if first else table


def _after_real_write(table: Table, write: Write) -> Table:
    """Points that real dice bring only when served show that they were."""
    game, served = table.game, _as_first_throw(table)
    if game.turn.only_last and game.rules.serves_at_any_throw(game.dice):
        served = replace(table, history=replace(table.pad, turn=replace(game.turn, served=True)))
    only_served = _brings(served.game, write) and not _brings(game, write)
    return pad.write(served if only_served else table, game.seat, write)


def _brings(game: Game, write: Write) -> bool:
    return any(each.box == write.box and each.points == write.points for each in game.options())


def _as_first_throw(table: Table) -> Table:
    first = replace(table.game.turn, only_last=False, served=False)
    return replace(table, history=replace(table.history, turn=first))


def _with_kept(rules: Rules, dice: Hand, kept: Hand) -> Hand:
    """After a keep, either all the dice are typed or only those thrown."""
    if len(dice) == rules.dice:
        return dice
    if len(dice) + len(kept) == rules.dice:
        return tuple(sorted(dice + kept))
    raise InputError(Phrase("play-thrown-count", count=rules.dice - len(kept)))


def read_entry(
    game: Game, typed: str, keys: Mapping[str, str]
) -> tuple[list[Place], int | None, int | None]:
    """The places that may be meant, and the points and the extra if they are typed."""
    line = _LINE.fullmatch(_in_plain_words(game, typed[:_LONGEST]))
    if not line or not line["box"] or line["dice"]:
        raise InputError(Phrase("play-how-to-write", typed=typed))
    name, column, points, extra = line["box"], line["attached"], line["points"], line["extra"]
    if column and box_named(game, name + column, keys):
        name, column = name + column, None
    elif game.rules.columns == 1 and not (points or line["slash"]):
        column, points = None, column
    if (box := box_named(game, name, keys)) is None:
        raise _no_such_box(game, name, keys)
    places = [game.rules.place(f"{box.id}/{column}")] if column else game.rules.places_of(box)
    return places, int(points) if points else None, int(extra) if extra else None


def _read_write(table: Table, typed: str, keys: Mapping[str, str]) -> Write:
    game = table.game
    places, points, extra = read_entry(game, typed, keys)
    place = places[0] if len(places) == 1 else _open_place(game, places[0].box, keys)
    game.sheet.open_place(place.id)
    if not game.dice and not table.real_dice:
        raise MoveError(Phrase("core-throw-first"))
    if not game.dice and points is None:
        raise _needs_points(game, place, keys)
    return Write(place.id, points, extra)


def box_named(game: Game, typed: str, keys: Mapping[str, str]) -> Box | None:
    keyed = {fold(keys[box.id]): box for box in game.rules.boxes if fold(keys[box.id])}
    return (boxes_by_name(game.rules.boxes) | keyed).get(fold(typed))


def _no_such_box(game: Game, typed: str, keys: Mapping[str, str]) -> InputError:
    """A near miss is only suggested: a typo must not spend a box."""
    boxes = boxes_by_name(game.rules.boxes)
    complaint = Phrase("play-no-such-box", typed=typed.strip())
    begun = [name for name in boxes if len(typed) > 1 and name.startswith(fold(typed))]
    if near := begun or get_close_matches(fold(typed), boxes, n=1):
        meant = Phrase("play-keyed-box", box=boxes[near[0]].name, key=keys[boxes[near[0]].id])
        return InputError(Phrase("core-near-miss", complaint=complaint, meant=meant))
    return InputError(complaint)


def _open_place(game: Game, box: Box, keys: Mapping[str, str]) -> Place:
    """The column may go unsaid where there is no choice, or where the choice changes nothing."""
    rules, sheet = game.rules, game.sheet
    if not (still_open := list(filter(sheet.is_open, rules.places_of(box)))):
        raise MoveError(Phrase("core-box-filled", box=box.name))
    free = [place for place in usable_places(game) if place in still_open]
    if len(free) > 1 and (
        rules.has_kinds or rules.joker or rules.difference or (rules.bonus and box.face)
    ):
        choices = Either(place_key(rules, place.id, keys) for place in free)
        raise InputError(Phrase("play-which-column", choices=choices))
    return (free or still_open)[0]  # If none is allowed, the game will say why.


def _needs_points(game: Game, place: Place, keys: Mapping[str, str]) -> MoveError:
    most = game.sheet.possible_scores(place)[-1].points
    key = place_key(game.rules, place.id, keys)
    return MoveError(Phrase("play-needs-points", key=key, points=most))
