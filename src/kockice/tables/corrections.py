"""Mending an earlier entry of the score pad."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from kockice.game.game import Game
from kockice.game.moves import Score, Write
from kockice.game.turn import Turn
from kockice.rules.errors import MoveError, blaming
from kockice.rules.phrase import Phrase
from kockice.tables.changes import Corrected


@dataclass(frozen=True)
class Correction:
    seat: int
    was: Write
    now: Write


def alternatives(game: Game, seat: int, box: str) -> dict[str, tuple[Score, ...]]:
    """What an entry could have been: in its own box, or in one that is still open."""
    earlier, _, _ = _split(game, seat, box)
    then = _alone(game, seat, earlier).sheet
    own, now = game.rules.place(box), game.sheets[seat]
    places = [own, *filter(now.is_open, then.allowed_places())]
    return {place.id: then.possible_scores(place) for place in places}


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
    mended = (replace(turn, seat=seat) for turn in alone.turns)
    turns = tuple(next(mended) if turn.seat == seat else turn for turn in game.turns)
    sheets = (*game.sheets[:seat], alone.sheet, *game.sheets[seat + 1 :])
    return replace(game, turns=turns, sheets=sheets), Correction(seat, was, now)


def _split(game: Game, seat: int, box: str) -> tuple[Iterable[Turn], Write, Iterable[Turn]]:
    """A seat's turns before the one that filled this box, that entry, and the turns after it."""
    place = game.rules.place(box)
    own = game.turns_of(seat)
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
        with blaming("server-later-entry", box=alone.rules.place(write.box).name):
            return thrown.play(replace(write, extra=None))


def _write_of(turn: Turn) -> Write:
    assert turn.write is not None
    return turn.write
