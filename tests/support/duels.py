"""Small games and late positions, for the tests of playing to win."""

from kockice.game.sheet import Sheet
from kockice.rules.loading import restore_rules

# Three boxes each, so that plain recursion solves them whole.
SERVED = """
[rules]
served = "all-five"
big-general = "wins"
[boxes]
twos = {}
full-house = { points = 7, served = 2 }
four-of-a-kind = { points = 9, served = 1 }
"""
JOKERS = """
[rules]
joker = "forced"
[bonus]
at = 3
points = 4
[joker]
box = "five-of-a-kind"
extra = 6
counts-in = ["full-house"]
[boxes]
ones = {}
full-house = { points = 3 }
five-of-a-kind = { points = 5 }
"""
# Between its few large values, the chance stands still over many leads.
FAR_APART = """
[boxes]
sixes = {}
full-house = { points = 110 }
four-of-a-kind = { points = 200 }
"""
# Eight boxes: more than an endgame, and solved whole in a fraction of a second.
EIGHT_BOXES = """
[boxes]
ones = {}
twos = {}
threes = {}
pair = { points = 3 }
two-pairs = { points = 5 }
three-of-a-kind = { points = 6 }
full-house = { points = 9 }
four-of-a-kind = { points = 12 }
"""


def small_rules(definition, **house_rules):
    return restore_rules("small", definition, house_rules)


def late_sheet(rules, open_boxes, extra=0, **points):
    """Other boxes hold the points given (with _ for -), or three of their face, or their least."""
    entries = [
        (box.id, points.get(box.id.replace("-", "_"), 3 * (box.face or 0) or box.values[0]))
        for box in rules.boxes
        if box.id not in open_boxes.split()
    ]
    return Sheet.of(rules, entries, extra)
