"""Why dice are worth what they are in a box."""

from dataclasses import replace
from functools import lru_cache

from kockice.rules.boxes import Box, Sum, Way
from kockice.rules.dice import MOST_DICE, Hand, HowThrown, spell
from kockice.rules.figures import Alike, Faces, Figure, Number
from kockice.rules.house import Lesser, WildAces
from kockice.rules.names import Name
from kockice.rules.phrase import Either, Phrase


def describe(figure: Figure) -> Phrase:
    """The dice that a figure asks for: "three alike and two alike"."""
    if isinstance(figure, Number):
        return Phrase("core-figure-number", face=figure.face)
    if isinstance(figure, Faces) and not figure.id:
        return Phrase("core-figure-faces", sets=Either(spell(run, "-") for run in figure.runs))
    return Phrase(f"core-figure-{figure.id}")


def asked_by(box: Box) -> Phrase:
    """The dice that a box asks for, in any of its ways."""
    if box.figure:
        return describe(box.figure)
    return Phrase("core-figure-faces", sets=Either(describe(way.figure) for way in box.ways))


def served_name(box: Box) -> Name | Phrase:
    return box.served_name or Phrase("core-served", box=box.name)


def is_plain(figure: Figure, hand: Hand) -> bool:
    """Does the hand make the figure with no wild ace, and without being a bigger one?"""
    if isinstance(figure, Alike):
        figure = replace(figure, lesser=Lesser.NONE)
    elif isinstance(figure, Faces):
        figure = replace(figure, wild_aces=WildAces.OFF)
    return figure.find(hand) is not None


@lru_cache(maxsize=20_000)
def why(box: Box, thrown: Hand, how: HowThrown) -> Phrase:
    way, hand = box.way_for(thrown), box.counted(thrown)
    figure = way.figure
    if isinstance(figure, Number):
        return Phrase("core-why-number", count=hand.count(figure.face), face=figure.face)
    dice = figure.find(hand)
    if dice is None:
        return (
            _why_not(figure, hand) if box.figure else Phrase("core-why-needs", figure=asked_by(box))
        )
    reasons = [_how_made(figure, hand), _how_counted(way, dice, hand, thrown)]
    if how.served and box.served_bonus:
        reasons.append(Phrase("core-why-served", name=served_name(box), bonus=box.served_bonus))
    elif bonus := box.bonus_for(how):
        reasons.append(Phrase("core-why-throw", throw=how.throw, bonus=bonus))
    first, *others = [reason for reason in reasons if reason] or [describe(figure)]
    for other in others:
        first = Phrase("core-why-both", first=first, second=other)
    return first


def _why_not(figure: Figure, hand: Hand) -> Phrase:
    if isinstance(figure, Alike) and replace(figure, lesser=Lesser.ALL).find(hand):
        two_faces = replace(figure, lesser=Lesser.KINDS).find(hand)
        if two_faces or len(figure.groups) < 3:
            return Phrase("core-why-too-big" if two_faces else "core-why-two-faces")
    limited = isinstance(figure, Faces) and figure.wild_aces is WildAces.TWO_OR_SIX
    message = "core-why-needs-with-aces" if limited else "core-why-needs"
    return Phrase(message, figure=describe(figure))


def _how_made(figure: Figure, hand: Hand) -> Phrase | None:
    if is_plain(figure, hand):
        return None
    if isinstance(figure, Faces):
        faces = figure.stand_ins(hand)
        return Phrase("core-why-aces", count=len(faces), faces=faces)
    two_pairs = sum(hand.count(face) == 2 for face in set(hand)) == 2
    return Phrase("core-why-higher-pair" if two_pairs else "core-why-bigger")


def _how_counted(way: Way, dice: Hand, hand: Hand, thrown: Hand) -> Phrase | None:
    if isinstance(way.points, int):
        return None
    if way.plus or hand != thrown:
        added = (*(dice if way.points is Sum.FIGURE else hand), *filter(None, [way.plus]))
        return Phrase("core-why-sum", sum=spell(added, "+"))
    if way.points is not Sum.FIGURE or dice == hand:
        return Phrase("core-why-all-six" if way.counted == MOST_DICE else "core-why-all-dice")
    return Phrase("core-why-these-dice", sum=spell(dice, "+"))
