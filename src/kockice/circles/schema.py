"""The database's tables for circles. Standings are read from the indexes alone."""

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
    sa.Column("version", sa.Integer),  # Of its table, as last read. A record has none.
    sa.Column("own", sa.Boolean, nullable=False),  # Its seats may be taken through the circle.
    sa.Column("contest", sa.Text),
    sa.Column("played", sa.Double),
    sa.Column("rule_set", sa.Text),  # Like the next four, only once the game counts.
    sa.Column("finish", sa.Text),  # The people's names and ranks, for head to head.
    sa.Column("digest", sa.Text),
    sa.Column("judged", sa.Boolean),
    sa.Column("record", sa.Text),
    sa.Column("result", sa.Text),
    sa.Index("circle_games_table", "id"),
    sa.Index("circle_games_version", "circle_id", "version", "id"),
    sa.Index("circle_games_finish", "circle_id", "rule_set", "finish", "played"),
    sa.Index("circle_games_played", "circle_id", "rule_set", "played", "id"),
    sa.Index("circle_games_judged", "circle_id", "judged", "played"),
    sa.Index("circle_games_digest", "circle_id", "digest"),
    sa.Index("circle_games_contest", "circle_id", "contest"),
)
PLACINGS = sa.Table(
    "circle_placings",
    SCHEMA,
    sa.Column("circle_id", sa.Text, primary_key=True),
    sa.Column("game_id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),  # Case-folded.
    sa.Column("rule_set", sa.Text, nullable=False),
    sa.Column("played", sa.Double, nullable=False),
    sa.Column("win", sa.Double, nullable=False),
    sa.Column("total", sa.Integer),  # Like luck and skill, only of a full sheet of one's own.
    sa.Column("luck", sa.Double),
    sa.Column("skill", sa.Double),
    sa.Index(
        "circle_placings_sums",
        *("circle_id", "rule_set", "name", "played", "win", "total", "luck", "skill"),
    ),
)
CONTESTS = sa.Table(
    "contests",
    SCHEMA,
    sa.Column("circle_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("terms", sa.Text, nullable=False),
)
