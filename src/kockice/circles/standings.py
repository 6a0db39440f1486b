"""Who leads: sums over the stored placings of one rule set. No game is read for them."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Any, Literal

import sqlalchemy as sa

from kockice.circles.circle import Circle
from kockice.circles.schema import GAMES, PLACINGS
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
    query = sa.select(GAMES.c.rule_set, sa.func.count(), sa.func.max(GAMES.c.played))
    counting = GAMES.c.circle_id == circle.id, GAMES.c.rule_set.is_not(None)
    sets = []
    for key, games, latest in db.execute(query.where(*counting).group_by(GAMES.c.rule_set)):
        game, rules, _ = json.loads(key)
        if is_own(game):
            one = sa.select(GAMES.c.record).where(*counting, GAMES.c.rule_set == key)
            game = _code_in(
                db.scalar(one.order_by(GAMES.c.played.desc()).limit(1)).partition("\n\n")[0]
            )
        sets.append(RuleSet(key, game, rules, games, latest))
    return sorted(sets, key=lambda each: -each.latest)


def standings(
    db: sa.Connection, circle: Circle, rule_set: str, since: float
) -> tuple[list[Standing], list[Feat]]:
    """The standings of the members who have played, most wins first, and their records."""
    placed = PLACINGS.c
    within = placed.circle_id == circle.id, placed.rule_set == rule_set, placed.played >= since
    sums = [
        getattr(sa.func, how)(placed[figure]).label(f"{how}_{figure}")
        for figure in ("total", "luck", "skill")
        for how in ("count", "sum", "max", "min")
    ]
    games, wins = sa.func.count().label("games"), sa.func.sum(placed.win).label("wins")
    query = sa.select(placed.name, games, wins, *sums).where(*within).group_by(placed.name)
    rows = [row for row in db.execute(query).mappings() if row["name"] in circle.by_spelling]
    by_member = defaultdict[str, list[sa.RowMapping]](list)
    for row in rows:
        by_member[circle.name_of(row["name"])].append(row)
    feats = []
    for kind, (figure, pick) in _FEATS.items():
        column = f"{pick.__name__}_{figure}"
        if known := [(row[column], row["name"]) for row in rows if row[column] is not None]:
            value, name = pick(known)
            its = placed.name == name, placed[figure] == value
            first = db.scalar(sa.select(sa.func.min(placed.played)).where(*within, *its))
            feats.append(Feat(kind, circle.name_of(name), value, first or since))
    ranked = [_standing(name, own) for name, own in by_member.items()]
    return sorted(ranked, key=lambda each: (-each.wins, -(each.mean or 0), each.name)), feats


def duels(db: sa.Connection, circle: Circle, rule_set: str, since: float) -> list[Duel]:
    """Each pair of members who have met, once."""
    within = GAMES.c.circle_id == circle.id, GAMES.c.rule_set == rule_set, GAMES.c.played >= since
    query = sa.select(GAMES.c.finish, sa.func.count()).where(*within).group_by(GAMES.c.finish)
    leads = defaultdict[tuple[str, str], Counter[int]](Counter)
    for finish, count in db.execute(query):
        ranks = [(circle.name_of(n), at) for n, at in json.loads(finish) if n in circle.by_spelling]
        for (name, rank), (other, their_rank) in permutations(ranks, 2):
            if name < other:
                leads[name, other][(rank < their_rank) - (rank > their_rank)] += count
    return [Duel(*pair, led[1], led[0], led[-1]) for pair, led in leads.items()]


def _standing(name: str, rows: Sequence[sa.RowMapping]) -> Standing:
    """There is a row for each name under which the member has played."""

    def summed(column: str) -> Any:
        return sum(row[column] or 0 for row in rows)

    def mean(figure: str) -> float | None:
        count = summed(f"count_{figure}")
        return summed(f"sum_{figure}") / count if count else None

    best = max((row["max_total"] for row in rows if row["count_total"]), default=None)
    wins = round(summed("wins"), 9)
    return Standing(name, summed("games"), wins, mean("total"), best, mean("luck"), mean("skill"))
