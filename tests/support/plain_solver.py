"""A slow and plain solver in float64, which knows only the engine, and rule sets to try it on."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import numpy as np

from kockice.game.column import Column
from kockice.rules.dice import HANDS
from kockice.rules.rulefile import make_rules

NUMBERS = ["ones", "twos", "threes", "fours", "fives", "sixes"]
FIGURES = [
    *("pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", "full-house", "five-of-a-kind"),
    *("one-to-five", "two-to-six", "four-in-a-row", "five-in-a-row", "anything"),
]
KEEPS_OF = [{keep for size in range(5) for keep in combinations(hand, size)} for hand in HANDS]
KEEPS = sorted(set().union(*KEEPS_OF))


@cache
def tables():
    """[keep, hand]: the chance of the hand after the keep, and whether the hand holds the keep."""
    becomes = []
    for keep in KEEPS:
        throws = product(range(1, 7), repeat=5 - len(keep))
        times = Counter(tuple(sorted(keep + throw)) for throw in throws)
        becomes.append([times[hand] / times.total() for hand in HANDS])
    return np.array(becomes), np.array([[keep in each for each in KEEPS_OF] for keep in KEEPS])


class PlainSolver:
    def __init__(self, rules):
        self.rules = rules
        self.known = {}

    def to_come(self, column):
        bonus = self.rules.bonus
        upper_sum = min(column.upper_sum, bonus.at if bonus else 0)
        position = frozenset(column.filled), upper_sum, column.earns_extra
        if position not in self.known:
            self.known[position] = self.turn(column) if column.open_boxes else 0.0
        return self.known[position]

    def turn(self, column):
        becomes, holds = tables()
        plain, served = self.written(column)
        serving = becomes[0] * [not self.rules.wins_outright(hand, True) for hand in HANDS]
        serving /= serving.sum()
        best_keep = np.full(len(HANDS), -np.inf)
        for throw in (3, 2):
            keeps = becomes @ np.maximum(plain, best_keep)
            if self.rules.serves(throw, kept=()):
                keeps[0] = serving @ np.maximum(served, best_keep)
            best_keep = np.where(holds, keeps[:, None], -np.inf).max(axis=0)
        return serving @ np.maximum(served, best_keep)

    def written(self, column):
        """What each hand is worth in its best box, plain and served."""
        worth = {}

        def write(box, score):
            if (key := (box.id, score.points, score.extra)) not in worth:
                after = column.write(box, score)
                worth[key] = after.total - column.total + self.to_come(after)
            return worth[key]

        def best(hand, served):
            boxes = column.allowed_boxes(hand)
            return max(write(box, column.score(box, hand, served)) for box in boxes)

        return [np.array([best(hand, served) for hand in HANDS]) for served in (False, True)]


def random_rules(seed, boxes):
    """A rule file of so many boxes, in which anything that a file can ask for may come up."""
    rng = random.Random(seed)
    numbers = rng.sample(NUMBERS, rng.randint(0, min(6, boxes - 1)))
    listed = {number: {} for number in numbers}
    for index in range(boxes - len(numbers)):
        listed[f"box-{index}"] = {
            "figure": rng.choice(FIGURES) if index else "five-of-a-kind",
            "points": rng.choice(["figure", "all-dice", rng.randint(1, 60), rng.randint(1, 60)]),
            "served": rng.choice([0, 0, 5, 20]) * (seed % 2),
        }
    house = {
        "lesser": rng.choice(["all", "kinds", "exact-count", "none"]),
        "wild-aces": rng.choice(["any", "two-or-six", "off"]),
        "served": rng.choice(["first-throw", "all-five"]),
        "big-general": rng.choice(["wins", "off"]),
    }
    file = {"rules": house, "boxes": dict(rng.sample(sorted(listed.items()), boxes))}
    if numbers and rng.random() < 0.8:
        most = 5 * sum(NUMBERS.index(number) + 1 for number in numbers)
        file["bonus"] = {"at": rng.randint(1, most), "points": rng.randint(1, 60)}
    if rng.random() < 0.6:
        fixed = [key for key, box in listed.items() if isinstance(box.get("points"), int)]
        house["joker"] = rng.choice(["forced", "free"])
        file["joker"] = {"box": "box-0", "extra": rng.choice([0, 100]), "counts-in": fixed}
    return make_rules("random", file, {})


def random_column(rules, rng, open_boxes):
    """Filled by hands that favour five alike, so that jokers and extras come up."""
    column = Column.blank(rules)
    while len(column.open_boxes) > open_boxes:
        box = rng.choice(column.open_boxes)
        hand = (box.face or 6,) * 5 if rng.random() < 0.4 else rng.choice(HANDS)
        column = column.write(box, column.score(box, hand, served=False))
    return column
