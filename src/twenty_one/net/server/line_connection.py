"""A socket on the game's port, with a program or a person on the other end."""

import asyncio
import contextlib
import socket

from twenty_one.errors import Refusal
from twenty_one.net import protocol as p
from twenty_one.net.server.connection import Connection, Crowd
from twenty_one.net.server.line_guest import LineGuest
from twenty_one.net.server.server import Server
from twenty_one.net.server.telnet import Telnet


class LineConnection(Connection):
    def __init__(self, server: Server, crowd: Crowd) -> None:
        super().__init__(server, crowd)
        self._unread = b""
        self._line_guest: LineGuest | None = None
        self._telnet = Telnet(p.MAX_LINE_BYTES)
        self._is_program = self._heard_any = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        with contextlib.suppress(OSError):
            # Telnet sends one byte of an interrupt as urgent data, which must stay in the stream.
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, 1)
        self.write(f"{p.GREETING}\r\n".encode())
        super().connection_made(transport)

    def read(self, data: bytes) -> None:
        if not self._heard_any and data.strip():
            self._heard_any, self._is_program = True, data.lstrip().startswith(b"{")
        if self._heard_any and not self._is_program:
            data, reply = self._telnet.feed(data)
            self.write(reply)
        *lines, rest = (self._unread + data).split(b"\n")
        self._unread = rest[: p.MAX_LINE_BYTES + 1]
        if len(rest) > p.MAX_LINE_BYTES:
            lines.append(rest)
        for line in lines:
            if self._heard_any and not self.deaf:
                self._hear(line)

    def _hear(self, line: bytes) -> None:
        if len(line) > p.MAX_LINE_BYTES:
            raise Refusal("line-too-long", f"A line may be {p.MAX_LINE_BYTES:,} bytes long.")
        self.count_message()
        if self._is_program:
            self.handle(p.read_client(line))
        else:
            self._line_guest = self._line_guest or LineGuest(self)
            self._line_guest.hear(line)

    def deliver(self, message: p.FromServer) -> None:
        if self._line_guest:
            self._line_guest.receive(message)
        else:
            self.write(p.encode(message))

    def send(self, written: list[bytes], is_last: bool) -> None:
        transport = self._transport
        transport.write(b"".join(written))
        if is_last:
            # Closing on unread input would reset the connection, and could lose the reason.
            with contextlib.suppress(OSError):
                transport.write_eof() if transport.can_write_eof() else transport.close()

    def say_goodbye(self, goodbye: p.Goodbye) -> None:
        if self._line_guest:
            self._line_guest.end(goodbye.message)
        else:
            self.write(p.encode(goodbye))
