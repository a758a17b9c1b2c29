"""A server's log, written from a thread so that a slow reader never holds up a table."""

import contextlib
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator

import msgspec

_MOST_WAITING = 10_000
_LAST_LINES_SECONDS = 1
_GATHERING_SECONDS = 0.2
"""Each time that the thread wakes it interrupts the tables, so a busy log goes out in batches."""


@contextlib.contextmanager
def server_log(as_json: bool) -> Iterator[Callable[..., None]]:
    # Python cannot exit while a thread holds the lock of sys.stdout, or of a logging handler.
    encoding = "utf-8" if as_json else sys.stdout.encoding
    out = open(sys.stdout.fileno(), "w", -1, encoding, "replace", closefd=False)  # noqa: SIM115
    lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def log(kind: str, message: str, **facts: object) -> None:
        if lines.qsize() >= _MOST_WAITING:
            return
        if as_json:
            lines.put(msgspec.json.encode({"type": kind, "message": message, **facts}).decode())
        else:
            lines.put(f"{time.strftime('%H:%M:%S')} {message}")

    def write() -> None:
        with contextlib.suppress(OSError), out:  # The tables play on if the reader has gone.
            for line in iter(lines.get, None):
                out.write(f"{line}\n")
                if lines.empty():
                    out.flush()
                    time.sleep(_GATHERING_SECONDS)

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    try:
        yield log
    finally:
        lines.put(None)
        writer.join(_LAST_LINES_SECONDS)
