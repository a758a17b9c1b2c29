"""The event loop that the servers run on."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any

MOST_CONNECTIONS = 400 if sys.platform == "win32" else 100_000
"""Windows' select() takes 512 sockets, and some are needed for turning callers away."""
_CTRL_C_SECONDS = 0.25


def new_loop() -> asyncio.AbstractEventLoop:
    """A selector loop. Windows' default loop stops listening if a client resets during accept."""
    loop = asyncio.SelectorEventLoop()

    def wake() -> None:
        loop.call_later(_CTRL_C_SECONDS, wake)

    if sys.platform == "win32":  # There a signal does not interrupt select().
        wake()
    return loop


def run_listening(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main)
