"""Lines out of a stream of bytes, in bounded memory however long a line runs."""

import sys
from collections.abc import Iterator

from twenty_one.app.parsing.typed import MAX_LINE

# Enough for any line within the limit, and for a longer one still to be seen as too long.
_KEPT = 4 * MAX_LINE + 8


def typed_lines() -> Iterator[str]:
    """Standard input, unbuffered so that a thread can be left waiting on it at exit."""
    unfinished = b""
    try:
        while sys.stdin and (data := sys.stdin.buffer.raw.read(65536)):  # type: ignore[union-attr]
            *lines, rest = (unfinished + data).split(b"\n")
            unfinished = rest[:_KEPT]
            yield from map(_decoded, lines)
    except OSError:
        return
    if unfinished:
        yield _decoded(unfinished)


def _decoded(line: bytes) -> str:
    return line[:_KEPT].decode(errors="replace").removesuffix("\r")
