"""The whole guide."""

from dataclasses import dataclass

from kockice.coach.grades import as_good_by_estimate
from kockice.coach.guide import first_turn, whole_games
from kockice.coach.guide.announcing import announcing
from kockice.coach.guide.topic import Topic
from kockice.coach.preparing import prepare
from kockice.coach.prospects import is_exact, par_of
from kockice.coach.recent import Recent
from kockice.coach.sample import sample_from
from kockice.game.sheet import Sheet
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class Guide:
    rules: Rules
    exact: bool
    """Whether the player behind it is perfect."""
    method: list[Phrase]
    topics: list[Topic]


_recent = Recent[Rules, Guide](most=32)
known_guide = _recent.get


def guide_of(rules: Rules, progress: Progress | None = None) -> Guide:
    return known_guide(rules) or _recent.keep(rules, _worked_out(rules, progress))


def _worked_out(rules: Rules, progress: Progress | None) -> Guide:
    """A topic on which the rules leave nothing to say is left out."""
    prepare(rules)
    blank = Sheet.blank(rules)
    sample, exact = sample_from(blank, progress), is_exact(blank)
    figures = {"par": par_of(rules), "games": len(sample.totals)}
    method = [
        Phrase("guide-method", **figures)
        if exact
        else Phrase("guide-method-learned", error=as_good_by_estimate(rules), **figures),
        *[Phrase("solve-big-general")] * rules.big_general,
    ]
    topics = [
        whole_games.boxes(sample),
        first_turn.giving_up(sample),
        whole_games.bonus(sample),
        whole_games.difference(sample),
        announcing(sample),
        first_turn.traps(blank),
    ]
    return Guide(rules, exact, method, list(filter(None, topics)))
