"""A turn as a line of a record: 13356 (33) 23336 (333) 33355 full-house 30."""

import re

from kockice.game.moves import Keep, Step, Throw, Write
from kockice.game.turn import Turn
from kockice.rules.dice import read_dice, spell
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_LONGEST = 200
_TURN = re.compile(
    r"""(?P<only_last>\?)?
        (?P<dice>[\d ,;()\-‐‑–—]*)
        (?: (?P<box>[^\W\d].*?) (?:[ ](?P<points>-?\d+))? (?:[ ]?\+[ ]?(?P<extra>\d+))? )?""",
    re.VERBOSE,
)


def write_turn(turn: Turn) -> str:
    return " ".join(["?"] * turn.only_last + [write_event(event) for event in turn.events])


def read_turn(rules: Rules, typed: str) -> list[Step]:
    text = " ".join(typed.split())
    parts = _TURN.fullmatch(text) if len(text) <= _LONGEST else None
    if parts is None or not re.fullmatch(r"[^()]*(\([^()]*\)[^()]*)*", parts["dice"]):
        raise InputError(Phrase("record-not-a-turn", typed=text))
    events = _read_dice(rules, parts["dice"], bool(parts["only_last"]))
    if parts["box"]:
        points, extra = (int(parts[name]) if parts[name] else None for name in ("points", "extra"))
        events.append(Write(parts["box"], points, extra))
    return events


def _read_dice(rules: Rules, text: str, only_last: bool) -> list[Step]:
    events: list[Step] = []
    for index, dice in enumerate(re.split(r"[()]", text)):
        if index % 2:
            events.append(Keep(read_dice(dice)))
        elif len(read_dice(dice)) / rules.dice in range(2, rules.throws + 1):
            raise InputError(Phrase("record-keep-missing"))
        elif read_dice(dice):
            events.append(Throw(rules.read_hand(dice), only_last))
    return events


def write_event(event: Step) -> str:
    match event:
        case Throw(dice):
            return spell(dice)
        case Keep(dice):
            return f"({spell(dice)})"
        case Write(box, points, extra):
            return f"{box} {points} +{extra}" if extra else f"{box} {points}"
