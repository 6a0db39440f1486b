"""The database's tables for circles."""

import sqlalchemy as sa

from kockice.tables.storage.log import SCHEMA

CIRCLES = sa.Table(
    "circles",
    SCHEMA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
)
GAMES = sa.Table(
    "circle_games",
    SCHEMA,
    sa.Column("circle_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("status", sa.Text, nullable=False, server_default="unread"),
    sa.Column("version", sa.Integer),  # Of its table, as last read. A record has none.
    sa.Column("own", sa.Boolean, nullable=False),  # Its seats may be taken through the circle.
    sa.Column("link", sa.Text),  # The hash of the circle's key with which its table came.
    sa.Column("contest", sa.Text),
    sa.Column("played", sa.Double),
    sa.Column("rule_set", sa.Text),
    sa.Column("totals", sa.Text),  # With the digest, to find the same game again.
    sa.Column("digest", sa.Text),
    sa.Column("judged", sa.Boolean),
    sa.Column("record", sa.Text),
    sa.Column("result", sa.Text),  # What else a list of games shows.
    sa.Index("circle_games_table", "id"),
    sa.Index("circle_games_version", "circle_id", "version", "id"),
    sa.Index("circle_games_played", "circle_id", "status", "rule_set", "played", "id"),
    sa.Index("circle_games_judged", "circle_id", "judged", "played"),
    sa.Index("circle_games_totals", "circle_id", "totals"),
    sa.Index("circle_games_contest", "circle_id", "contest"),
)
SEATS = sa.Table(
    "circle_seats",
    SCHEMA,
    sa.Column("circle_id", sa.Text, primary_key=True),
    sa.Column("game_id", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),  # As it was played under.
    sa.Column("member", sa.Integer),
    sa.Column("level", sa.Text),
    sa.Column("total", sa.Integer, nullable=False),
    sa.Column("rank", sa.Integer, nullable=False),
    sa.Column("win", sa.Double, nullable=False),
    sa.Column("luck", sa.Double),
    sa.Column("skill", sa.Double),
    sa.Column("five_alike", sa.Integer),
    sa.Column("bonuses", sa.Integer),
    sa.Column("resigned", sa.Boolean, nullable=False),
    sa.Column("stood_in", sa.Boolean, nullable=False),
    sa.Column("rekeyed", sa.Boolean, nullable=False),
    sa.Column("whole", sa.Boolean, nullable=False),  # A full sheet of one's own.
    sa.Column("duels", sa.Boolean, nullable=False),  # Its rank counts head to head.
)
CONTESTS = sa.Table(
    "contests",
    SCHEMA,
    sa.Column("circle_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("terms", sa.Text, nullable=False),
)
OF_ITS_GAME = (SEATS.c.circle_id == GAMES.c.circle_id) & (SEATS.c.game_id == GAMES.c.id)
