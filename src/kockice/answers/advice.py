"""Advice and puzzles as plain data: what `kockice advise --json` and the HTTP API give."""

from functools import cache
from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.answers.sheet import write_json
from kockice.coach.advice.advice import Advice, advise
from kockice.coach.advice.grades import Grade
from kockice.coach.advice.moves import WeighedMove
from kockice.coach.advice.parts import About, name_of
from kockice.coach.study.puzzle import Puzzle
from kockice.game.described import describe
from kockice.game.moves import Announce, Keep
from kockice.game.typed import write_sheet
from kockice.rules.codes import reference_to
from kockice.rules.dice import spell
from kockice.rules.loading import is_shipped
from kockice.rules.ruleset import Rules
from kockice.words.catalogue import Words


class PartJson(TypedDict):
    about: str
    points: float
    kind: About
    column: int


class WeighedJson(TypedDict):
    """Either `keep`, `announce`, or `box` with `points` and `extra`."""

    keep: NotRequired[list[int]]
    announce: NotRequired[str]
    box: NotRequired[str]
    points: NotRequired[int]
    extra: NotRequired[int]
    expected: float
    loss: float
    win: NotRequired[float]
    win_exact: NotRequired[bool]
    grade: Grade
    right: bool
    text: str
    reasons: NotRequired[list[str]]
    parts: NotRequired[list[PartJson]]
    """Against the best move for points. They add up to minus the loss."""


class AdviceJson(TypedDict):
    exact: bool
    parts_exact: bool
    win_exact: NotRequired[bool]
    wins: bool
    served: bool
    notes: list[str]
    moves: list[WeighedJson]
    version: NotRequired[int]


class SetupJson(TypedDict):
    game: str
    rules: dict[str, str]
    rule_file: NotRequired[str]


class PositionJson(SetupJson):
    dice: str
    throw: int
    all_five: bool
    sheet: str


class PracticeJson(TypedDict):
    position: PositionJson
    natural: WeighedJson
    advice: AdviceJson
    lesson: str
    kind: NotRequired[str]
    """In words."""


class PuzzleJson(PracticeJson):
    day: str


def advice_json(advice: Advice, words: Words) -> AdviceJson:
    position = advice.position
    named = cache(lambda about, column: words.say(name_of(about, column, position.rules)))
    moves = [move_json(move, position.rules, words) for move in advice.moves]
    for move, shown in zip(advice.moves, moves, strict=True):
        shown["reasons"] = [words.say(reason) for reason in advice.reasons.of(move)]
        shown["parts"] = [
            {
                "about": named(part.about, part.place.column),
                "points": part.points,
                "kind": part.about,
                "column": part.place.column,
            }
            for part in advice.parts_of(move)
        ]
    answer: AdviceJson = {
        "exact": advice.exact,
        "parts_exact": advice.parts_exact,
        "wins": position.big_general,
        "served": position.how.served,
        "notes": [words.say(note) for note in advice.notes],
        "moves": moves,
    }
    if advice.win_exact is not None:
        answer["win_exact"] = advice.win_exact
    return answer


def move_json(weighed: WeighedMove, rules: Rules, words: Words) -> WeighedJson:
    move = weighed.move
    shown: WeighedJson = {
        "expected": weighed.expected,
        "loss": weighed.loss,
        "grade": weighed.grade,
        "right": weighed.grade.is_right,
        "text": words.say(describe(move, rules)),
    }
    if weighed.win is not None:
        shown |= {"win": weighed.win, "win_exact": bool(weighed.win_exact)}
    if isinstance(move, Keep):
        return {"keep": list(move.dice), **shown}
    if isinstance(move, Announce):
        return {"announce": move.box, **shown}
    return {**write_json(move), **shown}


def puzzle_json(puzzle: Puzzle, words: Words) -> PracticeJson:
    position = puzzle.position
    answer: PracticeJson = {
        "position": {
            **setup_json(position.rules),
            "dice": spell(position.dice),
            "throw": position.how.throw,
            "all_five": position.how.served,
            "sheet": write_sheet(position.sheet),
        },
        "natural": move_json(puzzle.natural, position.rules, words),
        "advice": advice_json(advise(position), words),
        "lesson": words.say(puzzle.lesson),
    }
    return {**answer, "kind": words.say(puzzle.kind.phrase)} if puzzle.kind else answer


def setup_json(rules: Rules) -> SetupJson:
    setup: SetupJson = {"game": reference_to(rules), "rules": dict(rules.house_rules)}
    return (
        setup
        if is_shipped(rules) or setup["game"] != rules.id
        else {**setup, "rule_file": rules.definition}
    )
