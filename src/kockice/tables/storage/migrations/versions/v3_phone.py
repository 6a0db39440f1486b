"""A circle's member has an id and its game a status, and each player's figures are kept once."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from kockice.game.record import read_record
from kockice.game.tally import bonuses_of, digest_of, five_alike_of
from kockice.rules.errors import KockiceError

revision = "3"
down_revision = "2"

_DELETED = """SELECT table_id FROM changes WHERE version = 0 AND change = '{"kind":"deleted"}'"""


def upgrade() -> None:
    # A deleted table's bare row stays until the circle is read, which then finds its rematch by it.
    copied = ("played", "rule_set", "digest", "judged", "record", "result")
    blank = ", ".join(f"{column} = NULL" for column in copied)
    op.execute(f"UPDATE circle_games SET {blank} WHERE id IN ({_DELETED})".replace(":", r"\:"))
    op.drop_table("circle_placings")
    for index in ("finish", "played", "digest"):
        op.drop_index(f"circle_games_{index}")
    op.drop_column("circle_games", "finish")
    for column in ("link", "totals"):
        op.add_column("circle_games", sa.Column(column, sa.Text))
    status = sa.Column("status", sa.Text, nullable=False, server_default="unread")
    op.add_column("circle_games", status)
    op.create_index("circle_games_table", "circle_games", ["id"])
    op.create_index("circle_games_totals", "circle_games", ["circle_id", "totals"])
    played = ["circle_id", "status", "rule_set", "played", "id"]
    op.create_index("circle_games_played", "circle_games", played)
    seats = op.create_table(
        "circle_seats",
        sa.Column("circle_id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        *(sa.Column(name, sa.Integer) for name in ("member", "five_alike", "bonuses")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("total", "rank")),
        sa.Column("win", sa.Double, nullable=False),
        *(sa.Column(name, sa.Double) for name in ("luck", "skill")),
        *(
            sa.Column(name, sa.Boolean, nullable=False)
            for name in ("resigned", "stood_in", "rekeyed", "whole", "duels")
        ),
    )
    db = op.get_bind()
    for circle_id, state in db.execute(sa.text("SELECT id, state FROM circles")).all():
        _upgrade_circle(db, seats, circle_id, json.loads(state))


def _upgrade_circle(db: sa.Connection, seats: sa.Table, circle_id: str, circle: Any) -> None:
    """A game under a member's former name stays that member's."""
    members: dict[str, int] = {}
    for number, member in enumerate(circle["members"], start=1):
        member["id"] = number
        members |= {name.casefold(): number for name in (member["name"], *member["former"])}
    circle["last_id"] = len(circle["members"])
    given = {"circle": circle_id, "state": json.dumps(circle), "link": circle["holder"]}
    db.execute(sa.text("UPDATE circles SET state = :state WHERE id = :circle"), given)
    db.execute(sa.text("UPDATE circle_games SET link = :link WHERE circle_id = :circle"), given)
    read = (
        "SELECT result, record FROM circle_games WHERE circle_id = :circle AND result IS NOT NULL"
    )
    write = sa.text(
        "UPDATE circle_games SET status = :status, totals = :totals, digest = :digest, "
        "result = :result WHERE circle_id = :circle AND id = :id"
    )
    for stored, record in db.execute(sa.text(read), given).all():
        result = json.loads(stored)
        game_id, played, players = (result.pop(each) for each in ("id", "played", "players"))
        digest, free = _from_record(record or "", played, result, players), set(members.values())
        for seat, player in enumerate(players):
            member = None if player["level"] else members.get(player["name"].casefold())
            player |= {
                **{"circle_id": circle_id, "game_id": game_id, "seat": seat},
                "member": member if member in free else None,
                "whole": not (result["cut_short"] or player["resigned"] or player["stood_in"]),
                "duels": not (result["undecided"] or player["stood_in"]),
            }
            free -= {member}
        db.execute(seats.insert(), players)
        status = "sealed" if result["sealed"] else "counted" if result["finished"] else "running"
        totals = json.dumps(sorted(player["total"] for player in players))
        row = {"id": game_id, "status": status, "totals": totals, "digest": digest}
        db.execute(write, {**given, **row, "result": json.dumps(result)})


def _from_record(record: str, played: float, result: Any, players: list[Any]) -> str | None:
    """Adds what only the record tells, and gives its digest."""
    with suppress(KockiceError):
        game = read_record(record)
        for seat, player in enumerate(players):
            player |= {"five_alike": five_alike_of(game, seat), "bonuses": bonuses_of(game, seat)}
        if result["imported"] and (game.tagged("Date") or game.tagged("Datum")):
            result["day"] = datetime.fromtimestamp(played - played % 86_400, UTC).isoformat()
        return digest_of(game)
    return None
