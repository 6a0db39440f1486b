"""Changes of new kinds, which the first release can't read and so must be kept from."""

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """The rows of the first format stay as they are."""
