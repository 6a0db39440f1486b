"""What is said around the sheet: what just happened, what is worth knowing, what to type."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kockice.game.game import Game
from kockice.game.turnline import write_turn
from kockice.rules.dice import DICE, FACES, THROWS, spell
from kockice.rules.phrase import Either
from kockice.rules.reasons import describe
from kockice.terminal.playing.keys import place_key
from kockice.terminal.playing.orders import Order, order_key
from kockice.terminal.playing.sitting import Sitting
from kockice.words.catalogue import Words


def told_write(after: Game, words: Words) -> str:
    """The turn that just ended: "Ana: 11126 → Straight 25 (the three aces stand for …)"."""
    before, turn = after.undo(), after.turns[-1]
    write = turn.write
    assert write
    place = after.rules.places[write.box]
    told = words("play-wrote", box=place.name, points=write.points)
    whys = [option.why for option in before.options() if option.box == place.id]
    if whys and write.points and not place.box.face and whys[0] != describe(place.box.figure):
        told += f" ({words.say(whys[0])})"
    columns = [game.sheets[before.seat].columns[place.column] for game in (before, after)]
    if write.extra:
        told += words("play-with-extra", points=write.extra)
    if columns[1].bonus > columns[0].bonus:
        told += words("play-with-bonus", points=columns[1].bonus)
    dice = write_turn(replace(turn, write=None, only_last=False))
    return f"{before.players[before.seat]}: {dice}{' → ' if dice else ''}{told}"


def notices(sitting: Sitting, words: Words, keys: Mapping[str, str]) -> Iterator[str]:
    """What the player could not tell from the sheet."""
    game = sitting.game
    if game.finished or game.turn.kept is not None:
        return
    if game.dice and any(column.is_joker(game.dice) for column in game.sheet.columns):
        yield _joker(game, words)
    if game.turn.only_last and game.rules.wins_outright(game.dice, served=True):
        yield words("play-if-big-general")
    elif game.turn.only_last and game.sheet.options(game.dice, True) != game.options():
        yield words("play-if-served")
    if not (game.dice or sitting.throws_itself):
        yield from _extra_by_points(game, words, keys)


def _joker(game: Game, words: Words) -> str:
    options = game.options()
    said = [words("play-joker", extra=max(option.extra for option in options))]
    if len(options) < game.sheet.rounds_left:
        boxes = dict.fromkeys(game.rules.places[option.box].box for option in options)
        if len(boxes) <= 2:
            said.append(words("play-joker-only", boxes=Either(box.name for box in boxes)))
        else:
            said.append(words("play-joker-marked"))
    return " ".join(said)


def _extra_by_points(game: Game, words: Words, keys: Mapping[str, str]) -> Iterator[str]:
    if not any(column.earns_extra for column in game.sheet.columns):
        return
    hands = [(face,) * DICE for face in reversed(FACES)]
    options = (option for hand in hands for option in game.sheet.options(hand, False))
    if option := next((option for option in options if option.extra), None):
        key = place_key(game.rules, option.box, keys)
        yield words("play-extra-by-points", example=f"{key} {option.points} +{option.extra}")


def guidance(sitting: Sitting, words: Words, keys: Mapping[str, str]) -> str:
    """What can be typed now, with examples that fit these dice and this sheet."""
    game = sitting.game
    undo = [words("play-to-undo", key=order_key(Order.UNDO, words))] if sitting.can_undo else []
    if game.finished:
        return " · ".join([words("play-to-finish"), *undo])
    if game.turn.kept is not None:
        return " · ".join([words("play-to-type-thrown", count=DICE - len(game.turn.kept)), *undo])
    if game.dice:
        return " · ".join(_with_dice(game, words, keys))
    if sitting.throws_itself:
        message = "play-to-go-on" if sitting.bot else "play-to-throw"
        return " · ".join([words(message, key=order_key(Order.THROW, words)), *undo])
    place = next(filter(game.sheet.is_open, game.rules.places.values()))
    values = place.box.values
    example = f"{place_key(game.rules, place.id, keys)} {values[len(values) // 2]}"
    return " · ".join([words("play-to-type-dice", example=example), *undo])


def _with_dice(game: Game, words: Words, keys: Mapping[str, str]) -> Iterator[str]:
    if game.turn.throw < THROWS or game.turn.only_last:
        face = max(game.dice, key=lambda face: (game.dice.count(face), face))
        kept = (face,) * min(game.dice.count(face), DICE - 1)
        yield words("play-to-keep", example=spell(kept), dice=spell(kept, "-"))
    best = max(game.options(), key=lambda option: option.points)
    box = game.rules.places[best.box].box
    yield words("play-to-write", example=place_key(game.rules, best.box, keys), box=box.name)


def prompt(sitting: Sitting, words: Words) -> str:
    game = sitting.game
    if game.finished or sitting.bot:
        return ""
    name = game.players[game.seat]
    if not game.dice or game.turn.only_last:
        return name
    return words("play-prompt", name=name, throw=game.turn.throw, throws=THROWS)
