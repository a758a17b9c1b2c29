"""Putting a server on a port, in this thread or in the background."""

import asyncio
import contextlib
import socket
import ssl
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from msgspec import Struct

from twenty_one.errors import Failure
from twenty_one.net.addresses import bound, invitation
from twenty_one.net.event_loop import new_loop
from twenty_one.net.limits import Limits
from twenty_one.net.server.admin import Admin
from twenty_one.net.server.guest import House
from twenty_one.net.server.server import Server
from twenty_one.net.server.transports.connection import Crowd
from twenty_one.net.server.transports.line_connection import LineConnection
from twenty_one.net.tls import fingerprint
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.host_commands import Invitation, Order, Receipt


class Door(Struct, frozen=True):
    host: str
    port: int
    tls: ssl.SSLContext | None = None
    limits: Limits = Limits()
    new_code: bool = False
    certificate: bytes = b""
    """The host's own certificate in DER, if they gave one. Both ports then speak only TLS."""
    web: bool = False
    web_port: int | None = None
    """None means the port after the game's."""
    command: str = "21"
    allows_plain: bool = False

    @property
    def fingerprint(self) -> str | None:
        return fingerprint(self.certificate) if self.certificate else None


class Listening(Struct, frozen=True):
    host: str
    port: int
    code: str
    plain_code: str
    invitation: Invitation
    manage: Callable[[Order], Receipt]
    """Carries out a host's order. It blocks, so never call it in the server's own thread."""


async def serve(
    door: Door, house: House, journal: ServerJournal, ready: Callable[[Listening], None]
) -> None:
    """Run until cancelled, or until saving fails."""
    loop = asyncio.get_running_loop()
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(bound(door.host, door.port, "--port"))
        port, web_port = listener.getsockname()[1], None
        for_page = stack.enter_context(_bound_for_the_page(door, port)) if door.web else None
        server, crowd = Server(house, journal, door.limits, door.new_code), Crowd()
        stack.callback(_shut, server, crowd)
        listening = await loop.create_server(
            partial(LineConnection, server, crowd, door.certificate, door.allows_plain),
            sock=listener, ssl=door.tls,
            ssl_handshake_timeout=10 if door.tls else None,
        )  # fmt: skip
        stack.callback(listening.close)
        if for_page:
            from twenty_one.net.server.transports.web_connection import serve_page

            web_port = for_page.getsockname()[1]
            page = await serve_page(server, crowd, for_page, door.tls, door.certificate)
            stack.callback(page.server.close)
        codes = server.codes

        def invite() -> Invitation:
            where, both = (door.host, port, web_port), (codes.main, codes.plain)
            return invitation(door.command, *where, door.fingerprint, *both, door.allows_plain)

        admin = Admin(server, invite)
        stack.callback(loop.create_task(admin.watch_database()).cancel)
        ready(Listening(door.host, port, codes.main, codes.plain, invite(), admin.manage))
        await asyncio.shield(server.stopped)


def _shut(server: Server, crowd: Crowd) -> None:
    if was_running := not server.stopped.done():
        server.close()
    server.flush()
    server.stopped.cancel()
    for connection in list(crowd):
        connection.cut()
    if was_running and not server.stopped.cancelled():
        server.stopped.result()  # The last commit failed, and nobody else is left to say so.


@contextlib.contextmanager
def serving(door: Door, house: House, journal: ServerJournal) -> Iterator[Listening]:
    """A server in a thread of its own, for as long as the block lasts."""
    started: Future[Listening] = Future()
    ended: Future[None] = Future()
    loop = new_loop()
    task = loop.create_task(serve(door, house, journal, started.set_result))

    def run() -> None:
        try:
            with (
                asyncio.Runner(loop_factory=lambda: loop),
                contextlib.suppress(asyncio.CancelledError),
            ):
                loop.run_until_complete(task)
            ended.set_result(None)
        except Exception as error:
            (ended if started.done() else started).set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    listening = started.result()
    try:
        yield listening
    finally:
        with contextlib.suppress(RuntimeError):  # It has stopped by itself.
            loop.call_soon_threadsafe(task.cancel)
        ended.result()


def _bound_for_the_page(door: Door, game_port: int) -> socket.socket:
    """Browsers store the token by port, so the page gets the same port each time if it can."""
    if door.web_port is not None:
        return bound(door.host, door.web_port, "--web-port")
    try:
        return bound(door.host, game_port + 1, "--web-port")
    except Failure:
        if door.port:
            raise
        return bound(door.host, 0, "--web-port")
