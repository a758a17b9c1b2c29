import contextlib
import queue
import sys
import threading
import time
from typing import Any

import click
import msgspec

from twenty_one.cli import network, options


class _Log:
    """Written from a thread, and lossy if nobody reads it, so that it never holds up a table."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._lines: queue.Queue[bytes] = queue.Queue(10_000)
        threading.Thread(target=self._write, daemon=True).start()

    def __call__(self, kind: str, message: str, **facts: object) -> None:
        if self._as_json:
            line = msgspec.json.encode({"type": kind, "message": message, **facts})
        else:
            line = f"{time.strftime('%H:%M:%S')} {message}".encode(sys.stdout.encoding, "replace")
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait(line + b"\n")

    def _write(self) -> None:
        # Unbuffered, since Python cannot exit while a thread holds the buffer's lock.
        with contextlib.suppress(OSError), open(sys.stdout.fileno(), "wb", 0, closefd=False) as out:
            while True:
                out.write(self._lines.get())


@click.command()
@network.server_options
@options.report
def serve(as_json: bool, **given: Any) -> None:
    """Run tables for others to join, with no player here."""
    import asyncio

    from twenty_one.net import listening

    log = _Log(as_json)
    with contextlib.ExitStack() as stack:
        hosting = network.Hosting(given, stack, log)
        asyncio.run(
            listening.serve(
                hosting.door,
                hosting.house,
                hosting.register,
                lambda at: hosting.announce(at, as_json),
            )
        )
