"""A game gone over: what each throw added to a player's expected total, and what each move lost."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce
from itertools import accumulate

from kockice.coach.advice.advice import advise
from kockice.coach.advice.comparing import Comparison
from kockice.coach.advice.grades import Grade
from kockice.coach.advice.moves import WeighedMove, best_for_points
from kockice.coach.advice.parts import Parts
from kockice.coach.chances import chances
from kockice.coach.review.slips import Cost, Costs, Slip, slip_of
from kockice.coach.study.odds import Odds, odds_of
from kockice.game.game import Game
from kockice.game.moves import Move, Resign, Throw, TurnTo
from kockice.game.position import Position
from kockice.game.sheet import Sheet
from kockice.game.stand_ins import stand_in_turns
from kockice.game.turn import Turn
from kockice.rules.phrase import Phrase
from kockice.solver.evaluators import evaluator_of
from kockice.solver.lattice import lattice_of
from kockice.solver.workers import Progress

_QUICK = 120  # Turns.
_ROUNDING = 1e-3
"""Stored tables are rounded, which puts no estimate right."""


class Known(StrEnum):
    """How much of a turn is in the record."""

    ALL = "all"
    LAST_THROW = "last-throw"
    POINTS = "points"


@dataclass(frozen=True)
class Decision:
    turn: int
    """Counted from 0 through the whole game."""
    round: int
    position: Position
    all_dice: bool
    played: WeighedMove
    best: WeighedMove
    """For points."""
    to_win: WeighedMove | None
    """The move that wins most often, where that gives up points."""
    slip: Slip | None = None
    reasons: tuple[Phrase, ...] = ()
    """Why a slip loses."""


@dataclass(frozen=True)
class ReviewedTurn:
    seat: int
    round: int
    turn: Turn
    sheet: Sheet
    """After the turn."""
    expected: float
    """After the turn: what it was before, and the four figures below."""
    drift: float
    """By how much an estimate of the sheet was put right before the turn. Where all is exact, 0."""
    luck: float
    skill: float
    unjudged: float
    decisions: tuple[Decision, ...]
    stand_in: bool = False
    """The computer decided for the player. What that lost is not judged, and nor are its moves."""

    @property
    def known(self) -> Known:
        if not self.turn.throws:
            return Known.POINTS
        return Known.LAST_THROW if self.turn.only_last else Known.ALL


@dataclass(frozen=True)
class Account:
    """Where one player's total came from."""

    name: str
    total: int
    par: float
    luck: float
    skill: float
    unjudged: float
    unplayed: float
    """Minus what the rest of the game was expected to bring."""
    unjudged_turns: int
    stand_in_turns: int
    """A stand-in's turns are among those not judged."""
    decisions: tuple[Decision, ...]
    column_losses: tuple[float, ...]
    """What was given away in the turns that ended in each column."""
    exact: bool

    @property
    def parts(self) -> dict[str, float]:
        """The five parts that add up to the total."""
        return {
            "par": self.par,
            "luck": self.luck,
            "skill": self.skill,
            "unjudged": self.unjudged,
            "unplayed": self.unplayed,
        }

    @property
    def rounded(self) -> dict[str, float]:
        """The parts in tenths, or whole if they are estimates, so that they still add up.

        Par and a part of nothing are not adjusted.
        """
        scale = 10 if self.exact else 1
        steps = {part: round(scale * points) for part, points in self.parts.items()}
        errors = {part: scale * points - steps[part] for part, points in self.parts.items()}
        missing = scale * self.total - sum(steps.values())
        adjustable = [part for part, points in self.parts.items() if points and part != "par"]
        for part in sorted(adjustable, key=lambda part: -missing * errors[part])[: abs(missing)]:
            steps[part] += missing // abs(missing)
        return {part: count / scale for part, count in steps.items()}

    @property
    def slips(self) -> list[Decision]:
        """The decisions that were not right, the costliest first."""
        wrong = [decision for decision in self.decisions if not decision.played.grade.is_right]
        return sorted(wrong, key=lambda decision: -decision.played.loss)

    @property
    def costs(self) -> list[Cost]:
        costs = Costs()
        for decision in self.decisions:
            if decision.slip:
                costs.add(decision.slip, decision.played.loss)
        return costs.costliest_first

    @property
    def sacrifices(self) -> list[Decision]:
        """The decisions that gave up points for the win, the costliest first."""
        made = [each for each in self.decisions if each.played.grade is Grade.FOR_THE_WIN]
        return sorted(made, key=lambda decision: -decision.played.loss)


@dataclass(frozen=True)
class Review:
    game: Game
    turns: tuple[ReviewedTurn, ...]
    accounts: tuple[Account, ...]
    expected: list[list[float]]
    """Each seat's expected total, before the first turn and after each."""
    wins: list[list[float]] | None
    """The same for the chances of winning. None for a player alone, or if not asked for."""
    win_exact: bool | None

    @property
    def exact(self) -> bool:
        return self.accounts[0].exact

    @cached_property
    def odds(self) -> Odds | None:
        """The odds of a whole perfect game, if any sheet is full to be set against them."""
        return odds_of(Sheet.blank(self.game.rules)) if has_full_sheet(self.game) else None

    @property
    def beaten_by(self) -> list[float | None]:
        """For each full sheet, the share of perfect games with a higher total."""
        return [
            self.odds.above(sheet.total) if self.odds and not sheet.rounds_left else None
            for sheet in self.game.sheets
        ]


def is_slow(game: Game) -> bool:
    """Would its chances of winning keep the losses waiting for long?"""
    return len(game.players) > 1 and len(game.turns) > _QUICK


def has_full_sheet(game: Game) -> bool:
    return not all(sheet.rounds_left for sheet in game.sheets)


def review(game: Game, progress: Progress | None = None, *, to_win: bool = True) -> Review:
    """Without `to_win` it leaves out the chances of winning, most of a large game's work."""
    to_win = to_win and len(game.players) > 1 and not game.told_totals
    played = (*game.turns, game.turn) if game.turn.throws else game.turns
    moment = game.replayed(())
    turns, odds, stood_in = [], [chances(moment)] if to_win else [], stand_in_turns(game)
    last_turns = {turn.seat: number for number, turn in enumerate(played)}
    par = evaluator_of(game.rules).expected_total(Sheet.blank(game.rules))
    so_far = [par] * len(game.players)
    for number, turn in enumerate(played):
        moment = moment.play(TurnTo(turn.seat))
        reviewed = _review_turn(moment, _as_judged(moment, turn), so_far[turn.seat], to_win)
        so_far[turn.seat] = reviewed.expected
        turns.append(_of_stand_in(reviewed) if number in stood_in else reviewed)
        moment = reduce(Game.play, turn.events, moment)
        gone = {seat for seat in game.resigned if last_turns.get(seat, -1) <= number}
        moment = game if turn is played[-1] else _without(moment, gone)
        odds += [chances(moment)] if to_win else []
        if progress:
            progress(len(turns) / len(played))
    expected = list(accumulate(turns, _expected_after, initial=[par] * len(game.players)))
    sheets = (Sheet.blank(game.rules), *(turn.sheet for turn in turns))
    exact = all(evaluator_of(game.rules).is_exact(each, len(game.players) == 1) for each in sheets)
    accounts = tuple(
        _account(name, sheet, par, [turn for turn in turns if turn.seat == seat], exact)
        for seat, (name, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
    )
    if not to_win:
        return Review(game, tuple(turns), accounts, expected, wins=None, win_exact=None)
    wins, win_exact = [list(each.seats) for each in odds], all(each.exact for each in odds)
    return Review(game, tuple(turns), accounts, expected, wins, win_exact)


def _without(game: Game, gone: set[int]) -> Game:
    """A record doesn't tell when a player resigned, so it shows once their turn comes round."""
    while game.seat in gone and len(game.playing) > 2:
        game = game.play(Resign(game.seat))
    return game


def _of_stand_in(turn: ReviewedTurn) -> ReviewedTurn:
    return replace(
        turn, skill=0.0, unjudged=turn.unjudged + turn.skill, decisions=(), stand_in=True
    )


def _expected_after(before: list[float], turn: ReviewedTurn) -> list[float]:
    return [*before[: turn.seat], turn.expected, *before[turn.seat + 1 :]]


def _as_judged(game: Game, turn: Turn) -> Turn:
    """The turn, without its dice if it has a move that only a score pad allows."""
    for event in (
        turn.events if game.any_order or turn.only_last or turn.thrown > game.sheet.throws else ()
    ):
        if game.awaits_move and event not in game.position.as_last_throw().legal_moves():
            return Turn(turn.seat, write=turn.write)
        game = game.play(event)
    return turn


def _review_turn(game: Game, turn: Turn, before: float, to_win: bool) -> ReviewedTurn:
    """`game` is as it was before the turn. A Big General leaves the expectation where it was."""
    seat, number, round_number = game.seat, len(game.turns), game.round
    evaluator, start = evaluator_of(game.rules), before
    if game.sheet.rounds_left:  # On a pad, a Big General may come to a full sheet.
        start = float(evaluator.prospects(game.sheet, game.called, not game.rivals).turn.start)
    expected = start = before if abs(start - before) < _ROUNDING else start
    thrown, unjudged, decisions = 0.0, 0.0, []
    for event in turn.events:
        earlier, game = game, game.play(event)
        if game.big_general:
            break
        if isinstance(event, Throw):
            position = game.position.as_last_throw()
            hands = evaluator.prospects_at(position).turn.hands[position.how]
            now = float(hands[lattice_of(game.rules.dice).index[game.dice]])
            now = now if position.legal_moves() else expected
            thrown += now - expected
        elif earlier.dice:
            decisions.append(_decision(earlier, event, number, to_win))
            now = decisions[-1].played.expected
        else:
            now = evaluator.expected_total(game.sheets[seat])
            unjudged = now - expected
        expected = now
    luck, unjudged = (0.0, thrown) if turn.only_last else (thrown, unjudged)
    skill = 0.0 - sum(decision.played.loss for decision in decisions)
    figures = expected, start - before, luck, skill, unjudged
    return ReviewedTurn(seat, round_number, turn, game.sheets[seat], *figures, tuple(decisions))


def _decision(game: Game, move: Move, turn: int, to_win: bool) -> Decision:
    position = game.position.as_last_throw()
    moves = advise(position, to_win=to_win).moves
    played = next(each for each in moves if each.move == move)
    best = best_for_points(moves)
    winning = moves[0] if moves[0].grade is Grade.FOR_THE_WIN else None
    made = Decision(turn, game.round, position, game.turn.threw_all_dice, played, best, winning)
    if played.grade.is_right:
        return made
    parts = Parts(position)
    return replace(
        made, slip=slip_of(parts, played, best), reasons=(*Comparison(parts, played, best),)
    )


def _account(
    name: str, sheet: Sheet, par: float, turns: list[ReviewedTurn], exact: bool
) -> Account:
    total, losses = sheet.total, [0.0] * len(sheet.columns)
    for each in turns:
        if each.turn.write:
            losses[sheet.rules.places[each.turn.write.box].column] -= each.skill
    if sheet.told is not None:
        rounds = sheet.rules.rounds
        return Account(name, total, par, 0, 0, total - par, 0, rounds, 0, (), (*losses,), exact)
    set_by_hand = total - (turns[-1].sheet.total if turns else 0)
    return Account(
        name,
        total,
        par=par + sum(turn.drift for turn in turns),
        luck=sum((turn.luck for turn in turns), 0.0),
        skill=sum((turn.skill for turn in turns), 0.0),
        unjudged=sum((turn.unjudged for turn in turns), float(set_by_hand)),
        unplayed=total - set_by_hand - (turns[-1].expected if turns else par),
        unjudged_turns=sum(turn.stand_in or turn.known is not Known.ALL for turn in turns),
        stand_in_turns=sum(turn.stand_in for turn in turns),
        decisions=tuple(decision for turn in turns for decision in turn.decisions),
        column_losses=tuple(losses),
        exact=exact,
    )
