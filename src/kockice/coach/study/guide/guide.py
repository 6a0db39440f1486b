"""The whole guide."""

import pickle
from dataclasses import dataclass

import numpy as np

from kockice.coach.review.slips import Slip
from kockice.coach.study.guide import first_turn, whole_games
from kockice.coach.study.guide.announcing import announcing
from kockice.coach.study.guide.topic import Topic
from kockice.coach.study.sample import sample_from
from kockice.game.sheet import Sheet
from kockice.home import number_in
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.cache import Cache, key_of, key_of_source
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class Guide:
    rules: Rules
    exact: bool
    """Whether the player behind it is perfect."""
    method: list[Phrase]
    topics: list[Topic]


_ON_DISK = Cache("guides", most_bytes=4 << 20)


def known_guide(rules: Rules) -> Guide | None:
    """The guide, if it takes no work."""
    saved = _ON_DISK.load(key_of_study(rules), np.uint8)
    return None if saved is None else Guide(rules, *pickle.loads(saved.data))


def guide_of(rules: Rules, progress: Progress | None = None) -> Guide:
    if not (guide := known_guide(rules)):
        guide = _worked_out(rules, progress)
        saved = pickle.dumps((guide.exact, guide.method, guide.topics))
        _ON_DISK.save(key_of_study(rules), np.frombuffer(saved, np.uint8))
    return guide


def key_of_study(rules: Rules) -> str:
    code, effort = key_of_source("rules", "game", "solver", "coach"), number_in("KOCKICE_EFFORT", 1)
    return key_of(code, effort, rules.definition, rules.house_rules)


def _worked_out(rules: Rules, progress: Progress | None) -> Guide:
    """A topic on which the rules leave nothing to say is left out."""
    evaluator, blank = evaluator_of(rules), Sheet.blank(rules)
    evaluator.prepare()
    sample, exact = sample_from(blank, progress), evaluator.is_exact(blank)
    figures = {"par": evaluator.par(), "games": len(sample.totals)}
    method = [
        Phrase("guide-method", **figures)
        if exact
        else Phrase("guide-method-learned", error=evaluator_of(rules).error, **figures),
        *[Phrase("solve-big-general")] * rules.big_general,
    ]
    keeping = [kind for kind in Slip if kind.startswith("keep-") and kind.occurs_in(rules)]
    topics = [
        Topic("keeping", [Phrase("guide-keeping-claim")], principles=keeping),
        whole_games.boxes(sample),
        first_turn.giving_up(sample),
        whole_games.bonus(sample),
        whole_games.difference(sample),
        announcing(sample),
        first_turn.traps(blank),
    ]
    return Guide(rules, exact, method, list(filter(None, topics)))
