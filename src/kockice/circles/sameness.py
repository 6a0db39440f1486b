"""When two games are one that came twice."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import chain, islice

from kockice.circles.results import Kept, Placing, Result

_DAY_AND_NIGHT = 30 * 3600
"""An evening goes on until six."""
_MOST_COMPARED = 300


class Known:
    """Games, found by their rules, their totals and their day."""

    def __init__(self, games: Iterable[Kept]) -> None:
        self._games = defaultdict[tuple[str, str], dict[str, list[Kept]]](lambda: defaultdict(list))
        for each in games:
            self.add(each)

    def add(self, game: Kept) -> None:
        self._by_day(game)[_date(game.result)].append(game)

    def remove(self, game: Kept) -> None:
        self._by_day(game)[_date(game.result)].remove(game)

    def same_as(self, game: Kept) -> Kept | None:
        days, date = self._by_day(game), _date(game.result)
        near = chain(days[date], days[""]) if date else chain(*days.values())
        return next((each for each in islice(near, _MOST_COMPARED) if _is_same(game, each)), None)

    def _by_day(self, game: Kept) -> dict[str, list[Kept]]:
        return self._games[game.rule_set, game.result.totals]


def _date(result: Result) -> str:
    return (result.day or "")[:10]


def _is_same(one: Kept, other: Kept) -> bool:
    return (
        (one.digest == other.digest or not (one.digest and other.digest))
        and _fits_the_day(one.result, other.result)
        and _fits_the_day(other.result, one.result)
        and all(
            any(_is_same_player(own, theirs) for theirs in other.result.players)
            for own in one.result.players
        )
    )


def _fits_the_day(table: Result, record: Result) -> bool:
    if table.imported or not record.day:
        return True
    return 0 <= table.played - datetime.fromisoformat(record.day).timestamp() < _DAY_AND_NIGHT


def _is_same_player(one: Placing, other: Placing) -> bool:
    is_member = one.member is not None and one.member == other.member
    return one.total == other.total and (is_member or one.name.casefold() == other.name.casefold())
