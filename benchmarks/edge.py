"""The champion's chance against the perfect player, worked out over every position of a duel.

    python benchmarks/edge.py GAME [--rule KEY=VALUE]

It solves the duel first, if that is not on disk. Then it goes back from the last turn, for both
seatings at once. The perfect player ignores the rival, so its turn is a fixed mixture of writes.
The champion chooses by the stored chances, while its choices are paid in the chances against this
rival. A turn's value is linear in its leaves as long as no choice changes, so that pay is the
slope of the value from the one set of leaves towards the other, which two nearby solves give.
"""

import argparse

import numpy as np

from kockice import Rules, load_rules
from kockice.game.column import Column
from kockice.game.moves import Score
from kockice.game.sheet import Sheet
from kockice.rules.agreement import read_house_rules
from kockice.solver.arrays import write_of, writes_of
from kockice.solver.column.standings import standings_of
from kockice.solver.duel.kernel import Mover, solve_ply
from kockice.solver.duel.leads import MARGIN, Leads, final_leads
from kockice.solver.duel.whole import WholeDuel, whole_duel
from kockice.solver.evaluators import evaluator_of
from kockice.solver.kernels.compiling import kernel
from kockice.solver.lattice import big_general_chance
from kockice.solver.turn.endings import endings_of_turn

STEP = np.float32(1 / 32)


def against_perfect(duel: WholeDuel) -> tuple[float, float]:
    """The champion's chance from the first seat, and from the second."""
    plan = duel.plan
    best = champion_moves = perfect_moves = final_leads(plan.ply(0))
    for turns in range(1, plan.turns + 1):
        champion_moves, perfect_moves = (
            _champions_ply(duel, turns, best, perfect_moves),
            _perfect_ply(duel, turns, champion_moves),
        )
        best = duel.stored_rows(turns)
    return 1 - champion_moves.chances[MARGIN], perfect_moves.chances[MARGIN]


def _champions_ply(duel: WholeDuel, turns: int, best: Leads, paid: Leads) -> Leads:
    def solved(step: float) -> Leads:
        leaves = best.chances + step * (paid.chances - best.chances)
        return solve_ply(duel.plan, turns, best._replace(chances=leaves))

    above, below = solved(STEP), solved(-STEP).chances
    above.chances[:] = (above.chances + below) / 2 + (above.chances - below) / (2 * STEP)
    return above


def _perfect_ply(duel: WholeDuel, turns: int, later: Leads) -> Leads:
    ply = duel.plan.ply(turns)
    rows = Leads.blank(ply)
    for place, standing in enumerate(ply.mover.standings):
        shares = _perfect_writes(duel.plan.rules, standing)
        _mix(Mover.of(ply.mover, place), shares, later, rows, place)
    return rows


def _perfect_writes(rules: Rules, standing: int) -> np.ndarray:
    """[write]: the chance that the turn ends in it. What is short of 1 is a Big General."""
    column, writes = Column.blank(rules), writes_of(rules)
    for box, is_open in zip(rules.boxes, standings_of(rules).is_open(standing), strict=True):
        column = column if is_open else column.write(box, Score(0))
    sheet = Sheet(rules, (column,))
    shares = np.zeros(len(writes.points), dtype=np.float32)
    for ending in endings_of_turn(sheet, None, lambda _: evaluator_of(rules).prospects(sheet)):
        box = rules.boxes.index(ending.place.box)
        shares[write_of(writes, box, ending.score.points)] = ending.chance
    return shares * np.float32(1 - big_general_chance(rules))


@kernel
def _mix(mover: Mover, shares: np.ndarray, later: Leads, rows: Leads, place: int) -> None:
    """The waiter's chances, margins included: it loses what the mover wins after each write."""
    for waiter in range(rows.low.shape[1]):
        first, span = rows.start[place, waiter], rows.span[place, waiter]
        row = rows.chances[first : first + span]
        row[:] = 0
        for write in range(len(shares)):
            if shares[write]:
                pair = waiter, mover.after[write]
                highest = mover.gain[write] - rows.low[place, waiter] - later.low[pair]
                won, last = later.chances[later.start[pair] :], later.span[pair] - 1
                for lead in range(span):
                    row[lead] += shares[write] * (
                        np.float32(1) - won[max(0, min(highest - lead, last))]
                    )
        rows.chances[first - MARGIN : first] = row[0]
        rows.chances[first + span : first + span + MARGIN] = row[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--rule", action="append", default=[])
    asked = parser.parse_args()
    rules = load_rules(asked.game, read_house_rules(asked.rule))
    duel = whole_duel(rules)
    if not duel or rules.bonus or rules.joker or rules.all_dice_serve:
        parser.error("needs a duel that can be solved, with no bonus, joker or served=all-five")
    even, _ = duel.solve()
    first, second = against_perfect(duel)
    print(f"{'the champion against':22} {'first seat':>12} {'second seat':>12} {'both':>8}")
    print(f"{'itself':22} {even:12.2%} {1 - even:12.2%} {0.5:8.2%}")
    print(f"{'the perfect player':22} {first:12.2%} {second:12.2%} {(first + second) / 2:8.2%}")


if __name__ == "__main__":
    main()
