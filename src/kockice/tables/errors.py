"""Why a table refuses, other than for the rules of the game."""

from kockice.rules.errors import KockiceError
from kockice.rules.phrase import Phrase


class NotFoundError(KockiceError):
    """No such table, seat or page."""


class NoKeyError(KockiceError):
    """A request that needs a key came without one."""


class ForbiddenError(KockiceError):
    """The key does not hold that seat, or the table did not agree to this."""


class ConflictError(KockiceError):
    """The table has moved on since the asker saw it."""


class DamagedError(KockiceError):
    """Some of a table's stored changes are missing, or can't be read."""

    def __init__(self, record: str | None) -> None:
        """`record` goes as far as the damage. It is None if the very first change is lost."""
        super().__init__(Phrase("server-damaged" if record else "server-damaged-whole"))
        self.record = record


class UnavailableError(KockiceError):
    """Nothing is wrong with the request, and it may succeed later."""


class DatabaseError(KockiceError):
    """A database that can't be opened, or that this release must not touch."""


STATUSES: dict[type[Exception], int] = {
    NoKeyError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    DamagedError: 410,
    UnavailableError: 503,
}
"""As the API answers them. Any other refusal is 422."""
