"""Putting a server on a port, in this thread or in the background."""

import asyncio
import contextlib
import errno
import socket
import ssl
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future

from msgspec import Struct

from twenty_one.errors import Failure
from twenty_one.net.connection import Connection, Crowd
from twenty_one.net.guest import House
from twenty_one.net.limits import Limits
from twenty_one.net.server import Server
from twenty_one.store.server_journal import ServerJournal


class Door(Struct, frozen=True):
    host: str
    port: int
    tls: ssl.SSLContext | None = None
    limits: Limits = Limits()
    new_code: bool = False


class Listening(Struct, frozen=True):
    host: str
    port: int
    code: str


async def serve(
    door: Door, house: House, journal: ServerJournal, ready: Callable[[Listening], None]
) -> None:
    """Run until cancelled, or until saving fails."""
    _allow_many_sockets(door.limits.connections)
    with _bound(door) as listener:
        server, crowd = Server(house, journal, door.limits, door.new_code), Crowd()
        listening = await asyncio.get_running_loop().create_server(
            lambda: Connection(server, crowd), sock=listener, ssl=door.tls, backlog=1024,
            ssl_handshake_timeout=10 if door.tls else None,
        )  # fmt: skip
        try:
            ready(Listening(door.host, listener.getsockname()[1], server.code))
            await asyncio.shield(server.stopped)
        finally:
            listening.close()
            if not server.stopped.done():
                server.close()
            server.flush()
            server.stopped.cancel()
            for connection in list(crowd.everyone):
                connection.cut()


@contextlib.contextmanager
def serving(door: Door, house: House, journal: ServerJournal) -> Iterator[Listening]:
    """A server in a thread of its own, for as long as the block lasts."""
    started: Future[Listening] = Future()
    ended: Future[None] = Future()
    loop = asyncio.new_event_loop()
    task = loop.create_task(serve(door, house, journal, started.set_result))

    def run() -> None:
        try:
            with contextlib.closing(loop), contextlib.suppress(asyncio.CancelledError):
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


def _bound(door: Door) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in door.host else socket.AF_INET
        listener = socket.create_server((door.host, door.port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(
                f"Port {door.port} is already in use. Choose another with --port."
            ) from None
        raise Failure(f"Cannot listen on {door.host} port {door.port}: {error}.") from None
    # Accepted sockets inherit this. asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_sockets(connections: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * connections + 64
        with contextlib.suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
