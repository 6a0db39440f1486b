"""A turn as a line of a record: 13356 (33) 23336 (333) 33355 full-house 30."""

import re

from kockice.game.moves import Announce, Extra, Keep, Step, Throw, Total, Write
from kockice.game.turn import Turn
from kockice.rules.alphabets import fold
from kockice.rules.boxes import boxes_by_name
from kockice.rules.dice import in_digits, read_dice, spell
from kockice.rules.errors import InputError
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

CROSSED_OUT = r"[-‐‑–—/xXхХ×✗]+"
_LONGEST, _FOR_A_THROW = 200, 30
_DICE = r"[\d ,;()\-‐‑–—]*"
_ENTRY = re.compile(
    rf"""(?P<box>.*?\w.*?) (?:[ ](?:(?P<points>-?\d+)|(?P<crossed>{CROSSED_OUT})))?
         (?:[ ]?\+[ ]?(?P<extra>\d+))? [.,;!]*""",
    re.VERBOSE,
)
EXTRA_NAMES = {"extra", "extras", "dodatak", "ekstra", "yahtzeebonus"}
TOTAL_NAMES = set(map(fold, OTHER_NAMES["sums"]["total"]))


def write_turn(turn: Turn) -> str:
    unknown = ["?"] * turn.only_last + ["()"] * turn.served
    return " ".join([*unknown, *map(write_event, turn.events)])


def write_extra(rules: Rules, extra: Extra) -> str:
    if extra.column is None or rules.columns == 1:
        return f"extra {extra.points}"
    return f"extra/{rules.column_ids[extra.column]} {extra.points}"


def read_turn(rules: Rules, typed: str) -> list[Step]:
    text = " ".join(in_digits(typed).split())
    longest = _LONGEST + _FOR_A_THROW * rules.most_saved(rules.rounds)
    if len(text) <= _LONGEST and (parts := re.fullmatch(rf"(\??{_DICE})! ?(\w.*)", text)):
        box, rest = _split_announced(rules, parts[2])
        return [*read_turn(rules, parts[1]), Announce(box), *read_turn(rules, rest)]
    dice, entry = split_dice(rules, text.removeprefix("?")[:longest])
    parts = _ENTRY.fullmatch(entry) if len(entry) <= _LONGEST else None
    paired = re.fullmatch(r"[^()]*(\([^()]*\)[^()]*)*", dice)
    if (
        len(text) > longest
        or not paired
        or (entry.strip(".") and not (parts and entry[0].isalnum()))
    ):
        raise InputError(Phrase("record-not-a-turn", typed=text))
    if text.startswith("?") and not dice.strip() and not entry:
        raise InputError(Phrase("record-not-a-turn", typed=text))
    steps = _read_dice(rules, dice, text.startswith("?"))
    if (
        parts
        and parts["crossed"]
        and entry[-1].isalpha()
        and fold(entry) in boxes_by_name(rules.boxes)
    ):
        return [*steps, Write(entry)]
    return [*steps, _write_of(parts)] if parts else steps


def read_extra(rules: Rules, seat: int, typed: str) -> Extra | None:
    """A card's row of extras, if that is what the line is."""
    parts = _ENTRY.fullmatch(" ".join(typed[:_LONGEST].split()))
    if not (parts and rules.joker and rules.joker.extra) or _names_a_box(rules, parts["box"]):
        return None
    name, _, column = (part.strip() for part in parts["box"].partition("/"))
    if fold(name) not in EXTRA_NAMES:
        return None
    write, number = _write_of(parts), rules.column_called(column)
    if (write.points is None) == (write.extra is None) or (column and number is None):
        raise InputError(Phrase("record-not-an-extra", typed=typed.strip()))
    return Extra(seat, sum(write.score), number)


def read_total(rules: Rules, seat: int, typed: str) -> Total | None:
    parts = _ENTRY.fullmatch(" ".join(typed[:_LONGEST].split()))
    if not parts or fold(parts["box"]) not in TOTAL_NAMES or _names_a_box(rules, parts["box"]):
        return None
    if not parts["points"] or parts["extra"]:
        raise InputError(Phrase("record-not-a-turn", typed=typed.strip()))
    return Total(seat, int(parts["points"]))


def split_dice(rules: Rules, text: str) -> tuple[str, str]:
    """The dice, and the entry after them. A box's name may begin with a digit: 3 of a kind."""
    found = re.match(_DICE, text)
    assert found
    end = found.end()
    if digit := re.search(r"(?<!\d)\d[ -]?$", text[:end]):
        parts = _ENTRY.fullmatch(entry := text[digit.start() :])
        last_throw = re.sub(r"\D", "", text[: digit.start()].rpartition(")")[2])
        if (
            parts
            and _names_a_box(rules, parts["box"])
            and (len(last_throw) + 1 != rules.dice or not _names_a_box(rules, parts["box"][1:]))
        ):
            return text[: digit.start()], entry
    return text[:end], text[end:]


def _split_announced(rules: Rules, text: str) -> tuple[str, str]:
    """The most words that name a box, or else the first word; and the rest."""
    ends = [found.start() for found in re.finditer(r"[ (]|$", text)]
    named = [end for end in ends if _names_a_box(rules, text[:end]) and "(" not in text[:end]]
    whole = [end for end in named if not re.search(r"/.* ", text[:end])]
    end = max(whole, default=ends[0])
    return text[:end].strip(), text[end:]


def _names_a_box(rules: Rules, typed: str) -> bool:
    return fold(typed.partition("/")[0]) in boxes_by_name(rules.boxes)


def _write_of(parts: re.Match[str]) -> Write:
    points, extra = (int(parts[name]) if parts[name] else None for name in ("points", "extra"))
    return Write(parts["box"], 0 if parts["crossed"] else points, extra)


def _read_dice(rules: Rules, text: str, only_last: bool) -> list[Step]:
    events: list[Step] = []
    nothing_kept = re.match(r" ?\( ?\)", text) if only_last else None
    served = bool(nothing_kept) and rules.all_dice_serve
    for index, dice in enumerate(
        re.split(r"[()]", text[nothing_kept.end() if nothing_kept else 0 :])
    ):
        if index % 2:
            events.append(Keep(read_dice(dice)))
        elif len(read_dice(dice)) / rules.dice in range(2, rules.most_throws + 1):
            raise InputError(Phrase("record-keep-missing"))
        elif read_dice(dice):
            events.append(Throw(rules.read_hand(dice), only_last, served))
    return events


def write_event(event: Step) -> str:
    match event:
        case Throw(dice):
            return spell(dice)
        case Keep(dice):
            return f"({spell(dice)})"
        case Announce(box):
            return f"!{box}"
        case Write(box, points, extra):
            return f"{box} {points} +{extra}" if extra else f"{box} {points}"
