"""How much one address may ask for. Each process counts by itself."""

import ipaddress
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import LRUCache
from starlette.requests import HTTPConnection

from kockice.api.route import Rated
from kockice.rules.phrase import Phrase
from kockice.web.refusals import TooOftenError


@dataclass(frozen=True)
class Rate:
    at_once: int
    per_minute: int


RATES: dict[Rated, Rate] = {
    "tables": Rate(at_once=200, per_minute=60),
    "sockets": Rate(at_once=600, per_minute=600),
    "moves": Rate(at_once=10_000, per_minute=30_000),
    "solving": Rate(at_once=300, per_minute=600),
    "papers": Rate(at_once=600, per_minute=600),
    "records": Rate(at_once=3000, per_minute=1200),
    "stored": Rate(at_once=16_384, per_minute=16),  # KiB of records.
    "reads": Rate(at_once=5000, per_minute=12_000),
}
MOST_OPEN_SOCKETS = 500
_REMEMBERED = 50_000


class Rates:
    """A bucket of tokens for each address and kind of request, which refills evenly."""

    def __init__(self, factor: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._factor, self._clock = factor, clock
        self._buckets = LRUCache[tuple[Rated, str], tuple[float, float]](_REMEMBERED)
        self._sockets: Counter[str] = Counter()

    def spend(self, kind: Rated, address: str, tokens: float = 1) -> None:
        rate, now = RATES[kind], self._clock()
        full, per_minute = max(rate.at_once * self._factor, 1), rate.per_minute * self._factor
        left, then = self._buckets.get((kind, address), (full, now))
        left = min(full, left + (now - then) * per_minute / 60)
        self._buckets[kind, address] = (left - tokens if left >= tokens else left), now
        if left < tokens:
            raise TooOftenError(Phrase("server-too-often", kind=kind, most=per_minute))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.spend("sockets", address)
        most = round(MOST_OPEN_SOCKETS * self._factor)
        if self._sockets[address] >= most:
            raise TooOftenError(Phrase("server-many-sockets", most=most))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """The visitor's address, also behind a trusted proxy. An IPv6 home has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
