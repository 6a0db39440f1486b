"""Circles. The rows of the first format stay as they are, but changes may now be of new kinds."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "circles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "circle_games",
        sa.Column("circle_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer),
        sa.Column("own", sa.Boolean, nullable=False),
        sa.Column("contest", sa.Text),
        sa.Column("played", sa.Double),
        sa.Column("rule_set", sa.Text),
        sa.Column("finish", sa.Text),
        sa.Column("digest", sa.Text),
        sa.Column("judged", sa.Boolean),
        sa.Column("record", sa.Text),
        sa.Column("result", sa.Text),
        sa.Index("circle_games_version", "circle_id", "version", "id"),
        sa.Index("circle_games_finish", "circle_id", "rule_set", "finish", "played"),
        sa.Index("circle_games_played", "circle_id", "rule_set", "played", "id"),
        sa.Index("circle_games_judged", "circle_id", "judged", "played"),
        sa.Index("circle_games_digest", "circle_id", "digest"),
        sa.Index("circle_games_contest", "circle_id", "contest"),
    )
    op.create_table(
        "circle_placings",
        sa.Column("circle_id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("rule_set", sa.Text, nullable=False),
        sa.Column("played", sa.Double, nullable=False),
        sa.Column("win", sa.Double, nullable=False),
        sa.Column("total", sa.Integer),
        sa.Column("luck", sa.Double),
        sa.Column("skill", sa.Double),
        sa.Index(
            "circle_placings_sums",
            *("circle_id", "rule_set", "name", "played", "win", "total", "luck", "skill"),
        ),
    )
    op.create_table(
        "contests",
        sa.Column("circle_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
    )
