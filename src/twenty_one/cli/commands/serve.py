import contextlib
import logging
import sys
from functools import partial
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from typing import Any

import click
import msgspec

from twenty_one.cli import network, options, signals
from twenty_one.net.server.log import LOG


@click.command()
@network.server_options
@options.report
def serve(as_json: bool, **given: Any) -> None:
    import asyncio

    from twenty_one.net.connect import journal_at
    from twenty_one.net.server import listening

    door, house = network.door_and_house(given)

    from twenty_one.net.event_loop import run_listening

    async def run(journal: Any) -> None:
        loop, announce = asyncio.get_running_loop(), partial(network.announce, door, as_json)
        task = loop.create_task(listening.serve(door, house, journal, announce))
        with (
            signals.deferred(lambda: loop.call_soon_threadsafe(task.cancel)),
            contextlib.suppress(asyncio.CancelledError),
        ):
            await task

    with contextlib.ExitStack() as stack:
        stack.callback(_start_log(as_json).stop)
        run_listening(run(stack.enter_context(journal_at(options.saved_at(given)))))


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return msgspec.json.encode(record.__dict__["facts"]).decode()


def _start_log(as_json: bool) -> QueueListener:
    """It is written from a thread, so that a slow reader holds up no table."""
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    handler = QueueHandler(lines)
    handler.setFormatter(
        _AsJson() if as_json else logging.Formatter("%(asctime)s %(message)s", "%X")
    )
    LOG.addHandler(handler)
    LOG.setLevel(logging.INFO)
    logging.raiseExceptions = False  # The tables play on if the reader has gone.
    listener = QueueListener(lines, logging.StreamHandler(sys.stdout))
    listener.start()
    return listener
