"""Dice drawn with their pips."""

from rich.text import Text

from kockice.rules.dice import DICE, Hand, without

_PIPS = {
    0: ("     ", "     ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_KEPT, _THROWN, _UNTHROWN = "cyan", "bold", "dim"


def draw_dice(dice: Hand, kept: Hand = ()) -> list[Text]:
    """Five lines. Kept dice lie first, and those still in the cup are blank."""
    drawn = [_draw_die(face, style) for face, style in _in_order(dice, kept)]
    return [Text(" ").join(parts) for parts in zip(*drawn, strict=True)]


def dice_in_a_line(dice: Hand, kept: Hand = ()) -> Text:
    return Text(" ").join(Text(f"[{face or ' '}]", style) for face, style in _in_order(dice, kept))


def _in_order(dice: Hand, kept: Hand) -> list[tuple[int, str]]:
    lying = [(face, _KEPT) for face in kept] + [(face, _THROWN) for face in without(dice, kept)]
    return lying + [(0, _UNTHROWN)] * (DICE - len(lying))


def _draw_die(face: int, style: str) -> list[Text]:
    foot = f" {face} " if face else "───"
    lines = ["╭───────╮", *(f"│ {pips} │" for pips in _PIPS[face]), f"╰──{foot}──╯"]
    return [Text(line, style) for line in lines]
