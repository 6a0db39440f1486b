"""The coach's work on a device."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from kockice.api.request import Answer, Subject, Work
from kockice.api.route import encoded
from kockice.coach.study.odds import known_odds
from kockice.game.sheet import Sheet
from kockice.offline.engine.worker import AtOnce
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class Coaching(AtOnce):
    hasty: bool
    """Somebody waits at a table, so long learning is left to another worker."""
    later: Callable[[str], object]
    """Is told a request for odds, which leaves all ready for a review."""

    async def run(
        self,
        kind: Work,
        work: Callable[[Progress], Answer],
        subject: Subject | None = None,
        key: Hashable = None,
    ) -> Answer:
        if subject is not None:
            self._prepare(subject if isinstance(subject, Rules) else subject.rules)
        return await super().run(kind, work)

    def _prepare(self, rules: Rules) -> None:
        if (evaluator := evaluator_of(rules)).is_prepared(hasty=self.hasty):
            return
        evaluator.prepare(partial(self.tell, "learning"), hasty=self.hasty)
        if self.hasty and not known_odds(Sheet.blank(rules)):
            house = dict(rules.house_rules)
            self.later(encoded({"game": rules.id, "rule_file": rules.definition, "rules": house}))
