"""Mending an earlier entry of the score pad."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from kockice.game.column import Column, Score
from kockice.game.game import Game
from kockice.game.turn import Turn, Write
from kockice.rules.errors import MoveError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place
from kockice.tables.changes import Corrected


@dataclass(frozen=True)
class Correction:
    seat: int
    was: Write
    now: Write


def possible_scores(column: Column, place: Place) -> tuple[Score, ...]:
    """The column's own answer, shared by all columns in which no joker can come up."""
    joker = column.rules.joker
    bears = joker is not None and joker.box.id in column.filled
    return _possible_scores(column if bears else Column.blank(column.rules), place)


def alternatives(game: Game, seat: int, box: str) -> dict[str, tuple[Score, ...]]:
    """What an entry could have been: in its own box, or in one that is still open."""
    earlier, _, _ = _split(game, seat, box)
    then = _alone(game, seat, earlier).sheet
    still_open = filter(game.sheets[seat].is_open, game.rules.places.values())
    places = [game.rules.place(box), *still_open]
    return {place.id: possible_scores(then.columns[place.column], place) for place in places}


def correct(game: Game, change: Corrected) -> tuple[Game, Correction]:
    """The entry loses its dice. The player's later ones stand, with the extras now due."""
    seat = change.seat
    earlier, was, later = _split(game, seat, change.box)
    if change.to != change.box:
        game.sheets[seat].open_place(change.to)
    alone = _alone(game, seat, earlier).write(change.to, change.points, extra=change.extra)
    now = _write_of(alone.turns[-1])
    if now == was:
        raise MoveError(Phrase("server-same-entry"))
    alone = reduce(_after_later_turn, later, alone)
    turns, sheets = list(game.turns), list(game.sheets)
    turns[seat :: len(game.players)], sheets[seat] = alone.turns, alone.sheet
    return replace(game, turns=tuple(turns), sheets=tuple(sheets)), Correction(seat, was, now)


@lru_cache(maxsize=4096)
def _possible_scores(column: Column, place: Place) -> tuple[Score, ...]:
    return tuple(column.possible_scores(place.box))


def _split(game: Game, seat: int, box: str) -> tuple[Iterable[Turn], Write, Iterable[Turn]]:
    """A seat's turns before the one that filled this box, that entry, and the turns after it."""
    place = game.rules.place(box)
    own = game.turns[seat :: len(game.players)]
    for index, write in enumerate(map(_write_of, own)):
        if write.box == place.id:
            return own[:index], write, own[index + 1 :]
    raise MoveError(Phrase("server-nothing-written", box=place.name))


def _alone(game: Game, seat: int, turns: Iterable[Turn]) -> Game:
    """A game of this player only: no sheet depends on another."""
    alone = Game.start(game.rules, [game.players[seat]])
    return alone.replayed(event for turn in turns for event in turn.events)


def _after_later_turn(alone: Game, turn: Turn) -> Game:
    write = _write_of(turn)
    thrown = reduce(Game.play, turn.events[:-1], alone)
    try:
        return thrown.play(write)
    except MoveError:
        try:
            return thrown.play(replace(write, extra=None))
        except MoveError as error:
            box = alone.rules.place(write.box).name
            raise MoveError(Phrase("server-later-entry", box=box, cause=error.phrase)) from None


def _write_of(turn: Turn) -> Write:
    assert turn.write is not None
    return turn.write
