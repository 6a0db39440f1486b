"""What a record's tags mean. One that looks meant as a rule is obeyed or refused, never ignored."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches

from kockice.game.game import Game
from kockice.game.moves import End, Resign
from kockice.game.tags import Tag, write_tag
from kockice.rules.agreement import read_house_rules
from kockice.rules.alphabets import fold
from kockice.rules.boxes import boxes_by_name
from kockice.rules.errors import KockiceError, RecordError
from kockice.rules.house import CHOICES, COUNTS, HOUSE_RULES, values_of
from kockice.rules.loading import agree, is_shipped, restore_rules, shipped_rules
from kockice.rules.other_names import OTHER_NAMES
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

_RESIGNED, _ENDED, _ANY_ORDER = "Resigned", ("Ended", "early"), ("Order", "any")
_MOST_RULES = 100
_FOR_RULE = {
    *("rule", "rules", "houserule", "houserules", "option", "options", "variant"),
    *("pravilo", "pravila", "kucnopravilo", "kucnapravila", "opcija", "opcije", "varijanta"),
}
_TOLD_BY_TAGS = [rule for rule in HOUSE_RULES if rule != "counted"]
"""[Counted "by Ana"] is a note."""
_RULE_NAMES = {fold(rule): rule for rule in _TOLD_BY_TAGS} | {
    **{
        "column": "columns",
        "cols": "columns",
        "kolone": "columns",
        "kolona": "columns",
        "dzoker": "joker",
    },
    **{"divljikecevi": "wild-aces", "velikigeneral": "big-general", "kockice": "dice"},
    **{"najava": "announce", "bacanja": "throws", "bonus": "bonus", "bonusat": "bonus-at"},
}
_BOX_NAMES = {fold(name) for box, names in OTHER_NAMES["boxes"].items() for name in (box, *names)}


def heading_of(game: Game) -> list[tuple[str, str]]:
    rules = game.rules
    return [
        ("Game", rules.id),
        *(("RuleFile", line) for line in rules.definition.split("\n") if not is_shipped(rules)),
        *(("Rule", f"{key}={value}") for key, value in rules.house_rules),
        *(("Player", name) for name in game.players),
        *[_ANY_ORDER] * game.any_order,
        *((_RESIGNED, game.players[seat]) for seat in sorted(game.resigned)),
        *[_ENDED] * game.ended,
        *game.tags,
    ]


def is_player(tag: Tag) -> bool:
    return fold(tag.name) in ("player", "igrac")


def names_a_game(tag: Tag) -> bool:
    return fold(tag.name) in ("game", "igra")


def read_heading(tags: list[Tag], unnamed: Rules | None) -> tuple[Game, list[Resign | End]]:
    """The game before its first turn, and how it was stopped."""
    named = defaultdict[str, list[Tag]](list)
    for tag in tags:
        named["player" if is_player(tag) else fold(tag.name)].append(tag)
    games, players = named["game"] or named["igra"], named["player"]
    rules = unnamed if unnamed and not games else _game(games, named["rulefile"])
    if not players:
        raise RecordError(Phrase("record-no-players"))
    for tag in players:
        if tag.as_typed and re.search(r'"\s*[,;]?\s+"', tag.value):
            raise RecordError(Phrase("record-two-names"), tag.line)
    settled = {*games, *players, *named["rulefile"], *named["order"]}
    house = {tag: asked for tag in tags if tag not in settled and (asked := _rules_in(tag, rules))}
    game = Game.start(_agreed(rules, house), [tag.value for tag in players])
    stops = {tag: stop for tag in tags if (stop := _stop(tag, game.players))}
    settled |= {*house, *stops}
    others = [(tag.name, tag.value) for tag in tags if tag not in settled]
    any_order = any(map(_allows_any_order, named["order"]))
    return replace(game, tags=tuple(others), any_order=any_order), list(stops.values())


def looks_like_a_rule(text: str) -> bool:
    """Does a line that is no tag, and would else be taken for a title, look like a rule?"""
    bracketed = re.match(r"\[\s*([\w-]{1,40})", text)
    if bracketed and fold(bracketed[1]) in {*_FOR_RULE, *_RULE_NAMES, "game", "player", "order"}:
        return True
    labelled = re.match(r"([\w -]{1,40}):", text)
    return bool(
        labelled and fold(labelled[1]) in {*_FOR_RULE, *_RULE_NAMES} - {"kockice", "dice"}
    ) or bool(_sets_a_rule(text) or _rule_with_value(text))


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except KockiceError as error:
        raise RecordError(error.phrase, line) from None


def _game(games: list[Tag], carried: list[Tag]) -> Rules:
    if not games:
        raise RecordError(Phrase("record-no-game"))
    if len(games) > 1:
        raise RecordError(Phrase("record-two-games"), games[1].line)
    with at_line((carried or games)[0].line):
        name, definition = games[0].value.strip(), "\n".join(tag.value for tag in carried)
        return restore_rules(name, definition, {}) if carried else shipped_rules(name)


def _rules_in(tag: Tag, rules: Rules) -> list[str]:
    """A tag's house rules as KEY=VALUE. [Dice "real"] and [Pair "Ana and Bojan"] are notes."""
    name, value = fold(tag.name), tag.value.strip()
    if name == "rule" and value.count("=") < 2:
        return [value]
    if name in _FOR_RULE or (name != "correction" and _sets_a_rule(value)):
        return (
            re.split(r"\s*[,; ]\s*(?=[\w-]{1,40}=)", value[:1000])
            if value.count("=") > 1
            else [value]
        )
    if named := _rule_with_value(value):
        return [named]
    rule = _RULE_NAMES.get(name)
    if value.isdecimal() and (rule or name in boxes_by_name(rules.boxes)):
        return [f"{rule or tag.name}={value}"]
    if rule in HOUSE_RULES and rule != "dice":
        return [f"{rule}={value}"]
    if not rule and len(value) < 40 and len(name) > 4 and (near := _near_rule(name)):
        complaint = Phrase("record-like-a-rule", typed=write_tag(tag.name, tag.value))
        raise RecordError(Phrase("core-near-miss", complaint=complaint, meant=near), tag.line)
    return []


def _near_rule(name: str) -> str | None:
    near = get_close_matches(name, [fold(rule) for rule in _TOLD_BY_TAGS], n=1, cutoff=0.85)
    return _RULE_NAMES[near[0]] if near else None


def _rule_with_value(text: str) -> str | None:
    """KEY=VALUE, if the text ends in a house rule and one of its values: "wild aces: off"."""
    folded = fold(text[-60:])
    pairs = ((rule, value) for rule in CHOICES if rule not in COUNTS for value in values_of(rule))
    return next(
        (f"{key}={value}" for key, value in pairs if folded.endswith(fold(key + value))), None
    )


def _sets_a_rule(text: str) -> bool:
    words = text[:200].partition("=")[0].split() if "=" in text[:200] else []
    keys = [fold(" ".join(words[start:])) for start in range(len(words))[-4:]]
    return any(key in _RULE_NAMES or key in _BOX_NAMES or _near_rule(key) for key in keys)


def _agreed(rules: Rules, house: dict[Tag, list[str]]) -> Rules:
    asked = [(tag, rule) for tag, each in house.items() for rule in each]
    if len(asked) > _MOST_RULES:
        raise RecordError(Phrase("record-too-many-rules", most=_MOST_RULES), asked[-1][0].line)
    try:
        return agree(rules, read_house_rules(rule for _, rule in asked))
    except KockiceError as error:
        tag, cause = _tag_at_fault(rules, asked, error), error.phrase
        if tag.name.lower() != "rule":
            cause = Phrase("record-in-tag", tag=write_tag(tag.name, tag.value), cause=cause)
        raise RecordError(cause, tag.line) from None


def _tag_at_fault(rules: Rules, asked: list[tuple[Tag, str]], fault: KockiceError) -> Tag:
    """The first house rule with which the fault shows. One may be wrong only beside others."""
    for count, (tag, _) in enumerate(asked, start=1):
        try:
            agree(rules, read_house_rules(rule for _, rule in asked[:count]))
        except KockiceError as error:
            if error.phrase == fault.phrase:
                return tag
    return asked[-1][0]


def _allows_any_order(tag: Tag) -> bool:
    if fold(tag.value) != _ANY_ORDER[1]:
        raise RecordError(Phrase("record-unknown-order", typed=tag.value), tag.line)
    return True


def _stop(tag: Tag, players: tuple[str, ...]) -> Resign | End | None:
    """The resignation or end that a tag tells of. [Ended "22:30"] is only somebody's note."""
    name, value = tag.name.title(), tag.value.strip()
    if name == _RESIGNED and value in players:
        return Resign(players.index(value))
    return End() if (name, value.lower()) == _ENDED else None
