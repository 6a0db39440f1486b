from itertools import pairwise
from math import exp, sqrt

import numpy as np
import pytest
from support.games import seated, simulate
from support.plain_solver import random_rules

from kockice import load_rules
from kockice.coach.advice.moves import ranked_moves
from kockice.coach.opponents import batches, simulation
from kockice.coach.opponents.bots import tempting_moves
from kockice.coach.opponents.levels import LEVELS
from kockice.game.column import Column
from kockice.game.sheet import Sheet
from kockice.solver.column.points import bonus_chance, points_table
from kockice.solver.evaluators import evaluator_of

RULE_SETS = {
    **{game: load_rules(game) for game in ("general", "jahta", "jatzi", "jahtzee")},
    "all-five": load_rules("general", {"served": "all-five"}),
    "free joker": load_rules("jahtzee", {"joker": "free"}),
    **{f"random {seed}": random_rules(seed, boxes=3 + seed) for seed in range(6)},
}


class LoadedDice:
    """Mostly sixes, so that jokers and Big Generals come up."""

    def __init__(self):
        self.rng = np.random.default_rng(0)
        self.random = self.rng.random

    def integers(self, faces, size, dtype):
        return np.minimum(self.rng.integers(2 * faces, size=size), faces - 1).astype(dtype)


def play(rules, level, games, random):
    styles = [batches._style_of(LEVELS[level], rules.dice)]
    return evaluator_of(rules).play(Sheet.blank(rules), styles, games, random)[0]


def replay(rules, seats, number, decisions=None):
    """One game through the engine, which refuses any illegal move and counts its own points."""
    moments = list(batches.replayed(seated(rules, seats), seats, number))
    for before, after in pairwise(moments):
        if decisions is not None and before.awaits_move:
            decisions.append((before.position, ranked_moves(before.position), after.events[-1]))
    for batch, sheet in zip(seats, moments[-1].sheets, strict=True):
        assert sheet.total == batch.gains[number, : len(sheet.boxes)].sum()
    return moments[-1]


@pytest.mark.parametrize("loaded", [False, True], ids=["fair", "loaded"])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_perfect_games_replay_in_the_engine_without_a_loss(rules, loaded):
    played = play(rules, "perfect", 5, LoadedDice() if loaded else np.random.default_rng(0))
    decisions = []
    for number in range(5):
        replay(rules, [played], number, decisions)
    losses = [m.loss for _, moves, action in decisions for m in moves if m.move == action]
    assert len(losses) == len(decisions) > 0
    assert max(losses) < 1e-3


@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_weaker_levels_err_as_the_opponents_at_a_table_do(level):
    decisions, style = [], LEVELS[level]
    for rules in (RULE_SETS["all-five"], RULE_SETS["jahtzee"]):
        played = play(rules, level, 20, np.random.default_rng(1))
        for number in range(20):
            replay(rules, [played], number, decisions)
    lost_beyond_due = variance = 0
    for position, moves, action in decisions:
        losses = {move.move: move.loss for move in tempting_moves(style, position, moves)}
        loss = next(move.loss for move in moves if move.move == action)
        assert action in losses or loss < 1e-3
        each = np.array([*losses.values()])
        weights = [exp(-loss / style.temperature) for loss in each]
        due = np.average(each, weights=weights)
        lost_beyond_due += loss - due
        variance += np.average((each - due) ** 2, weights=weights)
    assert abs(lost_beyond_due) < 3.5 * sqrt(variance)


@pytest.mark.parametrize("name", ["general", "all-five"])
def test_the_first_big_general_ends_a_game_of_several_seats(name):
    rules, dice = RULE_SETS[name], LoadedDice()
    seats = [play(rules, "casual", 60, dice) for _ in range(3)]
    games = [replay(rules, seats, number) for number in range(60)]
    outright = [game.seat if game.big_general else -1 for game in games]
    assert set(outright) == {-1, 0, 1, 2}
    assert simulation._seated(seated(rules, seats), seats).outright.tolist() == outright


@pytest.mark.parametrize(
    ("game", "mean"),
    [("general", 162.7146), ("jahta", 169.7739), ("jatzi", 248.6749), ("jahtzee", 254.5877)],
)
def test_the_perfect_mean_is_the_solved_one(game, mean):
    (seat,) = simulate(RULE_SETS[game], ["perfect"], 40_000, seed=1).seats
    assert seat.mean == pytest.approx(mean, abs=3.5 * seat.sd / sqrt(40_000))


def test_perfect_games_earn_the_bonus_as_often_as_foretold():
    rules = RULE_SETS["jatzi"]
    played = play(rules, "perfect", 20_000, np.random.default_rng(2))
    earned = played.gains > points_table(rules).layout.writes.points[played.writes]
    foretold = bonus_chance(rules, Column.blank(rules))
    assert earned.any(axis=1).mean() == pytest.approx(foretold, abs=0.007)


def test_games_ended_by_a_big_general_are_wins_but_not_totals():
    result = simulate(RULE_SETS["general"], ["perfect", "beginner"], 20_000, seed=1)
    due = 20_000 * (1 - (1295 / 1296) ** 20)
    assert result.big_generals == pytest.approx(due, abs=3.5 * sqrt(due))
    assert {sum(seat.totals.values()) for seat in result.seats} == {20_000 - result.big_generals}
    assert sum(seat.wins for seat in result.seats) == pytest.approx(1)
    assert result.seats[0].wins > 0.6


def test_a_tie_is_split(tmp_path):
    path = tmp_path / "draw.toml"
    path.write_text('[boxes]\nany = { figure = "anything", points = 7 }')
    seats = simulate(load_rules(path), ["perfect", "casual", "expert"], 10).seats
    assert [(seat.mean, seat.sd, seat.wins) for seat in seats] == [(7, 0, pytest.approx(1 / 3))] * 3


@pytest.mark.parametrize(("house_rules", "games"), [({}, 5000), ({"columns": "2"}, 2)])
def test_a_seed_gives_the_same_games_on_any_number_of_cores(house_rules, games, monkeypatch):
    rules = load_rules("jahta", house_rules)
    first = simulate(rules, ["casual", "expert"], games, seed=0)
    monkeypatch.setattr("kockice.solver.workers.cores", lambda: 1)
    assert simulate(rules, ["casual", "expert"], games, seed=0) == first
    assert simulate(rules, ["casual", "expert"], games, seed=1) != first
