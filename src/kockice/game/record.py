"""The record of a game: tags, then a line for each turn."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path

from kockice.game.game import Game
from kockice.game.heading import at_line, heading_of, is_player, looks_like_a_rule, read_heading
from kockice.game.moves import End, Extra, Resign, Score, Step, TurnTo, Write
from kockice.game.players import read_players
from kockice.game.tags import Tag, read_tags, write_tag
from kockice.game.titles import looks_like_a_turn
from kockice.game.turnline import read_extra, read_total, read_turn, write_extra, write_turn
from kockice.rules.errors import InputError, MoveError, RecordError
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.text import lines_of, read_file, size_of

LARGEST_RECORD = 1024 * 1024
_MOST_LINES = 5000
"""More tags and turns than twelve players have on the largest sheet."""
_MOST_TITLES = 500

Line = tuple[int, str]
_Turn = tuple[int, int, list[Step]]
"""A turn's line, its seat and its steps."""


def write_record(game: Game) -> str:
    lines = [write_tag(name, value) for name, value in heading_of(game)] + [""]
    lines += [f"{game.players[each.seat]}: total {each.points}" for each in game.told_totals]
    for turn in (*game.turns, game.turn):
        if turn.events:
            lines.append(f"{game.players[turn.seat]}: {write_turn(turn)}")
    for extra in game.set_extras:
        lines.append(f"{game.players[extra.seat]}: {write_extra(game.rules, extra)}")
    return "\n".join(lines).rstrip("\n") + "\n"


def read_record(record: str | bytes) -> Game:
    """The game in a record, given as text or as the bytes of a file."""
    if size_of(record) > LARGEST_RECORD:
        raise RecordError(Phrase("record-too-large"))
    with at_line(None):
        return read_lines(enumerate(lines_of(record), start=1))


def read_lines(numbered: Iterable[Line], rules: Rules | None = None) -> Game:
    """`rules` are for a record that names no game."""
    titles, tags, lines = _sort_lines(numbered)
    start, stops = read_heading(tags, rules)
    above = [(line, text) for line, text in titles if looks_like_a_turn(start, text)]
    start, turns, extras = _read_turns(start, [*above, *lines])
    try:
        game = _played(start, turns, stops)
    except RecordError as disorder:
        if not all(isinstance(step, Write) for _, _, steps in turns for step in steps):
            raise
        game = _played(replace(start, any_order=True), turns, stops)
        _check_no_extra_is_lost(start, turns, [extra for _, extra in extras], disorder)
    for line, extra in extras:
        with at_line(line):
            game = game.play(extra)
    for stop in stops:
        game = game if game.finished and stop == End() else game.play(stop)
    return game


def open_record(path: Path) -> Game:
    return read_record(read_file(path, LARGEST_RECORD))


def _sort_lines(lines: Iterable[Line]) -> tuple[list[Line], list[Tag], list[Line]]:
    """What stands above the tags, the tags, and the turns. A name may itself begin like a tag."""
    titles: list[Line] = []
    tags: list[Tag] = []
    turns: list[Line] = []
    names: tuple[str, ...] = ()
    for line, text in lines:
        found = read_tags(text, line) if text[:1] == "[" else []
        if not found and text[:1] in ("[", "#") and _split_name(text, names):
            turns.append((line, text))
        elif text[:1] in ("", "#"):
            continue
        elif found := found or read_tags(text, line, commented=True):
            tags += found
            if players := [tag.value for tag in found if is_player(tag)]:
                with at_line(line):
                    names = read_players([*names, *players])
        elif text[0] == "[" if tags else looks_like_a_rule(text):
            raise RecordError(Phrase("record-not-a-tag", typed=text), line)
        else:
            (turns if tags else titles).append((line, text))
        if len(tags) + len(turns) > _MOST_LINES or len(titles) > _MOST_TITLES:
            raise RecordError(
                Phrase("record-too-many-lines", most=_MOST_LINES, above=_MOST_TITLES), line
            )
    return titles, tags, turns


def _read_turns(game: Game, lines: list[Line]) -> tuple[Game, list[_Turn], list[tuple[int, Extra]]]:
    """The game with the totals that are told, the turns, and each row of extras with its line."""
    turns, extras = [], list[tuple[int, Extra]]()
    for line, text in lines:
        with at_line(line):
            if not (named := _split_name(text, game.players)):
                raise InputError(Phrase("record-no-name", typed=text, known=Either(game.players)))
            seat, typed = game.players.index(named[0]), named[1].partition("#")[0]
            if total := read_total(game.rules, seat, typed):
                game = game.play(total)
            elif not (extra := read_extra(game.rules, seat, typed)):
                turns.append((line, seat, read_turn(game.rules, typed)))
            elif any(_is_same_row(extra, other) for _, other in extras):
                raise InputError(Phrase("record-extra-twice", name=named[0]))
            else:
                extras.append((line, extra))
    return game, turns, extras


def _is_same_row(one: Extra, other: Extra) -> bool:
    overlap = one.column == other.column or None in (one.column, other.column)
    return one.seat == other.seat and overlap


def _played(game: Game, turns: list[_Turn], stops: Collection[Resign | End]) -> Game:
    for line, seat, steps in turns:
        with at_line(line):
            game = reduce(Game.play, steps, _at_turn_of(game, seat, stops))
    return game


def _check_no_extra_is_lost(
    start: Game, turns: list[_Turn], rows: list[Extra], disorder: RecordError
) -> None:
    """Cards earn only the extras that they write, while each player's own order may show more."""
    sheets, in_doubt = list(start.sheets), list[tuple[int, int]]()
    for line, seat, steps in turns:
        for write in (step for step in steps if isinstance(step, Write)):
            place, shown = start.rules.place(write.box), sheets[seat].shown_extra(write)
            settled = any(_is_same_row(Extra(seat, 0, place.column), row) for row in rows)
            in_doubt += [(line, seat)] if shown and write.extra is None and not settled else []
            extra = shown if write.extra is None else write.extra
            sheets[seat] = sheets[seat].write(place, Score(write.points or 0, extra))
    for line, seat in in_doubt:
        blanks = {"name": start.players[seat], "extra": str(sheets[seat].extra)}
        raise RecordError(Phrase("record-extra-in-doubt", disorder=disorder.phrase, **blanks), line)


def _at_turn_of(game: Game, seat: int, stops: Collection[Resign | End]) -> Game:
    if game.sheets[seat].told is not None:
        raise MoveError(Phrase("core-total-and-boxes"))
    if game.finished:
        return game
    if game.dice:
        raise MoveError(Phrase("record-turn-unfinished", name=game.players[game.seat]))
    if game.any_order:
        return game.play(TurnTo(seat))
    while game.seat != seat and Resign(game.seat) in stops and not game.finished:
        game = game.play(Resign(game.seat))
    if game.seat != seat:
        name, due = game.players[seat], game.players[game.seat]
        raise MoveError(Phrase("record-out-of-order", name=name, due=due))
    return game


def _split_name(text: str, names: tuple[str, ...]) -> tuple[str, str] | None:
    """The player whose line this is, and the rest of it. A name may hold a colon."""
    for pattern in _beginnings(names):
        if (found := pattern.match(text)) and found.lastgroup:
            return names[int(found.lastgroup.removeprefix("seat"))], text[found.end() :]
    return None


@lru_cache(maxsize=32)
def _beginnings(names: tuple[str, ...]) -> list[re.Pattern[str]]:
    """The longest name that fits, and in any letter case only if none fits as it is."""
    seats = sorted(range(len(names)), key=lambda seat: -len(names[seat]))
    spellings = [r"\s+".join(map(re.escape, name.split())) for name in names]
    either = "|".join(f"(?P<seat{seat}>{spellings[seat]})" for seat in seats)
    return [re.compile(rf"(?:{either})\s*:", flags) for flags in (re.NOFLAG, re.IGNORECASE)]
