"""Addresses: those that people type, and this machine's own."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

from twenty_one.errors import Refusal
from twenty_one.net.protocol import PORT
from twenty_one.text import is_printable, quoted

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "hyper-v",
            "bridge", "tun", "utun", "wg", "tailscale", "zt")  # fmt: skip


def read_address(typed: str) -> tuple[str, int]:
    """HOST, HOST:PORT, an IPv6 address, or [one]:PORT."""
    text = typed.strip()
    try:
        if _is_ip(text):
            return text, PORT
        parts = urlsplit(f"//{text}")
        plain = parts.netloc == text and is_printable(text) and not set(text) & set("@ ")
        if plain and parts.hostname and parts.port != 0:
            # As typed, since tokens are kept under it and `hostname` is in lower case.
            host = text if parts.port is None else text.rpartition(":")[0]
            return host.removesuffix(":").strip("[]"), parts.port or PORT
    except ValueError:
        pass
    message = f"{quoted(typed)} is not HOST or HOST:PORT, such as 192.168.1.5:2121."
    raise Refusal("bad-address", message)


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback if _is_ip(host) else host == "localhost"


def outward_address(version: int = 4) -> str:
    """The address that friends on the same network are most likely to reach."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for held in adapter.ips:
            address = ipaddress.ip_address(held.ip if isinstance(held.ip, str) else held.ip[0])
            if address.version == version and not address.is_link_local:
                found.append((address.is_loopback, virtual, address))
    return str(min(found, key=lambda one: one[:2])[2]) if found else socket.gethostname()


def _is_ip(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
