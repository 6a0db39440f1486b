"""The address at which friends reach this server."""

import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil
from starlette.requests import Request

EVERYWHERE = ("0.0.0.0", "::")
# Containers, virtual machines and tunnels, whose addresses no phone in the room can reach.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|bridge\d{3}|veth|virbr|lx[cd]br|vmnet|vnic|u?tun|tap|wg|zt)"
    r"|vmware|vbox|virtual|hyper-v|tailscale|wireguard|zerotier|vpn",
    re.IGNORECASE,
)
# Windows may call one plain "Ethernet 2". These makers' are VirtualBox, VMware, Hyper-V, Parallels.
_VIRTUAL_CARD = re.compile("0a.00.27|00.50.56|00.15.5d|00.1c.42", re.IGNORECASE)


def home_addresses() -> list[str]:
    """The working interfaces' addresses, the likeliest to be the home network's first."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        card = "".join(each.address for each in addresses if each.family == psutil.AF_LINK)
        virtual = bool(_VIRTUAL.search(name) or _VIRTUAL_CARD.match(card))
        for ip in (
            IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET
        ):
            if name in working and not (ip.is_loopback or ip.is_link_local):
                found.append(((virtual, *_unlikeliness(ip)), str(ip)))
    return [address for _, address in sorted(found)]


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
        return next(iter(home_addresses()), None)
    return None if is_local(listens_on) else listens_on


def address_for_friends(request: Request, listens_on: str) -> tuple[str, bool]:
    """The address that the asker used, unless it is loopback, and whether friends can reach it."""
    host = request.headers.get("x-forwarded-host", request.url.netloc).partition(",")[0]
    asked = f"{request.url.scheme}://{host}"
    if host != request.url.netloc or not is_local(request.url.hostname or "localhost"):
        return asked, True
    if shared := shared_host(listens_on):
        return url_of(shared, request.url.port or 80), True
    return asked, False


def _unlikeliness(address: IPv4Address) -> tuple[bool, ...]:
    """A network's first address is its router's: if that is ours, we made the network."""
    return (
        str(address).endswith(".1"),
        not address.is_private,
        not str(address).startswith("192.168."),
    )
