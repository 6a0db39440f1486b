"""A table as everybody at it sees it. The page knows no rule, so all that follows is worked out."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic_core import to_json

from kockice.answers import forms as answers
from kockice.answers.sheet import sheet_state
from kockice.game.column import Score
from kockice.game.game import Game
from kockice.game.sheet import Option, Sheet
from kockice.game.turn import Turn, Write
from kockice.rules.dice import THROWS, Hand
from kockice.rules.names import Name
from kockice.rules.phrase import Either, Phrase
from kockice.rules.reasons import served_name
from kockice.rules.ruleset import Rules
from kockice.tables.corrections import possible_scores
from kockice.tables.table import Table
from kockice.words.catalogue import Words

# A move changes one sheet at most.
_sheet_state = lru_cache(maxsize=8192)(sheet_state)


@lru_cache(maxsize=128)
def state_json(table: Table, words: Words) -> str:
    """Worked out once for the mover and all the watchers who read this language."""
    return to_json(_state(table, words)).decode()


def worths(scores: Iterable[Score]) -> list[answers.Worth]:
    return [{"points": score.points, "extra": score.extra} for score in scores]


def _state(table: Table, words: Words) -> answers.State:
    game, opened = table.game, table.opened
    return {
        "id": table.id,
        "version": table.version,
        "game": game.rules.id,
        "finished": game.finished,
        "winners": game.winners,
        "players": [_player(table, seat, rank) for seat, rank in enumerate(game.ranks)],
        "turn": _turn(table, words),
        "begun": table.begun,
        "dice": "real" if opened.real_dice else "virtual",
        "hints": opened.hints,
        "tutor": opened.tutor,
        "round": game.round,
        "rounds": game.rules.rounds,
        "big_general": game.seat if game.big_general else None,
        "rematch": table.rematch,
        "undo": table.undoer,
        "created": opened.created,
        "options": _options(game, words),
        "values": _values(game) if opened.real_dice else {},
        "last": {"kind": table.change.kind, "seat": table.mover},
        "corrections": [
            {"seat": each.seat, "was": _entry(each.was), "now": _entry(each.now)}
            for each in table.corrections
        ],
        "fairness": None if opened.real_dice else _fairness(table),
    }


def _player(table: Table, index: int, rank: int) -> answers.PlayerState:
    game, seat = table.game, table.seats[index]
    rules, turns = game.rules, game.turns[index :: len(table.seats)]
    last: answers.LastEntry | None = None
    if turns and (write := turns[-1].write):
        last = {**_entry(write), "dice": turns[-1].dice, "served": _paid_for(turns[-1], rules)}
    return {
        "name": seat.name,
        **_sheet_state(game.sheets[index]),
        "rank": rank,
        "open": seat.name is None,
        "bot": seat.bot,
        "away": bool(seat.bot and seat.holder),
        "served": [turn.write.box for turn in turns if turn.write and _paid_for(turn, rules)],
        "last": last,
    }


def _paid_for(turn: Turn, rules: Rules) -> bool:
    """Did the entry earn the points for serving? Without dice, only a fixed value can tell."""
    assert turn.write is not None
    box, points = rules.places[turn.write.box].box, turn.write.points
    if not (box.served_bonus and points):
        return False
    if turn.dice:
        return turn.is_served(rules)
    return points - box.served_bonus == box.fixed_value


def _turn(table: Table, words: Words) -> answers.TurnState:
    game, turn = table.game, table.game.turn
    return {
        "seat": game.seat,
        "throw": turn.throw,
        "dice": turn.dice,
        "kept": turn.keeps[-1] if turn.keeps else (),
        "served": game.served,
        "can_throw": table.begun and not game.finished and turn.throw < THROWS,
        "joker": _joker(game, words),
    }


def _joker(game: Game, words: Words) -> str | None:
    columns = [column for column in game.sheet.columns if column.is_joker(game.dice)]
    if game.finished or not (columns := [column for column in columns if column.open_boxes]):
        return None
    allowed = {box.name: None for column in columns for box in column.allowed_boxes(game.dice)}
    if len(game.options()) == game.sheet.rounds_left:
        return words("server-joker")
    if len(game.sheet.columns) > 1:
        return words("server-joker-in-columns")
    return words("core-joker-forced", boxes=Either(allowed))


def _options(game: Game, words: Words) -> list[answers.OptionState]:
    """Jokers aside, dice bring in an open box what they would on a blank sheet."""
    rules, dice, served = game.rules, game.dice, game.served
    if game.finished or not dice or any(column.is_joker(dice) for column in game.sheet.columns):
        return [option_state(option, rules, served, words) for option in game.options()]
    filled = _sheet_state(game.sheet)["boxes"]
    return [each for each in _on_a_blank(rules, dice, served, words) if each["box"] not in filled]


@lru_cache(maxsize=1024)
def _on_a_blank(rules: Rules, dice: Hand, served: bool, words: Words) -> list[answers.OptionState]:
    options = Sheet.blank(rules).options(dice, served)
    return [option_state(option, rules, served, words) for option in options]


def option_state(option: Option, rules: Rules, served: bool, words: Words) -> answers.OptionState:
    box = rules.places[option.box].box
    paid = served and box.served_bonus and box.served_bonus < option.points
    return {
        "box": option.box,
        "points": option.points,
        "extra": option.extra,
        "why": _said(option.why, words),
        "served": _said(served_name(box), words) if paid else None,
    }


@lru_cache(maxsize=4096)
def _said(phrase: Phrase | Name, words: Words) -> str:
    return words.say(phrase)


def _values(game: Game) -> dict[str, list[answers.Worth]]:
    sheet = game.sheet
    places = [] if game.finished else filter(sheet.is_open, game.rules.places.values())
    return {each.id: worths(possible_scores(sheet.columns[each.column], each)) for each in places}


def _entry(write: Write) -> answers.Entry:
    return {"box": write.box, "points": write.points or 0, "extra": write.extra or 0}


def _fairness(table: Table) -> answers.Fairness:
    cup, turns = table.cup, (*table.game.turns, table.game.turn) if table.revealed else ()
    return {
        "commitment": cup.commitment,
        "salts": [{"turn": each.turn, "salt": each.salt} for each in cup.salts],
        "seed": cup.seed if table.revealed else None,
        "turns": [{"throws": turn.throws, "keeps": turn.keeps} for turn in turns if turn.throws],
    }
