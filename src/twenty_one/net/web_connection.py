"""A socket on the page's port. It fetches one of the page's files, or plays over WebSocket."""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.frames import DATA_OPCODES, Frame
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from twenty_one.net import protocol as p
from twenty_one.net.connection import Connection, Crowd
from twenty_one.net.page_guest import PageGuest
from twenty_one.net.server import Server
from twenty_one.page.files import page_file

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class WebConnection(Connection):
    draws = True

    def __init__(self, server: Server, crowd: Crowd) -> None:
        super().__init__(server, crowd)
        self._socket = ServerProtocol(max_size=p.MAX_LINE_BYTES)
        self._guest = PageGuest(self)
        self._unread = b""

    def read(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                self._socket.send_response(self._answer(event))
            elif isinstance(event, Frame) and not self.deaf:
                self.count_message()
                self._hear(event)
        self._send()

    def deliver(self, message: p.FromServer, encoded: bytes | None = None) -> None:
        self._guest.receive(message)

    def draw(self) -> None:
        """All of a commit's news makes one frame. It may be under way, so nothing is sent yet."""
        if not self.deaf and self._socket.state is State.OPEN:
            for frame in self._guest.frames():
                self._socket.send_text(frame)

    def flush(self, last: bytes = b"") -> None:
        self.draw()
        super().flush(b"".join(self._socket.data_to_send()) + last)

    def say_goodbye(self, goodbye: p.Goodbye) -> None:
        if self._socket.state is State.OPEN:
            for message in (*self._guest.last_frames(), p.encode(goodbye)):
                self._socket.send_text(message)
            self._socket.send_close(1000)
            self._send()

    def _hear(self, frame: Frame) -> None:
        if frame.opcode in DATA_OPCODES:
            self._unread += frame.data
            if frame.fin:
                message, self._unread = self._unread, b""
                self._guest.hear(message)

    def _send(self) -> None:
        for data in self._socket.data_to_send():
            self.write(data) if data else self.finish()

    def _answer(self, request: Request) -> Response:
        host, origins = "".join(request.headers.get_all("Host")), request.headers.get_all("Origin")
        path = request.path.partition("?")[0]
        if not re.fullmatch(r"[\w.:\[\]-]{1,260}", host, re.ASCII):
            return self._socket.reject(HTTPStatus.BAD_REQUEST, "That is not a host's name.\n")
        if path == "/table":
            if [origin.partition("://")[2].lower() for origin in origins] != [host.lower()]:
                return self._socket.reject(HTTPStatus.FORBIDDEN, "Only this page may connect.\n")
            return self._socket.accept(request)
        if getattr(request, "method", "GET") != "GET" or not (found := page_file(path)):
            return self._socket.reject(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        kind, body = found
        # Older Safari does not count a WebSocket as 'self'.
        socket = "'self'" if "[" in host else f"ws://{host} wss://{host}"
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(socket=socket),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK.value, HTTPStatus.OK.phrase, Headers(headers), body)
