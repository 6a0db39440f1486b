"""The secrets of a table. Each is random enough that a plain hash of it gives nothing away."""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode

KEY = "[!-~]{22,200}"
"""One that a client draws. It must fit in a header."""
_ID_BYTES = 15
_ID = re.compile(r"[\w-]{20}", re.ASCII)


def table_id_of(key: str) -> str:
    """The id of the table that this key makes, so that a repeated request makes no second."""
    return _id_from(f"table {key}")


def next_table_id(table_id: str) -> str:
    """The rematch's id, so that all who ask for one at once make the same table."""
    return _id_from(table_id)


def circle_id_of(key: str) -> str:
    return _id_from(f"circle {key}")


def is_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def holder_of(key: str) -> str:
    """What is stored in place of a key."""
    return hashlib.sha256(key.encode()).hexdigest()


def _id_from(secret: str) -> str:
    return urlsafe_b64encode(hashlib.sha256(secret.encode()).digest()[:_ID_BYTES]).decode()
