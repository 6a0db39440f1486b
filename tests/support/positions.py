"""Positions for the coach: sheets near their end, and the decisions of a game."""

from support.games import EXAMPLES

from kockice import load_rules
from kockice.game.sheet import Sheet
from kockice.game.typed import read_position

ALL_RULES = [
    load_rules("general"),
    load_rules("general", {"served": "all-five", "wild-aces": "off"}),
    load_rules("jahta"),
    load_rules("jatzi"),
    load_rules("jahtzee"),
    load_rules("jahtzee", {"columns": 2}),
    load_rules(EXAMPLES / "twelve-box-yacht.toml"),
]


def sheet_with_open(rules, *open_boxes, **points):
    """Every other box is crossed out, unless its points are given."""
    rules = load_rules(rules) if isinstance(rules, str) else rules
    entries = {key: min(place.box.values) for key, place in rules.places.items()}
    entries |= {box.replace("_", "-"): value for box, value in points.items()}
    return Sheet.of(rules, [entry for entry in entries.items() if entry[0] not in open_boxes])


def position(sheet, dice, throw=3, all_five=False, rivals=()):
    return read_position(sheet, dice, throw, all_five, rivals)


def decisions(game):
    """The game at each moment when a player had dice to keep or write."""
    moment = game.replayed([])
    for event in game.events:
        moment = moment.play(event)
        if moment.options():
            yield moment
