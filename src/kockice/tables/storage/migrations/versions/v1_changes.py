"""The changes of every table, and the tables that wait for an opponent's move."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("change", sa.Text, nullable=False),
    )
    op.create_table(
        "waiting",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("since", sa.Double, nullable=False, index=True),
    )
