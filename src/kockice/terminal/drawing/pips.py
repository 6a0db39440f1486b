"""Dice drawn with their pips."""

from rich.text import Text

from kockice.rules.dice import Hand, without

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


def draw_dice(dice: Hand, kept: Hand, count: int) -> list[Text]:
    """Five lines. Kept dice lie first, and those still in the cup are blank."""
    drawn = [_draw_die(face, style) for face, style in _in_order(dice, kept, count)]
    return [Text(" ").join(parts) for parts in zip(*drawn, strict=True)]


def dice_in_a_line(dice: Hand, kept: Hand, count: int) -> Text:
    return Text(" ").join(
        Text(f"[{face or ' '}]", style) for face, style in _in_order(dice, kept, count)
    )


def _in_order(dice: Hand, kept: Hand, count: int) -> list[tuple[int, str]]:
    shown = [(face, _KEPT) for face in kept] + [(face, _THROWN) for face in without(dice, kept)]
    return shown + [(0, _UNTHROWN)] * (count - len(shown))


def _draw_die(face: int, style: str) -> list[Text]:
    foot = f" {face} " if face else "───"
    lines = ["╭───────╮", *(f"│ {pips} │" for pips in _PIPS[face]), f"╰──{foot}──╯"]
    return [Text(line, style) for line in lines]
