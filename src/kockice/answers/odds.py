"""Odds as plain data: what `kockice odds --json` and the HTTP API give."""

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from kockice.coach.study.odds import Odds, remarks
from kockice.game.sheet import Sheet
from kockice.words.catalogue import Words


class TotalsJson(TypedDict):
    exact: bool
    games: int
    mean: float
    sd: float
    bonus: float
    totals: dict[str, float]
    notes: list[str]


def odds_json(odds: Odds, sheet: Sheet, words: Words) -> TotalsJson:
    return {
        "exact": odds.exact,
        "games": odds.games,
        "mean": odds.mean,
        "sd": odds.sd,
        "bonus": odds.bonus,
        "totals": {str(total): chance for total, chance in odds.totals.items()},
        "notes": list(map(words.say, remarks(odds, sheet))),
    }
