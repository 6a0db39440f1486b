"""The state of a game as plain data: what `kockice replay --json` and the HTTP API give."""

from typing import TypedDict

from kockice.game.game import Game


class PlayerSummary(TypedDict):
    name: str
    boxes: dict[str, int]
    bonus: int
    total: int


class Summary(TypedDict):
    game: str
    finished: bool
    winners: list[str]
    players: list[PlayerSummary]


def summary(game: Game) -> Summary:
    return {
        "game": game.rules.id,
        "finished": game.finished,
        "winners": list(game.winners),
        "players": [
            {"name": name, "boxes": sheet.boxes, "bonus": sheet.bonus, "total": sheet.total}
            for name, sheet in zip(game.players, game.sheets, strict=True)
        ],
    }
