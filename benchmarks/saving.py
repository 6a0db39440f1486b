"""The error of the losses that Maxi Yatzy's learned players tell, against exact ones.

The positions are from the shipped player's games, with eight to ten boxes open.
"""

from random import Random

import numpy as np
from learning import MAXI, decisions

from kockice.game.position import Position
from kockice.rules.dice import faces_from
from kockice.solver.sheets import exact, players
from kockice.solver.sheets.net import Net
from kockice.solver.sheets.values import totals_after
from kockice.solver.turn.prospects import Prospects

NEAR, GAMES, HANDS = 5, 24, 40


def worths(values: exact.Exact | Net, positions: list[Position]) -> list[np.ndarray]:
    """Of every move, in positions of one turn."""
    sheet = positions[0].sheet
    prospects = Prospects.of(sheet, None, totals_after(values, sheet, None, alone=True))
    return [np.array([*prospects.of_moves(each).values()]) for each in positions]


def main() -> None:
    nets = {"shipped": players.player_of(MAXI).values, "learned": players.solve(MAXI)[0].values}
    errors, random = {name: list[float]() for name in nets}, Random(0)
    sheets = dict.fromkeys(each.sheet for each in decisions(MAXI, GAMES))
    for sheet in random.sample([each for each in sheets if 8 <= each.rounds_left <= 10], GAMES):
        hows = [MAXI.how(random.randint(1, sheet.throws)) for _ in range(HANDS)]
        positions = [Position(sheet, MAXI.thrown((), faces_from(random)), how) for how in hows]
        solved = exact.solve(MAXI, exact.positions_from(sheet, 10**6), saved=sheet.saved)
        for name, net in nets.items():
            for told, true in zip(worths(net, positions), worths(solved, positions), strict=True):
                loss, true_loss = told.max() - told, true[told.argmax()] - true
                errors[name] += np.abs(loss - true_loss)[(loss > 0.05) & (loss < NEAR)].tolist()
    for name, found in errors.items():
        half, nearly_all = np.quantile(found, [0.5, 0.95])
        print(f"{name}: {len(found)} moves, half under {half:.2f}, 95% under {nearly_all:.2f}")


if __name__ == "__main__":
    main()
