"""The state of a game as plain data: what `kockice replay --json` gives."""

from kockice.game.game import Game


def summary(game: Game) -> dict[str, object]:
    return {
        "game": game.rules.id,
        "finished": game.finished,
        "winners": list(game.winners),
        "players": [
            {"name": name, "boxes": sheet.boxes, "bonus": sheet.bonus, "total": sheet.total}
            for name, sheet in zip(game.players, game.sheets, strict=True)
        ],
    }
