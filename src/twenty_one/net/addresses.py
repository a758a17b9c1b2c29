"""Parses the addresses that people type, and finds this machine's own."""

import errno
import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr

from twenty_one.errors import Failure, Refusal
from twenty_one.net.protocol import PORT
from twenty_one.tables.host_commands import Invitation
from twenty_one.text import is_printable, quoted

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|bridge|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)|virtual|vmware"
    r"|hyper-v|vpn|tunnel|wintun|tailscale|zerotier|hamachi|anyconnect|fortinet|bluetooth"
)
"""Matches virtual adapters by description on Windows, and by short name elsewhere."""
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11")


def read_address(typed: str) -> tuple[str, int]:
    """Parse HOST, HOST:PORT, an IPv6 address or [IPv6]:PORT."""
    text = typed.strip()
    try:
        if _is_ip(text):
            return text, PORT
        parts = urlsplit(f"//{text}")
        plain = parts.netloc == text and is_printable(text) and not set(text) & set("@ ")
        if plain and parts.hostname and parts.port != 0:
            # `hostname` is lower-cased, and history must name the server as it was typed.
            host = text if parts.port is None else text.rpartition(":")[0]
            return host.removesuffix(":").strip("[]"), parts.port or PORT
    except ValueError:
        pass
    message = f"{quoted(typed)} is not HOST or HOST:PORT, such as 192.168.1.5:2121."
    raise Refusal("bad-address", message)


def written(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def invitation(
    command: str,
    host: str,
    port: int,
    web_port: int | None,
    fingerprint: str | None,
    code: str,
    plain_code: str,
    allows_plain: bool,
) -> Invitation:
    reach = f"Listening on {written(host, port)}, "
    if is_loopback(host):
        reach += "loopback only. Add --lan to let other machines in."
    else:
        reach += "open to the network, and encrypted."
        if web_port and not fingerprint:
            reach += " The page is not, and is for this network only."
    if allows_plain and not fingerprint:
        reach += f" For nc, which is not encrypted, the code is {plain_code}"
    if host in ("0.0.0.0", "::"):
        host = outward_address(6 if ":" in host else 4)
    pin, scheme = (f" --fingerprint {fingerprint}", "https") if fingerprint else ("", "http")
    url = (
        f"{scheme}://{written(host, web_port)}/#{code if fingerprint else plain_code}"
        if web_port
        else None
    )
    return Invitation(reach, f"{command} join {written(host, port)} --code {code}{pin}", url)


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback if _is_ip(host) else host == "localhost"


def is_public(address: str) -> bool:
    return not _is_ip(address) or ipaddress.ip_address(address).is_global


def outward_address(version: int = 4) -> str:
    """The address that friends on the same network are most likely to reach."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for held in adapter.ips:
            address = ipaddress.ip_address(held.ip if isinstance(held.ip, str) else held.ip[0])
            if address.version == version and not address.is_link_local:
                doubts = (
                    address.is_loopback,
                    bool(_VIRTUAL.search(name)),
                    not address.is_private,
                    not _WIRELESS.search(name),
                    not str(address).startswith("192.168."),
                )
                found.append((doubts, str(address)))
    return min(found, key=lambda one: one[0])[1] if found else socket.gethostname()


def _is_ip(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def bound(host: str, port: int, option: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(f"Port {port} is already in use. Choose another with {option}.") from None
        raise Failure(f"Cannot listen on {host} port {port}: {error}.") from None
    # Accepted sockets inherit this. asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
