"""A move in words."""

from kockice.game.moves import Announce, Keep, Move
from kockice.game.position import announced_place
from kockice.rules.dice import spell
from kockice.rules.phrase import Phrase
from kockice.rules.ruleset import Rules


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
