"""Keeping pages of other sites from acting on this server through a visitor's browser."""

import ipaddress
import socket
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from kockice.rules.phrase import Phrase
from kockice.tables.errors import ForbiddenError

# Nobody outside the home can point a name with one of these endings at it.
_HOME_ENDINGS = (
    *(".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa"),
    *(".internal", ".test", ".fritz.box"),
)
_PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "forwarded")


def check_site(headers: Mapping[str, str], path: str, hosts: frozenset[str]) -> None:
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    proxied = is_proxied(headers)
    name = _name(host)
    # A page that has pointed its own name at a home server can forge a proxy's headers. But it
    # has no certificate there, and the browser tells that in the Origin of all that acts.
    behind_tls = proxied and (origin is None or origin.startswith("https://"))
    if not (name in hosts or behind_tls or _is_home_name(name)):
        raise ForbiddenError(Phrase("server-unknown-host", host=name))
    if origin is None:
        embedded = headers.get("sec-fetch-mode") != "navigate" and path.startswith("/api/")
        foreign = embedded and headers.get("sec-fetch-site") == "cross-site"
    else:
        site = origin.lower().partition("://")[2]
        # A proxy may leave the port out, or pass the public name in a header of its own.
        public = {name, _name(headers.get("x-forwarded-host", host))} if proxied else set()
        foreign = site != host and _name(site) not in (hosts | public) - {""}
    if foreign:
        raise ForbiddenError(Phrase("server-other-site"))


def is_proxied(headers: Mapping[str, str]) -> bool:
    return any(header in headers for header in _PROXY_HEADERS)


def _name(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return host


@lru_cache(maxsize=64)
def _is_home_name(name: str) -> bool:
    if "." not in name or name.endswith(_HOME_ENDINGS) or name == socket.gethostname().lower():
        return True
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
