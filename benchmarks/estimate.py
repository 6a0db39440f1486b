"""How good the estimated chance of winning is, on positions from games between perfect players.

    python benchmarks/estimate.py error GAME [--games N]
    python benchmarks/estimate.py gains GAME [--games N]
    python benchmarks/estimate.py calibration GAME [--players N] [--games N] [--rule KEY=VALUE]

`error` compares it with the exact chance for two players, wherever that is known: solve the duel
first. `gains` takes the moves that give up points for an estimated gain, and compares that gain
with the exact one or, on a learned sheet, with play-outs. `calibration` counts
how often the chances that it calls come true.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np
from playouts import after_move, play_out

from kockice import Announce, Game, Keep, Rules, Write, load_rules
from kockice.coach.advice.grades import AS_GOOD
from kockice.coach.chances import chances
from kockice.coach.opponents.batches import play_batches, replayed
from kockice.game.position import Position
from kockice.rules.agreement import read_house_rules
from kockice.solver.evaluators import evaluator_of
from kockice.solver.turn.course import SAME_CHANCE

SEED = 1
PLAYED_TURNS = 200_000  # For each move that is played out.
MOMENTS = 3  # Of each game, for the calibration. Those of one game share its result.


def perfect_games(rules: Rules, players: int, games: int) -> Iterator[list[Game]]:
    """Each as it stood before every turn, and at its end."""
    start = Game.start(rules, [str(seat) for seat in range(players)])
    for seats in play_batches(start.sheet, ["perfect"] * players, games, SEED):
        for number in range(len(seats[0].writes)):
            yield [
                game for game in replayed(start, seats, number) if game.finished or not game.dice
            ]


def error(rules: Rules, games: int) -> None:
    errors = defaultdict(list)
    for history in perfect_games(rules, 2, games):
        for game in history[:-1]:
            rivals = (game.sheets[1 - game.seat],)
            exact, is_exact = evaluator_of(game.rules).win_prospects(game.sheet, rivals)
            if is_exact:
                estimate = evaluator_of(game.rules).estimated_prospects(game.sheet, rivals)
                errors[game.round].append(100 * abs(estimate.turn.start - exact.turn.start))
    print("round  positions   mean  95% below  largest   (percentage points)")
    rows = {**dict(sorted(errors.items())), "all": np.concatenate(list(errors.values()))}
    for name, each in rows.items():
        figures = np.mean(each), np.percentile(each, 95), np.max(each)
        print(f"{name:>5} {len(each):10} {figures[0]:6.2f} {figures[1]:10.2f} {figures[2]:8.2f}")


def gains(rules: Rules, games: int) -> None:
    rng, found = random.Random(SEED), []
    start = Game.start(rules, ["1", "2"])
    for seats in play_batches(start.sheet, ["perfect"] * 2, games, SEED):
        for number in range(len(seats[0].writes)):
            moments = [game for game in replayed(start, seats, number) if game.awaits_move]
            rng.shuffle(moments)
            found += islice(filter(None, (_sacrifice(game.position) for game in moments)), 1)
    estimated, true, noise = 100 * np.array(found).T
    errors = np.abs(estimated - true)
    print(f"{len(found)} moves, in percentage points. The play-outs' noise is {noise.mean():.2f}.")
    print(f"error: mean {errors.mean():.2f}, 95% below {np.percentile(errors, 95):.2f}")
    print("estimated gain  moves  mean true gain  share that truly gain")
    for low, high in pairwise((0, 0.1, 0.2, 0.5, 1, 2, 100)):
        if len(band := true[(low <= estimated) & (estimated < high)]):
            print(
                f"{low:>6} to {high:<4} {len(band):6} {band.mean():15.2f} {np.mean(band > 0):22.0%}"
            )


def _sacrifice(position: Position) -> tuple[float, float, float] | None:
    """The estimated gain of the move that seems to win most, the true one, and that one's noise."""
    sheet, rivals = position.sheet, position.rivals
    best_known, is_exact = evaluator_of(sheet.rules).win_prospects(sheet, rivals, position.bound)
    estimate = (
        evaluator_of(sheet.rules).estimated_prospects(sheet, rivals) if is_exact else best_known
    )
    points, wins = (
        each.of_moves(position)
        for each in (evaluator_of(sheet.rules).prospects_at(position), estimate)
    )
    usual, bold = max(points, key=points.get), max(wins, key=wins.get)
    gain, announces = wins[bold] - wins[usual], Announce in (type(usual), type(bold))
    if points[usual] - points[bold] <= AS_GOOD or gain <= SAME_CHANCE or announces:
        return None
    if is_exact:
        exact = best_known.of_moves(position)
        return gain, exact[bold] - exact[usual], 0
    games = min(PLAYED_TURNS // sheet.rounds_left, 50_000)
    theirs = np.sort(play_out([rivals[0]] * games, rivals[0], SEED).totals)

    def won(move: Keep | Write) -> np.ndarray:
        totals, luck = after_move(position, move, games, estimate)
        shares = (
            np.mean([theirs.searchsorted(totals, side) for side in ("left", "right")], 0) / games
        )
        return shares - luck * (np.cov(shares, luck)[0, 1] / (luck.var() or 1))

    differences = won(bold) - won(usual)
    return gain, differences.mean(), differences.std() / np.sqrt(games)


def calibration(rules: Rules, players: int, games: int) -> None:
    rng = random.Random(SEED)
    # [game, band] for the calls nearest to 0%, 10%, ... 100%.
    calls, called, won = np.zeros((3, games, 11))
    for number, history in enumerate(perfect_games(rules, players, games)):
        result = np.array(chances(history[-1]).seats)
        for game in rng.choices(history[:-1], k=MOMENTS):
            for seat, call in _estimated_seats(game).items():
                band = number, round(10 * call)
                calls[band] += 1
                called[band] += call
                won[band] += result[seat]
    print("called    won  standard error  calls")
    for band in np.flatnonzero(calls.sum(axis=0)):
        count = calls[:, band].sum()
        misses = won[:, band] - called[:, band]
        spread = np.linalg.norm(misses - calls[:, band] * misses.sum() / count) / count
        shares = called[:, band].sum() / count, won[:, band].sum() / count
        print(f"{shares[0]:6.1%} {shares[1]:6.1%} {spread:15.1%} {count:6.0f}")


def _estimated_seats(game: Game) -> dict[int, float]:
    """The estimate, also where two players would be given the exact chance."""
    if len(game.players) > 2:
        return dict(enumerate(chances(game).seats))
    own = float(
        evaluator_of(game.rules)
        .estimated_prospects(game.sheet, (game.sheets[1 - game.seat],))
        .turn.start
    )
    return {game.seat: own, 1 - game.seat: 1 - own}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["error", "gains", "calibration"])
    parser.add_argument("game")
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=500)
    asked = parser.parse_args()
    rules = load_rules(asked.game, read_house_rules(asked.rule))
    if asked.measure == "error":
        error(rules, asked.games)
    elif asked.measure == "gains":
        gains(rules, asked.games)
    else:
        calibration(rules, asked.players, asked.games)


if __name__ == "__main__":
    main()
