"""The error of the learned player's losses all through a Jamb, against play-outs on paired dice."""

import argparse
from random import Random

import numpy as np
from learning import decisions, name_of
from playouts import after_move

from kockice import load_rules
from kockice.coach.advice.moves import ranked_moves
from kockice.game.moves import Announce
from kockice.game.position import Position
from kockice.rules.ruleset import Rules
from kockice.solver.evaluators import evaluator_of

NEAR = 5
"""The grades' limits lie among losses under this."""
STAGES = 4


def error_at(position: Position, games: int, random: Random) -> tuple[float, float] | None:
    """Of one move near the best: its played-out loss less the estimate, and the variance."""
    best, *others = (each for each in ranked_moves(position) if not isinstance(each.move, Announce))
    if not (near := [each for each in others if 0.05 < each.loss - best.loss < NEAR]):
        return None
    other = random.choice(near)
    better, worse = (after_move(position, each.move, games) for each in (best, other))
    lost = (better.totals - better.luck) - (worse.totals - worse.luck)
    # Endings get their exact shares, in order, so only neighbours' differences are noise.
    return lost.mean() - (other.loss - best.loss), np.diff(lost).var() / 2 / games


def measure(rules: Rules, moves: int, games: int) -> None:
    evaluator, random = evaluator_of(rules), Random(0)
    evaluator.prepare()
    positions = [each for each in decisions(rules, 10) if not evaluator.is_exact(each.sheet)]
    random.shuffle(positions)
    stages: list[list[tuple[float, float]]] = [[] for _ in range(STAGES)]
    for position in (each for each in positions if not each.must_announce):
        stage = stages[STAGES * (rules.rounds - position.sheet.rounds_left) // rules.rounds]
        if len(stage) < moves // STAGES and (found := error_at(position, games, random)):
            stage.append(found)
    print(name_of(rules))
    for label, found_in in [*enumerate(stages, start=1), ("all", sum(stages, []))]:  # noqa: RUF017
        errors, variances = np.array(found_in).T
        half, most, nearly_all = np.quantile(np.abs(errors), [0.5, 0.8, 0.95])
        sizes = f"half under {half:.2f}, 80% under {most:.2f}, 95% under {nearly_all:.2f}"
        print(
            f"  quarter {label}: {len(errors)} moves, {sizes}; noise {variances.mean() ** 0.5:.2f}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=160)
    parser.add_argument("--games", type=int, default=2048, help="to play out after each move")
    parser.add_argument("--columns", help="of a sheet that is learned here, in place of the usual")
    asked = parser.parse_args()
    measure(
        load_rules("jamb", {"columns": asked.columns} if asked.columns else {}),
        asked.moves,
        asked.games,
    )
