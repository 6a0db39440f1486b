"""When to announce: how good a first throw the solver waits for, box by box."""

from collections.abc import Iterator

import numpy as np

from kockice.coach.percent import percent
from kockice.coach.study.guide.topic import FEWEST_SEEN, Topic
from kockice.coach.study.sample import Sample
from kockice.rules.dice import Hand
from kockice.rules.kinds import Kind
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place
from kockice.solver.turn.aiming import aim_at

_WEAKEST = 0.25  # So many announcements begin with a throw no better than the one shown.


def announcing(sample: Sample) -> Topic | None:
    """The chapter on announcing in a game's first half. Later the boxes take what comes."""
    rules = sample.sheet.rules
    if not (places := [at for at in rules.places.values() if at.kind is Kind.ANNOUNCED]):
        return None
    half = (rules.rounds + 1) // 2
    share = (sample.rounds_of(places) < half).sum(axis=1).mean() / half
    throws = [throw for place in places for throw in _good_enough(sample, place, half)]
    claim = Phrase("guide-announcing-claim", share=percent(share), rounds=half)
    return Topic("announcing", [claim], throws=throws)


def _good_enough(sample: Sample, place: Place, half: int) -> Iterator[tuple[Hand, Phrase]]:
    rules, box = sample.sheet.rules, place.box
    hands = sample.first_throws_of([place])[sample.rounds_of([place]) < half]
    if len(hands) < FEWEST_SEEN:
        return
    aim = aim_at(rules, box)
    points = (aim.after_first_throw @ aim.values)[hands].round(1)
    weakest = 1 - _WEAKEST if box.wants_least else _WEAKEST
    enough = float(np.quantile(points, weakest, method="nearest"))
    commonest = int(np.bincount(hands[points == enough]).argmax())
    yield rules.hands[commonest], Phrase("guide-announcing-throw", box=box.name, points=enough)
