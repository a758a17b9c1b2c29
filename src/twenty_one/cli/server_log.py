"""A server's log, written from a thread so that a slow reader never holds up a table."""

import contextlib
import logging
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from logging.handlers import QueueHandler, QueueListener

import msgspec

_MOST_WAITING = 10_000
_LAST_LINES_SECONDS = 1


@contextlib.contextmanager
def server_log(as_json: bool) -> Iterator[Callable[..., None]]:
    # Apart from sys.stdout, since Python cannot exit while a thread holds its lock.
    encoding = "utf-8" if as_json else sys.stdout.encoding
    out = open(sys.stdout.fileno(), "w", 1, encoding, "replace", closefd=False)  # noqa: SIM115
    writer = logging.StreamHandler(out)
    writer.lock = None  # Nor while one holds this.
    writer.setFormatter(
        logging.Formatter("%(message)s" if as_json else "%(asctime)s %(message)s", "%H:%M:%S")
    )
    lines: queue.Queue[logging.LogRecord] = queue.Queue(_MOST_WAITING)
    logger = logging.Logger("server")
    logger.addHandler(QueueHandler(lines))
    logging.raiseExceptions = False  # A line that finds the queue full is dropped.

    def log(kind: str, message: str, **facts: object) -> None:
        if as_json:
            message = msgspec.json.encode({"type": kind, "message": message, **facts}).decode()
        logger.info(message)

    QueueListener(lines, writer).start()
    try:
        yield log
    finally:
        drained = threading.Thread(target=lines.join, daemon=True)
        drained.start()
        drained.join(_LAST_LINES_SECONDS)
