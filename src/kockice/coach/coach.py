"""The coach as the library offers it. NumPy is imported only once there is one."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kockice.game.game import Game
from kockice.game.moves import Move
from kockice.game.sheet import Sheet
from kockice.rules.dice import Hand
from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules

if TYPE_CHECKING:
    from kockice.coach.review.review import Account
    from kockice.coach.study.odds import Odds


@dataclass(slots=True)
class Advised:
    _game: Game = field(repr=False)
    move: Move
    expected: float
    loss: float
    win: float | None = None

    @property
    def reasons(self) -> list[Phrase]:
        """The move's reasons, which are worked out only now."""
        from kockice.coach.advice.advice import advise

        advice = advise(self._game.position, to_win=self.win is not None)
        return advice.reasons.of(next(each for each in advice.moves if each.move == self.move))


@dataclass(frozen=True)
class JudgedMove:
    round: int
    throw_number: int
    dice: Hand
    played: Move
    best: Move
    loss: float
    kind: str | None


@dataclass(frozen=True)
class PlayerReview:
    name: str
    total: int
    par: float
    luck: float
    skill: float
    unjudged: float
    unplayed: float
    beaten_by: float | None
    kinds: dict[str, float]
    decisions: tuple[JudgedMove, ...] = field(repr=False)


@dataclass(frozen=True)
class GameReview:
    exact: bool
    players: tuple[PlayerReview, ...]


class Coach:
    """The coach of one rule set. Making it solves or learns the rules, unless they are cached."""

    def __init__(self, rules: Rules) -> None:
        from kockice.solver.evaluators import evaluator_of

        if not isinstance(rules, Rules):
            raise InputError(Phrase("coach-not-rules", typed=repr(rules)))
        evaluator = evaluator_of(rules)
        evaluator.prepare()
        self.rules, self.par, self.exact = (
            rules,
            evaluator.par(),
            evaluator.is_exact(Sheet.blank(rules)),
        )
        self._quick = evaluator.quick_ranking()

    def advise(self, game: Game, *, to_win: bool = False) -> list[Advised]:
        """Every legal move, the best for points first, or else the one that wins most often."""
        self._check(game)
        if self._quick and game.awaits_move and not to_win:
            (moves, to_come), total = self._quick(game), game.sheet.total
            pairs, best = zip(moves, to_come, strict=True), to_come[0]
            return [Advised(game, move, total + points, best - points) for move, points in pairs]
        from kockice.coach.advice.advice import advise

        weighed = advise(game.position, to_win=to_win).moves
        return [Advised(game, each.move, each.expected, each.loss, each.win) for each in weighed]

    def review(self, game: Game) -> GameReview:
        from kockice.coach.review.review import review

        self._check(game)
        reviewed = review(game)
        players = map(_player, reviewed.accounts, reviewed.beaten_by)
        return GameReview(reviewed.exact, tuple(players))

    def odds(self, game: Game | None = None) -> "Odds":
        """The odds of a blank sheet, or of that of the player on turn as it was before the turn."""
        from kockice.coach.study.odds import odds_of

        if game is None:
            return odds_of(Sheet.blank(self.rules))
        self._check(game)
        return odds_of(game.sheet, called=game.called)

    def _check(self, game: Game) -> None:
        if game.rules is not self.rules and game.rules != self.rules:
            raise InputError(Phrase("coach-other-rules"))


def _player(account: "Account", beaten_by: float | None) -> PlayerReview:
    decisions = tuple(
        JudgedMove(
            each.round,
            each.position.how.throw,
            each.position.dice,
            each.played.move,
            each.best.move,
            each.played.loss,
            each.slip and each.slip.value,
        )
        for each in account.decisions
    )
    kinds = {cost.kind.value: cost.loss for cost in account.costs}
    return PlayerReview(
        account.name,
        account.total,
        **account.parts,
        beaten_by=beaten_by,
        kinds=kinds,
        decisions=decisions,
    )
