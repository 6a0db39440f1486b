"""What is said around the sheet: what just happened, what is worth knowing, what to type."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate, pairwise

from kockice.game.game import Game
from kockice.game.pad import boxes_behind
from kockice.game.position import Position
from kockice.game.turnline import write_turn
from kockice.rules.dice import FACES, spell
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Either
from kockice.rules.reasons import asked_by
from kockice.rules.ruleset import Rules
from kockice.tables.table import Table
from kockice.terminal.drawing.cells import short_name
from kockice.terminal.drawing.rows import usable_places
from kockice.terminal.playing.keys import place_key
from kockice.terminal.playing.orders import Order, order_key
from kockice.words.catalogue import Words

_LONGEST_IN_PROMPT = 30


def last_round(game: Game, words: Words) -> list[str]:
    """What led up to a game that is resumed."""
    games = accumulate(game.events, Game.play, initial=game.replayed(()))
    writes = [(one, next_) for one, next_ in pairwise(games) if one.turns is not next_.turns]
    return [told_write(before, after, words) for before, after in writes[-len(game.players) :]]


def told_write(before: Game, after: Game, words: Words) -> str:
    """The turn that just ended: "Ana: 11126 → Straight 25 (the three aces stand for …)"."""
    turn = after.turns[-1]
    write = turn.write
    assert write
    place = after.rules.places[write.box]
    told = words("play-wrote", box=place.name, points=write.points)
    why = next((option.why for option in before.options() if option.box == place.id), None)
    if why and write.points and not place.box.face and why != asked_by(place.box):
        told += f" ({words.say(why)})"
    elif write.extra:
        told += words("play-with-extra", points=write.extra)
    had, has = (game.sheets[before.seat].columns[place.column].bonus for game in (before, after))
    if has > had:
        told += words("play-with-bonus", points=has)
    dice = write_turn(replace(turn, write=None, only_last=False))
    return f"{before.players[before.seat]}: {dice}{' → ' if dice else ''}{told}"


def notices(table: Table, words: Words, keys: Mapping[str, str]) -> Iterator[str]:
    """What the player could not tell from the sheet."""
    game = table.game
    if game.finished or game.turn.kept is not None:
        return
    served = replace(game.position, how=game.rules.how(1)) if game.turn.only_last else None
    if bound := game.announced or game.called:
        yield words(f"play-bound-{bound.kind}", box=bound.box.name)
    elif game.dice and game.position.must_announce:
        yield words("core-must-announce")
    if saved := game.saved:
        yield words("play-counters", counters="●" * min(saved, 12), count=saved)
    elif not game.rules.saves_throws and game.sheet.throws != game.rules.throws and table.uses_cup:
        yield words("play-last-turn", throws=game.sheet.throws)
    if game.dice and game.position.is_joker:
        yield _joker(game, words)
    if served and served.big_general:
        yield words("play-if-big-general")
    elif served and served.options() != game.options():
        yield words("play-if-served", all=int(game.rules.all_dice_serve))
    if not (game.dice or table.uses_cup):
        yield from _extra_by_points(game, words, keys)
    behind = zip(game.players, boxes_behind(game), strict=True)
    yield from (words("play-behind", name=name, count=count) for name, count in behind if count)


def _joker(game: Game, words: Words) -> str:
    options = game.options()
    said = [words("play-joker", extra=max(option.extra for option in options))]
    if len(options) < len(game.position.places()):
        boxes = dict.fromkeys(game.rules.places[option.box].box for option in options)
        if len(boxes) <= 2:
            said.append(words("play-joker-only", boxes=Either(box.name for box in boxes)))
        else:
            said.append(words("play-joker-marked"))
    return " ".join(said)


def _extra_by_points(game: Game, words: Words, keys: Mapping[str, str]) -> Iterator[str]:
    if not any(column.earns_extra for column in game.sheet.columns):
        return
    rules = game.rules
    how, hands = rules.how(rules.throws), [(face,) * rules.dice for face in reversed(FACES)]
    writes = (write for hand in hands for write in Position(game.sheet, hand, how).writes())
    if write := next((write for write in writes if write.extra), None):
        key = place_key(rules, write.box, keys)
        yield words("play-extra-by-points", example=f"{key} {write.points} +{write.extra}")


def guidance(table: Table, words: Words, keys: Mapping[str, str]) -> str:
    """What can be typed now, with examples that fit these dice and this sheet."""
    game = table.game
    undo = [words("play-to-undo", key=order_key(Order.UNDO, words))] * table.can_undo
    if game.finished:
        return " · ".join(
            [
                words("play-to-finish"),
                words("play-to-rematch", key=order_key(Order.REMATCH, words)),
                *undo,
            ]
        )
    if game.turn.kept is not None:
        thrown = game.rules.dice - len(game.turn.kept)
        return " · ".join([words("play-to-type-thrown", count=thrown), *undo])
    if game.dice:
        return _with_dice(game, words, keys)
    if table.uses_cup:
        message = "play-to-go-on" if table.opponent else "play-to-throw"
        return " · ".join([words(message, key=order_key(Order.THROW, words)), *undo])
    place = usable_places(game)[0]
    values = place.values
    example = f"{place_key(game.rules, place.id, keys)} {values[len(values) // 2]}"
    return " · ".join(
        [words("play-to-type-dice", dice=example_dice(game.rules), example=example), *undo]
    )


def _with_dice(game: Game, words: Words, keys: Mapping[str, str]) -> str:
    richest = max(game.options(), key=lambda option: option.points)
    key = place_key(game.rules, richest.box, keys)
    announcing = [keys[place.box.id] for place in game.position.announcements()]
    if game.position.must_announce:
        return words("play-to-announce", key=announcing[0])
    if not game.can_throw and not game.turn.only_last:
        return words("play-to-write", key=key)
    face = max(game.dice, key=lambda face: (game.dice.count(face), face))
    kept = spell((face,) * min(game.dice.count(face), game.rules.dice - 1))
    message = "play-to-write-or-keep" if game.turn.only_last else "play-to-keep-or-write"
    if announcing:
        return words("play-to-keep-write-or-announce", kept=kept, key=key, box=announcing[0])
    return words(message, kept=kept, key=key)


def example_dice(rules: Rules) -> str:
    return "12" + "6" * (rules.dice - 2)


def prompt(table: Table, words: Words) -> str:
    game = table.game
    if game.finished or table.opponent:
        return ""
    name = short_name(game.players[game.seat], _LONGEST_IN_PROMPT)
    if not game.dice or game.turn.only_last:
        return name
    throw = game.how.throw + (game.turn.kept is not None)
    return words("play-prompt", name=name, throw=throw, throws=game.sheet.throws)


def overruled(before: Game, after: Game, words: Words) -> str | None:
    """A warning, if the pad has just taken an entry against its column's order or a call."""
    turn = after.turns[-1] if after.turns[:-1] == before.turns and after.turns else None
    if not (turn and turn.write):
        return None
    place = after.rules.places[turn.write.box]
    reason = place.kind is not Kind.CALLED and before.sheets[turn.seat].why_out_of_reach(place)
    if turn.seat == before.seat and before.called not in (None, place):
        reason = before.position.why_barred(place)
    return words("play-overruled", why=reason, key=order_key(Order.UNDO, words)) if reason else None
