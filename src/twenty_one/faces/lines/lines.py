"""Lines out of a stream of bytes, in bounded memory however long a line runs."""

import sys
from collections.abc import Iterator

from twenty_one.app.parsing.typed import MAX_LINE

# Enough for any line within the limit, and for a longer one still to be seen as too long.
_KEPT = 4 * MAX_LINE + 8


class LineSplitter:
    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[str]:
        *lines, rest = (self.unfinished + data).split(b"\n")
        self.unfinished = rest[:_KEPT]
        return [line[:_KEPT].decode(errors="replace").removesuffix("\r") for line in lines]


def typed_lines() -> Iterator[str]:
    """Standard input, unbuffered so that a thread can be left waiting on it at exit."""
    splitter = LineSplitter()
    try:
        while sys.stdin and (data := sys.stdin.buffer.raw.read(65536)):  # type: ignore[union-attr]
            yield from splitter.feed(data)
    except OSError:
        return
    if splitter.unfinished:
        yield from splitter.feed(b"\n")
