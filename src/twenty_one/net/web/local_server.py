"""One person's game, served on loopback to the one page that holds its key."""

import asyncio
import contextlib
import hmac
import logging
import os
import secrets
import socket
import sys
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from twenty_one.faces.web.files import FOR_ONE
from twenty_one.faces.web.game import FromPage, Open, PageGame
from twenty_one.net.protocol import MAX_LINE_BYTES, Goodbye, Ping, Pong, encode
from twenty_one.net.web.http import answer

_REFUSED = Goodbye(
    "refused",
    "This tab is not the one that 21 web last opened. Go to that tab, or to the address that it "
    "printed.",
)
_REPLACED = Goodbye("replaced", "The game is now open in another tab.")
_KEY_SECONDS = 10
_SOCKETS = Path("/proc/net/tcp"), Path("/proc/net/tcp6")
_ESTABLISHED = "01"


class Unlock(msgspec.Struct):
    key: str
    opening: Open = msgspec.field(default_factory=Open)


async def serve_game(game: PageGame, listener: socket.socket, ready: Callable[[str], None]) -> None:
    """Run until cancelled, or until saving fails. `ready` is given the page's address."""
    loop, key = asyncio.get_running_loop(), secrets.token_urlsafe(24)
    failed: asyncio.Future[None] = loop.create_future()
    playing: list[ServerConnection] = []

    async def play(page: ServerConnection) -> None:
        with contextlib.suppress(ConnectionClosed, msgspec.DecodeError, TimeoutError):
            given = msgspec.json.decode(
                await asyncio.wait_for(page.recv(), _KEY_SECONDS), type=Unlock
            )
            is_ours = is_this_users(page.remote_address[1], page.local_address[1])
            if not (hmac.compare_digest(given.key.encode(), key.encode()) and is_ours):
                await page.send(encode(_REFUSED), text=True)
                return
            if playing:
                await _send_off(playing.pop(), _REPLACED)
            playing.append(page)
            await _relay(page, given.opening)

    async def _relay(page: ServerConnection, opening: Open) -> None:
        """Pings are answered while the game thinks, and its replies go out in order."""

        def meanwhile(frame: bytes) -> None:
            if failed.done():  # Or else Ctrl-C would wait for the work to end.
                raise CancelledError
            loop.call_soon_threadsafe(broadcast, [page], frame.decode())

        def heard(message: FromPage) -> Awaitable[list[bytes]]:
            return loop.run_in_executor(thread, game.hear, message, meanwhile)

        sending = loop.create_task(_reply(page, heard(opening), None))
        async for data in page:
            message: FromPage | Ping = msgspec.json.decode(data, type=FromPage | Ping)
            if isinstance(message, Ping):
                await page.send(encode(Pong()), text=True)
            elif page in playing:
                sending = loop.create_task(_reply(page, heard(message), sending))

    async def _reply(
        page: ServerConnection, frames: Awaitable[list[bytes]], before: Awaitable[None] | None
    ) -> None:
        try:
            if before:
                await before
            for frame in await frames:
                await page.send(frame, text=True)
        except ConnectionClosed:
            pass
        except Exception as failure:
            await _send_off(page, Goodbye("failed", str(failure)))
            if not failed.done():
                failed.set_exception(failure)

    logging.getLogger("websockets").addHandler(logging.NullHandler())
    with ThreadPoolExecutor(1) as thread:
        async with serve(
            play, sock=listener, process_request=partial(answer, served=FOR_ONE),
            max_size=MAX_LINE_BYTES, compression=None, ping_interval=None, server_header=None,
            close_timeout=1,
        ):  # fmt: skip
            ready(f"http://127.0.0.1:{listener.getsockname()[1]}/#{key}")
            await failed


async def _send_off(page: ServerConnection, goodbye: Goodbye) -> None:
    with contextlib.suppress(ConnectionClosed):
        await page.send(encode(goodbye), text=True)


def is_this_users(their_port: int, our_port: int, lists: Iterable[Path] = _SOCKETS) -> bool:
    """Whether the caller is not another Linux user, who could have read the key in `ps`.

    Under WSL the browser runs in Windows, so Linux lists only our end of its socket, or neither.
    """
    ends: dict[tuple[int, int], list[bool]] = {}
    for path in filter(Path.exists, lists if sys.platform == "linux" else ()):
        for line in path.read_text(encoding="ascii").splitlines()[1:]:
            _, here, there, state, _, _, _, owner, *_ = line.split()
            is_ours = state == _ESTABLISHED and int(owner) in (0, os.getuid())
            ends.setdefault((int(here[-4:], 16), int(there[-4:], 16)), []).append(is_ours)
    found = ends.get((their_port, our_port)) or ends.get((our_port, their_port))
    return all(found) if found else not ends
