"""A game explained as the table has agreed it. Every line follows from the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kockice.rules.boxes import Box, Sum, Way
from kockice.rules.dice import MOST_DICE, Hand, all_hands
from kockice.rules.figures import Alike, Faces, Number
from kockice.rules.house import WildAces
from kockice.rules.kinds import Kind
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.reasons import describe, is_plain, served_name
from kockice.rules.ruleset import Rules
from kockice.rules.sums import Bonus
from kockice.words.catalogue import Words
from kockice.words.houserules import agreed_rules


@dataclass(frozen=True)
class BoxRule:
    id: str
    name: str
    dice: str
    points: str
    example: Hand
    example_points: int


@dataclass(frozen=True)
class Section:
    heading: str
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class Rulebook:
    """The rules in reading order. `headings` are the boxes' table's: box, dice, points, example."""

    title: str
    about: str
    agreed: tuple[str, ...]
    playing: Section
    headings: tuple[str, ...]
    boxes: tuple[BoxRule, ...]
    sections: tuple[Section, ...]


def rulebook(rules: Rules, words: Words) -> Rulebook:
    playing = (
        words("book-rounds", rounds=rules.rounds, dice=rules.dice),
        words("book-throwing", throws=rules.throws),
        *[words("book-last-throws", throws=rules.last_throws)]
        * (rules.last_throws != rules.throws),
        words("book-writing", order=int(rules.has_kinds)),
        *[words("book-best-five")] * (rules.dice > rules.counted),
        words("book-sheet-shared" if rules.shared_sheet else "book-sheet-own"),
    )
    # What is said about the usual game may not be true of this one.
    about = Phrase("book-with-house-rules") if rules.house_rules else rules.about
    return Rulebook(
        title=words.say(rules.name),
        about=words.say(about) if about else "",
        agreed=tuple(agreed_rules(rules, words)),
        playing=Section(words("book-playing"), playing),
        headings=tuple(map(words, ("book-box", "book-dice", "book-points", "book-example"))),
        boxes=tuple(box_rule(rules, box, words) for box in rules.boxes),
        sections=(*_scoring(rules, words), *_sheet(rules, words), _ending(rules, words)),
    )


def box_rule(rules: Rules, box: Box, words: Words) -> BoxRule:
    def raised(bonus: int) -> str:
        fixed = [way.points for way in box.ways if isinstance(way.points, int)]
        is_spelled = len(fixed) == len(box.ways) and (box.throw_bonuses or fixed[1:])
        return " / ".join(str(each + bonus) for each in fixed) if is_spelled else f"+{bonus}"

    points = " / ".join(_pays(rules, way, words) for way in box.ways)
    for throw, bonus in box.throw_bonuses:
        points = words("book-or-throw", points=points, throw=throw, bonus=raised(bonus))
    if box.served_bonus:
        points = words("book-or-served", points=points, bonus=raised(box.served_bonus))
    if box.needs:
        points = words("book-needs", points=points, box=rules.box(box.needs).name)
    hand = example_of(box.ways[0])
    dice = " / ".join(words.say(describe(way.figure)) for way in box.ways)
    return BoxRule(
        box.id, words.say(box.name), dice, points, hand, box.score(hand, rules.how(rules.throws))
    )


def _pays(rules: Rules, way: Way, words: Words) -> str:
    if isinstance(way.points, int):
        return str(way.points)
    is_best_five = way.points is Sum.ALL_DICE and rules.dice > rules.counted
    added = words("book-sum-highest" if is_best_five else f"book-sum-{way.points}")
    if way.counted == MOST_DICE and way.points is not Sum.FIGURE:
        added = words("book-sum-all-six")
    return f"{added} + {way.plus}" if way.plus else added


@lru_cache(maxsize=1024)
def example_of(way: Way) -> Hand:
    """An everyday hand: the figure and no more, or a number box's share of the bonus."""
    hands = [hand for hand in all_hands(way.counted) if is_plain(way.figure, hand)]
    if isinstance(figure := way.figure, Number):
        hands = [hand for hand in hands if hand.count(figure.face) == way.counted - 2]
    if way.points is Sum.LOWEST_DICE:
        return hands[len(hands) // 12]
    return hands[len(hands) * 2 // 3]


def bonus_rule(bonus: Bonus, words: Words) -> str:
    """The bonus in a few words: "30 at 60 and 50 at 70"."""
    steps = tuple(Phrase("book-step", at=at, points=points) for at, points in bonus.steps)
    return words("book-steps", steps=steps)


def _scoring(rules: Rules, words: Words) -> Iterator[Section]:
    figures = [way.figure for box in rules.boxes for way in box.ways]
    served = tuple(_served_figure(box) for box in rules.boxes if box.served_bonus)
    if rules.saves_throws:
        yield Section(words("book-saved"), (words("book-saving"),))
    if rules.serving_matters or rules.served_need_no_announcing:
        named = [words("book-served-figures", figures=served)] if served else []
        yield Section(words("book-served"), (words(f"book-served-{rules.served}"), *named))
    if rules.big_general:
        yield Section(words("book-big-general"), (words("book-big-general-wins"),))
    straight = next((figure for figure in figures if isinstance(figure, Faces)), None)
    if straight and (straight.wild_aces is not WildAces.OFF or "wild-aces" in dict(rules.offered)):
        yield _house_section("wild-aces", straight.wild_aces, words)
    if alike := next((figure for figure in figures if isinstance(figure, Alike)), None):
        yield _house_section("lesser", alike.lesser, words)


def _served_figure(box: Box) -> Phrase:
    points = box.fixed_value + box.served_bonus if box.fixed_value else f"+{box.served_bonus}"
    return Phrase("book-served-figure", name=served_name(box), points=points)


def _house_section(rule: str, value: str, words: Words) -> Section:
    said = f"{words(f'house-{rule}-{value}')}. {words(f'house-{rule}-{value}-example')}"
    return Section(words(f"book-{rule}"), (said,))


def _sheet(rules: Rules, words: Words) -> Iterator[Section]:
    if bonus := rules.bonus:
        said = words("book-bonus-rule", at=bonus.at, points=bonus.points)
        if bonus.steps[1:]:
            said = words("book-bonus-steps", steps=bonus_rule(bonus, words))
        yield Section(words("book-bonus"), (said,))
    if (joker := rules.joker) and not rules.has_jokers:
        said = words("book-extra-rule", box=joker.box.name, extra=joker.extra)
        yield Section(words("paper-extra"), (said,))
    elif joker:
        boxes = tuple(box.name for box in joker.counts_in)
        paragraphs = (
            words("book-joker-rule", box=joker.box.name, extra=joker.extra),
            *([words("book-joker-counts", boxes=boxes)] if boxes else []),
            words(f"house-joker-{dict(rules.offered)['joker']}-example"),
        )
        yield Section(words("book-joker"), paragraphs)
    if difference := rules.difference:
        names = {"high": difference.high.name, "low": difference.low.name}
        said = words("book-difference-rule", formula=difference.formula, **names)
        yield Section(words("book-difference"), (said,))
    if rules.columns > 1 or rules.has_kinds:
        yield Section(words("book-columns"), tuple(_columns(rules, words)))


def _columns(rules: Rules, words: Words) -> Iterator[str]:
    if rules.columns > 1:
        yield words("book-columns-rule", count=rules.columns)
    kinds = [(rules.own_names.get(at, kind.label), kind) for at, kind in enumerate(rules.kinds)]
    for name, kind in dict.fromkeys(kinds) if rules.has_heads else ():
        yield from _about_kind(rules, name, kind, words)


def _about_kind(rules: Rules, name: Name, kind: Kind, words: Words) -> Iterator[str]:
    yield f"{words.say(name)}: {words(f'house-kind-{kind}')}"
    if kind is Kind.ANNOUNCED:
        yield words("book-announcing", served=int(rules.served_need_no_announcing))
    if kind is Kind.CALLED:
        yield words("book-calling")


def _ending(rules: Rules, words: Words) -> Section:
    note = [words.say(rules.note)] if rules.note else []
    return Section(words("book-ending"), (words("book-winning"), *note))
