"""A move in words."""

from kockice.game.moves import Announce, Keep, Move
from kockice.game.position import announced_place
from kockice.rules.dice import spell
from kockice.rules.names import Name
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Place, Rules


def describe(move: Move, rules: Rules) -> Phrase:
    if isinstance(move, Keep):
        kept = spell(move.dice, " ")
        return Phrase("coach-move-keep", dice=kept) if kept else Phrase("coach-move-keep-none")
    if isinstance(move, Announce):
        return Phrase(
            "coach-move-announce", box=announced_place(rules, move.box).box.name.as_object
        )
    box, points = rules.places[move.box].name, move.points
    if move.extra:
        return Phrase("coach-move-write-extra", box=box, points=points, extra=move.extra)
    if points:
        return Phrase("coach-move-write", box=box, points=points)
    return Phrase("coach-move-cross-out", box=box)


def in_column(name: Phrase | Name, column: int, rules: Rules) -> Phrase | Name:
    """For the middle of a sentence: "Ones (Down)", or with one column the name alone."""
    if rules.columns == 1:
        return name
    return Phrase("coach-in-column", name=name, column=rules.column_name(column))


def place_name(place: Place, rules: Rules) -> Phrase | Name:
    return in_column(place.box.name, place.column, rules)
