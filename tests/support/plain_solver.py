"""A slow and plain solver in float64, which knows only the engine, and rule sets to try it on."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np
from support.games import PLAIN, SERVED

from kockice.game.column import Column
from kockice.rules.rulefile import make_rules

NUMBERS = ["ones", "twos", "threes", "fours", "fives", "sixes"]
FIGURES = [
    *("pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", "full-house", "five-of-a-kind"),
    *("one-to-five", "two-to-six", "four-in-a-row", "five-in-a-row", "anything"),
]


@cache
def tables(dice):
    """[keep, hand]: the chance of the hand after the keep, and whether the hand holds the keep."""
    hands = list(combinations_with_replacement(range(1, 7), dice))
    within = [{keep for size in range(dice) for keep in combinations(hand, size)} for hand in hands]
    keeps, becomes = sorted(set().union(*within)), []
    for keep in keeps:
        throws = product(range(1, 7), repeat=dice - len(keep))
        times = Counter(tuple(sorted(keep + throw)) for throw in throws)
        becomes.append(np.array([times[hand] for hand in hands]) / times.total())
    return np.array(becomes), np.array([[keep in each for each in within] for keep in keeps])


class PlainSolver:
    def __init__(self, rules):
        self.rules = rules
        self.known = {}

    def to_come(self, column):
        bonus = self.rules.bonus
        upper_sum = min(column.upper_sum, bonus.steps[-1][0] if bonus else 0)
        needed = frozenset(box.needs for box in self.rules.boxes if column.filled.get(box.needs))
        position = frozenset(column.filled), upper_sum, column.earns_extra, needed
        if position not in self.known:
            self.known[position] = self.turn(column) if column.open_boxes else 0.0
        return self.known[position]

    def turn(self, column):
        becomes, holds = tables(self.rules.dice)
        plain, served = self.written(column)
        serving = becomes[0] * [
            not self.rules.wins_outright(hand, SERVED) for hand in self.rules.hands
        ]
        serving /= serving.sum()
        best_keep = np.full(len(self.rules.hands), -np.inf)
        for throw in range(self.rules.throws, 1, -1):
            keeps = becomes @ np.maximum(plain, best_keep)
            if self.rules.how(throw, all_dice=True).served:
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

        def best(hand, how):
            boxes = column.allowed_boxes(hand)
            return max(write(box, column.score(box, hand, how)) for box in boxes)

        return [np.array([best(hand, how) for hand in self.rules.hands]) for how in (PLAIN, SERVED)]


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
    if seed % 3:
        _add_rarer_words(listed, rng)
    house = {
        "lesser": rng.choice(["all", "kinds", "exact-count", "none"]),
        "wild-aces": rng.choice(["any", "two-or-six", "off"]),
        "served": rng.choice(["first-throw", "all-five"]),
        "big-general": rng.choice(["wins", "off"]),
    }
    file = {"rules": house, "boxes": dict(rng.sample(sorted(listed.items()), boxes))}
    if numbers and rng.random() < 0.8:
        most = 5 * sum(NUMBERS.index(number) + 1 for number in numbers)
        sums, points = (sorted(rng.sample(range(1, top + 1), 1 + seed % 3)) for top in (most, 60))
        file["bonus"] = {"steps": dict(zip(map(str, sums), points, strict=True))}
    if rng.random() < 0.6:
        fixed = [key for key, box in listed.items() if isinstance(box.get("points"), int)]
        house["joker"] = rng.choice(["forced", "free"])
        file["joker"] = {"box": "box-0", "extra": rng.choice([0, 100]), "counts-in": fixed}
    return make_rules("random", file, {})


def _add_rarer_words(listed, rng):
    """Each of the last boxes gets a figure by groups or faces, or ways, and may need another."""

    def way():
        faces = ["".join(rng.choices("123456", k=rng.randint(2, 5))) for _ in range(3)]
        alike = rng.choice([[2], [2, 2], [3, 2], [4]])
        figure = rng.choice([{"faces": faces}, {"alike": alike}, rng.choice(FIGURES)])
        return {"figure": figure, "points": rng.choice(["figure", rng.randint(1, 60)])}

    keys = list(listed)
    for at, key in list(enumerate(keys))[-3:]:
        if key not in (*NUMBERS, "box-0"):
            listed[key] = way() if rng.random() < 0.5 else {"ways": [way(), way()]}
        if key not in NUMBERS and at and rng.random() < 0.6:
            listed[key]["needs"] = rng.choice(keys[:at])


def random_column(rules, rng, open_boxes):
    """Filled by hands that favour five alike, so that jokers and extras come up."""
    column = Column.blank(rules)
    while len(column.open_boxes) > open_boxes:
        box = rng.choice(column.open_boxes)
        hand = (box.face or 6,) * rules.dice if rng.random() < 0.4 else rng.choice(rules.hands)
        column = column.write(box, column.score(box, hand, PLAIN))
    return column


def with_dice(rules, dice, throws):
    definition = f"{rules.definition}\n# {dice} dice, {throws} throws"
    return replace(rules, dice=dice, throws=throws, last_throws=throws, definition=definition)
