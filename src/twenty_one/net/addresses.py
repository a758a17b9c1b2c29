"""This machine's own addresses."""

import contextlib
import ipaddress
import socket
import sys
from pathlib import Path

_GET_INTERFACE_ADDRESS = 0x8915


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def outward_address() -> str:
    """The address that friends on the same network are most likely to reach."""
    with contextlib.suppress(OSError, StopIteration):
        if sys.platform == "linux":
            # Linux often maps its host name to loopback, so ask the default route's interface.
            import fcntl

            routes = (line.split() for line in Path("/proc/net/route").read_text().splitlines())
            interface = next(route[0] for route in routes if route[1] == "00000000").encode()
            with socket.socket() as probe:
                answer = fcntl.ioctl(probe, _GET_INTERFACE_ADDRESS, interface.ljust(256, b"\0"))
            return socket.inet_ntoa(answer[20:24])
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return next(address for address in addresses if not is_loopback(address))
    return socket.gethostname()
