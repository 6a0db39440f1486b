"""The record of a game: tags, then a line for each turn."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path

from kockice.game.game import Game
from kockice.game.moves import End, Event, Resign
from kockice.game.players import read_players
from kockice.game.tags import Tag, read_tag, write_tag
from kockice.game.turnline import read_turn, write_turn
from kockice.rules.agreement import read_house_rules
from kockice.rules.errors import InputError, KockiceError, MoveError, RecordError
from kockice.rules.loading import agree, is_shipped, restore_rules, shipped_rules
from kockice.rules.phrase import Either, Phrase
from kockice.rules.ruleset import Rules
from kockice.rules.text import lines_of, read_file, size_of

LARGEST_RECORD = 1024 * 1024
_MOST_RULES = 100
_OWN_TAGS = ("game", "rulefile", "rule", "player")
_RESIGNED, _ENDED = "Resigned", ("Ended", "early")


def write_record(game: Game) -> str:
    rules = game.rules
    tags = [("Game", rules.id)]
    if not is_shipped(rules):
        tags += [("RuleFile", line) for line in rules.definition.split("\n")]
    tags += [("Rule", f"{key}={value}") for key, value in rules.house_rules]
    tags += [("Player", name) for name in game.players]
    tags += [(_RESIGNED, game.players[seat]) for seat in sorted(game.resigned)]
    tags += [_ENDED] * game.ended
    lines = [write_tag(name, value) for name, value in (*tags, *game.tags)] + [""]
    for turn in (*game.turns, game.turn):
        if turn.events:
            lines.append(f"{game.players[turn.seat]}: {write_turn(turn)}")
    return "\n".join(lines).rstrip("\n") + "\n"


def read_record(record: str | bytes) -> Game:
    """The game in a record, given as text or as the bytes of a file."""
    if size_of(record) > LARGEST_RECORD:
        raise RecordError(Phrase("record-too-large"))
    with _blaming(None):
        tags, turns = _sort_lines(lines_of(record))
    game = Game.start(_rules(tags), _players(tags))
    stops = {tag: stop for tag in tags if (stop := _stop(tag, game.players))}
    others = [tag for tag in tags if tag.name.lower() not in _OWN_TAGS and tag not in stops]
    game = replace(game, tags=tuple((tag.name, tag.value) for tag in others))
    for line, text in turns:
        with _blaming(line):
            game = _after_line(game, text, stops.values())
    for stop in stops.values():
        game = game if game.finished and stop == End() else game.play(stop)
    return game


def open_record(path: Path) -> Game:
    return read_record(read_file(path, LARGEST_RECORD))


def _sort_lines(lines: list[str]) -> tuple[list[Tag], list[tuple[int, str]]]:
    """Tags and numbered turns. A player's name may itself begin like a tag or a comment."""
    tags: list[Tag] = []
    turns: list[tuple[int, str]] = []
    names: tuple[str, ...] = ()
    for line, text in enumerate(lines, start=1):
        if not text:
            continue
        tag = read_tag(text, line)
        if tag is None and tags and text[0] in "[#" and _split_name(text, names):
            turns.append((line, text))
        elif tag := tag or read_tag(text, line, commented=True):
            tags.append(tag)
            if tag.name.lower() == "player":
                with _blaming(line):
                    names = read_players([*names, tag.value])
        elif re.match(r"\[\s*(game|rule|player)\b", text, re.I) or (tags and text[0] == "["):
            raise RecordError(Phrase("record-not-a-tag", typed=text), line)
        elif tags and text[0] != "#":
            turns.append((line, text))
    return tags, turns


def _rules(tags: list[Tag]) -> Rules:
    games, carried, house = (_named(tags, name) for name in ("game", "rulefile", "rule"))
    if not games:
        raise RecordError(Phrase("record-no-game"))
    if len(games) > 1:
        raise RecordError(Phrase("record-two-games"), games[1].line)
    if len(house) > _MOST_RULES:
        raise RecordError(Phrase("record-too-many-rules", most=_MOST_RULES), house[-1].line)
    with _blaming((carried or games)[0].line):
        name, definition = games[0].value.strip(), "\n".join(tag.value for tag in carried)
        rules = restore_rules(name, definition, {}) if carried else shipped_rules(name)
    try:
        return agree(rules, read_house_rules(tag.value for tag in house))
    except KockiceError as error:
        raise RecordError(error.phrase, _line_at_fault(rules, house, error)) from None


def _line_at_fault(rules: Rules, house: list[Tag], fault: KockiceError) -> int:
    """The first house rule with which the fault shows. One may be wrong only beside others."""
    for count, tag in enumerate(house, start=1):
        try:
            agree(rules, read_house_rules(tag.value for tag in house[:count]))
        except KockiceError as error:
            if error.phrase == fault.phrase:
                return tag.line
    return house[-1].line


def _players(tags: list[Tag]) -> list[str]:
    if not (players := _named(tags, "player")):
        raise RecordError(Phrase("record-no-players"))
    return [tag.value for tag in players]


def _named(tags: list[Tag], name: str) -> list[Tag]:
    return [tag for tag in tags if tag.name.lower() == name]


def _stop(tag: Tag, players: tuple[str, ...]) -> Resign | End | None:
    """With any other value these tags are somebody's notes, as [Ended "22:30"] is."""
    name, value = tag.name.title(), tag.value.strip()
    if name == _RESIGNED and value in players:
        return Resign(players.index(value))
    return End() if (name, value.lower()) == _ENDED else None


def _after_line(game: Game, text: str, stops: Collection[Event]) -> Game:
    named = _split_name(text, game.players)
    if named is None:
        raise InputError(Phrase("record-no-name", typed=text, known=Either(game.players)))
    name, turn = named
    while game.players[game.seat] != name and Resign(game.seat) in stops and not game.finished:
        game = game.play(Resign(game.seat))
    if not game.finished:
        due = game.players[game.seat]
        if game.dice:
            raise MoveError(Phrase("record-turn-unfinished", name=due))
        if name != due:
            raise MoveError(Phrase("record-out-of-order", name=name, due=due))
    return reduce(Game.play, read_turn(game.rules, turn.partition("#")[0]), game)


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


@contextmanager
def _blaming(line: int | None) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except KockiceError as error:
        raise RecordError(error.phrase, line) from None
