"""Who leads: sums over the seats of one rule set's games. No game is read for them."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import sqlalchemy as sa

from kockice.circles.circle import Circle
from kockice.circles.results import Status
from kockice.circles.stored.games import Period, counting
from kockice.circles.stored.schema import GAMES, OF_ITS_GAME, SEATS
from kockice.game.record import read_record
from kockice.rules.codes import is_own, reference_to

FeatKind = Literal["highest", "lowest", "luckiest", "unluckiest", "cleanest"]
_FEATS: dict[FeatKind, tuple[str, Any]] = {
    "highest": ("total", max),
    "lowest": ("total", min),
    "luckiest": ("luck", max),
    "unluckiest": ("luck", min),
    "cleanest": ("skill", max),
}


@dataclass(frozen=True)
class RuleSet:
    id: str
    game: str
    """Its id, or an own sheet's code."""
    rules: dict[str, str]
    games: int
    earliest: float
    latest: float


@dataclass(frozen=True)
class Standing:
    name: str
    games: int
    wins: float
    mean: float | None
    """Like the rest, over full sheets that were the member's own."""
    best: int | None
    luck: float | None
    skill: float | None
    five_alike: int | None
    """Like the bonuses, over the games whose boxes are known."""
    bonuses: int | None


@dataclass(frozen=True)
class Duel:
    """How often one finished ahead of the other, and level."""

    name: str
    other: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class Feat:
    """One of the circle's records."""

    kind: FeatKind
    name: str
    value: float
    played: float


@lru_cache(maxsize=256)
def _code_in(heading: str) -> str:
    return reference_to(read_record(heading).rules)


def rule_sets(db: sa.Connection, circle: Circle) -> list[RuleSet]:
    """The latest played first."""
    span = sa.func.min(GAMES.c.played), sa.func.max(GAMES.c.played)
    query = sa.select(GAMES.c.rule_set, sa.func.count(), *span)
    counted = GAMES.c.circle_id == circle.id, GAMES.c.status == Status.COUNTED
    sets = []
    for key, *figures in db.execute(query.where(*counted).group_by(GAMES.c.rule_set)):
        game, rules, _ = json.loads(key)
        if is_own(game):
            one = sa.select(GAMES.c.record).where(*counted, GAMES.c.rule_set == key)
            game = _code_in(
                db.scalar(one.order_by(GAMES.c.played.desc()).limit(1)).partition("\n\n")[0]
            )
        sets.append(RuleSet(key, game, rules, *figures))
    return sorted(sets, key=lambda each: -each.latest)


def standings(
    db: sa.Connection, circle: Circle, rule_set: str, period: Period
) -> tuple[list[Standing], list[Feat]]:
    """The standings of the members who have played, most wins first, and their records."""
    seat, func = SEATS.c, sa.func
    within = OF_ITS_GAME, GAMES.c.circle_id == circle.id, *counting(rule_set, period)
    whole = {name: sa.case((seat.whole, seat[name])) for name in ("total", "luck", "skill")}
    figures = (
        *(func.count(), func.sum(seat.win)),
        *(sa.cast(func.avg(whole["total"]), sa.Double), func.max(whole["total"])),
        *(func.avg(whole["luck"]), func.avg(whole["skill"])),
        *(func.sum(seat.five_alike), func.sum(seat.bonuses)),
    )
    extremes = [
        getattr(func, pick.__name__)(whole[name]).label(kind)
        for kind, (name, pick) in _FEATS.items()
    ]
    query = sa.select(seat.member, *figures, *extremes).where(*within).group_by(seat.member)
    rows = [row for row in db.execute(query) if row.member in circle.names]
    feats = []
    for kind, (name, pick) in _FEATS.items():
        if known := [value for row in rows if (value := getattr(row, kind)) is not None]:
            its = seat.whole, seat[name] == pick(known), seat.member.in_(circle.names)
            first = sa.select(seat.member, GAMES.c.played).where(*within, *its)
            for member, played in db.execute(first.order_by(GAMES.c.played, seat.seat).limit(1)):
                feats.append(Feat(kind, circle.names[member], pick(known), played))
    ranked = [
        Standing(circle.names[member], games, round(wins, 9), *rest[: len(figures) - 2])
        for member, games, wins, *rest in rows
    ]
    return sorted(ranked, key=lambda each: (-each.wins, -(each.mean or 0), each.name)), feats


def duels(db: sa.Connection, circle: Circle, rule_set: str, period: Period) -> list[Duel]:
    """Each pair of members who have met, once."""
    one, other = SEATS.c, SEATS.alias().c
    ranks = one.rank < other.rank, one.rank == other.rank, one.rank > other.rank
    query = (
        sa.select(one.member, other.member, *(sa.func.count().filter(each) for each in ranks))
        .where(OF_ITS_GAME, GAMES.c.circle_id == circle.id, *counting(rule_set, period))
        .where(other.circle_id == one.circle_id, other.game_id == one.game_id)
        .where(one.member < other.member, one.duels, other.duels)
        .group_by(one.member, other.member)
    )
    return [
        Duel(circle.names[first], circle.names[second], *leads)
        for first, second, *leads in db.execute(query)
        if first in circle.names and second in circle.names
    ]
