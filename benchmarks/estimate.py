"""How good the estimated chance of winning is, on positions from games between perfect players.

    python benchmarks/estimate.py error GAME [--games N]
    python benchmarks/estimate.py calibration GAME [--players N] [--games N] [--rule KEY=VALUE]

`error` compares it with the exact chance for two players, wherever that is known: solve the duel
first. `calibration` counts how often the chances that it calls come true.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import chain

import numpy as np

from kockice import Game, Rules, load_rules
from kockice.coach.bots import choose
from kockice.coach.levels import LEVELS
from kockice.coach.simulation import style_of
from kockice.coach.winning.chances import chances, estimated_prospects, win_prospects
from kockice.game.moves import Event, Keep, Throw, Write
from kockice.rules.agreement import read_house_rules
from kockice.rules.dice import faces_from
from kockice.solver.lattice import lattice_of
from kockice.solver.playing import Played, play_games
from kockice.solver.points import points_table
from kockice.solver.standings import standings_of

SEED = 1
MOMENTS = 3  # Of each game, for the calibration. Those of one game share its result.


def perfect_games(rules: Rules, players: int, games: int) -> Iterator[list[Game]]:
    """Each as it stood before every turn, and at its end."""
    start = Game.start(rules, [str(seat) for seat in range(players)])
    if rules.columns > 1:
        rng = random.Random(SEED)
        yield from (list(_played_by_engine(start, rng)) for _ in range(games))
        return
    table, style, dice = (
        points_table(rules),
        style_of(LEVELS["perfect"], rules.dice),
        np.random.default_rng(SEED),
    )
    seats = [play_games(table, style, games, dice) for _ in range(players)]
    yield from (list(_replayed(start, seats, number)) for number in range(games))


def _played_by_engine(game: Game, rng: random.Random) -> Iterator[Game]:
    while not game.finished:
        if not game.dice:
            yield game
        game = game.throw(game.rules.thrown(game.turn.kept or (), faces_from(rng)))
        game = game if game.finished else game.play(choose("perfect", game, rng))
    yield game


def _replayed(game: Game, seats: list[Played], number: int) -> Iterator[Game]:
    """The compiled player is far quicker than the engine, but it plays on after a Big General."""
    while not game.finished:
        yield game
        events = _events(game.rules, seats[game.seat], (number, game.round - 1))
        game = reduce(lambda game, event: game if game.finished else game.play(event), events, game)
    yield game


def _events(rules: Rules, played: Played, turn: tuple[int, int]) -> list[Event]:
    throws = zip(played.keeps[turn].tolist(), played.hands[turn].tolist(), strict=True)
    keeps = lattice_of(rules.dice).keeps
    events = [[Keep(keeps[keep]), Throw(keeps[hand])] for keep, hand in throws if hand >= 0]
    box = rules.boxes[standings_of(rules).box[played.writes[turn]]]
    return [*chain(*events), Write(box.id)][1:]  # Nothing is kept before the first throw.


def error(rules: Rules, games: int) -> None:
    errors = defaultdict(list)
    for history in perfect_games(rules, 2, games):
        for game in history[:-1]:
            rivals = (game.sheets[1 - game.seat],)
            exact, is_exact = win_prospects(game.sheet, rivals)
            if is_exact:
                estimate = estimated_prospects(game.sheet, rivals)
                errors[game.round].append(100 * abs(estimate.turn.start - exact.turn.start))
    print("round  positions   mean  95% below  largest   (percentage points)")
    rows = {**dict(sorted(errors.items())), "all": np.concatenate(list(errors.values()))}
    for name, each in rows.items():
        figures = np.mean(each), np.percentile(each, 95), np.max(each)
        print(f"{name:>5} {len(each):10} {figures[0]:6.2f} {figures[1]:10.2f} {figures[2]:8.2f}")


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
    own = float(estimated_prospects(game.sheet, (game.sheets[1 - game.seat],)).turn.start)
    return {game.seat: own, 1 - game.seat: 1 - own}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["error", "calibration"])
    parser.add_argument("game")
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=500)
    asked = parser.parse_args()
    rules = load_rules(asked.game, read_house_rules(asked.rule))
    if asked.measure == "error":
        error(rules, asked.games)
    else:
        calibration(rules, asked.players, asked.games)


if __name__ == "__main__":
    main()
