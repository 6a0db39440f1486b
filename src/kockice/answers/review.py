"""A review as plain data: what `kockice review --json` and the HTTP API give."""

from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.answers.advice import SetupJson, WeighedJson, move_json, setup_json
from kockice.answers.sheet import ColumnJson, WriteJson, column_json, write_json
from kockice.coach.advice.grades import Grade
from kockice.coach.review.review import Decision, Known, Review, ReviewedTurn
from kockice.coach.review.slips import Cost, Slip
from kockice.coach.review.verdict import beaten, notes, verdict
from kockice.game.typed import write_sheet
from kockice.words.catalogue import Words


class DecisionJson(TypedDict):
    turn: int
    round: int
    throw: int
    dice: list[int]
    all_five: bool
    sheet: str
    bound: str | None
    """The box that was announced or called."""
    played: WeighedJson
    best: WeighedJson
    to_win: NotRequired[WeighedJson]
    loss: float
    grade: Grade
    kind: Slip | None


class CostJson(TypedDict):
    kind: Slip
    name: str
    count: int
    loss: float


class AccountJson(TypedDict):
    """The five parts from `par` to `unplayed` add up to the total, and so do they `rounded`."""

    name: str
    total: int
    par: float
    luck: float
    skill: float
    unjudged: float
    unplayed: float
    rounded: dict[str, float]
    unjudged_turns: int
    stand_in_turns: int
    decisions: list[DecisionJson]
    column_losses: list[float]
    kinds: list[CostJson]
    beaten_by: float | None
    beaten: str | None


class ReviewedTurnJson(TypedDict):
    seat: int
    round: int
    known: Known
    stand_in: bool
    throws: list[list[int]]
    keeps: list[list[int]]
    announced: str | None
    write: WriteJson | None
    sheet: str
    total: int
    columns: list[ColumnJson]
    luck: float
    skill: float
    unjudged: float


class PlaceJson(TypedDict):
    id: str
    name: str


class GraphJson(TypedDict):
    expected: list[list[float]]
    wins: list[list[float]] | None


class ReviewJson(TypedDict):
    exact: bool
    win_exact: NotRequired[bool]
    odds_exact: NotRequired[bool]
    finished: bool
    ended: bool
    winners: list[str]
    big_general: int | None
    verdict: str
    notes: list[str]
    setup: SetupJson
    name: str
    boxes: list[PlaceJson]
    columns: list[str]
    labels: dict[str, str]
    players: list[AccountJson]
    turns: list[ReviewedTurnJson]
    graph: GraphJson


def review_json(review: Review, words: Words) -> ReviewJson:
    game, rules = review.game, review.game.rules
    labels = (*review.accounts[0].parts, "total")
    answer: ReviewJson = {
        "exact": review.exact,
        "finished": game.finished,
        "ended": game.ended,
        "winners": list(game.winners),
        "big_general": game.seat if game.big_general else None,
        "verdict": words.say(verdict(review)),
        "notes": [words.say(note) for note in notes(review)],
        "setup": setup_json(rules),
        "name": words.say(rules.name),
        "boxes": [
            {"id": key, "name": words.say(place.name)} for key, place in rules.places.items()
        ],
        "columns": [words.say(rules.column_name(column)) for column in range(rules.columns)],
        "labels": {label: words(f"review-{label}") for label in labels},
        "players": [_account(review, seat, words) for seat in range(len(game.players))],
        "turns": [_turn(turn) for turn in review.turns],
        "graph": {"expected": review.expected, "wins": review.wins},
    }
    if review.win_exact is not None:
        answer["win_exact"] = review.win_exact
    if review.odds:
        answer["odds_exact"] = review.odds.exact
    return answer


def cost_json(cost: Cost, words: Words) -> CostJson:
    name = words.say(cost.kind.phrase)
    return {"kind": cost.kind, "name": name, "count": cost.count, "loss": cost.loss}


def _account(review: Review, seat: int, words: Words) -> AccountJson:
    account, compared = review.accounts[seat], beaten(review, seat)
    return {
        "name": account.name,
        "total": account.total,
        "par": account.par,
        "luck": account.luck,
        "skill": account.skill,
        "unjudged": account.unjudged,
        "unplayed": account.unplayed,
        "rounded": account.rounded,
        "unjudged_turns": account.unjudged_turns,
        "stand_in_turns": account.stand_in_turns,
        "decisions": [_decision(decision, words) for decision in account.decisions],
        "column_losses": list(account.column_losses),
        "kinds": [cost_json(cost, words) for cost in account.costs],
        "beaten_by": review.beaten_by[seat],
        "beaten": words.say(compared) if compared else None,
    }


def _decision(decision: Decision, words: Words) -> DecisionJson:
    position, played = decision.position, decision.played
    shown: DecisionJson = {
        "turn": decision.turn,
        "round": decision.round,
        "throw": position.how.throw,
        "dice": list(position.dice),
        "all_five": decision.all_dice,
        "sheet": write_sheet(position.sheet),
        "bound": position.bound.id if position.bound else None,
        "played": move_json(played, position.rules, words),
        "best": move_json(decision.best, position.rules, words),
        "loss": played.loss,
        "grade": played.grade,
        "kind": decision.slip,
    }
    if decision.reasons:
        shown["played"]["reasons"] = list(map(words.say, decision.reasons))
    if decision.to_win:
        shown["to_win"] = move_json(decision.to_win, position.rules, words)
    return shown


def _turn(reviewed: ReviewedTurn) -> ReviewedTurnJson:
    turn = reviewed.turn
    return {
        "seat": reviewed.seat,
        "round": reviewed.round,
        "known": reviewed.known,
        "stand_in": reviewed.stand_in,
        "throws": [list(dice) for dice in turn.throws],
        "keeps": [list(dice) for dice in turn.keeps],
        "announced": turn.announced,
        "write": write_json(turn.write) if turn.write else None,
        "sheet": write_sheet(reviewed.sheet),
        "total": reviewed.sheet.total,
        "columns": [column_json(column) for column in reviewed.sheet.columns],
        "luck": reviewed.luck,
        "skill": reviewed.skill,
        "unjudged": reviewed.unjudged,
    }
