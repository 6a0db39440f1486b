"""The whole guide."""

from dataclasses import dataclass
from functools import lru_cache

from kockice.coach.grades import as_good_by_estimate
from kockice.coach.guide import first_turn, whole_games
from kockice.coach.guide.topic import Topic
from kockice.coach.preparing import prepare
from kockice.coach.prospects import is_exact, par_of
from kockice.coach.sample import sample_from
from kockice.game.sheet import Sheet
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


@dataclass(frozen=True)
class Guide:
    rules: Rules
    exact: bool
    """Whether the player behind it is perfect."""
    method: list[Phrase]
    topics: list[Topic]


@lru_cache(maxsize=32)
def guide_of(rules: Rules) -> Guide:
    """A topic on which the rules leave nothing to say is left out."""
    prepare(rules)
    blank = Sheet.blank(rules)
    sample, exact = sample_from(blank), is_exact(blank)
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
        first_turn.announcing(blank),
        first_turn.traps(blank),
    ]
    return Guide(rules, exact, method, list(filter(None, topics)))
