"""The secrets of a table. Each is random enough that a plain hash of it gives nothing away."""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode

_ID_BYTES = 15
_ID = re.compile(r"[\w-]{20}", re.ASCII)


def new_table_id() -> str:
    return secrets.token_urlsafe(_ID_BYTES)


def next_table_id(table_id: str) -> str:
    """That of the rematch, so that all who ask for one at once make the same table."""
    return urlsafe_b64encode(hashlib.sha256(table_id.encode()).digest()[:_ID_BYTES]).decode()


def is_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def holder_of(key: str) -> str:
    """What is stored in place of a key."""
    return hashlib.sha256(key.encode()).hexdigest()
