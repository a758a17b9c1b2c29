"""Who counts as near, through a relay on loopback."""

import contextlib
import json
import socket
import socketserver
import threading
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.helpers import PATIENCE
from tests.net.test_processes import Host


@contextlib.contextmanager
def relay(port, header):
    def pump(source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as onward:
                onward.sendall(self.request.recv(65536).replace(b"\r\n", b"\r\n" + header, 1))
                threading.Thread(target=pump, args=(onward, self.request), daemon=True).start()
                pump(self.request, onward)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_address
        finally:
            server.shutdown()


def knock(server, code, host, header):
    """The socket goes to the relay on loopback, whatever `host` says."""
    with (
        relay(urlsplit(server.listening["url"]).port, header) as address,
        connect(
            f"ws://{host}/table", sock=socket.create_connection(address), origin=f"http://{host}"
        ) as page,
    ):
        page.send(json.dumps({"type": "join", "code": code, "name": "Bo", "token": "t" * 16}))
        return json.loads(page.recv(PATIENCE)).get("code", "in")


@pytest.mark.parametrize(
    ("host", "header", "is_near"),
    [
        ("localhost:2122", b"", True),
        ("[::1]:2122", b"", True),
        ("cards.example", b"", False),
        ("127.0.0.1", b"X-Forwarded-For: 192.168.1.9\r\n", False),
        ("localhost", b'Forwarded: for="8.8.8.8";proto=https\r\n', False),
    ],
)
def test_a_relayed_caller_needs_the_pages_own_code(host, header, is_near):
    with Host("--web") as server:
        assert knock(server, server.code, host, header) == ("in" if is_near else "wrong-code")
        assert knock(server, server.listening["plain_code"], host, header) == "in"


def test_a_caller_relayed_in_the_clear_from_the_internet_is_not_served():
    with Host("--web") as server, pytest.raises(InvalidStatus, match="403"):
        knock(server, server.listening["plain_code"], "localhost", b"X-Real-IP: 8.8.8.8\r\n")
