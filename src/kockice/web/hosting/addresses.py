"""The address at which friends reach this server."""

import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil
import segno
from starlette.requests import Request

from kockice.rules.errors import InputError
from kockice.rules.phrase import Phrase

EVERYWHERE = ("0.0.0.0", "::")
# Containers, virtual machines and tunnels, whose addresses no phone in the room can reach.
_VIRTUAL = re.compile("docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun", re.IGNORECASE)
_LONGEST_LINK = 500


def home_address() -> str | None:
    """From the list of interfaces: that of the home network, if there is one."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in working and address.family == socket.AF_INET
    ]
    usable = [(name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local)]
    return str(min(usable, key=lambda each: _unlikeliness(*each))[1]) if usable else None


def is_local(host: str) -> bool:
    """Does this name mean "this very machine", to whoever uses it?"""
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_host(listens_on: str) -> str | None:
    """What other devices call a server that listens there. None if they can't reach it."""
    if listens_on in EVERYWHERE:
        return home_address()
    return None if is_local(listens_on) else listens_on


def address_for_friends(request: Request, listens_on: str) -> tuple[str, bool]:
    """The one that the asker used, unless that is this machine's own; and can they reach it?"""
    host = request.headers.get("x-forwarded-host", request.url.netloc).partition(",")[0]
    asked = f"{request.url.scheme}://{host}"
    if host != request.url.netloc or not is_local(request.url.hostname or "localhost"):
        return asked, True
    if shared := shared_host(listens_on):
        return url_of(shared, request.url.port or 80), True
    return asked, False


def qr_image(url: str) -> str:
    if len(url) > _LONGEST_LINK:
        raise InputError(Phrase("server-unknown-host", host=url))
    return str(segno.make_qr(url).svg_data_uri(light="white", omitsize=True))


def _unlikeliness(name: str, address: IPv4Address) -> tuple[bool, ...]:
    at_home = str(address).startswith("192.168.")
    return bool(_VIRTUAL.match(name)), not address.is_private, not at_home
