"""A deleted table leaves its circles at once, and no longer when each is next read."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

_DELETED = """SELECT table_id FROM changes WHERE version = 0 AND change = '{"kind":"deleted"}'"""


def upgrade() -> None:
    op.create_index("circle_games_table", "circle_games", ["id"])
    # The bare row stays until the circle is read, which then finds the table's rematch by it.
    copied = ("played", "rule_set", "finish", "digest", "judged", "record", "result")
    blank = ", ".join(f"{column} = NULL" for column in copied)
    for statement in (
        f"DELETE FROM circle_placings WHERE game_id IN ({_DELETED})",
        f"UPDATE circle_games SET {blank} WHERE id IN ({_DELETED})",
    ):
        op.execute(sa.text(statement.replace(":", r"\:")))
