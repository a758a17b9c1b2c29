"""Splits a byte stream into lines, using bounded memory however long a line is."""

import sys
from collections.abc import Iterator

from twenty_one.app.parsing.typed import MAX_LINE

# Enough bytes to hold any allowed line, and to detect that a longer one is too long.
_KEPT = 4 * MAX_LINE + 8


def typed_lines() -> Iterator[str]:
    """Yield lines from standard input, unbuffered so that a waiting thread can't block exit."""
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
