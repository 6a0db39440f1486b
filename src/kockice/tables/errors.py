"""Why a table refuses, other than for the rules of the game."""

from kockice.rules.errors import KockiceError


class NotFoundError(KockiceError):
    """No such table, seat or page."""


class NoKeyError(KockiceError):
    """A request that needs a key came without one."""


class ForbiddenError(KockiceError):
    """The key does not hold that seat, or the table did not agree to this."""


class ConflictError(KockiceError):
    """The table has moved on since the asker saw it."""


class UnavailableError(KockiceError):
    """Nothing is wrong with the request, and it may succeed later."""


class DatabaseError(KockiceError):
    """A database that can't be opened, or that this release must not touch."""
