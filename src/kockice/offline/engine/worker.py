"""A worker with no queue and no thread: the page keeps slow work apart."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from kockice.api.request import Answer, Subject, Work
from kockice.rules.ruleset import Rules
from kockice.solver.workers import Progress


@dataclass(frozen=True)
class AtOnce:
    tell: Callable[[str, float], None]
    """Is told what kind of work is being done, and what share of it."""

    async def run(
        self,
        kind: Work,
        work: Callable[[Progress], Answer],
        subject: Subject | None = None,
        key: Hashable = None,
    ) -> Answer:
        return work(partial(self.tell, kind))

    def check_size(self, rules: Rules) -> None:
        """Rules that are too large for the device get the learned player."""

    def prepare(self, rules: Rules) -> None:
        """The page sees to that, when it opens a table."""
