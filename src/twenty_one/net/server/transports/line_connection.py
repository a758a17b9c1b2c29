"""A socket on the game's port, with a program or a person on the other end."""

import asyncio
import contextlib
import socket
import ssl

from twenty_one.errors import Refusal
from twenty_one.net import protocol as p
from twenty_one.net.auth import HostsProof, Unproved
from twenty_one.net.server.server import Server
from twenty_one.net.server.transports.connection import Connection, Crowd
from twenty_one.net.server.transports.line_guest import LineGuest
from twenty_one.net.server.transports.telnet import Telnet

_USE_JOIN = (
    "This connection is not encrypted. Join with `21 join`. "
    "On the host's own network, they can also allow it with --allow-plain."
)


class LineConnection(Connection):
    def __init__(
        self, server: Server, crowd: Crowd, certificate: bytes, allows_plain: bool
    ) -> None:
        super().__init__(server, crowd, certificate)
        self._allows_plain = allows_plain
        self._proof: HostsProof | None = None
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
            if self._heard_any and not (self.deaf or self.is_held):
                self._hear(line)

    def _hear(self, line: bytes) -> None:
        if len(line) > p.MAX_LINE_BYTES:
            raise Refusal("line-too-long", f"A line may be {p.MAX_LINE_BYTES:,} bytes long.")
        self.count_message()
        message = p.read_client(line) if self._is_program else None
        if isinstance(message, p.StartTls) and not (self.certificate or self.place):
            self._start_tls()
        elif isinstance(message, p.Scram) and self._proof:
            self._prove(self._proof, message.data)
        elif self.is_too_far or (self.way == "exposed" and not self._allows_plain):
            self._line_guest = None if message else LineGuest(self)
            raise Refusal("not-encrypted", _USE_JOIN)
        elif message:
            self.handle(message)
        else:
            self._line_guest = self._line_guest or LineGuest(self)
            self._line_guest.hear(line)

    def _start_tls(self) -> None:
        """Start TLS. Earlier input is discarded, and nothing is read or sent until it is up."""
        context, certificate = self.server.own_tls
        self.write(p.encode(p.StartTls()))
        self.flush()
        self._transport.pause_reading()
        self._unread, self.is_held = b"", True
        self._securing = asyncio.ensure_future(self._secure(context, certificate))

    async def _secure(self, context: ssl.SSLContext, certificate: bytes) -> None:
        try:
            secured = await self.server.loop.start_tls(
                self._transport, self, context, server_side=True, ssl_handshake_timeout=10
            )
        except (OSError, RuntimeError):
            secured = None
        if not secured:
            self.connection_lost(None)
            return
        self._transport, self.certificate, self.is_held = secured, certificate, False
        self._proof = HostsProof(self.server.codes.good_for("encrypted"), certificate)
        self.deliver(p.StartTls())

    def _prove(self, proof: HostsProof, message: str) -> None:
        try:
            self.deliver(p.Scram(proof.answer(message)))
        except Unproved:
            self.refuse_code()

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
                if transport.can_write_eof():
                    transport.write_eof()
                else:
                    transport.close()

    def say_goodbye(self, goodbye: p.Goodbye) -> None:
        if self._line_guest:
            self._line_guest.end(goodbye.message)
        else:
            self.write(p.encode(goodbye))
