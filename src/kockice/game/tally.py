"""What a finished game is known by, and what its sheets add to a player's career."""

import json
from hashlib import sha256

from kockice.game.game import Game


def digest_of(game: Game) -> str | None:
    """The same for the same sheets, whoever's they are. None unless all the boxes are known."""
    if game.told_totals:
        return None
    sheets = sorted(
        (rank, sheet.total, sorted(sheet.boxes.items()))
        for rank, sheet in zip(game.ranks, game.sheets, strict=True)
    )
    return sha256(json.dumps(sheets).encode()).hexdigest()[:32]


def five_alike_of(game: Game, seat: int) -> int | None:
    """Those that show: in a box for five alike, as an extra, or as a Big General."""
    sheet, rules = game.sheets[seat], game.rules
    if sheet.told is not None:
        return None
    scored = [rules.places[place].box for place, points in sheet.boxes.items() if points]
    extras = sheet.extra // rules.joker.extra if rules.joker and rules.joker.extra else 0
    return (
        sum(box.wants_five_alike for box in scored)
        + extras
        + (game.big_general and seat == game.seat)
    )


def bonuses_of(game: Game, seat: int) -> int | None:
    sheet = game.sheets[seat]
    if sheet.told is not None or not game.rules.bonus:
        return None
    return sum(column.bonus > 0 for column in sheet.columns)
