"""The coach's work on a device, and the one route that a server has no need of."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from kockice.answers.table import TableJson
from kockice.api.bodies import Versioned
from kockice.api.moves import act
from kockice.api.request import Answer, Request, Store, Subject, Work
from kockice.api.route import Json, encoded, route
from kockice.coach.opponents.bots import choose
from kockice.coach.study.odds import known_odds
from kockice.game.moves import Keep, Move
from kockice.game.sheet import Sheet
from kockice.offline.engine.worker import AtOnce
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.workers import Progress
from kockice.tables.actions import opponents_move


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


@route("POST /tables/{table_id}/opponent")
async def opponent(
    store: Store, request: Request, table_id: str, asked: Versioned
) -> Json[TableJson]:
    """The page asks for each move of an opponent, when its pause is over."""
    table = await store.table(table_id)
    move: Move = Keep(())
    if (level := table.opponent) and table.game.dice:
        think = partial(choose, level, table.game, SystemRandom())
        move = await request.worker.run("hints", lambda _: think(), table.game)
    return await act(
        store, request, table_id, asked.version, lambda now, _: opponents_move(now, move)
    )
