"""Why dice are worth what they are in a box."""

from dataclasses import replace

from kockice.rules.boxes import Box, Sum
from kockice.rules.dice import DICE, Hand, spell
from kockice.rules.figures import Alike, Figure, Number, Straight
from kockice.rules.house import Lesser, WildAces
from kockice.rules.phrase import Phrase


def describe(figure: Figure) -> Phrase:
    """The dice that a figure asks for: "three alike and two alike"."""
    if isinstance(figure, Number):
        return Phrase("core-figure-number", face=figure.face)
    return Phrase(f"core-figure-{figure.id}")


def why(box: Box, hand: Hand, served: bool) -> Phrase:
    figure = box.figure
    if isinstance(figure, Number):
        return Phrase("core-why-number", count=hand.count(figure.face), face=figure.face)
    dice = figure.find(hand)
    if dice is None:
        return _why_not(figure, hand)
    reasons = [_how_made(figure, hand), _how_counted(box, dice, hand)]
    if served and box.served_bonus:
        reasons.append(Phrase("core-why-served", bonus=box.served_bonus))
    first, *others = [reason for reason in reasons if reason] or [describe(figure)]
    for other in others:
        first = Phrase("core-why-both", first=first, second=other)
    return first


def _why_not(figure: Figure, hand: Hand) -> Phrase:
    if isinstance(figure, Alike) and replace(figure, lesser=Lesser.ALL).find(hand):
        two_faces = replace(figure, lesser=Lesser.KINDS).find(hand)
        return Phrase("core-why-too-big" if two_faces else "core-why-two-faces")
    limited = isinstance(figure, Straight) and figure.wild_aces is WildAces.TWO_OR_SIX
    message = "core-why-needs-with-aces" if limited else "core-why-needs"
    return Phrase(message, figure=describe(figure))


def _how_made(figure: Figure, hand: Hand) -> Phrase | None:
    if isinstance(figure, Straight) and (faces := figure.stand_ins(hand)):
        return Phrase("core-why-aces", count=len(faces), faces=faces)
    if isinstance(figure, Alike) and not replace(figure, lesser=Lesser.NONE).find(hand):
        several = sum(hand.count(face) >= figure.groups[0] for face in set(hand)) > 1
        higher_pair = (
            several and len(figure.groups) == 1 and figure.lesser is not Lesser.EXACT_COUNT
        )
        return Phrase("core-why-higher-pair" if higher_pair else "core-why-bigger")
    return None


def _how_counted(box: Box, dice: Hand, hand: Hand) -> Phrase | None:
    if box.fixed_value:
        return None
    if box.points is Sum.ALL_DICE or (len(dice) == DICE and dice == hand):
        return Phrase("core-why-all-dice")
    return Phrase("core-why-these-dice", sum=spell(dice, "+"))
